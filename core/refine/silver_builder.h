#pragma once

#include "refine/cleaning.h"
#include "refine/step_report.h"

namespace sluice {

/// Brings one Silver table up to date. The tables that it needs must be.
class SilverBuilder {
public:
    struct Settings {
        bool rebuilds = false;
        qint64 mostRows = -1; ///< For a trial.
        QStringList rebuiltTables{};
    };

    SilverBuilder(RecipeSession &session, const SilverTable &table, const Settings &settings);

    /// The tables above it, and those that its rules look at.
    static QStringList needsOf(const RecipeSession &session, const SilverTable &table);
    void build(StepReport &report);
    /// Where the rows of a table with rules stand now.
    static void count(Database &database, StepReport &report);
    const QStringList &notes() const { return m_cleaning.notes(); }

private:
    QString rulesHash();
    bool keepsItsValues(const QString &table, const QString &column) const;
    QString findNewRows(bool isRebuilt);
    void update(StepReport &report);
    void create();
    void listKnownValues();
    QString bronzeWhere(const QString &condition) const;
    QString releaseWaitingRows();
    qint64 insert(const QString &isNew);
    void followParents();
    void removeDuplicates(const QString &isNew);
    void setAside(const QString &select);

    RecipeSession &m_session;
    Database &m_database;
    const SilverTable &m_table;
    const Settings &m_settings;
    const TableRules m_noRules;
    const TableRules &m_rules;
    const Cleaning m_cleaning;
    const QString m_name;   ///< Quoted.
    const QString m_asText; ///< Its name as a literal.
};

} // namespace sluice
