#include "job/report.h"

#include "base/exit_status.h"
#include "job/report_schema.h"

#include <QJsonArray>

#include <cmath>
#include <numeric>

namespace sluice {
namespace {

template <typename Figure>
qint64 sumOf(const std::vector<LoadReport> &loads, Figure figure)
{
    return std::transform_reduce(loads.begin(), loads.end(), qint64{0}, std::plus<>(),
                                 [&](const LoadReport &load) -> qint64 { return std::invoke(figure, load); });
}

double rounded(double number)
{
    return std::round(number * 1000) / 1000;
}

QJsonObject tableJson(const SilverTable &table)
{
    QJsonArray columns;
    for (const SilverColumn &column : table.columns) {
        const Profile &profile = column.profile;
        QJsonObject json{{"name", column.name}, {"path", column.path}, {"type", typeName(profile.type())}};
        if (profile.type() == ColumnType::Decimal)
            json["scale"] = profile.scale();
        columns << json;
    }
    QJsonObject json{{"name", table.name},
                     {"path", table.path},
                     {"rows", table.rows},
                     {"role", table.roleName()},
                     {"columns", columns}};
    if (!table.parent.isEmpty())
        json["parent"] = table.parent;
    return json;
}

QJsonObject loadJson(const LoadReport &report)
{
    const LoadRecord &load = report.load;
    QJsonArray failedEntries;
    for (const EntryState &entry : report.firstFailedEntries)
        failedEntries << problemJson(entry.reason, {load.source, entry.name, entry.line});
    QJsonArray firstEntries;
    for (const EntryState &entry : report.firstEntries)
        firstEntries << QJsonObject{{"name", entry.name}, {"status", statusName(entry.status)}, {"count", entry.count}};
    QJsonArray rejects;
    for (const RejectRecord &reject : report.firstRejects)
        rejects << problemJson(reject.reason, {load.source, reject.entry, reject.line});
    QJsonObject json{{"source", load.source},
                     {"status", statusName(load.status)},
                     {"count", load.loaded + load.rejected},
                     {"loaded", load.loaded},
                     {"rejected", load.rejected},
                     {"already_loaded", report.alreadyLoaded},
                     {"resumed", report.run.isResumed},
                     {"can_resume", report.canResume},
                     {"partial", report.isPartial},
                     {"entries", QJsonObject{{"done", report.entriesDone},
                                             {"skipped", report.entriesSkipped},
                                             {"failed", report.entriesFailed}}},
                     {"first_entries", firstEntries},
                     {"failed_entries", failedEntries},
                     {"rejects", rejects}};
    if (load.id > 0)
        json["id"] = load.id;
    if (report.failure)
        json["error"] = problemJson(report.failure->cause(), report.failure->place());
    return json;
}

} // namespace

QJsonObject problemJson(const QString &reason, const Place &place)
{
    QJsonObject json = Failure(reason, place).toJson();
    json["reason"] = json.take("cause");
    if (!place.file.isEmpty())
        json["file"] = place.file;
    return json;
}

QString elapsedTimeText(double seconds)
{
    return QStringLiteral("%1 sec").arg(seconds, 0, 'f', seconds < 10 ? 1 : 0);
}

void LoadReport::concealValues()
{
    std::transform(notes.begin(), notes.end(), notes.begin(), withoutQuotedValues);
    for (RejectRecord &reject : firstRejects) {
        reject.reason = withoutQuotedValues(reject.reason);
        reject.raw.clear();
    }
}

LoadStatus Report::status() const
{
    for (const LoadStatus status : {LoadStatus::Failed, LoadStatus::Cancelled}) {
        if (sumOf(loads, [&](const LoadReport &report) { return report.load.status == status; }) > 0)
            return status;
    }
    return LoadStatus::Done;
}

qint64 Report::loaded() const
{
    return sumOf(loads, [](const LoadReport &report) { return report.load.loaded; });
}

qint64 Report::rejected() const
{
    return sumOf(loads, [](const LoadReport &report) { return report.load.rejected; });
}

qint64 Report::failedEntries() const
{
    return sumOf(loads, &LoadReport::entriesFailed);
}

qint64 Report::textBytes() const
{
    return sumOf(loads, [](const LoadReport &report) { return report.run.textBytes; });
}

double Report::fastShare() const
{
    const qint64 read =
        std::max<qint64>(1, sumOf(loads, [](const LoadReport &report) { return report.run.readRecords; }));
    const qint64 fast = sumOf(loads, [](const LoadReport &report) { return report.run.fastRecords; });
    return std::min(1.0, static_cast<double>(fast) / static_cast<double>(read));
}

std::vector<TableReport> Report::tables() const
{
    std::vector<TableReport> all;
    for (const LoadReport &load : loads) {
        for (const TableReport &report : load.tables) {
            const auto known = std::find_if(all.begin(), all.end(), [&](const TableReport &other) {
                return other.table.name == report.table.name;
            });
            if (known == all.end()) {
                all.push_back(report);
            } else {
                known->table.rows += report.table.rows;
                known->table.columns = report.table.columns;
            }
        }
    }
    return all;
}

QStringList Report::notes() const
{
    QStringList notes;
    for (const LoadReport &load : loads) {
        for (const QString &note : load.notes)
            notes << (loads.size() > 1 ? load.load.source.section('/', -1) + ": " + note : note);
    }
    return notes;
}

int Report::exitStatus() const
{
    return status() != LoadStatus::Done ? Failed : rejected() + failedEntries() > 0 ? DoneWithRejects : Success;
}

QJsonObject Report::toUncheckedJson() const
{
    QJsonArray tableList;
    for (const TableReport &report : tables())
        tableList << tableJson(report.table);
    QJsonObject stages;
    for (size_t stage = 0; stage < stageNames.size(); ++stage) {
        double seconds = 0;
        for (const LoadReport &load : loads)
            seconds += load.run.stageSeconds[stage];
        stages[stageNames[stage]] = rounded(seconds);
    }
    QJsonObject json{{"count", loaded() + rejected()},
                     {"elapsed_time", elapsedTimeText(elapsedSeconds)},
                     {"elapsed_seconds", rounded(elapsedSeconds)},
                     {"status", statusName(status())},
                     {"loaded", loaded()},
                     {"rejected", rejected()},
                     {"database", database},
                     {"text_bytes", textBytes()},
                     {"fast_share", rounded(fastShare())},
                     {"peak_memory_bytes", peakMemoryBytes},
                     {"stage_seconds", stages},
                     {"notes", QJsonArray::fromStringList(notes())},
                     {"tables", tableList}};
    QJsonArray loadList;
    for (const LoadReport &load : loads) {
        loadList << loadJson(load);
        if (load.failure && !json.contains("error"))
            json["error"] = loadList.last()[QLatin1String("error")];
    }
    json["loads"] = loadList;
    return json;
}

QJsonObject Report::toJson() const
{
    QJsonObject json = toUncheckedJson();
    for (const Check &check : checkAgainstReportSchema(json)) {
        if (!check.passed)
            throw Failure(Tr::tr("The report does not match its schema: %1").arg(check.found));
    }
    return json;
}

} // namespace sluice
