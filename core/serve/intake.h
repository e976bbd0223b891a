#pragma once

#include "job/load_job.h"
#include "recipe/recipe.h"
#include "serve/delivery.h"

#include <condition_variable>

namespace sluice {

/// How a delivery stands.
struct Arrival {
    enum class Status { Queued, Running, Done, Failed, Cancelled };

    QString id;
    QString fileName;
    Status status = Status::Queued;
    qint64 load = 0;
    qint64 loaded = 0;
    qint64 rejected = 0;
    double seconds = 0;
    std::optional<double> fraction{};
    bool isRepeat = false;
    bool inputIsAtFault = false;
    Phase phase = Phase::Starting;
    QString trouble{};    ///< With the database or the folders, and so without a value from a record.
    QByteArray outcome{}; ///< As JSON: what was loaded, or the problem.

    bool hasEnded() const { return status > Status::Running; }
    QString statusName() const;
};

/// Loads deliveries one at a time, in the order in which they came, and has them filed away. For any thread.
class Intake {
public:
    using Listener = std::function<void(const Arrival &)>;

    struct Totals {
        std::map<Arrival::Status, qint64> ended{};
        qint64 loaded = 0;
        qint64 rejected = 0;
        double seconds = 0;
        qint64 waiting = 0;
    };

    /// `onEnded` is called on the loading thread.
    Intake(const ServerConfig &config, Listener onEnded);
    ~Intake();
    Q_DISABLE_COPY_MOVE(Intake)

    void add(Arrival arrival, std::shared_ptr<Delivery> delivery);
    /// For what keeps deliveries from being made at all.
    void tellOfTrouble(const QString &name, const Failure &failure);
    std::optional<Arrival> find(const QString &id) const;
    /// Waits until it has ended, or the intake stops.
    std::optional<Arrival> await(const QString &id) const;
    void cancel(const QString &id);
    /// The load in hand keeps its last commit, and goes on at the next start.
    void stop();
    bool isStopping() const { return m_stops; }

    /// Newest first: all that wait or run, and `count` that have ended.
    std::vector<Arrival> latest(size_t count) const;
    std::optional<Run> runSoFar() const;
    Totals totals() const;

private:
    void work();
    LoadReport load(Delivery &delivery);
    void runRecipe(Arrival &arrival);
    void cancelWork();
    void end(const Arrival &arrival);
    Arrival withProgress(Arrival arrival) const;

    const ServerConfig &m_config;
    std::optional<Recipe> m_recipe;
    Listener m_onEnded;
    mutable std::mutex m_mutex;
    mutable std::condition_variable m_changed;
    std::deque<Arrival> m_queue; ///< The first is the one that runs.
    std::map<QString, std::shared_ptr<Delivery>> m_deliveries;
    std::deque<Arrival> m_ended;
    std::optional<Progress> m_progress; ///< Of the steps before and after the load.
    std::unique_ptr<LoadJob> m_job;
    Totals m_totals;
    std::atomic<bool> m_stops = false;
    std::atomic<bool> m_isCancelledByClient = false;
    std::jthread m_worker;
};

} // namespace sluice
