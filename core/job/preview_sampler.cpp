#include "job/preview_sampler.h"

namespace sluice {
namespace {

constexpr int mostBlocksOfEntry = 2;
constexpr int mostBlocks = 24;

} // namespace

bool PreviewSampler::next(Block &block)
{
    if (m_blocks == mostBlocks || m_blocksOfEntry == mostBlocksOfEntry) {
        m_leftSomethingOut = true;
        if (m_blocks == mostBlocks || !m_source.skipsAtOnce())
            return false;
        m_cutter.leaveEntry();
    }
    if (!m_cutter.next(block))
        return false;
    ++m_blocks;
    EntryState &last = block.news.entries.back();
    m_blocksOfEntry = last.status != EntryState::Status::Open ? 0 : last.continued ? m_blocksOfEntry + 1 : 1;
    if (m_blocksOfEntry == mostBlocksOfEntry)
        last.status = EntryState::Status::Done;
    return true;
}

} // namespace sluice
