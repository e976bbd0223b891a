#include "job/tally.h"

namespace sluice {
namespace {

constexpr size_t problemsKept = 100;

} // namespace

void Tally::add(const Batch &batch, Progress &progress)
{
    using Status = EntryState::Status;
    LoadRecord &load = m_report.load;
    const EntryState &first = batch.news.entries.front();
    if (!first.continued) {
        m_loadedBeforeEntry = load.loaded;
        m_rejectedBeforeEntry = load.rejected;
    } else if (first.status == Status::Failed) {
        load.loaded = m_loadedBeforeEntry;
        load.rejected = m_rejectedBeforeEntry;
        std::erase_if(m_report.firstRejects, [&](const Reject &reject) { return reject.entryNumber == first.number; });
        m_failedLate << first.number;
    }
    progress.records = load.loaded += batch.records;
    progress.rejects = load.rejected += std::ssize(batch.rejects);
    progress.fraction = progress.shareOfSourceRead().value_or(-1);
    progress.textBytes = m_report.run.textBytes += batch.inputBytes;
    for (const Reject &reject : batch.rejects) {
        if (m_report.firstRejects.size() < problemsKept)
            m_report.firstRejects.push_back({{.entry = reject.entry,
                                              .line = reject.line,
                                              .reason = reject.reason,
                                              .entryNumber = reject.entryNumber}});
    }
    for (const EntryState &entry : batch.news.entries) {
        m_report.entriesDone += entry.status == Status::Done ? 1 : 0;
        if (entry.status == Status::Failed && ++m_report.entriesFailed <= qint64{problemsKept})
            m_report.firstFailedEntries.push_back(entry);
        if (entry.status == Status::Skipped && ++m_report.entriesSkipped <= 5)
            m_report.notes << Tr::tr("Skipped %1. %2").arg(entry.name, entry.reason);
    }
    m_report.notes += batch.news.notes;
    m_report.notes.removeDuplicates();
}

void Tally::requireSomething(const PlanNode &plan, const LoadOptions &options) const
{
    requireSomethingRead(m_report, plan, options, false);
}

void requireSomethingRead(const LoadReport &report, const PlanNode &plan, const LoadOptions &options, bool mayBeEmpty)
{
    if (report.entriesDone == 0 && !report.firstFailedEntries.empty()) {
        const EntryState &entry = report.firstFailedEntries.front();
        throw BadInput(entry.reason, {report.load.source, entry.name, entry.line});
    }
    if (mayBeEmpty)
        return;
    if (report.entriesDone == 0)
        throw BadInput(report.entriesSkipped == 0 ? Tr::tr("It is empty.")
                                                  : Tr::tr("It holds no XML, CSV or JSON file."));
    const QStringList others = plan.pathsWhere([](const PlanNode &node) { return node.passedOver; });
    if (report.load.loaded + report.load.rejected == 0 && !others.isEmpty()) {
        throw BadInput(Tr::tr("No element is at %1. The records seem to be at %2.")
                           .arg(options.records.join(", "), others.mid(0, 5).join(", ")));
    }
}

} // namespace sluice
