#include "cli/source_options.h"

#include "base/platform.h"
#include "cli/console.h"
#include "job/load_job.h"

namespace sluice::cli {

void addSourceOptions(CommandLine &line, Skipping skipping)
{
    line.addOption("record",
                   Tr::tr("Take this element as the record, such as /catalog/book. Repeat it for several kinds."),
                   "PATH");
    if (skipping == Skipping::Offered)
        line.addOption(
            "skip", Tr::tr("Leave out this element or attribute, such as /catalog/book/@id. Can be repeated."), "PATH");
    for (const LimitSetting &setting : limitSettings()) {
        const qint64 usual = Limits().*setting.limit;
        line.addOption(setting.name, setting.help.arg(setting.isSize ? formatBytes(usual) : QString::number(usual)),
                       setting.isSize ? "SIZE" : "N");
    }
}

LoadOptions sourceOptions(const CommandLine &line, const QStringList &sources, Skipping skipping)
{
    LoadOptions options;
    options.sources = sources;
    options.records = line.values("record");
    options.skips = skipping == Skipping::Offered ? line.values("skip") : QStringList();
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

void runWithProgress(LoadOptions &options, const std::function<void(Progress &)> &work)
{
    std::mutex terminal;
    ProgressLine line;
    options.askPassword = [&](bool lastWasWrong) {
        const std::lock_guard lock(terminal);
        line.clear();
        return askPassword(lastWasWrong);
    };
    Progress progress;
    const platform::InterruptGuard guard(progress.cancelRequested);
    std::future<void> done = std::async(std::launch::async, work, std::ref(progress));
    while (done.wait_for(std::chrono::milliseconds(150)) != std::future_status::ready) {
        const std::lock_guard lock(terminal);
        line.show(progress.shareOfSourceRead(), Tr::tr("%1 records").arg(formatCount(progress.records)));
    }
    done.get();
}

} // namespace sluice::cli
