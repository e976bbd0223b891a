#pragma once

#include "job/run.h"

#include <QElapsedTimer>

#include <deque>
#include <mutex>
#include <thread>

namespace sluice {

/// Keeps a job's clock, and samples its memory and counters on a thread of its own, so that a load has its charts
/// whichever interface ran it.
class Recorder {
public:
    explicit Recorder(const Progress &progress);

    /// Since the job began, without pauses.
    double seconds() const;
    /// Begins the run of the next source.
    void restart();
    /// Gives `run` its time, stages and histories so far.
    void peek(Run &run) const;
    /// The same, with one last sample.
    void fill(Run &run);

private:
    struct Counters {
        double seconds = 0;
        qint64 textBytes = 0;
        qint64 recordsRead = 0;
        std::array<qint64, stageNames.size()> stageNanoseconds{};
    };

    Counters counters() const;
    void sample();

    const Progress &m_progress;
    QElapsedTimer m_clock;
    mutable std::mutex m_mutex;
    Counters m_start;
    std::deque<Counters> m_recent; ///< The speed is taken over these, since records arrive a block at a time.
    Run m_run;
    std::jthread m_sampler;
};

} // namespace sluice
