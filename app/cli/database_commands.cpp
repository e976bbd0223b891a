#include "base/output_file.h"
#include "base/platform.h"
#include "cli/command_line.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/reading.h"
#include "job/loads.h"
#include "job/rejects.h"
#include "report/chart_svg.h"
#include "report/comparison.h"
#include "report/html_report.h"
#include "report/reconcile.h"

#include <QFileInfo>
#include <QJsonArray>

namespace sluice::cli {
namespace {

constexpr int rejectsListed = 200;

QJsonObject loadJson(const LoadRecord &load)
{
    return {{"id", load.id},
            {"source", load.source},
            {"status", statusName(load.status)},
            {"count", load.loaded + load.rejected},
            {"loaded", load.loaded},
            {"rejected", load.rejected},
            {"open_rejects", load.openRejects},
            {"can_resume", load.canResume()},
            {"started", load.started}};
}

void printRejects(Reader &reader, const LoadRecord &load)
{
    print(Tr::tr("Load %1, %2: %3 rejected, %4 still open.")
              .arg(QString::number(load.id), load.source, formatCount(load.rejected), formatCount(load.openRejects)));
    QList<QStringList> kinds{{Tr::tr("Rejects"), Tr::tr("Reason")}};
    for (const RejectGroup &group : reader.catalog.rejectGroups(load.id, rejectsListed))
        kinds.append({formatCount(group.count), translated(group.kind)});
    if (kinds.size() - 1 < load.rejected)
        print('\n' + alignedTable(kinds, {0}));
    QList<QStringList> rows{{Tr::tr("Reject"), Tr::tr("Status"), Tr::tr("Entry"), Tr::tr("Line"), Tr::tr("Reason")}};
    for (const RejectRecord &reject : reader.catalog.rejects(load.id, 0, rejectsListed, 0)) {
        rows.append({QString::number(reject.id), reject.resolvedBy > 0 ? Tr::tr("resolved") : Tr::tr("open"),
                     reject.entry, QString::number(reject.line), translated(reject.reason)});
    }
    if (rows.size() > 1)
        print('\n' + alignedTable(rows, {0, 3}));
    if (load.rejected > rejectsListed)
        print('\n' + Tr::tr("These are the first %1. The table sluice_rejects has them all.").arg(rejectsListed));
}

void saveCharts(Reader &reader, const QList<qint64> &loads, const QString &path)
{
    requireOtherThan(path, {reader.database.address()});
    {
        const Wording wording(Wording::Record);
        OutputFile::save(path, chartsAsSvg(chartsOf(runsOf(reader, loads))));
    }
    say(Tr::tr("Wrote %1.").arg(path));
}

} // namespace

int loads(const QStringList &words)
{
    CommandLine line("loads", words, Tr::tr("Lists the loads of a database."));
    line.addDatabaseOption();
    line.addOption("json", Tr::tr("Print the list as JSON."));
    line.parse(0, 0);

    Reading reading(line);
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("Load"), Tr::tr("Status"), Tr::tr("Loaded"), Tr::tr("Rejected"), Tr::tr("Open"),
                             Tr::tr("Started"), Tr::tr("Source")}};
    for (const LoadRecord &load : listLoads(reading.reader)) {
        json << loadJson(load);
        rows.append({QString::number(load.id), load.statusText(), formatCount(load.loaded), formatCount(load.rejected),
                     formatCount(load.openRejects), load.started, load.source});
    }
    if (line.isSet("json"))
        printJson(QJsonDocument(json));
    else
        print(json.isEmpty() ? Tr::tr("The database has no loads.") : alignedTable(rows, {0, 2, 3, 4}));
    return Success;
}

int remove(const QStringList &words)
{
    CommandLine line("remove", words,
                     Tr::tr("Takes a load out of a database: its rows, its rejects and their corrections."));
    line.addArgument("LOAD", Tr::tr("Its number, as sluice-cli loads shows it."));
    line.addDatabaseOption();
    const qint64 load = positiveNumber(line.parse(1, 1).first(), "LOAD");

    Progress progress;
    const platform::InterruptGuard guard(progress.cancelRequested);
    const QStringList notes = removeLoad(line.database(), load, progress);
    print((QStringList{Tr::tr("Removed load %1.").arg(load)} + notes).join('\n'));
    return Success;
}

int rejects(const QStringList &words)
{
    CommandLine line(
        "rejects", words,
        Tr::tr("Lists the rejects of a load, or exports the open ones. Correct the exported file and load it\n"
               "into the same database: its records join the same tables, and their rejects are resolved."));
    line.addArgument("[OUT]", Tr::tr("The file to export to."));
    line.addDatabaseOption();
    line.addOption("load", Tr::tr("The load (default: the latest that has open rejects)."), "N");
    line.addForceOption();
    const QString out = line.parse(0, 1).value(0);
    const qint64 id = line.number("load", 0, 1, std::numeric_limits<qint64>::max());

    Reading reading(line);
    Reader &reader = reading.reader;
    const std::optional<LoadRecord> load = id > 0 ? reader.catalog.load(id) : latestWithRejects(reader);
    if (!load) {
        print(Tr::tr("No load has open rejects."));
    } else if (out.isEmpty()) {
        printRejects(reader, *load);
    } else {
        line.requireReplaceable(out);
        print(Tr::tr("Exported the open rejects of load %1 to %2: %3. Correct them there, and load that file.")
                  .arg(QString::number(load->id), out, formatCount(exportRejects(reader, load->id, out))));
    }
    return Success;
}

int report(const QStringList &words)
{
    CommandLine line(
        "report", words,
        Tr::tr("Counts the rows of a load in the database, and holds its figures against them. With OUT, saves\n"
               "its report as one HTML page, or its charts as SVG. Exit status 1 means that a check failed."));
    line.addArgument("LOAD", Tr::tr("Its number, as sluice-cli loads shows it."));
    line.addArgument("[OUT]", Tr::tr("A name that ends in .html or .svg."));
    line.addDatabaseOption();
    line.addForceOption();
    const QStringList arguments = line.parse(1, 2);
    const qint64 load = positiveNumber(arguments[0], "LOAD");
    const QString out = arguments.value(1);
    const QString kind = QFileInfo(out).suffix().toLower();
    if (!out.isEmpty() && !QStringList{"html", "htm", "svg"}.contains(kind))
        throw UsageError{Tr::tr("OUT must end in .html or .svg.")};
    line.requireReplaceable(out);

    Reading reading(line);
    if (kind == "svg") {
        saveCharts(reading.reader, {load}, out);
        return Success;
    }
    if (!out.isEmpty()) {
        const qint64 failed = saveHtmlReport(reading.reader, load, out);
        say(failed > 0 ? Tr::tr("Wrote %1. Checks that failed: %2.").arg(out, formatCount(failed))
                       : Tr::tr("Wrote %1.").arg(out));
        return failed > 0 ? Failed : Success;
    }
    const std::vector<Check> checks = Reconciliation::of(reading.reader, load).checks;
    QList<QStringList> rows{{Tr::tr("Result"), Tr::tr("Check"), Tr::tr("Reported"), Tr::tr("Counted")}};
    for (const Check &check : checks)
        rows.append({check.verdict(), check.subject, check.expected, check.found});
    print(alignedTable(rows, {2, 3}));
    return countFailed(checks) > 0 ? Failed : Success;
}

int compare(const QStringList &words)
{
    CommandLine line("compare", words, Tr::tr("Compares two loads: their counts, columns, types and empties."));
    line.addArgument("BEFORE", Tr::tr("The number of a load."));
    line.addArgument("AFTER", Tr::tr("That of another."));
    line.addDatabaseOption();
    line.addOption("charts", Tr::tr("Also save their charts, laid over each other, as SVG."), "OUT");
    line.addForceOption();
    const QStringList arguments = line.parse(2, 2);
    const qint64 before = positiveNumber(arguments[0], "BEFORE");
    const qint64 after = positiveNumber(arguments[1], "AFTER");
    line.requireReplaceable(line.text("charts"));

    Reading reading(line);
    QList<QStringList> rows{{{}, Tr::tr("Load %1").arg(before), Tr::tr("Load %1").arg(after), Tr::tr("Change")}};
    for (const Difference &difference : compareLoads(reading.reader, before, after))
        rows.append({difference.subject, difference.before, difference.after, difference.change});
    print(alignedTable(rows, {1, 2}));
    if (line.isSet("charts"))
        saveCharts(reading.reader, {before, after}, line.text("charts"));
    return Success;
}

} // namespace sluice::cli
