#include "store/refined.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sluice {

QString postgresTypeName(ColumnType type)
{
    return QStringList{"text", "bigint", "numeric", "boolean", "date", "timestamp"}.at(static_cast<int>(type));
}

QMap<QString, RefinedTable> RefinedTable::all(Database &database)
{
    QMap<QString, RefinedTable> tables;
    for (const QVariantList &row :
         database.rows("SELECT name, layer, recipe, rules, revision, row_count, columns FROM sluice_refined")) {
        RefinedTable table{row[0].toString(), row[1] == "gold",    row[2].toString(),
                           row[3].toString(), row[4].toLongLong(), row[5].toLongLong()};
        for (const QJsonValue column : QJsonDocument::fromJson(row[6].toString().toUtf8()).array()) {
            table.columns.push_back(
                {column[0].toString(),
                 static_cast<ColumnType>(std::max<qsizetype>(0, typeNames().indexOf(column[1].toString()))),
                 column[2].toInt(), column[3].toString()});
        }
        tables[table.name] = table;
    }
    return tables;
}

void RefinedTable::save(Database &database) const
{
    QJsonArray json;
    for (const TypedColumn &column : columns)
        json << QJsonArray{column.name, typeName(column.type), column.scale, column.path};
    database.run("DELETE FROM sluice_refined WHERE name = ?", {name});
    database.insert("sluice_refined", {{name, isGold ? "gold" : "silver", recipe, rules, revision, rows,
                                        QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact))}});
}

void RefinedTable::forget(Database &database, const QString &name)
{
    database.run("DELETE FROM sluice_refined WHERE name = ?", {name});
    for (const QString table : {"sluice_refined_loads", "sluice_set_aside"})
        database.run("DELETE FROM " + table + " WHERE table_name = ?", {name});
}

void RefinedTable::removeLoad(Database &database, qint64 load, Rows rows)
{
    if (database.run("DELETE FROM sluice_refined_loads WHERE load = ?", {load}).numRowsAffected() == 0)
        return;
    database.run("UPDATE sluice_refined SET rules = NULL");
    if (rows == Rows::GoWithNextRun)
        return;
    database.run("DELETE FROM sluice_set_aside WHERE load = ?", {load});
    const QSet<QString> there = database.namesInUse();
    for (RefinedTable table : all(database)) {
        if (table.isGold || !there.contains(table.name))
            continue;
        table.rows -=
            database.run("DELETE FROM " + Database::quoted(table.name) + " WHERE _load = ?", {load}).numRowsAffected();
        ++table.revision;
        table.save(database);
    }
}

} // namespace sluice
