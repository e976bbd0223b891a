#pragma once

#include "job/report.h"
#include "xml/cutter.h"

namespace sluice {

/// Cuts only the start of each entry, and only so much in all.
class PreviewSampler {
public:
    PreviewSampler(Cutter &cutter, Source &source)
        : m_cutter(cutter)
        , m_source(source)
    {
    }

    bool next(Block &block);
    bool leftSomethingOut() const { return m_leftSomethingOut; }
    /// As many as can be had in a moment.
    UnreadEntries unreadEntries();

private:
    Cutter &m_cutter;
    Source &m_source;
    int m_blocks = 0;
    int m_blocksOfEntry = 0;
    bool m_leftSomethingOut = false;
};

} // namespace sluice
