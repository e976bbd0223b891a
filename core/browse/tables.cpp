#include "browse/tables.h"

#include "rows/typed_rows.h"
#include "store/bronze.h"
#include "store/refined.h"

namespace sluice {
namespace {

constexpr int namesListed = 20;

ColumnInfo ownColumn(const QString &name, const QString &linksTo = {})
{
    return {.name = name, .type = ColumnType::Integer, .linksTo = linksTo};
}

TableInfo withOwnColumns(const Table &table, Layer layer, qint64 rows)
{
    TableInfo info{table.name, layer, table.element->path(), {}, table.isRecord, !table.isOutOfOrder, rows};
    info.columns = {ownColumn("_load"), ownColumn("_id")};
    for (const Column &column : table.columns) {
        if (column.role != Column::Role::Value) {
            const bool isLink = column.role == Column::Role::Link;
            info.columns.push_back(ownColumn(column.name, isLink ? column.source->table->name : QString()));
        }
        if (column.name == "_parent")
            info.parent = info.columns.back().linksTo;
    }
    return info;
}

TableInfo overflowOf(const TableInfo &table, Reader &reader)
{
    TableInfo info{Bronze::overflowName(table.name), table.layer, table.path, table.name};
    info.columns = {ownColumn("_load"), ownColumn("_id"), ownColumn("_parent", table.name), {"name"}, {"value"}};
    info.rows = reader.database.value("SELECT count(*) FROM " + Database::quoted(info.nameInDatabase())).toLongLong();
    return info;
}

void takeRules(TableInfo &info, const RefinedTable &refined)
{
    const std::vector<ColumnInfo> loaded = info.columns;
    std::erase_if(info.columns, [](const ColumnInfo &column) { return !column.isOwn(); });
    for (const TypedColumn &column : refined.columns) {
        const auto source = std::find_if(loaded.begin(), loaded.end(), [&](const ColumnInfo &one) {
            return one.path == column.path && one.type == column.type;
        });
        info.columns.push_back({column.name,
                                column.type,
                                column.scale,
                                column.path,
                                source == loaded.end() ? Profile() : source->profile,
                                {},
                                false,
                                true});
    }
    info.rows = refined.rows;
    info.isRefined = true;
    info.isInOrder = false; // Bronze, which would be searched, may have moved on.
    info.version = static_cast<size_t>(refined.revision);
}

std::vector<TableInfo> silverTables(Reader &reader)
{
    std::vector<TableInfo> tables;
    const QMap<QString, RefinedTable> refined = RefinedTable::all(reader.database);
    for (const SilverTable &silver : describeSilver(reader.shape(), reader.catalog.profiles(Catalog::finishedLoads))) {
        TableInfo info = withOwnColumns(*reader.shape().nodes().at(silver.element).table, Layer::Silver, silver.rows);
        info.isRecord = silver.role == SilverTable::Role::Record;
        std::erase_if(info.columns, [&](const ColumnInfo &column) { return !silver.ownColumns.contains(column.name); });
        for (const SilverColumn &column : silver.columns) {
            info.overflows |= column.overflow;
            if (!column.overflow)
                info.columns.push_back(ColumnInfo::of(column));
        }
        if (refined.contains(silver.name))
            takeRules(info, refined[silver.name]);
        tables.push_back(info);
        if (info.overflows)
            tables.push_back(overflowOf(info, reader));
    }
    return tables;
}

std::vector<TableInfo> bronzeTables(Reader &reader)
{
    Profiles profiles = reader.catalog.profiles(Catalog::finishedLoads);
    for (const LoadRecord &load : reader.catalog.loads("status <> 'done'"))
        mergeProfiles(profiles, reader.catalog.profiles(load.id));
    std::vector<TableInfo> tables;
    for (const Table *table : reader.shape().tables()) {
        TableInfo info = withOwnColumns(*table, Layer::Bronze, profiles[table->element->id].count());
        for (const Column &column : table->columns) {
            if (column.role == Column::Role::Value && !column.overflow)
                info.columns.push_back(
                    {.name = column.name, .path = column.source->path(), .profile = profiles[column.source->id]});
        }
        info.overflows = table->overflowStored;
        tables.push_back(info);
        if (info.overflows)
            tables.push_back(overflowOf(info, reader));
    }
    return tables;
}

template <typename Named>
QString namesOf(const std::vector<Named> &all)
{
    QStringList names;
    for (const Named &named : all)
        names << named.name;
    return names.mid(0, namesListed).join(", ") + (names.size() > namesListed ? ", …" : "");
}

} // namespace

ColumnInfo ColumnInfo::of(const SilverColumn &column)
{
    return {column.name, column.profile.type(), column.profile.scale(), column.path, column.profile};
}

QString ColumnInfo::cell() const
{
    QString native = "t." + Database::quoted(name);
    if (!isOnPostgres || type == ColumnType::Text || type == ColumnType::Integer)
        return native;
    // Qt would cut a time to milliseconds. A Silver decimal has no more digits than a double holds.
    if (type == ColumnType::Date || type == ColumnType::Timestamp)
        return "replace(replace(CAST(" + native + " AS text), ' ', 'T'), '+00', 'Z')";
    return "CAST(" + native + (type == ColumnType::Boolean ? " AS integer)" : " AS float8)");
}

QString ColumnInfo::display(const QVariant &value) const
{
    if (!value.isValid())
        return {};
    if (type == ColumnType::Boolean)
        return value.toBool() ? QStringLiteral("true") : QStringLiteral("false");
    if (value.typeId() == QMetaType::Double || (type == ColumnType::Decimal && value.typeId() != QMetaType::QString))
        return formatDecimal(value.toDouble(), scale);
    if (value.typeId() == QMetaType::QByteArray)
        return "x'" + QString::fromLatin1(value.toByteArray().toHex()) + '\'';
    const QString text = value.toString();
    return text.isNull() ? QString("") : text;
}

QStringList displayRow(const std::vector<ColumnInfo> &columns, const QVariantList &row)
{
    QStringList cells;
    cells.reserve(std::ssize(columns));
    for (const ColumnInfo &column : columns)
        cells << column.display(row.value(cells.size()));
    return cells;
}

QString TableInfo::nameInDatabase() const
{
    return layer == Layer::Bronze ? Bronze::tableName(name) : name;
}

QString TableInfo::noteOnOverflow() const
{
    return overflows ? Tr::tr("Its other fields are in the table %1.").arg(Bronze::overflowName(nameInDatabase()))
                     : QString();
}

int TableInfo::indexOf(const QString &column) const
{
    const auto found =
        std::find_if(columns.begin(), columns.end(), [&](const ColumnInfo &one) { return one.name == column; });
    return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
}

const ColumnInfo &TableInfo::column(const QString &wanted) const
{
    if (const int index = indexOf(wanted.toLower()); index >= 0)
        return columns[static_cast<size_t>(index)];
    throw Failure(Tr::tr("%1 has no column \"%2\". It has %3.").arg(nameInDatabase(), wanted, namesOf(columns)));
}

std::vector<TableInfo> listTables(Reader &reader, Layer layer)
{
    if (!reader.catalog.exists())
        return {};
    std::vector<TableInfo> tables = layer == Layer::Silver ? silverTables(reader) : bronzeTables(reader);
    // A load that replaces another may bring just as many rows.
    const qint64 removedLoads = reader.database.value("SELECT max(id) - count(*) FROM sluice_loads").toLongLong();
    for (TableInfo &table : tables) {
        table.isInOrder &= !reader.shape().isInterleaved;
        for (ColumnInfo &column : table.columns)
            column.isOnPostgres = reader.database.postgres() != nullptr;
        table.version = qHashMulti(table.version, table.rows, removedLoads);
        for (const ColumnInfo &column : table.columns)
            table.version =
                qHashMulti(table.version, column.name, static_cast<int>(column.type), column.scale,
                           static_cast<int>(column.profile.settlement().spelling), column.profile.empties());
    }
    return tables;
}

TableInfo findTable(Reader &reader, const QString &name)
{
    const Layer layer = name.startsWith(Bronze::tableName({}), Qt::CaseInsensitive) ? Layer::Bronze : Layer::Silver;
    const std::vector<TableInfo> tables = listTables(reader, layer);
    for (const TableInfo &table : tables) {
        if (table.nameInDatabase().compare(name, Qt::CaseInsensitive) == 0)
            return table;
    }
    if (reader.catalog.exists() && RefinedTable::all(reader.database).value(name.toLower()).isGold)
        throw Failure(Tr::tr("%1 is a table of Gold. Read it with sql or export.").arg(name));
    throw Failure(tables.empty() ? Tr::tr("No load has made a table yet.")
                                 : Tr::tr("No load has made a table \"%1\". There are %2.").arg(name, namesOf(tables)),
                  {.file = reader.database.address()});
}

} // namespace sluice
