#include "transfer/transfer_log.h"

#include "store/postgres.h"

#include <QDateTime>
#include <QJsonDocument>

namespace sluice {

TransferLog::TransferLog(Database &database, QString id, QString source, QString destination)
    : m_database(database)
    , m_id(std::move(id))
    , m_source(std::move(source))
    , m_destination(std::move(destination))
{
    if (!database.namesInUse().contains("sluice_transfers")) {
        if (database.postgres())
            database.postgres()->createSchema();
        database.run(
            "CREATE TABLE sluice_transfers (id TEXT PRIMARY KEY, source TEXT, destination TEXT, run TEXT, status TEXT,"
            " transferred BIGINT, rejected BIGINT, checkpoint TEXT, updated TEXT)");
        database.run("CREATE TABLE sluice_transfer_rejects (transfer TEXT, run TEXT, reason TEXT, raw TEXT)");
    }
    for (const QVariantList &row : database.rows(
             "SELECT run, status, transferred, rejected, checkpoint FROM sluice_transfers WHERE id = ?", {m_id})) {
        run = row[0].toString();
        isDone = row[1] == "done";
        transferred = row[2].toLongLong();
        rejected = row[3].toLongLong();
        const QJsonDocument stored = QJsonDocument::fromJson(row[4].toString().toUtf8());
        watermark = stored["watermark"].toString();
        sendsAgain = stored["again"].toBool();
        position = {RowValue::fromJson(stored["key"].toArray()), RowValue::fromJson(stored["above"].toArray()),
                    RowValue::fromJson(stored["up_to"].toArray())};
    }
}

void TransferLog::save(const std::vector<TransferReject> &newRejects)
{
    const QJsonObject checkpoint{{"watermark", watermark},
                                 {"again", sendsAgain},
                                 {"key", RowValue::toJson(position.afterKey)},
                                 {"above", RowValue::toJson(position.aboveWatermark)},
                                 {"up_to", RowValue::toJson(position.upToWatermark)}};
    m_database.run("DELETE FROM sluice_transfers WHERE id = ?", {m_id});
    m_database.insert("sluice_transfers",
                      {{m_id, m_source, m_destination, run, isDone ? "done" : "unfinished", transferred, rejected,
                        QString::fromUtf8(QJsonDocument(checkpoint).toJson(QJsonDocument::Compact)),
                        QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}});
    QList<QVariantList> rows;
    for (const TransferReject &reject : newRejects)
        rows.append({m_id, run, reject.reason, reject.raw});
    m_database.insert("sluice_transfer_rejects", rows);
}

} // namespace sluice
