#pragma once

#include "base/progress.h"
#include "cut/block.h"

namespace sluice {

/// Cuts blocks one at a time, reads them side by side, and writes their batches in input order.
struct Pipeline {
    using Reader = std::function<void(Block &, Batch &)>;

    std::function<bool(Block &)> cut;
    /// Called once by each thread.
    std::function<Reader()> makeReader;
    /// Always on the calling thread, which owns the database connection.
    std::function<void(Batch &)> write;

    /// Rethrows what any stage throws, once all threads have stopped.
    void run(int threads, qint64 queueBytes, Progress &progress) const;
};

} // namespace sluice
