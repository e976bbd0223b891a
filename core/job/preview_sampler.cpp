#include "job/preview_sampler.h"

#include <QDeadlineTimer>

namespace sluice {
namespace {

constexpr int mostBlocksOfEntry = 2;
constexpr int mostBlocks = 24;
constexpr int mostUnreadEntries = 100;

} // namespace

bool PreviewSampler::next(Block &block)
{
    if (m_blocks == mostBlocks || m_blocksOfEntry == mostBlocksOfEntry) {
        m_leftSomethingOut = true;
        if (m_blocks == mostBlocks || !canSkip())
            return false;
        m_cutter.leaveEntry();
    }
    if (!m_blockSource.next(block))
        return false;
    ++m_blocks;
    EntryState &last = block.news.entries.back();
    m_blocksOfEntry = last.status != EntryState::Status::Open ? 0 : last.continued ? m_blocksOfEntry + 1 : 1;
    if (m_blocksOfEntry == mostBlocksOfEntry)
        last.status = EntryState::Status::Done;
    return true;
}

UnreadEntries PreviewSampler::unreadEntries()
{
    QStringList names;
    if (const std::optional<QString> waiting = m_cutter.entryInWaiting())
        names << *waiting;
    const QDeadlineTimer moment(100);
    while (names.size() < mostUnreadEntries && canSkip() && !moment.hasExpired()) {
        const std::optional<Entry> entry = m_source.next();
        if (!entry)
            return {names, true};
        names << entry->name;
    }
    return {names, false};
}

} // namespace sluice
