#include "base/platform.h"
#include "base/progress.h"
#include "base/text.h"
#include "base/units.h"
#include "cli/command_line.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "demo/demo_catalog.h"
#include "demo/dom_parse.h"

#include <QElapsedTimer>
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
    line.addForceOption();
    line.addOption("json", Tr::tr("Print the totals as JSON."));
    const QString out = line.parse(1, 1).first();
    const qint64 size = line.bytes("size", 50 * megabyte, 1'000'000 * megabyte);
    const auto seed = static_cast<quint32>(line.number("seed", 1, 0, std::numeric_limits<quint32>::max()));
    if (!out.endsWith(".zip", Qt::CaseInsensitive) && !out.endsWith(".xml", Qt::CaseInsensitive))
        throw UsageError{Tr::tr("OUT must end in .zip or .xml.")};
    line.requireReplaceable(out);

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
        const QString prices = formatCount(totals.priceCents / 100) + wordingLocale().decimalPoint()
                               + QString::number(100 + totals.priceCents % 100).mid(1);
        print(Tr::tr("Wrote %1: %2 of XML, with %3 books and %4 tags. The prices add up to %5.")
                  .arg(out, formatBytes(totals.xmlBytes), formatCount(totals.books), formatCount(totals.tags), prices));
    }
    return Success;
}

int dom(const QStringList &words)
{
    CommandLine line("dom", words,
                     Tr::tr("Reads XML the usual way, as one tree in memory (libxml2), and says what that takes.\n"
                            "It stops at a memory cap. Nothing is written."));
    line.addArgument("FILE", Tr::tr("XML, or an archive of it."));
    line.addOption("memory-cap", Tr::tr("Stop at this much memory (default: 2GB, or half of what is free)."), "SIZE");
    line.addOption("json", Tr::tr("Print each measurement as a line of JSON."));
    const QString source = line.parse(1, 1).first();
    const qint64 cap = line.bytes("memory-cap", usualDomCap(), 1'000'000 * megabyte);

    ProgressLine bar;
    parseAsDom(source, cap, [&](const DomState &state) {
        const QString figures =
            Tr::tr("%1 of XML took %2 of memory and %3")
                .arg(formatBytes(state.xmlBytes), formatBytes(state.memoryBytes), formatDuration(state.seconds));
        if (line.isSet("json"))
            return print(QString::fromUtf8(QJsonDocument(state.toJson()).toJson(QJsonDocument::Compact)));
        if (state.status == DomState::Status::Parsing)
            return bar.show(std::nullopt, figures);
        bar.clear();
        print((state.status == DomState::Status::Finished ? Tr::tr("Parsed: %1.") : Tr::tr("Stopped at the cap: %1."))
                  .arg(figures));
    });
    return Success;
}

} // namespace sluice::cli
