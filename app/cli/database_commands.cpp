#include "base/platform.h"
#include "cli/command_line.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "job/load_options.h"
#include "job/loads.h"

#include <QFileInfo>
#include <QJsonArray>

namespace sluice::cli {
namespace {

constexpr int rejectsListed = 200;

void addDatabaseOption(CommandLine &line)
{
    line.addOption("from", Tr::tr("The SQLite database (default: %1).").arg(defaultDatabase), "DB");
}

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

void printRejects(const QString &database, const LoadRecord &load)
{
    print(Tr::tr("Load %1, %2: %3 rejected, %4 still open.")
              .arg(QString::number(load.id), load.source, formatCount(load.rejected), formatCount(load.openRejects)));
    QList<QStringList> rows{{Tr::tr("Reject"), Tr::tr("Status"), Tr::tr("Entry"), Tr::tr("Line"), Tr::tr("Reason")}};
    for (const RejectRecord &reject : listRejects(database, load.id, rejectsListed)) {
        rows.append({QString::number(reject.id), reject.resolvedBy > 0 ? Tr::tr("resolved") : Tr::tr("open"),
                     reject.entry, QString::number(reject.line), reject.reason});
    }
    if (rows.size() > 1)
        print('\n' + alignedTable(rows, {0, 3}));
    if (load.rejected > rejectsListed)
        print('\n' + Tr::tr("These are the first %1. The table sluice_rejects has them all.").arg(rejectsListed));
}

} // namespace

int loads(const QStringList &words)
{
    CommandLine line("loads", words, Tr::tr("Lists the loads of a database."));
    addDatabaseOption(line);
    line.addOption("json", Tr::tr("Print the list as JSON."));
    line.parse(0, 0);

    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("Load"), Tr::tr("Status"), Tr::tr("Loaded"), Tr::tr("Rejected"), Tr::tr("Open"),
                             Tr::tr("Started"), Tr::tr("Source")}};
    for (const LoadRecord &load : listLoads(line.text("from", defaultDatabase))) {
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
    addDatabaseOption(line);
    const QString given = line.parse(1, 1).first();
    if (given.toLongLong() <= 0)
        throw UsageError{Tr::tr("\"%1\" is not the number of a load.").arg(given)};

    Progress progress;
    const platform::InterruptGuard guard(progress.cancelRequested);
    const QStringList notes = removeLoad(line.text("from", defaultDatabase), given.toLongLong(), progress);
    print((QStringList{Tr::tr("Removed load %1.").arg(given)} + notes).join('\n'));
    return Success;
}

int rejects(const QStringList &words)
{
    CommandLine line(
        "rejects", words,
        Tr::tr("Lists the rejects of a load, or exports the open ones. Correct the exported file and load it\n"
               "into the same database: its records join the same tables, and their rejects are resolved."));
    line.addArgument("[OUT]", Tr::tr("The file to export to."));
    addDatabaseOption(line);
    line.addOption("load", Tr::tr("The load (default: the latest that has open rejects)."), "N");
    line.addOption("force", Tr::tr("Replace OUT if it exists."));
    const QString out = line.parse(0, 1).value(0);
    const QString database = line.text("from", defaultDatabase);
    const qint64 id = line.number("load", 0, 1, std::numeric_limits<qint64>::max());

    const std::optional<LoadRecord> load = loadWithRejects(database, id > 0 ? std::optional(id) : std::nullopt);
    if (!load) {
        print(Tr::tr("No load has open rejects."));
    } else if (out.isEmpty()) {
        printRejects(database, *load);
    } else if (QFileInfo::exists(out) && !line.isSet("force")) {
        throw Failure(Tr::tr("The file exists. --force replaces it."), {.file = out});
    } else {
        print(Tr::tr("Exported the open rejects of load %1 to %2: %3. Correct them there, and load that file.")
                  .arg(QString::number(load->id), out, formatCount(exportRejects(database, load->id, out))));
    }
    return Success;
}

} // namespace sluice::cli
