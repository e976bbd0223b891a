#pragma once

#include "job/load_options.h"
#include "job/recorder.h"
#include "job/report.h"

#include <future>

namespace sluice {

/// "Loading", "Waiting for another load" and so on.
QString activityOf(Phase phase);

/// How a job stands, for a timer to poll.
struct Snapshot {
    Phase phase = Phase::Starting;
    QString source;
    double seconds = 0;             ///< Without pauses.
    std::optional<double> fraction; ///< Of the source in hand; unknown for a pipe.
    std::optional<double> secondsLeft;
    qint64 textBytes = 0;
    qint64 records = 0;
    qint64 rejects = 0;

    QString activity() const { return activityOf(phase); }
};

/// Loads sources one after another, on threads of its own. It is all that an interface needs.
class LoadJob {
public:
    explicit LoadJob(LoadOptions options);
    /// Cancels, and waits.
    ~LoadJob();
    Q_DISABLE_COPY_MOVE(LoadJob)

    void cancel() { m_progress.cancelRequested = true; }
    /// A paused load has committed, and leaves the database free.
    void setPaused(bool paused) { m_progress.pauseRequested = paused; }
    /// For a signal handler, which may do no more than set it.
    std::atomic<bool> &cancelFlag() { return m_progress.cancelRequested; }

    Snapshot snapshot() const;
    /// Of the source in hand, so far.
    Run runSoFar() const;
    /// True once the report is there.
    bool waitFor(std::chrono::milliseconds time) const;
    /// Waits for it.
    const Report &report() const { return m_report.get(); }

private:
    Report run();

    const LoadOptions m_options;
    Progress m_progress;
    Recorder m_recorder{m_progress};
    std::atomic<qsizetype> m_sourceIndex = 0;

    /// Where loading proper began, since hashing and resuming run at other speeds. Only the poller uses it.
    struct Start {
        qsizetype source = -1;
        double seconds = 0;
        double fraction = 0;
    };
    mutable Start m_start;

    std::shared_future<Report> m_report;
};

/// Runs a job to its end, as a part of other work that `progress` shows and can cancel.
Report loadWith(const LoadOptions &options, Progress &progress);

} // namespace sluice
