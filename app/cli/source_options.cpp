#include "cli/source_options.h"

#include "base/platform.h"
#include "cli/console.h"

namespace sluice::cli {
namespace {

TextOptions textOptions(const CommandLine &line)
{
    TextOptions text{{},
                     line.text("encoding"),
                     line.text("separator"),
                     line.number("header-line", 0, 1, 10'000),
                     line.text("table"),
                     !line.isSet("no-quotes")};
    if (line.isSet("input-format"))
        text.format = static_cast<Format>(line.choice("input-format", formatNames));
    if (line.isSet("no-header"))
        text.headerLine = TextOptions::noHeader;
    try {
        text.settle();
    } catch (const Failure &failure) {
        throw UsageError{failure.cause()};
    }
    return text;
}

} // namespace

void addSourceOptions(CommandLine &line, SourceUse use)
{
    line.addOption("record",
                   Tr::tr("Take this element as the record, such as /catalog/book. Repeat it for several kinds."),
                   "PATH");
    if (use == SourceUse::Read) {
        line.addOption(
            "skip", Tr::tr("Leave out this element, attribute or field, such as /catalog/book/@id. Can be repeated."),
            "PATH");
        line.addOption("encoding",
                       Tr::tr("Of CSV or JSON, such as windows-1252 (default: UTF-8, or by the byte order mark)."),
                       "NAME");
        line.addOption("separator", Tr::tr("Of CSV: one character, or tab (default: found out)."), "CHAR");
        line.addOption("header-line", Tr::tr("Of CSV: the line with the headings (default: found out)."), "N");
        line.addOption("no-header", Tr::tr("The CSV has no headings. Its columns are column_1, column_2 and so on."));
        line.addOption("no-quotes", Tr::tr("In the CSV, a quote is a character like any other."));
        line.addOption("table", Tr::tr("Of CSV or JSON: the name of its table, in place of the file's."), "NAME");
        line.addOption("input-format", Tr::tr("Of a source that is one file: xml, csv or json (default: found out)."),
                       "NAME");
    }
    for (const LimitSetting &setting : limitSettings()) {
        const qint64 usual = Limits().*setting.limit;
        line.addOption(setting.name, setting.help.arg(setting.isSize ? formatBytes(usual) : QString::number(usual)),
                       setting.isSize ? "SIZE" : "N");
    }
}

LoadOptions sourceOptions(const CommandLine &line, const QStringList &sources, SourceUse use)
{
    LoadOptions options;
    options.sources = sources;
    options.records = line.values("record");
    if (use == SourceUse::Read) {
        options.skips = line.values("skip");
        options.text = textOptions(line);
    }
    for (const QString &path : options.records + options.skips) {
        if (QString(path).remove('/').trimmed().isEmpty() || path.contains('[') || path.contains('*'))
            throw UsageError{Tr::tr("\"%1\" is not a path. Write it as in /catalog/book.").arg(path)};
    }
    for (const LimitSetting &setting : limitSettings()) {
        qint64 &limit = options.limits.*setting.limit;
        limit = setting.isSize ? line.bytes(setting.name, limit, setting.most)
                               : line.number(setting.name, limit, setting.least, setting.most);
    }
    return options;
}

std::vector<Settlement> settlementsNamed(const QStringList &typed)
{
    std::vector<Settlement> settlements;
    for (const QString &name : typed.join(',').split(',', Qt::SkipEmptyParts)) {
        const std::optional<Settlement> settlement = Settlement::named(name);
        if (!settlement)
            throw UsageError{Tr::tr("\"%1\" is not a way to read a column. There are: %2.")
                                 .arg(name, Settlement::names().join(", "))};
        settlements.push_back(*settlement);
    }
    return settlements;
}

void runWithProgress(bool showsProgress, const std::function<void(Progress &)> &work, PasswordAsker *asker)
{
    std::mutex terminal;
    ProgressLine line;
    const PasswordAsker ask = [&](bool lastWasWrong) {
        const std::lock_guard lock(terminal);
        line.clear();
        return askPassword(lastWasWrong);
    };
    if (asker)
        *asker = ask;
    Progress progress;
    const platform::InterruptGuard guard(progress.cancelRequested);
    std::future<void> done = std::async(std::launch::async, [&, audience = Wording::current()] {
        const Wording wording(audience);
        work(progress);
    });
    while (done.wait_for(std::chrono::milliseconds(150)) != std::future_status::ready) {
        const std::lock_guard lock(terminal);
        if (showsProgress)
            line.show(progress.shareOfSourceRead(), formatRecords(progress.records));
    }
    done.get();
}

} // namespace sluice::cli
