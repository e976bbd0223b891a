#pragma once

#include "refine/recipe_session.h"
#include "refine/step_report.h"
#include "store/reader.h"

namespace sluice {

/// A connection on which a recipe can be tried, since it makes only temporary tables and is rolled back.
class TrialDatabase {
    std::optional<Database> m_database;

public:
    /// A SQLite file that is not there yet is stood in for.
    TrialDatabase(const QString &address, Progress &progress);

    Database &database() { return *m_database; }
    /// What the finished loads give, with the recipe's masks.
    std::vector<SilverTable> loadedTables(const Recipe &recipe);

private:
    std::optional<Transaction> m_transaction;
};

/// The first rows of a table of Silver or Gold.
struct TablePreview {
    static constexpr qint64 rowsTried = 50'000;
    static constexpr qint64 rowsShown = 500;

    /// As the recipe would make it from what is loaded now. Nothing is changed. Throws Failure.
    static TablePreview ofTrial(const QString &address, const Recipe &recipe, const QString &name, Progress &progress);
    /// As the last run has left it.
    static TablePreview ofStored(const QString &address, const Recipe &recipe, const QString &name, Progress &progress);

    /// Its rows, and where the others went.
    QString describe() const;

    struct Quarantined {
        qint64 id;
        qint64 load;
        QString rule;
    };

    StepReport step{};
    bool isStored = false;
    bool isSample = false;
    std::vector<TypedColumn> columns{};
    QList<QStringList> rows{}; ///< NULL is a null string.
    std::vector<Quarantined> quarantined{};
};

/// Gives each step of a plan the rows that the database has for it now, or -1.
void fillInStoredRows(const QString &address, const Recipe &recipe, std::vector<StepReport> &steps, Progress &progress);

} // namespace sluice
