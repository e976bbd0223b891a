#pragma once

#include "job/feed.h"
#include "job/report.h"

namespace sluice {

/// Cuts only the start of each entry, and only so much in all.
class PreviewSampler {
public:
    /// `blocks` are those of the feed, or of chunks.
    PreviewSampler(BlockSource &blocks, Feed &feed)
        : m_blockSource(blocks)
        , m_cutter(feed.cutter())
        , m_source(feed.source())
    {
    }

    bool next(Block &block);
    bool leftSomethingOut() const { return m_leftSomethingOut; }
    /// As many as can be had in a moment.
    UnreadEntries unreadEntries();

private:
    bool canSkip() const { return &m_blockSource == &m_cutter && m_source.skipsAtOnce(); }

    BlockSource &m_blockSource;
    Cutter &m_cutter;
    Source &m_source;
    int m_blocks = 0;
    int m_blocksOfEntry = 0;
    bool m_leftSomethingOut = false;
};

} // namespace sluice
