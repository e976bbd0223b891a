#include "cli/commands.h"
#include "cli/console.h"
#include "cli/report_text.h"
#include "cli/source_options.h"
#include "job/split.h"

namespace sluice::cli {

int split(const QStringList &words)
{
    CommandLine line(
        "split", words,
        Tr::tr("Writes each record as a standalone XML file, named by its id or else its number. No file is\n"
               "overwritten. A hidden manifest beside them lets load and watch give the source's own tables.\n\n"
               "Exit status: 0 all written, 3 some records or entries are broken, 1 failed, 2 wrong usage."));
    line.addArgument("FILE", Tr::tr("XML, an archive or folder of it, or - for standard input."));
    line.addOption("into", Tr::tr("The folder for the files. It is created if need be."), "DIR");
    line.addOption("per-file", Tr::tr("Put up to this many records in a file (default: 1)."), "N");
    addSourceOptions(line, SourceUse::Split);
    const QStringList sources = line.parse(1, 1);
    if (!line.isSet("into"))
        throw UsageError{Tr::tr("%1 is missing.").arg("--into DIR")};

    Split split{sourceOptions(line, sources, SourceUse::Split), line.text("into"),
                line.number("per-file", 1, 1, 1'000'000'000)};
    Split::Result result;
    runWithProgress(
        true, [&](Progress &progress) { result = split.run(progress); }, &split.reading.askPassword);
    const Report report{.database = {}, .loads = {result.report}};
    print(split.describe(result));
    printNotes(report);
    sayProblems(report, false);
    return report.exitStatus();
}

} // namespace sluice::cli
