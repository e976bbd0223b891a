#pragma once

#include "job/load_options.h"
#include "job/report.h"

#include <QElapsedTimer>

#include <future>

namespace sluice {

/// How a job stands, for a timer to poll.
struct Snapshot {
    Phase phase = Phase::Starting;
    QString source;
    double seconds = 0;
    std::optional<double> fraction; ///< Of the source in hand; unknown for a pipe.
    std::optional<double> secondsLeft;
    qint64 xmlBytes = 0;
    qint64 records = 0;
    qint64 rejects = 0;
    qint64 recordsRead = 0; ///< In this run alone.

    /// "Loading", "Waiting for another load" and so on.
    QString activity() const;
};

/// Loads sources one after another, on threads of its own. It is all that an interface needs.
class LoadJob {
public:
    explicit LoadJob(LoadOptions options);
    /// Cancels, and waits.
    ~LoadJob();
    Q_DISABLE_COPY_MOVE(LoadJob)

    void cancel() { m_progress.cancelRequested = true; }
    /// For a signal handler, which may do no more than set it.
    std::atomic<bool> &cancelFlag() { return m_progress.cancelRequested; }

    Snapshot snapshot() const;
    /// True once the report is there.
    bool waitFor(std::chrono::milliseconds time) const;
    /// Waits for it.
    const Report &report() const { return m_report.get(); }

private:
    Report run();
    std::optional<QString> password(int attempt);

    const LoadOptions m_options;
    Progress m_progress;
    QElapsedTimer m_clock;
    std::atomic<qsizetype> m_sourceIndex = 0;

    /// Where loading proper began, since hashing and resuming run at other speeds. Only the poller uses it.
    struct Start {
        qsizetype source = -1;
        double seconds = 0;
        double fraction = 0;
    };
    mutable Start m_start;

    std::mutex m_passwordMutex;
    QStringList m_passwords;
    bool m_mayAsk = true;

    std::shared_future<Report> m_report;
};

} // namespace sluice
