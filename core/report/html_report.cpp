#include "report/html_report.h"

#include "base/output_file.h"
#include "browse/column_profile.h"
#include "job/loads.h"
#include "job/report_schema.h"
#include "report/chart_svg.h"
#include "report/reconcile.h"
#include "report/xml_writer.h"

#include <QJsonDocument>

#include <numeric>

namespace sluice {
namespace {

constexpr int kindsListed = 50;

constexpr auto head = R"(<meta charset="utf-8"/><meta name="viewport" content="width=device-width"/>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>
<style>
body { font: 14px/1.45 system-ui, sans-serif; color: #1b2428; max-width: 940px; margin: 32px auto; padding: 0 20px }
h1 { font-size: 24px; margin-bottom: 2px; overflow-wrap: anywhere } h2 { font-size: 17px; margin: 32px 0 8px }
h3 { font-size: 14px; margin: 20px 0 4px } .quiet, th { color: #5b686f } svg { max-width: 100%; height: auto }
table { border-collapse: collapse; width: 100% } th { font-weight: normal }
th, td { text-align: left; vertical-align: top; padding: 5px 12px 5px 0; border-bottom: 1px solid #e0e5e8 }
td { overflow-wrap: break-word; max-width: 420px } .figures td { font-size: 21px; font-weight: 600; border: 0 }
.figures th { border: 0; padding-bottom: 0 } .good, .bad { padding: 10px 14px; border-radius: 6px }
.good { background: #e2f3f0 } .bad { background: #fce3e1 } pre { background: #f4f6f7; padding: 12px; overflow: auto }
summary { margin-top: 32px; cursor: pointer }
</style>)";

using Lines = QList<QStringList>;

void table(XmlWriter &html, const QStringList &headings, const Lines &lines, const QString &style = {})
{
    html.open("table", {{"class", style}});
    for (qsizetype line = -1; line < lines.size(); ++line) {
        html.open("tr");
        for (const QString &cell : line < 0 ? headings : lines[line])
            html.element(line < 0 ? "th" : "td", cell);
        html.close();
    }
    html.close();
}

void section(XmlWriter &html, const QString &title, const QStringList &headings, const Lines &lines)
{
    if (lines.isEmpty())
        return;
    html.element("h2", title);
    table(html, headings, lines);
}

Lines linesOf(const std::vector<Check> &checks)
{
    Lines lines;
    for (const Check &check : checks)
        lines.append({check.verdict(), check.subject, check.expected, check.found});
    return lines;
}

void writeRun(XmlWriter &html, const Run &run)
{
    if (run.memory.points().empty())
        return;
    html.element("h2", Tr::tr("Charts"));
    html.insert(chartsAsSvg(chartsOf({{"Sluice", run}})));
    const double total = std::max(1e-9, std::accumulate(run.stageSeconds.begin(), run.stageSeconds.end(), 0.0));
    Lines stages;
    for (const double seconds : run.stageSeconds)
        stages.append(
            {stageTitle(static_cast<Stage>(stages.size())), formatDuration(seconds), formatShare(seconds / total)});
    section(html, Tr::tr("Time by stage, summed over all threads"), {Tr::tr("Stage"), Tr::tr("Time"), Tr::tr("Share")},
            stages);
}

void writeProblems(XmlWriter &html, Reader &reader, const LoadReport &report)
{
    Lines kinds;
    for (const RejectGroup &group : reader.catalog.rejectGroups(report.load.id, kindsListed))
        kinds.append({reader.shape().masks.isEmpty() ? group.kind : withoutQuotedValues(group.kind),
                      formatCount(group.count), formatCount(group.resolved)});
    section(html, Tr::tr("Rejects by reason"), {Tr::tr("Reason"), Tr::tr("Rejects"), Tr::tr("Corrected")}, kinds);
    Lines rejects;
    for (const RejectRecord &reject : report.firstRejects)
        rejects.append({reject.entry, formatCount(reject.line), reject.reason});
    section(html, Tr::tr("The first rejects"), {Tr::tr("Entry"), Tr::tr("Line"), Tr::tr("Reason")}, rejects);
    Lines entries;
    for (const EntryState &entry : report.firstFailedEntries)
        entries.append({entry.name, entry.reason});
    section(html, Tr::tr("Entries that could not be loaded: %1").arg(formatCount(report.entriesFailed)),
            {Tr::tr("Entry"), Tr::tr("Reason")}, entries);
}

void writeTables(XmlWriter &html, const std::vector<SilverTable> &tables)
{
    html.element("h2", Tr::tr("Tables, by the values of this load"));
    for (const SilverTable &silver : tables) {
        html.element("h3", Tr::tr("%1, from %2. Rows: %3").arg(silver.name, silver.path, formatCount(silver.rows)));
        Lines columns;
        for (const SilverColumn &column : silver.columns) {
            const ColumnFacts facts =
                ColumnFacts::of({.name = silver.name, .rows = silver.rows}, ColumnInfo::of(column));
            columns.append({column.name, facts.type, facts.empties, facts.range, column.path});
        }
        if (!columns.isEmpty())
            table(html, {Tr::tr("Column"), Tr::tr("Type"), Tr::tr("Empty"), Tr::tr("Range"), Tr::tr("Path")}, columns);
    }
}

} // namespace

qint64 saveHtmlReport(Reader &reader, qint64 id, const QString &path)
{
    const Wording wording(Wording::Record);
    Report report = reopenLoad(reader, id);
    if (!reader.shape().masks.isEmpty())
        report.loads.at(0).concealValues();
    const LoadReport &ofLoad = report.loads.at(0);
    const LoadRecord &load = ofLoad.load;
    requireOtherThan(path, {report.database, load.source});
    const bool isDone = load.status == LoadStatus::Done;
    const std::vector<Check> counts = isDone ? Reconciliation::of(reader, id).checks : std::vector<Check>();
    const QJsonObject json = report.toUncheckedJson();
    const std::vector<Check> ofSchema = checkAgainstReportSchema(json);
    const qint64 failed = countFailed(counts) + countFailed(ofSchema);

    XmlWriter html;
    html.insert("<!DOCTYPE html>\n");
    html.open("html");
    html.open("head");
    html.insert(head);
    html.element("title", load.title());
    html.close();
    html.open("body");
    html.element("h1", load.title());
    html.element("div",
                 Tr::tr("From %1 into %2. Started %3 with Sluice %4.")
                     .arg(load.source, report.database, load.started, SLUICE_VERSION),
                 {{"class", "quiet"}});
    html.element(
        "p",
        !isDone ? Tr::tr("Status: %1. %2").arg(load.statusText(), load.error)
        : failed > 0
            ? Tr::tr("Checks that failed: %1.").arg(failed)
            : Tr::tr("Every record is accounted for, and all %1 checks passed.").arg(counts.size() + ofSchema.size()),
        {{"class", isDone && failed == 0 ? "good" : "bad"}});
    if (ofLoad.entriesFailed > 0)
        html.element("p", Tr::tr("Entries that could not be loaded: %1").arg(formatCount(ofLoad.entriesFailed)),
                     {{"class", "bad"}});
    table(html,
          {Tr::tr("Records found"), Tr::tr("Loaded"), Tr::tr("Rejected"), Tr::tr("Text read"), Tr::tr("Time"),
           Tr::tr("Peak memory")},
          {{formatCount(load.loaded + load.rejected), formatCount(load.loaded), formatCount(load.rejected),
            formatBytes(ofLoad.run.textBytes), formatDuration(report.elapsedSeconds),
            formatBytes(report.peakMemoryBytes)}},
          "figures");
    if (ofLoad.run.isResumed)
        html.element("p", Tr::tr("The text read, the time and the charts are those since the load was resumed."));
    for (const QString &note : ofLoad.notes)
        html.element("p", note);
    section(html, Tr::tr("Counts"),
            {Tr::tr("Result"), Tr::tr("Check"), Tr::tr("Reported"), Tr::tr("Counted in the database")},
            linesOf(counts));
    writeProblems(html, reader, ofLoad);
    writeRun(html, ofLoad.run);
    if (isDone)
        writeTables(html, describeSilver(reader.shape(), reader.catalog.profiles(id)));
    section(html, Tr::tr("The report against its JSON Schema"),
            {Tr::tr("Result"), Tr::tr("Property"), Tr::tr("Rule"), Tr::tr("Value")}, linesOf(ofSchema));
    html.open("details");
    html.element("summary", Tr::tr("The report as JSON"));
    html.element("pre", QString::fromUtf8(QJsonDocument(json).toJson()));
    OutputFile::save(path, html.finish());
    return failed;
}

} // namespace sluice
