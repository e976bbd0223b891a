#include "raw/row_origin.h"

#include "browse/selection.h"
#include "store/bronze.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QSqlRecord>

namespace sluice {
namespace {

using Row = std::map<QString, QVariant>;

/// `names` is `*`, or a list in SQL.
Row rowOf(Reader &reader, const QString &table, qint64 id, const QString &names)
{
    QSqlQuery query = reader.database.run(
        QStringLiteral("SELECT %1 FROM %2 WHERE _id = ?").arg(names, Database::quoted(Bronze::tableName(table))), {id});
    if (!reader.database.next(query))
        throw Failure(Tr::tr("%1 has no row with the _id %2.").arg(table, QString::number(id)));
    const QSqlRecord record = query.record();
    Row row;
    for (int column = 0; column < record.count(); ++column)
        row[record.fieldName(column)] = query.isNull(column) ? QVariant() : query.value(column);
    return row;
}

Row linksOf(Reader &reader, const Table &table, qint64 id)
{
    QStringList names{"_load"};
    for (const Column &column : table.columns) {
        if (column.role != Column::Role::Value)
            names << Database::quoted(column.name);
    }
    return rowOf(reader, table.name, id, names.join(", "));
}

qint64 countEarlierSiblings(Reader &reader, const Table &table, qint64 id, Row &row)
{
    const QString link = table.parentLink() ? table.parentLink()->name : "_entry";
    Selection earlier(findTable(reader, Bronze::tableName(table.name)), {{{"_id", '<' + QString::number(id)},
                                                                          {"_load", '=' + row["_load"].toString()},
                                                                          {link, '=' + row[link].toString()}}});
    earlier.find(reader);
    return earlier.size();
}

} // namespace

RowOrigin RowOrigin::of(Reader &reader, const QString &tableName, qint64 id)
{
    const std::vector<Table *> tables = reader.shape().tables();
    const auto found = std::find_if(tables.begin(), tables.end(), [&](const Table *table) {
        return table->name == tableName || Bronze::overflowName(table->name) == tableName;
    });
    if (found == tables.end())
        throw Failure(Tr::tr("The table %1 is no longer there.").arg(tableName));
    RowOrigin origin;
    origin.values = rowOf(reader, tableName, id, "*");
    const qint64 load = origin.values["_load"].toLongLong();
    origin.load = reader.catalog.load(load);
    if ((*found)->name != tableName) {
        id = origin.values["_parent"].toLongLong();
        origin.values = {{origin.values["name"].toString(), origin.values["value"]}};
    }

    QStringList parentRows;
    for (const Table *table = *found;; table = table->parent()) {
        Row row = linksOf(reader, *table, id);
        origin.startsAtRecord = row["_offset"].isValid();
        origin.steps.insert(
            origin.steps.begin(),
            {table->element, origin.startsAtRecord ? 0 : countEarlierSiblings(reader, *table, id, row)});
        if (origin.startsAtRecord || !table->parentLink()) {
            origin.offset = row["_offset"].toLongLong();
            origin.entryNumber = row["_entry"].toLongLong();
            break;
        }
        id = row[table->parentLink()->name].toLongLong();
        parentRows << QString::number(id);
        if (linksOf(reader, *table->parent(), id)["_load"] != load) {
            // A corrected field of a row that another load wrote.
            for (const QVariantList &text : reader.database.rows(
                     "SELECT e.correction FROM sluice_entries e JOIN sluice_rejects r ON r.id = e.corrects"
                     " WHERE e.load = ? AND e.status = 'done' AND r.parent_row = ? ORDER BY e.number",
                     {load, id}))
                origin.correction += text[0].toByteArray();
            return origin;
        }
    }

    const QVariantList entry =
        reader.database
            .rows("SELECT name, file_hash, correction, layout FROM sluice_entries WHERE load = ? AND number = ?",
                  {load, origin.entryNumber})
            .value(0, QVariantList(4));
    origin.entry = entry[0].toString();
    origin.fileHash = entry[1].toString();
    origin.correction = entry[2].toByteArray();
    origin.layout = QJsonDocument::fromJson(entry[3].toString().toUtf8()).object();
    if (!parentRows.isEmpty()) {
        for (const QVariantList &reject :
             reader.database.rows(QStringLiteral("SELECT byte_offset, bytes FROM sluice_rejects WHERE load = ? AND "
                                                 "entry_number = ? AND parent_row IN (%1)")
                                      .arg(parentRows.join(',')),
                                  {load, origin.entryNumber}))
            origin.rejects[reject[0].toLongLong()] = reject[1].toLongLong();
    }
    return origin;
}

std::map<const ShapeNode *, QString> RowOrigin::filledColumns() const
{
    std::map<const ShapeNode *, QString> filled;
    for (const Column &column : steps.back().element->table->columns) {
        const auto value = values.find(column.name);
        if (column.role == Column::Role::Value && value != values.end() && value->second.isValid())
            filled[column.source->step.kind == PathKind::Text ? column.source->parent : column.source] = column.name;
    }
    return filled;
}

SourceText::Address RowOrigin::addressIn(Reader &reader, const QString &source) const
{
    if (fileHash.isEmpty() && QFileInfo(source).isDir() && entry.isEmpty())
        throw Failure(Tr::tr("The raw text of this row can be shown once its file has been loaded to the end."));
    if (fileHash.isEmpty())
        return {source, load.hash.section('p', 0, 0), entryNumber, false, layout};
    // In a folder, an entry's name is that of a file, and then that of whatever is packed in it.
    QString file = entry;
    while (!file.isEmpty() && !QFileInfo(source + '/' + file).isFile())
        file = file.section('/', 0, -2);
    if (file.isEmpty())
        throw SourceMissing(Tr::tr("The source is no longer there."), source + '/' + entry, true);
    const QVariant before = reader.database.value("SELECT number FROM sluice_entries WHERE load = ? AND number < ? AND "
                                                  "name <> ? AND substr(name, 1, length(?)) <> ?"
                                                  " ORDER BY number DESC LIMIT 1",
                                                  {load.id, entryNumber, file, file + '/', file + '/'});
    return {source + '/' + file, fileHash, entryNumber - before.toLongLong(), true, layout};
}

} // namespace sluice
