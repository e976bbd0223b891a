#include "base/platform.h"
#include "cli/command_line.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/report_text.h"
#include "cli/source_options.h"
#include "job/load_job.h"

using namespace std::chrono_literals;

namespace sluice::cli {
namespace {

void addLoadOptions(CommandLine &line)
{
    line.addOption("to", Tr::tr("A SQLite file, or a postgresql:// address (default: %1).").arg(defaultDatabase), "DB");
    line.addOption("xsd", Tr::tr("Reject the records that do not match this XML Schema."), "FILE");
    line.addOption(
        "read-as",
        Tr::tr("For the columns whose values leave it open: %1. Can be repeated, also for a file that is loaded.")
            .arg(Settlement::names().join(", ")),
        "WAY");
    line.addOption("json", Tr::tr("Print the report as JSON, also when the command fails."));
    line.addOption(
        "wait",
        Tr::tr("How long another program may keep the database locked (default: %1).").arg(LoadOptions().waitSeconds),
        "SECONDS");
    addSourceOptions(line, SourceUse::Read);
}

LoadOptions loadOptions(const CommandLine &line, const QStringList &sources)
{
    LoadOptions options = sourceOptions(line, sources, SourceUse::Read);
    options.database = line.text("to", options.database);
    options.settlements = settlementsNamed(line.values("read-as"));
    options.schemaFile = line.text("xsd");
    options.waitSeconds = static_cast<int>(line.number("wait", options.waitSeconds, 0, 1'000'000));
    return options;
}

QString describe(const Snapshot &now)
{
    if (now.phase != Phase::Loading)
        return now.activity();
    QStringList parts{formatRecords(now.records)};
    if (now.rejects > 0)
        parts << Tr::tr("%1 rejected").arg(formatCount(now.rejects));
    parts << Tr::tr("%1/s").arg(formatBytes(static_cast<qint64>(static_cast<double>(now.textBytes) / now.seconds)));
    if (now.secondsLeft)
        parts << Tr::tr("%1 left").arg(formatDuration(*now.secondsLeft));
    return parts.join(", ");
}

Report runJob(LoadOptions options)
{
    std::mutex terminal;
    ProgressLine progress;
    options.askPassword = [&](bool lastWasWrong) {
        const std::lock_guard lock(terminal);
        progress.clear();
        return askPassword(lastWasWrong);
    };
    LoadJob job(std::move(options));
    const platform::InterruptGuard guard(job.cancelFlag());
    Phase lastPhase = Phase::Starting;
    bool saidWaiting = false;
    while (!job.waitFor(150ms)) {
        const Snapshot now = job.snapshot();
        const std::lock_guard lock(terminal);
        progress.show(now.fraction, describe(now));
        const bool isWaiting = now.phase == Phase::WaitingForLoad || now.phase == Phase::WaitingForDatabase
                               || now.phase == Phase::Reconnecting;
        if (std::exchange(lastPhase, now.phase) == now.phase && isWaiting && platform::terminalWidth() == 0
            && !std::exchange(saidWaiting, true))
            say(now.activity() + "...");
    }
    return job.report();
}

} // namespace

int load(const QStringList &words)
{
    CommandLine line(
        "load", words,
        Tr::tr("Loads XML, CSV or JSON into typed, related tables. The same content is never loaded twice,\n"
               "and a load that was interrupted resumes. The password of an archive is asked for, or read from\n"
               "SLUICE_PASSWORD.\n\n"
               "Exit status: 0 all loaded, 3 loaded with rejects or failed entries, 1 failed, 2 wrong usage."));
    line.addArgument("FILE...",
                     Tr::tr("XML, CSV, JSON, an archive of those (zip, gz, tar, 7z, bz2, xz, zst), a folder, corrected "
                            "rejects, or - for standard input."));
    line.addOption("again", Tr::tr("Replace an earlier load of the same content."));
    addLoadOptions(line);
    line.addOption("into", Tr::tr("Also append the records to this table of yours, all or none of them."), "TABLE");
    line.addOption("map", Tr::tr("For --into, where the names differ. Can be repeated."), "FIELD=COLUMN");
    line.addOption("part", Tr::tr("Load only every Nth entry of an archive, from the Kth on."), "K/N");
    line.addOption("reader", Tr::tr("qt reads everything with QXmlStreamReader (default: fast)."), "fast|qt");
    line.addOption("writer", Tr::tr("qt writes everything with QSqlQuery (default: native)."), "native|qt");
    line.addOption("threads", Tr::tr("How many threads work (default: by the number of cores)."), "N");
    line.addOption(
        "commit-every",
        Tr::tr("How much text goes into one commit (default: %1).").arg(formatBytes(LoadOptions().checkpointBytes)),
        "SIZE");
    LoadOptions options = loadOptions(line, line.parse(1, words.size()));
    options.into.name = line.text("into");
    options.into.addMappings(line.values("map"));
    if (line.isSet("map") && !line.isSet("into"))
        throw UsageError{Tr::tr("--map needs --into.")};
    const QString part = line.text("part", "1/1");
    options.part = {part.section('/', 0, 0).toLongLong(), part.section('/', 1).toLongLong()};
    if (options.part.number < 1 || options.part.number > options.part.of)
        throw UsageError{Tr::tr("--part takes two numbers, such as 2/8.")};
    options.again = line.isSet("again");
    options.reader = static_cast<ReaderChoice>(line.choice("reader", {"fast", "qt"}));
    options.writer = static_cast<WriterChoice>(line.choice("writer", {"native", "qt"}));
    options.threads = static_cast<int>(line.number("threads", options.threads, 1, 64));
    options.checkpointBytes = line.bytes("commit-every", options.checkpointBytes, 1'000'000 * megabyte);
    options.blockBytes = std::min(options.blockBytes, options.checkpointBytes);

    const Report report = runJob(options);
    const QJsonDocument json(report.toJson());
    if (line.isSet("json"))
        printJson(json);
    else
        printSummary(report);
    sayProblems(report, !line.isSet("json"));
    return report.exitStatus();
}

int inspect(const QStringList &words)
{
    CommandLine line(
        "inspect", words,
        Tr::tr("Shows the records, tables and columns that a load would give, from the start of each entry.\n"
               "Nothing is written."));
    line.addArgument("FILE", Tr::tr("Anything that load takes."));
    addLoadOptions(line);
    LoadOptions options = loadOptions(line, line.parse(1, 1));
    options.previewOnly = true;
    options.sampleRows = 20;

    const Report report = runJob(options);
    if (line.isSet("json"))
        printJson(QJsonDocument(report.toJson()));
    else
        printPreview(report);
    sayProblems(report, false);
    return report.status() == LoadStatus::Done ? Success : Failed;
}

} // namespace sluice::cli
