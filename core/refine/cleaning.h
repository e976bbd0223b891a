#pragma once

#include "refine/value_sql.h"

#include <deque>

namespace sluice {

/// The rules of one table as a query, which gives each Bronze row cleaned, with the first rule that it fails.
class Cleaning {
public:
    /// Tries each of the user's expressions on the database, so that a mistake is told with its own line.
    Cleaning(RecipeSession &session, const SilverTable &table, const TableRules &rules);

    struct Reference {
        QString rule;
        QString knownValues; ///< A temporary table, which the caller fills.
        const ColumnRules *rules;
    };

    /// A WITH clause whose last table is `cleaned`, over the Bronze rows of `from`.
    QString over(const QString &from) const;
    bool canFail() const { return !m_checks.isEmpty() || !m_references.empty(); }
    /// What Silver gets, without Sluice's own.
    const std::vector<TypedColumn> &columns() const { return m_kept; }
    /// Of those, the ones whose type or scale only their values can tell.
    const QStringList &openColumns() const { return m_open; }
    bool isUntyped(const QString &column) const { return m_untyped.contains(column); }
    const QStringList &key() const { return m_key; }
    const QStringList &comparableKey() const { return m_comparableKey; }
    /// For ORDER BY: of the rows with one key, the winner comes first.
    QString precedence() const { return m_precedence; }
    const std::vector<Reference> &references() const { return m_references; }
    const QStringList &notes() const { return m_notes; }

private:
    struct Field {
        TypedColumn column;
        bool isTyped = true;
        bool hasScale = true;
        QString formerName{};
        const ColumnRules *rules = nullptr;
        const SilverColumn *source = nullptr;
        bool needsConverting = false;

        QString sql() const { return Database::quoted(column.name); }
        ValueSql::Type type() const { return isTyped ? ValueSql::Type(column.type) : std::nullopt; }
        bool isKept() const { return !rules || (!rules->drops && rules->mask != ColumnRules::Mask::Drop); }
    };
    using Changes = QMap<QString, QString>;

    void findFields();
    void readBronze();
    void addLayer(const Changes &changes);
    void convert(const std::vector<Field *> &fields);
    void compute(const ColumnRules &rules);
    void addChecks(const Field &field, const ColumnRules &rules);
    void addCheck(const QString &name, const QString &fails)
    {
        m_checks << "WHEN " + fails + " THEN " + Database::literal(name);
    }
    void findKey();
    const Field &keptField(const QString &name) const;
    Field *fieldFor(const QString &name);
    QString finalValue(const Field &field) const;
    void finish();
    void tryOut(const SqlText &sql, bool isCondition);
    QString layers(const QString &from) const;
    QString lastLayer() const;

    RecipeSession &m_session;
    ValueSql m_values;
    const SilverTable &m_table;
    const TableRules &m_rules;
    std::deque<Field> m_fields;
    QStringList m_hidden; ///< Columns that later layers need.
    QString m_read;
    QStringList m_layers;
    QStringList m_checks;
    QStringList m_referenceChecks; ///< They come last, since only those may pass later.
    QString m_cleaned;
    std::vector<TypedColumn> m_kept;
    QStringList m_open;
    QStringList m_untyped;
    QStringList m_key;
    QStringList m_comparableKey;
    QString m_precedence;
    std::vector<Reference> m_references;
    QStringList m_notes;
};

} // namespace sluice
