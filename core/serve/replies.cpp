#include "serve/replies.h"

#include "base/platform.h"
#include "store/reader.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace sluice {
namespace {

constexpr int rejectsPerPage = 100;
constexpr qint64 rawBytesSent = 16 * kilobyte;

QString rejectsUrl(qint64 load)
{
    return QStringLiteral("/loads/%1/rejects").arg(load);
}

} // namespace

QJsonObject loadedJson(const LoadReport &report)
{
    const LoadRecord &load = report.load;
    QJsonArray failed;
    for (const EntryState &entry : report.firstFailedEntries)
        failed << Failure(entry.reason, {.entry = entry.name, .line = entry.line}).toJson();
    QJsonArray tables;
    for (const TableReport &table : report.tables)
        tables << QJsonObject{{"name", table.table.name}, {"rows", table.table.rows}};
    QJsonObject json{{"count", load.loaded + load.rejected},
                     {"elapsed_time", elapsedTimeText(report.run.seconds)},
                     {"loaded", load.loaded},
                     {"rejected", load.rejected},
                     {"load", load.id},
                     {"already_loaded", report.alreadyLoaded},
                     {"failed_entries", failed},
                     {"tables", tables}};
    if (load.rejected > 0)
        json["rejects_url"] = rejectsUrl(load.id);
    return json;
}

QJsonObject jobJson(const Arrival &arrival)
{
    QJsonObject json{{"id", arrival.id},
                     {"url", "/jobs/" + arrival.id},
                     {"file", arrival.fileName},
                     {"status", arrival.statusName()}};
    if (arrival.status == Arrival::Status::Running)
        json["count"] = arrival.loaded + arrival.rejected;
    if (arrival.fraction)
        json["fraction"] = *arrival.fraction;
    if (!arrival.outcome.isEmpty())
        json[arrival.status == Arrival::Status::Done ? "result" : "error"] =
            QJsonDocument::fromJson(arrival.outcome).object();
    return json;
}

std::optional<QJsonObject> rejectsJson(const QString &database, qint64 load, qint64 afterId, Progress &progress)
{
    if (!mayExist(database))
        return std::nullopt;
    Reader reader(database, progress);
    if (!reader.catalog.exists() || reader.catalog.loads("id = ?", {load}).empty())
        return std::nullopt;
    QJsonObject json;
    QJsonArray rejects;
    for (const RejectRecord &reject : reader.catalog.rejects(load, afterId, rejectsPerPage + 1, rawBytesSent)) {
        if (rejects.size() == rejectsPerPage) {
            json["next"] = rejectsUrl(load) + "?after=" + QString::number(reject.id - 1);
            break;
        }
        rejects << QJsonObject{{"id", reject.id},
                               {"entry", reject.entry},
                               {"line", reject.line},
                               {"reason", reject.reason},
                               {"raw", toQString(reject.raw)},
                               {"bytes", reject.bytes},
                               {"resolved", reject.resolvedBy > 0}};
    }
    json["rejects"] = rejects;
    return json;
}

QByteArray metricsText(const Intake::Totals &totals, const std::map<int, qint64> &repliesByStatus, qint64 bytesReceived)
{
    QString text;
    const auto add = [&](const QString &name, const QString &help, const QMap<QString, QVariant> &samples) {
        text += QStringLiteral("# HELP %1 %2\n# TYPE %1 %3\n")
                    .arg(name, help, name.endsWith("_total") ? "counter" : "gauge");
        for (auto sample = samples.begin(); sample != samples.end(); ++sample)
            text += name + sample.key() + ' ' + sample.value().toString() + '\n';
    };
    QMap<QString, QVariant> replies;
    for (const auto &[status, count] : repliesByStatus)
        replies[QStringLiteral("{code=\"%1\"}").arg(status)] = count;
    QMap<QString, QVariant> jobs;
    for (const auto status : {Arrival::Status::Done, Arrival::Status::Failed, Arrival::Status::Cancelled})
        jobs["{status=\"" + Arrival{{}, {}, status}.statusName() + "\"}"] =
            totals.ended.contains(status) ? totals.ended.at(status) : 0;
    add("sluice_http_responses_total", "Replies, by status code.", replies);
    add("sluice_received_bytes_total", "Bytes of request bodies.", {{"", bytesReceived}});
    add("sluice_jobs_total", "Uploads that have ended.", jobs);
    add("sluice_jobs_waiting", "Uploads that are queued or running.", {{"", totals.waiting}});
    add("sluice_records_total", "Records of new content.",
        {{"{result=\"loaded\"}", totals.loaded}, {"{result=\"rejected\"}", totals.rejected}});
    add("sluice_load_seconds_total", "Time spent loading.", {{"", totals.seconds}});
    add("process_resident_memory_bytes", "Resident memory.", {{"", platform::residentBytes()}});
    return text.toUtf8();
}

} // namespace sluice
