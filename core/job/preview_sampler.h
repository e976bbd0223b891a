#pragma once

#include "xml/cutter.h"

namespace sluice {

/// Cuts only the start of each entry, and only so much in all.
class PreviewSampler {
public:
    PreviewSampler(Cutter &cutter, const Source &source)
        : m_cutter(cutter)
        , m_source(source)
    {
    }

    bool next(Block &block);
    bool leftSomethingOut() const { return m_leftSomethingOut; }

private:
    Cutter &m_cutter;
    const Source &m_source;
    int m_blocks = 0;
    int m_blocksOfEntry = 0;
    bool m_leftSomethingOut = false;
};

} // namespace sluice
