#include "cli/commands.h"
#include "cli/console.h"
#include "cli/output_options.h"
#include "cli/report_text.h"
#include "cli/source_options.h"
#include "convert/conversion.h"

namespace sluice::cli {

int convert(const QStringList &words)
{
    CommandLine line(
        "convert", words,
        Tr::tr("Writes the records of a source in another format, in bounded memory and with no database.\n"
               "A field is named as in the file, or as a load would name it: \"First Name\", price_currency.\n\n"
               "Exit status: 0 all written, 3 some records or entries are broken, 1 failed, 2 wrong usage."));
    line.addArgument("IN", Tr::tr("XML, CSV or JSON, an archive or folder of those, or - for standard input."));
    line.addArgument("OUT", describeOut());
    line.addOption("select", Tr::tr("SQL, such as 'title, price * 2 AS twice'. * is the whole record."), "COLUMNS");
    line.addOption("where", Tr::tr("SQL, such as \"price > 10 AND genre = 'Travel'\"."), "CONDITION");
    line.addOption("group-by", Tr::tr("SQL. With no --select, each group is counted."), "COLUMNS");
    line.addOption("order-by", Tr::tr("SQL, such as 'price DESC, title'."), "COLUMNS");
    line.addOption("distinct", Tr::tr("Write equal rows once."));
    line.addOption("limit", Tr::tr("Stop after this many rows."), "N");
    line.addOption("explain", Tr::tr("Say of each step whether it streams, and why. Nothing is written."));
    addOutputOptions(line);
    addSourceOptions(line, SourceUse::Read);
    const QStringList arguments = line.parse(2, 2);

    const auto joined = [&](const char *name) { return line.values(name).join(", "); };
    const QStringList conditions = line.values("where");
    Conversion conversion{sourceOptions(line, {arguments[0]}, SourceUse::Read),
                          outputTarget(line, arguments[1], !line.isSet("explain")),
                          {joined("select"),
                           conditions.size() > 1 ? '(' + conditions.join("\n) AND (") + "\n)" : conditions.value(0),
                           joined("group-by"), joined("order-by"), line.isSet("distinct")}};
    if (line.isSet("limit"))
        conversion.limit = line.number("limit", 0, 0, std::numeric_limits<qint64>::max());
    if (line.isSet("explain")) {
        QList<QStringList> rows;
        runWithProgress(
            false,
            [&](Progress &progress) {
                for (const Conversion::Step &step : conversion.explain(progress))
                    rows.append({step.name, step.how, step.why});
            },
            &conversion.reading.askPassword);
        print(alignedTable(rows));
        return Success;
    }
    Conversion::Result result;
    runWithProgress(
        arguments[1] != "-", [&](Progress &progress) { result = conversion.run(progress); },
        &conversion.reading.askPassword);
    const Report report{.database = {}, .loads = {result.report}};
    sayWritten(result.rows, arguments[1]);
    if (!report.notes().isEmpty())
        say(asNotes(report.notes()));
    sayProblems(report, false);
    return report.exitStatus();
}

} // namespace sluice::cli
