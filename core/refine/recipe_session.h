#pragma once

#include "browse/exact_sum.h"
#include "recipe/recipe.h"
#include "store/catalog.h"
#include "store/refined.h"
#include "store/silver.h"

namespace sluice {

/// A recipe at work on one connection, inside the caller's transaction.
class RecipeSession {
public:
    /// A trial makes temporary tables, which hide the real ones of the same name. A check also sees no rows.
    enum class Mode { Run, Trial, Check };

    RecipeSession(Database &database, const Recipe &recipe, std::vector<SilverTable> tables, Mode mode);

    Database &database;
    const Recipe &recipe;
    const Mode mode;
    /// What the loads give, before any rule.
    const std::vector<SilverTable> loaded;
    /// What recipes have made, this one so far included.
    QMap<QString, RefinedTable> refined;

    /// Runs SQL in which :name is a parameter, and gives the rows that it changed.
    qint64 run(const QString &sql);
    /// The name under which a value of Sluice's own is bound.
    QString bound(const QByteArray &bytes);
    /// All that is bound in `sql`, to tell whether it has changed.
    QString valuesIn(const QString &sql) const;

    /// Throws only where the database cannot parse it, whatever tables there are.
    void requireSyntax(const SqlText &sql);
    /// Gives the Failure of `work` that line of the recipe, unless it has one.
    void at(qint64 line, const std::function<void()> &work) const;

    const SilverTable *findLoaded(const QString &name) const;
    /// Throws NotThere, which lists the tables that there are.
    const SilverTable &requireLoaded(const QString &name) const;
    /// Of a table of any layer, or of the user's own, as this recipe has left it. Throws NotThere.
    RefinedTable describe(const QString &name);
    /// False where it is made only for this session.
    bool isLasting(const QString &name) const;
    /// In brackets, and on SQLite with exact arithmetic.
    QString embedded(const SqlText &sql) const;
    /// To follow FROM: the table's rows in Bronze, of any load.
    QString bronzeOf(const SilverTable &table) const;

    /// Puts what `create` makes in the place of Sluice's table or view of that name. Users' views on it are kept.
    void replace(const QString &name, const std::function<void()> &create);
    QString createTable(const QString &name);
    void dropTemporaryTables();
    void createIndex(const QString &table, const QStringList &columns);
    /// Sees to it that the tables which `sql` reads are there, with the indexes that its joins need. Gives those.
    QStringList prepareFor(const QStringList &tables, const SqlText &sql, bool joins);
    /// For totals with more digits than a REAL has.
    void keepAllDigits(const RefinedTable &table);

private:
    bool indexExpression(const QString &table, const QString &expression);
    void copyToTemporary(const SilverTable &table);

    std::optional<ExactSums> m_sums;
    QMap<QString, QByteArray> m_bound;
    QSet<QString> m_temporary;
};

std::vector<SilverTable> tablesForRecipes(const Shape &shape, Catalog &catalog);

/// Whatever its letter case, spaces or underscores. Throws NotThere, which lists the columns that there are.
const TypedColumn &requireColumn(const QString &table, const std::vector<TypedColumn> &columns, const QString &name);
bool isOwnColumn(const QString &name);

} // namespace sluice
