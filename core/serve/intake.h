#pragma once

#include "base/output_file.h"
#include "job/load_job.h"
#include "serve/config.h"

#include <QLockFile>

#include <condition_variable>

namespace sluice {

/// An upload that has been accepted.
struct Arrival {
    enum class Status { Queued, Running, Done, Failed, Cancelled };

    QString id;
    QString fileName; ///< As the client gave it, made safe.
    Status status = Status::Queued;
    qint64 load = 0;
    qint64 loaded = 0;
    qint64 rejected = 0;
    double seconds = 0;
    std::optional<double> fraction{};
    bool inputIsAtFault = false;
    QByteArray outcome{}; ///< As JSON: what was loaded, or the problem.

    bool hasEnded() const { return status > Status::Running; }
    QString statusName() const;
};

/// Keeps uploads on disk, loads them one at a time in the order in which they came, and files them away. What a stop or
/// a crash leaves in its folder is loaded at the next start. For any thread.
class Intake {
public:
    using Listener = std::function<void(const Arrival &)>;

    /// A place in the queue, and a file that leaves nothing behind unless it is accepted.
    class Upload {
    public:
        explicit Upload(Intake &intake);
        ~Upload();
        Q_DISABLE_COPY_MOVE(Upload)

        void begin(const QString &fileName);
        bool hasBegun() const { return m_file.has_value(); }
        void write(QByteArrayView bytes);
        /// Returns once the file is safely on disk.
        Arrival accept();

    private:
        Intake &m_intake;
        Arrival m_arrival;
        std::optional<OutputFile> m_file;
        bool m_isAccepted = false;
    };

    struct Totals {
        std::map<Arrival::Status, qint64> ended{};
        qint64 loaded = 0;
        qint64 rejected = 0;
        double seconds = 0;
        qint64 waiting = 0;
    };

    /// `onEnded` is called on the loading thread.
    Intake(ServerConfig config, Listener onEnded);
    ~Intake();
    Q_DISABLE_COPY_MOVE(Intake)

    /// Nothing where the queue is full.
    std::unique_ptr<Upload> beginUpload();
    std::optional<Arrival> find(const QString &id) const;
    /// Waits until it has ended, or the intake stops.
    std::optional<Arrival> await(const QString &id) const;
    void cancel(const QString &id);
    /// The load in hand keeps its last commit, and goes on at the next start.
    void stop();

    /// Newest first: all that wait or run, and `count` that have ended.
    std::vector<Arrival> latest(size_t count) const;
    std::optional<Run> runSoFar() const;
    Totals totals() const;

private:
    void takeUpLeftovers();
    void work();
    Arrival fileAway(Arrival arrival, const LoadReport &report) const;
    void end(const Arrival &arrival);
    Arrival withProgress(Arrival arrival) const;

    const ServerConfig m_config;
    Listener m_onEnded;
    QLockFile m_lock;
    mutable std::mutex m_mutex;
    mutable std::condition_variable m_changed;
    std::deque<Arrival> m_queue; ///< The first is the one that runs.
    std::deque<Arrival> m_ended;
    std::unique_ptr<LoadJob> m_job;
    Totals m_totals;
    qint64 m_uploading = 0;
    bool m_stops = false;
    bool m_isCancelledByClient = false;
    std::jthread m_worker;
};

} // namespace sluice
