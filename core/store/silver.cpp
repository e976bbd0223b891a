#include "store/silver.h"

#include "shape/naming.h"
#include "store/bronze.h"
#include "store/postgres_views.h"
#include "store/refined.h"

#include <QHash>
#include <QJsonArray>

namespace sluice {
namespace {

const Profile &profileOf(const Profiles &profiles, const ShapeNode &node)
{
    static const Profile unseen;
    const auto found = profiles.find(node.id);
    return found == profiles.end() ? unseen : found->second;
}

bool isShown(const Profiles &profiles, const ShapeNode &element)
{
    return profileOf(profiles, element).hasRole(Profile::Table);
}

/// Bronze needs xsi:nil, and the blank text of an empty list, to know that an element was there. They are not data.
bool holdsData(const ShapeNode &value, const Profiles &profiles)
{
    const Profile &profile = profileOf(profiles, value);
    if (profile.count() == 0 || value.step.isNil())
        return false;
    if (value.step.kind != PathKind::Text || profile.empties() < profile.count())
        return true;
    return std::none_of(value.parent->children.begin(), value.parent->children.end(), [&](const ShapeNode *sibling) {
        return sibling != &value && !sibling->step.isNil() && profileOf(profiles, *sibling).count() > 0;
    });
}

QString pathOf(const Table &table, const Column &column, const Profiles &profiles)
{
    QString path = column.source->path();
    for (const ShapeNode *node = column.source; node != table.element; node = node->parent) {
        if (isShown(profiles, *node))
            path.insert(node->path().size(), "[1]");
    }
    return path;
}

SilverTable describe(const Table &table, const Profiles &profiles, const Shape::Rules &rules)
{
    const Profile &element = profileOf(profiles, *table.element);
    SilverTable silver{table.element->id, table.name, table.element->path(), {}};
    silver.role = element.hasRole(Profile::Record)      ? SilverTable::Role::Record
                  : element.hasRole(Profile::Enclosing) ? SilverTable::Role::Enclosing
                                                        : SilverTable::Role::Child;
    silver.rows = element.count();
    silver.ownColumns = QStringList{"_load", "_id"};
    std::vector<const Column *> values;
    for (const Column &column : table.columns) {
        if (column.role == Column::Role::Value) {
            if (holdsData(*column.source, profiles))
                values.push_back(&column);
        } else if (column.role == Column::Role::Link) {
            if (isShown(profiles, *column.source)) {
                silver.ownColumns << column.name;
                silver.links[column.name] = column.source->table->name;
            }
            if (column.name == "_parent")
                silver.parent = column.source->table->name;
        } else if (silver.role == SilverTable::Role::Record
                   || (column.role == Column::Role::Entry && !table.parent())) {
            silver.ownColumns << column.name;
        }
    }
    // An element's text and attributes stay together, however late one of them came.
    const auto order = [](const Column *column) {
        return std::tuple(column->source->parent->id, column->source->step.kind != PathKind::Text, column->source->id);
    };
    std::sort(values.begin(), values.end(), [&](const Column *a, const Column *b) { return order(a) < order(b); });
    for (const Column *column : values) {
        silver.columns.push_back({column->name, pathOf(table, *column, profiles), profileOf(profiles, *column->source),
                                  column->overflow, column->source->id});
        silver.columns.back().profile.settle(column->source->settlement);
        if (!rules.holdsAnyFraction)
            silver.columns.back().profile.keepFineTimesAsText();
    }
    return silver;
}

QString isoTimestamp(const QString &value, const Profile &profile)
{
    if (!profile.needsRespelling())
        return value;
    QString joined = QStringLiteral("replace(substr(%1, 1, 10) || 'T' || substr(%1, 12), ' ', '')").arg(value);
    if (!profile.hasZones())
        return joined;
    return QStringLiteral("CASE WHEN %1 GLOB '*[+-][0-9][0-9][0-9][0-9]'"
                          " THEN substr(%2, 1, length(%2) - 2) || ':' || substr(%1, -2) ELSE %2 END")
        .arg(value, joined);
}

/// Without the barrier, PostgreSQL might cast the values of an unfinished load in order to test a condition.
QString viewSql(const Database &database, const QString &name, const QStringList &ownColumns, const QStringList &values)
{
    QStringList columns;
    for (const QString &own : ownColumns)
        columns << QStringLiteral("b.%1 AS %1").arg(own);
    return QStringLiteral("CREATE VIEW %1 %2 SELECT\n  %3\nFROM %4 b\n"
                          "WHERE %5")
        .arg(Database::quoted(name), database.either("AS " + viewMarker, "WITH (security_barrier) AS"),
             (columns + values).join(",\n  "), Database::quoted(Bronze::tableName(name)), isOfFinishedLoad);
}

QMap<QString, QString> viewsFor(const Database &database, const std::vector<SilverTable> &tables,
                                const QMap<QString, RefinedTable> &refined)
{
    QMap<QString, QString> wanted;
    for (const SilverTable &table : tables) {
        QStringList values;
        for (const SilverColumn &column : table.columns) {
            const QString overflow = Bronze::overflowName(table.name);
            if (!column.overflow)
                values << typedValue(database, column) + " AS " + Database::quoted(column.name);
            else if (!wanted.contains(overflow))
                wanted[overflow] = viewSql(database, overflow, {"_load", "_id", "_parent", "name", "value"}, {});
        }
        if (!refined.contains(table.name))
            wanted[table.name] = viewSql(database, table.name, table.ownColumns, values);
    }
    return wanted;
}

void replaceSqliteViews(Database &database, QMap<QString, QString> wanted)
{
    // A user's view may begin as a copy of ours, so the catalog has to name it too.
    for (const QVariantList &view :
         database.rows("SELECT name, sql FROM sqlite_master WHERE type = 'view' AND instr(sql, ?) > 0"
                       " AND name IN (SELECT table_name FROM sluice_columns UNION SELECT name FROM sluice_tables)",
                       {QString(viewMarker)})) {
        if (wanted.value(view[0].toString()) == view[1].toString())
            wanted.remove(view[0].toString());
        else
            database.run("DROP VIEW " + Database::quoted(view[0].toString()));
    }
    for (const QString &sql : std::as_const(wanted))
        database.run(sql);
}

/// One whose last load has gone goes too.
QMap<QString, RefinedTable> refinedAmong(Database &database, const std::vector<SilverTable> &tables)
{
    QMap<QString, RefinedTable> refined = RefinedTable::all(database);
    for (const RefinedTable &made : refined.values()) {
        if (made.isGold || std::any_of(tables.begin(), tables.end(), [&](const SilverTable &table) {
                return table.name == made.name;
            }))
            continue;
        if (database.postgres())
            replacePostgresRelation(database, made.name, [] {});
        else
            database.run("DROP TABLE IF EXISTS main." + Database::quoted(made.name));
        RefinedTable::forget(database, made.name);
    }
    refined.removeIf([](const QMap<QString, RefinedTable>::iterator &made) { return made->isGold; });
    return refined;
}

} // namespace

QString typedValue(const Database &database, const SilverColumn &column, Masking masking)
{
    QString text =
        column.isMasked && masking == Masking::On ? "CAST(NULL AS text)" : "b." + Database::quoted(column.name);
    const Profile &profile = column.profile;
    QString value = QStringLiteral("nullif(%1, '')").arg(profile.isPadded() ? database.trimmed(text) : text);
    if (profile.settlement().markersAreNull && !profile.markers().isEmpty())
        value =
            QStringLiteral("CASE WHEN lower(%1) NOT IN ('%2') THEN %1 END").arg(value, profile.markers().join("', '"));
    const Spelling spelling = profile.spelling();
    const bool isLocalMoment = spelling == Spelling::DayFirst || spelling == Spelling::MonthFirst;
    if (isLocalMoment && database.postgres())
        return postgresMomentSql(value, spelling, profile.type() == ColumnType::Timestamp);
    if (isLocalMoment)
        return "(SELECT " + plainMomentSql("v", spelling, profile.type() == ColumnType::Timestamp) + " FROM (SELECT "
               + value + " AS v))";
    if (spelling != Spelling::Plain)
        value = plainNumberSql(value, spelling);
    if (database.postgres() && profile.type() != ColumnType::Text)
        return "CAST(" + value + " AS " + postgresTypeName(profile.type()) + (profile.hasZones() ? "tz)" : ")");
    switch (profile.type()) {
    case ColumnType::Integer:
        return "CAST(" + value + " AS INTEGER)";
    case ColumnType::Decimal:
        return "CAST(" + value + " AS REAL)";
    case ColumnType::Boolean:
        return "CAST(lower(" + value + ") = 'true' AS INTEGER)";
    case ColumnType::Date:
        return value;
    case ColumnType::Timestamp:
        return isoTimestamp(value, profile);
    case ColumnType::Text:
        break;
    }
    return text;
}

QString SilverTable::roleName() const
{
    return role == Role::Record ? "record" : role == Role::Enclosing ? "enclosing" : "child";
}

std::vector<SilverTable> describeSilver(const Shape &shape, const Profiles &profiles)
{
    // By its source, since a field that turns out to repeat shows in a second table.
    QSet<qint64> masked;
    for (const Table *table : shape.masks.isEmpty() ? std::vector<Table *>() : shape.tables()) {
        for (const Column &column : table->columns) {
            if (column.role == Column::Role::Value && shape.masks.contains(maskName(table->name, column.name)))
                masked << column.source->id;
        }
    }
    std::vector<SilverTable> tables;
    for (const Table *table : shape.tables()) {
        if (!isShown(profiles, *table->element))
            continue;
        SilverTable &silver = tables.emplace_back(describe(*table, profiles, shape.rules()));
        silver.isInOrder = !table->isOutOfOrder && !shape.isInterleaved;
        for (SilverColumn &column : silver.columns) {
            column.isMasked = masked.contains(column.node);
            if (column.isMasked)
                column.profile.conceal();
        }
    }
    return tables;
}

void addHeadingsOnly(std::vector<SilverTable> &tables, const QJsonArray &layouts)
{
    for (const QJsonValue layout : layouts) {
        const QString path = '/' + layout["table"].toString();
        const QString name = snakeCase(layout["table"].toString().toStdString());
        if (layout["format"] != "csv" || std::any_of(tables.begin(), tables.end(), [&](const SilverTable &table) {
                return table.path == path || table.name == name;
            }))
            continue;
        SilverTable &table =
            tables.emplace_back(SilverTable{0, name, path, {}, SilverTable::Role::Record, 0, {"_load", "_id"}});
        QStringList names;
        for (const QJsonValue field : layout["fields"].toArray()) {
            names << freeName(snakeCase(field.toString().toStdString()), 63,
                              [&](const QString &one) { return names.contains(one); });
            table.columns.push_back({names.last(), path + '/' + field.toString(), {}});
        }
    }
}

QStringList publishSilver(Database &database, const std::vector<SilverTable> &tables)
{
    const QMap<QString, RefinedTable> refined = refinedAmong(database, tables);
    if (!database.postgres())
        replaceSqliteViews(database, viewsFor(database, tables, refined));

    QHash<QString, QString> typesBefore;
    QHash<QString, QString> spellingsBefore;
    for (const QVariantList &row :
         database.rows("SELECT table_name || '.' || column_name, type, spelling FROM sluice_columns")) {
        typesBefore.insert(row[0].toString(), row[1].toString());
        spellingsBefore.insert(row[0].toString(), row[2].toString());
    }
    database.run("DELETE FROM sluice_tables");
    database.run("DELETE FROM sluice_columns");
    QList<QVariantList> tableRows;
    QList<QVariantList> columnRows;
    QStringList notes;
    for (const SilverTable &table : tables) {
        const RefinedTable made = refined.value(table.name, {.name = {}, .rows = table.rows});
        tableRows.append({table.name, table.path, table.parent, table.roleName(), made.rows});
        for (const TypedColumn &column : made.columns)
            columnRows.append(QVariantList{table.name, column.name, column.path, typeName(column.type),
                                           column.type == ColumnType::Decimal ? column.scale : QVariant()}
                              + QVariantList(6));
        for (const SilverColumn &column : table.columns) {
            if (!made.name.isEmpty() && !column.overflow)
                continue;
            const Profile &profile = column.profile;
            const QString holder = column.overflow ? Bronze::overflowName(table.name) : table.name;
            const QString type = typeName(column.overflow ? ColumnType::Text : profile.type());
            const QString spelling =
                profile.spelling() == Spelling::Plain ? QString() : Settlement{profile.spelling()}.name();
            const auto [least, greatest] = profile.range();
            columnRows.append({holder, column.name, column.path, type, type == "decimal" ? profile.scale() : QVariant(),
                               profile.count(), profile.empties(), least, greatest, profile.keptTextBy(), spelling});
            const QString name = holder + '.' + column.name;
            if (const QString before = typesBefore.value(name, type); before != type) {
                notes << (profile.keptTextBy().isEmpty()
                              ? Tr::tr("The column %1 changed from %2 to %3.").arg(name, before, type)
                              : Tr::tr("The column %1 changed from %2 to text, because of the value \"%3\".")
                                    .arg(name, before, profile.keptTextBy()));
            } else if (spellingsBefore.value(name, spelling) != spelling && !spelling.isEmpty()) {
                notes << Tr::tr("The column %1, its earlier values too, is now read as %2.").arg(name, spelling);
            }
        }
    }
    database.insert("sluice_tables", tableRows);
    database.insert("sluice_columns", columnRows);
    if (database.postgres())
        replacePostgresViews(database, viewsFor(database, tables, refined), notes);
    return notes;
}

} // namespace sluice
