#include "store/bronze.h"

#include "store/relation.h"

namespace sluice {
namespace {

constexpr qint64 rowsInSmallTable = 20'000;

QString quotedTable(const QString &silverName)
{
    return Database::quoted(Bronze::tableName(silverName));
}

QString quotedOverflow(const Table &table)
{
    return quotedTable(Bronze::overflowName(table.name));
}

QString definition(const Database &database, const Column &column)
{
    return Database::quoted(column.name)
           + (column.role == Column::Role::Value ? " TEXT" : database.either(" INTEGER", " BIGINT"));
}

/// The value of a column in the row `t` of its table.
QString valueOf(const Table &table, const Column &column)
{
    if (!column.overflow)
        return "t." + Database::quoted(column.name);
    return QStringLiteral("(SELECT value FROM %1 WHERE _parent = t._id AND name = %2)")
        .arg(quotedOverflow(table), Database::literal(column.name));
}

/// Balanced, because SQLite limits the depth of an expression.
QString anyOf(const QStringList &conditions)
{
    if (conditions.size() <= 1)
        return conditions.value(0, "1 = 0");
    const qsizetype half = conditions.size() / 2;
    return '(' + anyOf(conditions.first(half)) + " OR " + anyOf(conditions.sliced(half)) + ')';
}

QString isLinkedFrom(const Table &child, const QString &link)
{
    return QStringLiteral("t._id IN (SELECT c.%1 FROM %2 c WHERE c.%1 IS NOT NULL)")
        .arg(Database::quoted(link), quotedTable(child.name));
}

} // namespace

Bronze::Bronze(Database &database, Shape &shape)
    : m_database(database)
    , m_shape(shape)
{
}

Shape::Rules Bronze::rulesFor(const QString &address)
{
    // SQLite allows 2,000 columns, and some of Sluice's own come late. A row of PostgreSQL must fit 8,160 bytes, of
    // which each filled column can take 24.
    // SQLite would rename a view's column "true", and PostgreSQL has columns of its own in every table.
    const QStringList truths{"true", "false"};
    return isPostgresAddress(address)
               ? Shape::Rules{310, truths + QStringList{"tableoid", "xmin", "cmin", "xmax", "cmax", "ctid"}, false}
               : Shape::Rules{1980, truths};
}

QString Bronze::sequenceOf(const Table &table, bool ofOverflow)
{
    return "sluice_ids_" + QString::number(table.id) + (ofOverflow ? "_fields" : "");
}

void Bronze::createSequence(const Table &table, bool ofOverflow)
{
    if (m_database.postgres())
        m_database.run("CREATE SEQUENCE " + sequenceOf(table, ofOverflow));
}

void Bronze::rename(const QString &from, const QString &to)
{
    m_database.run(QStringLiteral("ALTER TABLE %1 RENAME TO %2").arg(quotedTable(from), quotedTable(to)));
}

void Bronze::nameTables()
{
    QSet<QString> foreign = m_database.namesInUse();
    const std::vector<Table *> tables = m_shape.tables();
    for (const Table *table : tables) {
        foreign.remove(tableName(table->storedName));
        if (table->overflowStored)
            foreign.remove(tableName(overflowName(table->storedName)));
    }
    m_shape.nameTables([&](const QString &name) {
        return foreign.contains(name) || foreign.contains(tableName(name)) || foreign.contains(overflowName(name))
               || foreign.contains(tableName(overflowName(name)));
    });

    // In two steps, because two tables may swap their names.
    for (const bool isLastStep : {false, true}) {
        for (Table *table : tables) {
            if (table->storedName.isEmpty() || table->storedName == table->name)
                continue;
            const QString next = isLastStep ? table->name : "__" + table->name;
            rename(table->storedName, next);
            if (table->overflowStored)
                rename(overflowName(table->storedName), overflowName(next));
            table->storedName = next;
        }
    }
}

void Bronze::create(const Table &table, const QString &name)
{
    QStringList definitions{
        m_database.either("_load INTEGER, _id INTEGER PRIMARY KEY", "_load BIGINT, _id BIGINT PRIMARY KEY")};
    for (const bool values : {false, true}) {
        for (const Column &column : table.columns) {
            if (!column.overflow && (column.role == Column::Role::Value) == values)
                definitions << definition(m_database, column);
        }
    }
    m_database.run(QStringLiteral("CREATE TABLE %1 (%2)").arg(quotedTable(name), definitions.join(", ")));
}

void Bronze::addColumns(Table &table)
{
    for (const Column &column : table.columns) {
        if (!column.stored && !column.overflow)
            m_database.run(QStringLiteral("ALTER TABLE %1 ADD COLUMN %2")
                               .arg(quotedTable(table.name), definition(m_database, column)));
    }
}

void Bronze::sync()
{
    nameTables();
    std::vector<std::pair<const Table *, const Column *>> lateTexts;
    for (Table *table : m_shape.tables()) {
        const bool isNew = std::exchange(table->storedName, table->name).isEmpty();
        if (isNew) {
            create(*table, table->name);
            createSequence(*table, false);
        } else {
            addColumns(*table);
        }
        if (table->hasOverflow() && !std::exchange(table->overflowStored, true)) {
            createSequence(*table, true);
            m_database.run(QStringLiteral("CREATE TABLE %1 (_load %2, _id %2 PRIMARY KEY%3, _parent %2, name TEXT, "
                                          "value TEXT, UNIQUE (_parent, name))")
                               .arg(quotedOverflow(*table), m_database.either("INTEGER", "BIGINT"),
                                    m_database.either("", " DEFAULT nextval('" + sequenceOf(*table, true) + "')")));
        }
        for (Column &column : table->columns) {
            const bool isLate = !std::exchange(column.stored, true) && !isNew && !column.overflow;
            if (isLate && column.role == Column::Role::Value && column.source->hadEmptyElements)
                lateTexts.emplace_back(table, &column);
        }
    }
    for (const auto &[table, column] : lateTexts)
        fillEmptyElements(*table, *column);
}

/// Whether the row `t` has a value, or a row in a table below, from any wanted path.
QString Bronze::holdsAny(const Table &table, const std::function<bool(const ShapeNode &)> &isWanted) const
{
    QStringList conditions;
    for (const Column &column : table.columns) {
        if (column.role == Column::Role::Value && isWanted(*column.source))
            conditions << valueOf(table, column) + " IS NOT NULL";
    }
    for (const Table *child : m_shape.tables()) {
        if (child->parent() == &table && isWanted(*child->element))
            conditions << isLinkedFrom(*child, child->parentLink()->name);
    }
    return anyOf(conditions);
}

/// `<price currency="EUR"/>` makes no text column. When another price brings one, the earlier ones are empty in it.
void Bronze::fillEmptyElements(const Table &table, const Column &column)
{
    const ShapeNode &element = *column.source->parent;
    const auto isOwnAttribute = [&](const ShapeNode &node) {
        return node.parent == &element && node.step.kind == PathKind::Attribute;
    };
    const QString hasContent =
        holdsAny(table, [&](const ShapeNode &node) { return node.isWithin(element) && !isOwnAttribute(node); });
    QString isNil = "1 = 0";
    for (const Column &other : table.columns) {
        if (other.role == Column::Role::Value && isOwnAttribute(*other.source) && other.source->step.isNil())
            isNil = QStringLiteral("coalesce(trim(%1), '') IN ('true', '1')").arg(valueOf(table, other));
    }
    m_database.run(QStringLiteral("UPDATE %1 AS t SET %2 = '' WHERE %3 AND NOT (%4) AND NOT (%5)")
                       .arg(quotedTable(table.name), Database::quoted(column.name), holdsAny(table, isOwnAttribute),
                            hasContent, isNil));
}

void Bronze::move(const Move &move)
{
    sync();
    const Table &from = *move.from;
    const Table &to = *move.to;
    // A moved row takes the _id of the row that it was part of, so the rows below it point to the right one already.
    QStringList names{"_load", "_id", "_parent"};
    QStringList values{"t._load", "t._id", "t._id"};
    QStringList conditions;
    for (const auto &[before, after] : move.columns) {
        conditions << valueOf(from, before) + " IS NOT NULL";
        if (!after.overflow) {
            names << Database::quoted(after.name);
            values << valueOf(from, before);
        }
    }
    for (const Move::Child &child : move.children) {
        conditions << isLinkedFrom(*child.table, child.oldLink);
        if (child.newLink != child.oldLink) {
            m_database.run(QStringLiteral("UPDATE %1 SET %2 = %3")
                               .arg(quotedTable(child.table->name), Database::quoted(child.newLink),
                                    Database::quoted(child.oldLink)));
        }
    }
    m_database.run(
        QStringLiteral("INSERT INTO %1 (%2) SELECT %3 FROM %4 t WHERE %5 ORDER BY t._id")
            .arg(quotedTable(to.name), names.join(", "), values.join(", "), quotedTable(from.name), anyOf(conditions)));

    if (m_database.postgres())
        m_database.run("SELECT setval(?, ?, false)", {sequenceOf(to, false), lastId(to.name) + 1});

    QStringList movedOverflow;
    for (const auto &[before, after] : move.columns) {
        if (after.overflow) {
            m_database.run(QStringLiteral("INSERT INTO %1 (_load, _parent, name, value)"
                                          " SELECT t._load, t._id, %2, %3 FROM %4 t WHERE %3 IS NOT NULL")
                               .arg(quotedOverflow(to), Database::literal(after.name), valueOf(from, before),
                                    quotedTable(from.name)));
        }
        if (before.overflow && !before.frozen)
            movedOverflow << Database::literal(before.name);
    }
    if (!movedOverflow.isEmpty())
        m_database.run(
            QStringLiteral("DELETE FROM %1 WHERE name IN (%2)").arg(quotedOverflow(from), movedOverflow.join(", ")));
}

void Bronze::rebuild(const Table &table)
{
    QStringList kept{"_load", "_id"};
    for (const Column &column : table.columns) {
        if (!column.overflow)
            kept << Database::quoted(column.name);
    }
    const QList<QVariantList> usersOwn = m_database.rows(
        "SELECT sql FROM sqlite_master WHERE tbl_name = ? AND type IN ('index', 'trigger') AND sql IS NOT NULL",
        {tableName(table.name)});
    const QString copy = "__" + table.name;
    create(table, copy);
    m_database.run(QStringLiteral("INSERT INTO %1 (%2) SELECT %2 FROM %3")
                       .arg(quotedTable(copy), kept.join(", "), quotedTable(table.name)));
    m_database.run("DROP TABLE " + quotedTable(table.name));
    rename(copy, table.name);
    for (const QVariantList &statement : usersOwn)
        m_database.run(statement[0].toString());
}

void Bronze::dropColumnsInPlace(const Table &table)
{
    const Relation relation = Relation::find(m_database, tableName(table.name)).value_or(Relation());
    for (const TableColumn &stored : relation.columns) {
        const auto isIt = [&](const Column &column) { return column.name == stored.name; };
        if (stored.name != "_load" && stored.name != "_id"
            && std::none_of(table.columns.begin(), table.columns.end(), isIt))
            m_database.run("ALTER TABLE " + quotedTable(table.name) + " DROP COLUMN " + Database::quoted(stored.name));
    }
}

void Bronze::dropRetiredColumns(bool ofLargeTables)
{
    for (Table *table : m_shape.tables()) {
        if (!table->hasRetiredColumns || (!ofLargeTables && lastId(table->name) > rowsInSmallTable))
            continue;
        m_database.postgres() ? dropColumnsInPlace(*table) : rebuild(*table);
        table->hasRetiredColumns = false;
    }
    if (ofLargeTables)
        m_shape.freeRetiredNames();
}

void Bronze::drop(const Table &table)
{
    m_database.run("DROP TABLE IF EXISTS " + quotedTable(table.name));
    if (table.overflowStored)
        m_database.run("DROP TABLE IF EXISTS " + quotedOverflow(table));
    if (m_database.postgres())
        m_database.run("DROP SEQUENCE " + sequenceOf(table, false)
                       + (table.overflowStored ? ", " + sequenceOf(table, true) : ""));
}

void Bronze::deleteLoad(qint64 load)
{
    for (const Table *table : m_shape.tables()) {
        m_database.run(QStringLiteral("DELETE FROM %1 WHERE _load = ?").arg(quotedTable(table->name)), {load});
        if (table->overflowStored)
            m_database.run(QStringLiteral("DELETE FROM %1 WHERE _load = ?").arg(quotedOverflow(*table)), {load});
    }
}

void Bronze::deleteEntry(qint64 load, qint64 entry)
{
    // Ids rise in input order, so the entry's rows are those from some id on, in every table.
    std::map<const Table *, QVariant> firstIds;
    for (const Table *table : m_shape.tables()) {
        const Column *link = table->parentLink();
        const QString name = quotedTable(table->name);
        const QVariant first = m_database.value(QStringLiteral("SELECT min(_id) FROM %1 WHERE _load = ? AND %2 >= ?")
                                                    .arg(name, link ? Database::quoted(link->name) : "_entry"),
                                                {load, link ? firstIds[table->parent()] : entry});
        firstIds[table] = first;
        m_database.run(QStringLiteral("DELETE FROM %1 WHERE _load = ? AND _id >= ?").arg(name), {load, first});
        if (table->overflowStored)
            m_database.run(
                QStringLiteral("DELETE FROM %1 WHERE _load = ? AND _parent >= ?").arg(quotedOverflow(*table)),
                {load, first});
    }
}

qint64 Bronze::lastId(const QString &silverName)
{
    return m_database.value("SELECT max(_id) FROM " + quotedTable(silverName)).toLongLong();
}

Bronze::Ids Bronze::idsIn(Database &database, const QString &name)
{
    const QString table = Database::quoted(name);
    return {std::max<qint64>(1, database.value("SELECT min(_id) FROM " + table).toLongLong()),
            database.value("SELECT max(_id) FROM " + table).toLongLong()};
}

} // namespace sluice
