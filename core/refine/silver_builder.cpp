#include "refine/silver_builder.h"

#include "refine/column_types.h"
#include "shape/naming.h"
#include "store/postgres.h"

#include <QCryptographicHash>
#include <QUuid>

namespace sluice {
namespace {

constexpr QLatin1StringView finishedLoads("SELECT id FROM sluice_loads WHERE status = 'done'");

} // namespace

SilverBuilder::SilverBuilder(RecipeSession &session, const SilverTable &table, const Settings &settings)
    : m_session(session)
    , m_database(session.database)
    , m_table(table)
    , m_settings(settings)
    , m_noRules{table.name}
    , m_rules(session.recipe.rulesOf(table.name) ? *session.recipe.rulesOf(table.name) : m_noRules)
    , m_cleaning(session, table, m_rules)
    , m_name(Database::quoted(table.name))
    , m_asText(Database::literal(table.name))
{
}

QStringList SilverBuilder::needsOf(const RecipeSession &session, const SilverTable &table)
{
    QStringList needs = table.links.values();
    const TableRules *rules = session.recipe.rulesOf(table.name);
    if (!rules)
        return needs;
    for (const SqlText *sql : rules->allSql())
        needs += sql->tables;
    for (const ColumnRules &column : rules->columns) {
        const SilverTable *referenced =
            column.referencedTable.isEmpty() ? &table : session.findLoaded(column.referencedTable);
        if (referenced != &table)
            needs << (referenced ? referenced->name : column.referencedTable);
    }
    return needs;
}

/// Whether a value that is in that column now will be there after any later load.
bool SilverBuilder::keepsItsValues(const QString &table, const QString &column) const
{
    const SilverTable *loaded = m_session.findLoaded(table);
    if (!loaded)
        return false;
    const TableRules *rules = m_session.recipe.rulesOf(table);
    const bool merges =
        rules && !rules->key.isEmpty() && (rules->key.size() > 1 || looseName(rules->key[0]) != looseName(column));
    return !merges && std::all_of(loaded->links.begin(), loaded->links.end(), [&](const QString &above) {
        return keepsItsValues(above, {});
    });
}

/// While it stays the same, adding the new loads gives what a rebuild would.
QString SilverBuilder::rulesHash()
{
    const auto stateOf = [&](const QString &name, bool rowsMatter) -> QString {
        const SilverTable *loaded = m_session.findLoaded(name);
        const RefinedTable refined = m_session.refined.value(loaded ? loaded->name : name);
        if (!loaded) // A table of the user's can change at any time.
            return QUuid::createUuid().toString();
        const qint64 version = refined.name.isEmpty() ? loaded->rows : refined.revision;
        return refined.rules + QString::number(rowsMatter ? version : 0);
    };
    QStringList parts{m_session.valuesIn(m_cleaning.over({})), m_cleaning.key().join(' '), m_cleaning.precedence(),
                      m_database.value("SELECT count(corrects) FROM sluice_loads WHERE status = 'done'").toString()};
    // A record that has won may leave with the row that enclosed it.
    const bool mayLoseWinners = !m_cleaning.key().isEmpty() && m_table.role != SilverTable::Role::Child;
    for (const QString &above : m_table.links)
        parts << stateOf(above, mayLoseWinners && !keepsItsValues(above, {}));
    for (const SqlText *sql : m_rules.allSql()) {
        if (sql->readsClock)
            parts << QUuid::createUuid().toString();
        for (const QString &read : sql->tables)
            parts << stateOf(read, true);
    }
    for (const Cleaning::Reference &reference : m_cleaning.references()) {
        const ColumnRules &rules = *reference.rules;
        const bool isOwn = m_session.findLoaded(rules.referencedTable) == &m_table;
        parts << rules.referencedTable << rules.referencedColumn;
        if (!isOwn)
            parts << stateOf(rules.referencedTable, !keepsItsValues(rules.referencedTable, rules.referencedColumn));
    }
    return QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex();
}

/// A condition on Bronze.
QString SilverBuilder::findNewRows(bool isRebuilt)
{
    if (m_session.mode == RecipeSession::Mode::Check)
        return "true";
    if (isRebuilt)
        return "_load IN (" + finishedLoads + ')';
    const QString handled = " FROM sluice_refined_loads WHERE table_name = " + m_asText;
    const QString added = finishedLoads + " AND id NOT IN (SELECT load" + handled + ')';
    const QVariant first = m_database.value(added + " ORDER BY id LIMIT 1");
    if (!first.isValid())
        return {};
    // Bronze has no index on _load, but in most tables the later loads have the later ids.
    const bool lieAtTheEnd =
        m_table.isInOrder && first.toLongLong() > m_database.value("SELECT max(load)" + handled).toLongLong();
    const qint64 lastId = std::max(
        m_database.value("SELECT max(_id) FROM " + m_name).toLongLong(),
        m_database.value("SELECT max(row_id) FROM sluice_set_aside WHERE table_name = " + m_asText).toLongLong());
    return "_load IN (" + added + ") AND _id > " + QString::number(lieAtTheEnd ? lastId : 0);
}

void SilverBuilder::create()
{
    QStringList names = m_table.ownColumns;
    QStringList definitions;
    for (const QString &own : m_table.ownColumns)
        definitions << own + (own == "_id" ? " INTEGER PRIMARY KEY" : " INTEGER");
    for (const TypedColumn &column : m_cleaning.columns()) {
        names << Database::quoted(column.name);
        definitions << names.last() + ' '
                           + (m_cleaning.isUntyped(column.name) ? QString()
                                                                : ValueSql(m_session).declared(column.type));
    }
    m_session.replace(m_table.name, [&] {
        m_session.run(m_session.createTable(m_table.name)
                      + m_database.either(" (" + definitions.join(", ") + ')',
                                          " AS " + m_cleaning.over(m_session.bronzeOf(m_table)) + "SELECT "
                                              + names.join(", ") + " FROM cleaned LIMIT 0"));
    });
    if (m_session.isLasting(m_table.name))
        RefinedTable::forget(m_database, m_table.name);
}

void SilverBuilder::listKnownValues()
{
    const ValueSql values(m_session);
    for (const Cleaning::Reference &reference : m_cleaning.references()) {
        m_database.run("DROP TABLE IF EXISTS " + m_database.either("temp.", "pg_temp.") + reference.knownValues);
        m_database.run("CREATE TEMP TABLE " + reference.knownValues + " (_known TEXT PRIMARY KEY)"
                       + m_database.either(" WITHOUT ROWID", ""));
    }
    for (const Cleaning::Reference &reference : m_cleaning.references()) {
        const ColumnRules &rules = *reference.rules;
        m_session.at(rules.line, [&] {
            const bool isOwn = m_session.findLoaded(rules.referencedTable) == &m_table;
            const RefinedTable table = isOwn ? RefinedTable{.name = m_table.name, .columns = m_cleaning.columns()}
                                             : m_session.describe(rules.referencedTable);
            const TypedColumn &column = requireColumn(table.name, table.columns, rules.referencedColumn);
            const QString text = values.asText(Database::quoted(column.name), column.type);
            if (!isOwn)
                m_session.prepareFor({table.name}, {}, false);
            m_session.run("INSERT INTO " + reference.knownValues + ' '
                          + (isOwn ? m_cleaning.over(bronzeWhere(findNewRows(true))) : QString()) + "SELECT DISTINCT "
                          + text + " FROM " + (isOwn ? "cleaned" : Database::quoted(table.name)) + " WHERE " + text
                          + " NOTNULL" + (isOwn ? " AND coalesce(_failed, '.references') LIKE '%.references'" : ""));
        });
    }
}

/// PostgreSQL must not type the values of an unfinished load in order to test a condition.
QString SilverBuilder::bronzeWhere(const QString &condition) const
{
    const QString limit = m_settings.mostRows < 0 ? m_database.either("", " OFFSET 0")
                                                  : " ORDER BY _id LIMIT " + QString::number(m_settings.mostRows);
    return "(SELECT * FROM " + m_session.bronzeOf(m_table) + " b WHERE " + condition + limit + ')';
}

qint64 SilverBuilder::insert(const QString &isNew)
{
    QStringList names = m_table.ownColumns;
    for (const TypedColumn &column : m_cleaning.columns())
        names << Database::quoted(column.name);
    const QString cleaned = m_cleaning.over(bronzeWhere(isNew));
    const qint64 failed = m_cleaning.canFail()
                              ? m_session.run("INSERT INTO sluice_set_aside " + cleaned + "SELECT " + m_asText
                                              + ", _id, _load, _failed, 0 FROM cleaned WHERE _failed NOTNULL")
                              : 0;
    return failed
           + m_session.run("INSERT INTO " + m_name + ' ' + cleaned + "SELECT " + names.join(", ") + " FROM cleaned"
                           + (failed == 0 ? QString()
                                          : " WHERE NOT EXISTS (SELECT 1 FROM sluice_set_aside a WHERE a.table_name = "
                                                + m_asText + " AND a.row_id = cleaned._id)"));
}

/// `select` gives _id, _load, a rule, and whether the row goes with its parent.
void SilverBuilder::setAside(const QString &select)
{
    if (m_session.run("INSERT INTO sluice_set_aside SELECT " + m_asText + ", * FROM (" + select + ") leaving") > 0)
        m_database.run("DELETE FROM " + m_name
                       + " WHERE _id IN (SELECT row_id FROM sluice_set_aside WHERE table_name = " + m_asText + ')');
}

void SilverBuilder::followParents()
{
    for (auto link = m_table.links.begin(); link != m_table.links.end(); ++link) {
        if (!m_session.refined.contains(link.value()))
            continue;
        m_session.createIndex(m_table.name, {link.key()});
        setAside("SELECT c._id, c._load, p.rule, 1 FROM sluice_set_aside p CROSS JOIN " + m_name + " c WHERE c."
                 + link.key() + " = p.row_id AND p.table_name = " + Database::literal(link.value()));
    }
}

void SilverBuilder::removeDuplicates(const QString &isNew)
{
    if (m_cleaning.key().isEmpty())
        return;
    const QStringList columns =
        QStringList(m_table.role == SilverTable::Role::Child ? 1 : 0, "_parent") + m_cleaning.key();
    m_session.createIndex(m_table.name, columns);
    const QString key =
        (columns.mid(0, columns.size() - m_cleaning.key().size()) + m_cleaning.comparableKey()).join(", ");
    const QString touched = isNew.isEmpty()
                                ? QString()
                                : QStringLiteral(" WHERE (%1) IN (SELECT %1 FROM %2 WHERE %3)").arg(key, m_name, isNew);
    setAside(
        QStringLiteral(
            "SELECT _id, _load, CAST(NULL AS text) AS rule, 0 FROM (SELECT _id, _load, row_number() OVER (PARTITION BY "
            "%1 ORDER BY %2) AS _place"
            " FROM %3 WHERE (%1) IN (SELECT %1 FROM %3%4 GROUP BY %1 HAVING count(*) > 1)) rivals WHERE _place > 1")
            .arg(key, m_cleaning.precedence(), m_name, touched));
}

/// What a new load brings may be what a quarantined row was waiting for. Gives a condition for those rows, if any.
QString SilverBuilder::releaseWaitingRows()
{
    QStringList rules{"NULL"};
    for (const Cleaning::Reference &reference : m_cleaning.references())
        rules << Database::literal(reference.rule);
    const QString waiting = " FROM sluice_set_aside WHERE table_name = " + m_asText + " AND (rule IN ("
                            + rules.join(", ") + ") OR (with_parent = 1 AND rule LIKE '%.references'))";
    m_database.run("DROP TABLE IF EXISTS " + m_database.either("temp.", "pg_temp.") + "sluice_again");
    m_database.run("CREATE TEMP TABLE sluice_again AS SELECT row_id" + waiting);
    return m_database.run("DELETE" + waiting).numRowsAffected() > 0 ? "_id IN (SELECT row_id FROM sluice_again)"
                                                                    : QString();
}

void SilverBuilder::update(StepReport &report)
{
    const QString isNew = findNewRows(report.isRebuilt);
    if (isNew.isEmpty())
        return;
    listKnownValues();
    if (report.isRebuilt)
        create();
    const QString isReleased = report.isRebuilt ? QString() : releaseWaitingRows();
    report.handledRows = insert(isNew) + (isReleased.isEmpty() ? 0 : insert(isReleased));
    if (m_database.postgres() && report.isRebuilt)
        m_database.postgres()->execute("ALTER TABLE " + m_name + " ADD PRIMARY KEY (_id); ANALYZE " + m_name);
    followParents();
    removeDuplicates(report.isRebuilt || !isReleased.isEmpty() ? QString() : isNew);
    if (m_session.isLasting(m_table.name)) {
        m_database.run("INSERT INTO sluice_refined_loads SELECT " + m_asText + ", id FROM (" + finishedLoads
                       + ") l WHERE true ON CONFLICT DO NOTHING");
    }
}

void SilverBuilder::count(Database &database, StepReport &report)
{
    report.rows = database.value("SELECT count(*) FROM " + Database::quoted(report.name)).toLongLong();
    report.duplicates = 0;
    report.quarantinedByRule.clear();
    for (const QVariantList &row :
         database.rows("SELECT rule, count(*) FROM sluice_set_aside WHERE table_name = ? GROUP BY rule", {report.name}))
        (row[0].isValid() ? report.quarantinedByRule[row[0].toString()] : report.duplicates) = row[1].toLongLong();
}

void SilverBuilder::build(StepReport &report)
{
    const bool isReal = m_session.isLasting(m_table.name);
    const RefinedTable before = m_session.refined.value(m_table.name);
    RefinedTable table{m_table.name,          false,
                       m_session.recipe.path, m_session.mode == RecipeSession::Mode::Check ? QString() : rulesHash(),
                       before.revision,       0,
                       m_cleaning.columns()};
    const QStringList needs = needsOf(m_session, m_table);
    report.isRebuilt = !isReal || m_settings.rebuilds || before.rules != table.rules
                       || !m_database.namesInUse().contains(m_table.name)
                       || std::any_of(needs.begin(), needs.end(),
                                      [&](const QString &one) { return m_settings.rebuiltTables.contains(one); });
    update(report);
    count(m_database, report);
    report.bronzeRows = isReal ? m_table.rows : report.handledRows;
    const auto addsUp = [&] { return report.bronzeRows == report.rows + report.duplicates + report.quarantined(); };
    if (!addsUp() && !std::exchange(report.isRebuilt, true)) { // Another program has changed it.
        update(report);
        count(m_database, report);
    }
    if (!addsUp())
        throw Failure(
            Tr::tr("Bronze does not hold the rows of %1 that its loads reported. Has another program changed it?")
                .arg(m_table.name));
    table.rows = report.rows;
    table.revision += report.isRebuilt || report.handledRows > 0 || report.rows != before.rows ? 1 : 0;
    std::vector<TypedColumn> hints = table.columns;
    std::erase_if(hints, [&](const TypedColumn &column) { return m_cleaning.isUntyped(column.name); });
    findTypes(m_database, table, m_cleaning.openColumns(), hints);
    m_session.refined[table.name] = table;
    if (isReal)
        table.save(m_database);
}

} // namespace sluice
