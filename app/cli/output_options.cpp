#include "cli/output_options.h"

#include "base/failure.h"
#include "base/text.h"
#include "base/units.h"
#include "cli/console.h"

namespace sluice::cli {

void addOutputOptions(CommandLine &line)
{
    line.addOption("format",
                   Tr::tr("Of OUT, whatever its name: %1. Standard output is csv unless this is given.")
                       .arg(outputFormatNames.join(", ")),
                   "NAME");
    line.addOption("bom", Tr::tr("Begin CSV with the byte order mark that Excel needs to read UTF-8."));
    addVerbatimOption(line);
    line.addForceOption();
}

void addVerbatimOption(CommandLine &line)
{
    line.addOption("verbatim",
                   Tr::tr("In CSV, put no apostrophe before text that a spreadsheet would run as a formula."));
}

QString describeOut()
{
    return Tr::tr("A name that ends in .%1, or - for standard output.").arg(outputFormatNames.join(", ."));
}

OutputTarget outputTarget(const CommandLine &line, const QString &out, bool willWrite)
{
    const std::optional<OutputFormat> format = line.isSet("format") ? OutputTarget::formatOf('.' + line.text("format"))
                                               : out == "-"         ? OutputFormat::Csv
                                                                    : OutputTarget::formatOf(out);
    if (!format)
        throw UsageError{
            Tr::tr("OUT must end in one of these, or --format must name one: %1.").arg(outputFormatNames.join(", "))};
    if (out != "-" && willWrite)
        line.requireReplaceable(out);
    return {out, *format, line.isSet("bom"), !line.isSet("verbatim")};
}

void sayWritten(qint64 rows, const QString &out)
{
    if (out != "-")
        say(Tr::tr("Wrote %1. Rows: %2.").arg(out, formatCount(rows)));
}

} // namespace sluice::cli
