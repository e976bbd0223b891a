#include "cli/commands.h"
#include "cli/console.h"
#include "cli/output_options.h"
#include "cli/source_options.h"
#include "transfer/transfer.h"

#include <QJsonDocument>

namespace sluice::cli {
namespace {

void addTransferOptions(CommandLine &line)
{
    const TransferOptions usual;
    line.addOption("from", Tr::tr("A SQLite file, a postgresql:// address, or odbc: and a DSN or connection string."),
                   "DB");
    line.addOption("table", Tr::tr("The table or view to read."), "NAME");
    line.addOption("query", Tr::tr("A SELECT to read, in place of a table."), "SQL");
    line.addOption(
        "to",
        Tr::tr("A database, an http(s):// address, or a file that ends in .%1.").arg(outputFormatNames.join(", .")),
        "DB_OR_URL");
    line.addOption("into", Tr::tr("The table to write, which is created if need be (default: as --table)."), "NAME");
    line.addOption("select", Tr::tr("The columns to read, in the source's SQL."), "COLUMNS");
    line.addOption("where", Tr::tr("The rows to read, in the source's SQL."), "CONDITION");
    line.addOption("map", Tr::tr("Gives a column another name. Can be repeated."), "FROM=TO");
    line.addOption("key", Tr::tr("Unique columns to read it by (default: the primary key)."), "COLUMNS");
    line.addOption("watermark", Tr::tr("Later runs send only the rows in which this column has risen."), "COLUMN");
    line.addOption("again", Tr::tr("Send all rows, whatever has been sent before."));
    line.addOption("format", Tr::tr("Of requests: json (the default), jsonl or csv. Or of a file, whatever its name."),
                   "NAME");
    for (const TransferSetting &setting : transferSettings())
        line.addOption(setting.name, Tr::tr("%1 (default: %2).").arg(setting.title).arg(usual.*setting.value), "N");
    line.addOption("memory", Tr::tr("For rows on their way (default: %1).").arg(formatBytes(usual.memoryBytes)),
                   "SIZE");
    line.addOption("state",
                   Tr::tr("Where a transfer to an endpoint or file is remembered (default: %1).").arg(usual.stateFile),
                   "DB");
    addVerbatimOption(line);
    line.addOption("force", Tr::tr("Replace a file that exists."));
    line.addOption("json", Tr::tr("Print the report as JSON, also when the command fails."));
}

TransferOptions transferOptions(const CommandLine &line)
{
    for (const char *needed : {"from", "to", line.isSet("query") ? "query" : "table"}) {
        if (!line.isSet(needed))
            throw UsageError{Tr::tr("%1 is missing.").arg(QStringLiteral("--") + needed)};
    }
    TransferOptions options;
    options.from = line.text("from");
    options.table = line.text("table");
    options.query = line.text("query");
    options.select = line.values("select").join(", ");
    options.where = line.isSet("where") ? '(' + line.values("where").join("\n) AND (") + "\n)" : QString();
    for (const QString &name : line.values("key").join(',').split(',', Qt::SkipEmptyParts))
        options.key << name.trimmed();
    options.watermark = line.text("watermark");
    options.to = line.text("to");
    options.into.name = line.text("into");
    options.into.addMappings(line.values("map"));
    if (line.isSet("format"))
        options.format = static_cast<OutputFormat>(line.choice("format", outputFormatNames));
    options.token = qEnvironmentVariable("SLUICE_DESTINATION_TOKEN");
    options.stateFile = line.text("state", options.stateFile);
    options.guardsFormulas = !line.isSet("verbatim");
    options.again = line.isSet("again");
    for (const TransferSetting &setting : transferSettings())
        options.*setting.value = line.number(setting.name, options.*setting.value, setting.least, setting.most);
    options.memoryBytes = line.bytes("memory", options.memoryBytes, 10'000 * megabyte);
    if (options.destination() == TransferOptions::Destination::File && options.to != "-")
        line.requireReplaceable(options.to);
    return options;
}

} // namespace

int transferRows(const QStringList &words)
{
    CommandLine line(
        "transfer", words,
        Tr::tr("Moves the rows of a table or query to another database, a file or an HTTP endpoint, block by block.\n"
               "One that was interrupted resumes. SLUICE_DESTINATION_TOKEN is sent as a bearer token.\n\n"
               "Exit status: 0 all arrived, 3 some rows were refused, 1 failed, 2 wrong usage."));
    addTransferOptions(line);
    line.parse(0, 0);
    TransferReport report;
    const bool writesRows = line.text("to") == "-";
    try {
        const TransferOptions options = transferOptions(line);
        runWithProgress(!writesRows, [&](Progress &progress) { report = transfer(options, progress); });
    } catch (const Failure &failure) {
        if (line.isSet("json"))
            printJson(
                QJsonDocument(QJsonObject{{"status", "failed"}, {"error", QJsonObject{{"reason", failure.cause()}}}}));
        throw;
    } catch (const Cancelled &) {
        say(Tr::tr("Cancelled. Run the same command again to go on."));
        return Failed;
    }
    if (line.isSet("json") && !writesRows)
        printJson(QJsonDocument(report.toJson()));
    else
        (writesRows ? say : print)(report.describe());
    if (!report.firstRejects.empty())
        say(Tr::tr("The first row was refused because: %1").arg(translated(report.firstRejects.front().reason)));
    return report.rejected > 0 ? DoneWithRejects : Success;
}

} // namespace sluice::cli
