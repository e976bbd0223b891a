#include "job/rejects.h"

#include "base/output_file.h"
#include "base/spill_file.h"
#include "job/corrections.h"
#include "job/load_job.h"
#include "job/loads.h"

namespace sluice {
namespace {

void requireCorrected(const LoadOptions &options, Progress &progress)
{
    const LoadReport report = loadWith(options, progress).loads.at(0);
    progress.throwIfCancelled();
    if (report.failure)
        throw Failure(report.failure->cause(), {.line = report.failure->place().line});
    if (report.entriesDone == 0)
        throw Failure(report.firstEntries.at(0).reason);
}

} // namespace

std::optional<LoadRecord> latestWithRejects(Reader &reader)
{
    const std::vector<LoadRecord> loads = listLoads(reader);
    const auto latest = std::find_if(loads.rbegin(), loads.rend(), [](const LoadRecord &load) {
        return load.status == LoadStatus::Done && load.openRejects > 0;
    });
    return latest == loads.rend() ? std::nullopt : std::optional(*latest);
}

qint64 exportRejects(Reader &reader, qint64 load, const QString &path)
{
    const LoadRecord record = reader.catalog.load(load);
    requireOtherThan(path, {reader.database.address(), record.source});
    if (record.status != LoadStatus::Done)
        throw Failure(Tr::tr("Load %1 is not finished. Resume it first.").arg(load));
    return exportRejects(reader.catalog, record, path);
}

void correctReject(LoadOptions options, const LoadRecord &load, const RejectRecord &reject, const QString &text,
                   Progress &progress)
{
    const Wording wording(Wording::Record);
    SpillFile file;
    file.append(toView(correctionFile(load, reject, text)));
    options.sources = QStringList{file.file().fileName()};
    options.sourceName = Tr::tr("Correction of reject %1").arg(reject.id);
    for (const bool isTrial : {true, false}) {
        options.previewOnly = isTrial;
        requireCorrected(options, progress);
    }
}

} // namespace sluice
