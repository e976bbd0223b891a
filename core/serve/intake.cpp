#include "serve/intake.h"

#include "base/platform_files.h"
#include "refine/recipe_run.h"
#include "serve/replies.h"
#include "store/reader.h"

#include <QDir>
#include <QJsonDocument>

namespace sluice {
namespace {

using Status = Arrival::Status;

constexpr size_t endedKept = 1000;

template <typename Arrivals>
auto withId(Arrivals &arrivals, const QString &id)
{
    return std::find_if(arrivals.begin(), arrivals.end(), [&](const Arrival &arrival) { return arrival.id == id; });
}

void takeOutcome(Arrival &arrival, const LoadReport &report)
{
    arrival.seconds = report.run.seconds;
    arrival.status = report.load.status == LoadStatus::Cancelled ? Status::Cancelled
                     : report.failure                            ? Status::Failed
                                                                 : Status::Done;
    if (report.failure) {
        arrival.inputIsAtFault = report.inputIsAtFault;
        arrival.trouble = report.inputIsAtFault ? QString() : report.failure->describe();
        arrival.outcome = QJsonDocument(report.failure->toJson()).toJson(QJsonDocument::Compact);
    } else if (arrival.status == Status::Done) {
        arrival.load = report.load.id;
        arrival.isRepeat = report.alreadyLoaded;
        arrival.loaded = report.load.loaded;
        arrival.rejected = report.load.rejected;
        arrival.outcome = QJsonDocument(loadedJson(report)).toJson(QJsonDocument::Compact);
    }
}

} // namespace

QString Arrival::statusName() const
{
    return QStringList{"queued", "running", "done", "failed", "cancelled"}.at(static_cast<int>(status));
}

Intake::Intake(const ServerConfig &config, Listener onEnded)
    : m_config(config)
    , m_onEnded(std::move(onEnded))
{
    const QStringList folders = m_config.foldersInUse();
    if (QSet<QString>(folders.begin(), folders.end()).size() < folders.size())
        throw Failure(Tr::tr("The folders for uploads, unpacked files, chunks, processed files and failed ones must "
                             "all be different ones."));
    const QString database = databaseAddress(m_config.load.database);
    for (const QString &folder : {m_config.processedFolder, m_config.failedFolder})
        platform::OpenFolder::created(folder);
    if (Progress progress; isPostgresAddress(database) || QFileInfo::exists(database))
        const Reader trial(database, progress);
    else if (!QFileInfo(QFileInfo(database).path()).isWritable())
        throw Failure(Tr::tr("The database's folder does not exist, or is read-only."), {.file = database});
    if (Progress progress; !m_config.recipeFile.isEmpty())
        RecipeRun(m_recipe.emplace(Recipe::read(m_config.recipeFile, m_config.recipeSettings)), {database})
            .claimMasks(progress);
    m_worker = std::jthread([this] { work(); });
}

Intake::~Intake()
{
    stop();
}

void Intake::add(Arrival arrival, std::shared_ptr<Delivery> delivery)
{
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_ended, [&](const Arrival &earlierTry) { return earlierTry.id == arrival.id; });
    m_deliveries[arrival.id] = std::move(delivery);
    m_queue.push_back(std::move(arrival));
    m_changed.notify_all();
}

void Intake::tellOfTrouble(const QString &name, const Failure &failure)
{
    Arrival arrival{newDeliveryId(), name};
    LoadReport report;
    report.failure = failure;
    takeOutcome(arrival, report);
    m_onEnded(arrival);
    const std::lock_guard lock(m_mutex);
    end(arrival);
}

LoadReport Intake::load(Delivery &delivery)
{
    LoadOptions options = m_config.load;
    options.waitSeconds = Database::untilCancelled; // A locked database fills the queue.
    options.askPassword = nullptr;
    QElapsedTimer clock;
    clock.start();
    LoadReport report;
    try {
        delivery.prepare(options, *m_progress);
        std::unique_lock lock(m_mutex);
        m_progress->throwIfCancelled();
        m_job = std::make_unique<LoadJob>(options);
        lock.unlock();
        report = m_job->report().loads.at(0);
        lock.lock();
        m_job.reset();
    } catch (const Cancelled &) {
        report.load.status = LoadStatus::Cancelled;
    } catch (const Failure &failure) {
        report.failure = failure;
        report.inputIsAtFault = dynamic_cast<const BadInput *>(&failure) || dynamic_cast<const BadSource *>(&failure);
    }
    report.run.seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    return report;
}

/// The load stands, whatever becomes of that.
void Intake::runRecipe(Arrival &arrival)
{
    if (!m_recipe)
        return;
    const RecipeReport report =
        RecipeRun(*m_recipe,
                  {.database = m_config.load.database, .loadsSources = false, .waitSeconds = Database::untilCancelled})
            .run(*m_progress);
    if (report.failure)
        arrival.trouble = withoutQuotedValues(report.failure->describe());
}

void Intake::work()
{
    for (std::unique_lock lock(m_mutex);;) {
        m_changed.wait(lock, [this] { return m_stops || !m_queue.empty(); });
        if (m_stops)
            return;
        m_queue.front().status = Status::Running;
        Arrival arrival = m_queue.front();
        const std::shared_ptr<Delivery> delivery = m_deliveries.at(arrival.id);
        m_isCancelledByClient = false;
        m_progress.emplace();
        lock.unlock();

        LoadReport report = load(*delivery);
        if (m_recipe && !m_recipe->maskedColumns().isEmpty())
            report.concealValues();
        takeOutcome(arrival, report);
        // Before the file is filed away, so that a restart runs it again.
        if (arrival.status == Status::Done)
            runRecipe(arrival);
        if (m_stops && m_recipe)
            return;
        m_progress->phase = Phase::FilingAway;
        m_progress->records = arrival.loaded;
        try {
            if (arrival.status != Status::Cancelled)
                delivery->fileAway(report, *m_progress);
            else if (m_isCancelledByClient)
                delivery->discard();
            else
                return;
        } catch (const Failure &failure) { // What stays is found to be loaded already, at the next try.
            arrival.trouble = failure.describe();
        } catch (const Cancelled &) {
            if (m_stops)
                return;
        }
        m_onEnded(arrival);

        lock.lock();
        m_totals.loaded += report.alreadyLoaded ? 0 : arrival.loaded;
        m_totals.rejected += report.alreadyLoaded ? 0 : arrival.rejected;
        m_queue.pop_front();
        end(arrival);
    }
}

void Intake::end(const Arrival &arrival)
{
    m_deliveries.erase(arrival.id);
    ++m_totals.ended[arrival.status];
    m_totals.seconds += arrival.seconds;
    m_ended.push_front(arrival);
    if (m_ended.size() > endedKept + static_cast<size_t>(m_config.queueLength))
        m_ended.pop_back();
    m_changed.notify_all();
}

Arrival Intake::withProgress(Arrival arrival) const
{
    if (arrival.status == Status::Running && m_job) {
        const Snapshot now = m_job->snapshot();
        arrival.loaded = now.records;
        arrival.rejected = now.rejects;
        arrival.seconds = now.seconds;
        arrival.fraction = now.phase < Phase::Loading ? std::nullopt : now.fraction;
        arrival.phase = now.phase;
    } else if (arrival.status == Status::Running) {
        arrival.loaded = m_progress->records;
        arrival.phase = m_progress->phase;
    }
    return arrival;
}

std::optional<Arrival> Intake::find(const QString &id) const
{
    const std::lock_guard lock(m_mutex);
    for (const std::deque<Arrival> *arrivals : {&m_queue, &m_ended}) {
        if (const auto found = withId(*arrivals, id); found != arrivals->end())
            return withProgress(*found);
    }
    return std::nullopt;
}

std::optional<Arrival> Intake::await(const QString &id) const
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return m_stops || withId(m_queue, id) == m_queue.end(); });
    lock.unlock();
    return find(id);
}

void Intake::cancelWork()
{
    if (m_progress)
        m_progress->cancelRequested = true;
    if (m_job)
        m_job->cancel();
}

void Intake::cancel(const QString &id)
{
    const std::lock_guard lock(m_mutex);
    const auto found = withId(m_queue, id);
    if (found != m_queue.end() && found->status == Status::Queued) {
        Arrival arrival = *found;
        m_queue.erase(found);
        arrival.status = Status::Cancelled;
        m_deliveries.at(id)->discard();
        end(arrival);
    } else if (found != m_queue.end()) {
        m_isCancelledByClient = true;
        cancelWork();
    }
}

void Intake::stop()
{
    const std::lock_guard lock(m_mutex);
    m_stops = true;
    cancelWork();
    m_changed.notify_all();
}

std::vector<Arrival> Intake::latest(size_t count) const
{
    const std::lock_guard lock(m_mutex);
    std::vector<Arrival> arrivals;
    for (auto waiting = m_queue.rbegin(); waiting != m_queue.rend(); ++waiting)
        arrivals.push_back(withProgress(*waiting));
    arrivals.insert(arrivals.end(), m_ended.begin(),
                    m_ended.begin() + static_cast<qsizetype>(std::min(count, m_ended.size())));
    return arrivals;
}

std::optional<Run> Intake::runSoFar() const
{
    const std::lock_guard lock(m_mutex);
    return m_job ? std::optional(m_job->runSoFar()) : std::nullopt;
}

Intake::Totals Intake::totals() const
{
    const std::lock_guard lock(m_mutex);
    Totals totals = m_totals;
    totals.waiting = std::ssize(m_queue);
    return totals;
}

} // namespace sluice
