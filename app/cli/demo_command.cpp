#include "base/platform.h"
#include "base/progress.h"
#include "base/text.h"
#include "base/units.h"
#include "cli/command_line.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "demo/demo_catalog.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonObject>

namespace sluice::cli {

int demo(const QStringList &words)
{
    CommandLine line(
        "demo", words,
        Tr::tr("Writes a made-up book catalog of any size, and says which totals a load of it must give."));
    line.addArgument("OUT", Tr::tr("A name that ends in .zip, or in .xml for plain XML."));
    line.addOption("size", Tr::tr("Of the XML, such as 500MB or 5GB (default: 50MB)."), "SIZE");
    line.addOption("seed", Tr::tr("The same seed gives the same catalog (default: 1)."), "N");
    line.addOption("force", Tr::tr("Replace OUT if it exists."));
    line.addOption("json", Tr::tr("Print the totals as JSON."));
    const QString out = line.parse(1, 1).first();
    const qint64 size = line.bytes("size", 50 * megabyte, 1'000'000 * megabyte);
    const auto seed = static_cast<quint32>(line.number("seed", 1, 0, std::numeric_limits<quint32>::max()));
    if (!out.endsWith(".zip", Qt::CaseInsensitive) && !out.endsWith(".xml", Qt::CaseInsensitive))
        throw UsageError{Tr::tr("OUT must end in .zip or .xml.")};
    if (QFileInfo::exists(out) && !line.isSet("force"))
        throw Failure(Tr::tr("The file exists. --force replaces it."), {.file = out});

    Progress progress;
    const platform::InterruptGuard guard(progress.cancelRequested);
    ProgressLine bar;
    QElapsedTimer sinceShown;
    sinceShown.start();
    const DemoTotals totals = writeDemoCatalog(out, size, seed, [&](double fraction) {
        progress.throwIfCancelled();
        if (sinceShown.hasExpired(150)) {
            bar.show(fraction, Tr::tr("Writing %1").arg(out));
            sinceShown.start();
        }
    });
    bar.clear();

    if (line.isSet("json")) {
        printJson(QJsonDocument(QJsonObject{{"books", totals.books},
                                            {"tags", totals.tags},
                                            {"price_cents", totals.priceCents},
                                            {"xml_bytes", totals.xmlBytes}}));
    } else {
        const QString prices =
            formatCount(totals.priceCents / 100) + '.' + QString::number(100 + totals.priceCents % 100).mid(1);
        print(Tr::tr("Wrote %1: %2 of XML, with %3 books and %4 tags. The prices add up to %5.")
                  .arg(out, formatBytes(totals.xmlBytes), formatCount(totals.books), formatCount(totals.tags), prices));
    }
    return Success;
}

} // namespace sluice::cli
