#include "serve/intake.h"

#include "base/platform.h"
#include "serve/replies.h"
#include "store/reader.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace sluice {
namespace {

using Status = Arrival::Status;

constexpr size_t endedKept = 1000;
constexpr int longestName = 50;
/// Ends the name of a whole upload. The temporary file of a server that was killed has random letters after it.
constexpr QLatin1StringView wholeMark(".waiting");

/// Sorts by time, and cannot be guessed.
QString newId()
{
    return QDateTime::currentDateTimeUtc().toString("yyyyMMdd-hhmmsszzz-")
           + QString::number(QRandomGenerator::system()->generate64(), 16).rightJustified(16, '0');
}

QString pathIn(const QString &folder, const Arrival &arrival)
{
    return folder + '/' + arrival.id + '_' + arrival.fileName;
}

QString waitingPath(const ServerConfig &config, const Arrival &arrival)
{
    return pathIn(config.compressedFolder, arrival) + wholeMark;
}

template <typename Arrivals>
auto withId(Arrivals &arrivals, const QString &id)
{
    return std::find_if(arrivals.begin(), arrivals.end(), [&](const Arrival &arrival) { return arrival.id == id; });
}

} // namespace

QString Arrival::statusName() const
{
    return QStringList{"queued", "running", "done", "failed", "cancelled"}.at(static_cast<int>(status));
}

Intake::Upload::Upload(Intake &intake)
    : m_intake(intake)
{
}

Intake::Upload::~Upload()
{
    const std::lock_guard lock(m_intake.m_mutex);
    m_intake.m_uploading -= m_isAccepted ? 0 : 1;
}

void Intake::Upload::begin(const QString &fileName)
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}._-])");
    const QString name = QString(fileName).replace('\\', '/').section('/', -1).right(longestName).replace(unsafe, "_");
    m_arrival = {newId(), name.isEmpty() ? "upload" : name};
    m_file.emplace(waitingPath(m_intake.m_config, m_arrival));
}

void Intake::Upload::write(QByteArrayView bytes)
{
    if (m_file)
        m_file->write(bytes);
}

Arrival Intake::Upload::accept()
{
    if (m_file)
        m_file->commit();
    if (!platform::syncFolder(m_intake.m_config.compressedFolder))
        throw Failure(Tr::tr("The upload cannot be written to disk."));
    const std::lock_guard lock(m_intake.m_mutex);
    --m_intake.m_uploading;
    m_intake.m_queue.push_back(m_arrival);
    m_intake.m_changed.notify_all();
    m_isAccepted = true;
    return m_arrival;
}

Intake::Intake(ServerConfig config, Listener onEnded)
    : m_config(std::move(config))
    , m_onEnded(std::move(onEnded))
    , m_lock(m_config.compressedFolder + "/.lock")
{
    const QString database = databasePath(m_config.load.database);
    const QSet<QString> folders{m_config.compressedFolder, m_config.processedFolder, m_config.failedFolder};
    if (folders.size() < 3)
        throw Failure(Tr::tr("The folders for uploads, processed files and failed ones must be three different ones."));
    for (const QString &folder : folders) {
        if (!QDir().mkpath(folder) || !QFileInfo(folder).isWritable())
            throw Failure(Tr::tr("The folder cannot be created, or is read-only."), {.file = folder});
    }
    if (Progress progress; QFileInfo::exists(database))
        const Reader trial(database, progress);
    else if (!QFileInfo(QFileInfo(database).path()).isWritable())
        throw Failure(Tr::tr("The database's folder does not exist, or is read-only."), {.file = database});
    m_lock.setStaleLockTime(std::chrono::seconds(1));
    if (!m_lock.tryLock(0))
        throw Failure(Tr::tr("Another server uses this folder."), {.file = m_config.compressedFolder});
    takeUpLeftovers();
    m_worker = std::jthread([this] { work(); });
}

Intake::~Intake()
{
    stop();
}

void Intake::takeUpLeftovers()
{
    static const QRegularExpression ours(R"(^(\d{8}-\d{9}-[0-9a-f]{16})_(.+)$)");
    QDir folder(m_config.compressedFolder);
    for (const QString &name : folder.entryList(QDir::Files, QDir::Name)) {
        const QRegularExpressionMatch match = ours.match(name);
        if (match.hasMatch() && !name.endsWith(wholeMark))
            folder.remove(name);
        else if (match.hasMatch())
            m_queue.push_back({match.captured(1), match.captured(2).chopped(wholeMark.size())});
    }
}

std::unique_ptr<Intake::Upload> Intake::beginUpload()
{
    const std::lock_guard lock(m_mutex);
    if (m_stops || m_uploading + std::ssize(m_queue) >= m_config.queueLength)
        return nullptr;
    ++m_uploading;
    return std::make_unique<Upload>(*this);
}

void Intake::work()
{
    for (std::unique_lock lock(m_mutex);;) {
        m_changed.wait(lock, [this] { return m_stops || !m_queue.empty(); });
        if (m_stops)
            return;
        m_queue.front().status = Status::Running;
        const Arrival arrival = m_queue.front();
        LoadOptions options = m_config.load;
        options.sources = QStringList{waitingPath(m_config, arrival)};
        options.sourceName = pathIn(m_config.processedFolder, arrival); // Where its raw text will be.
        options.waitSeconds = Database::untilCancelled;                 // A locked database fills the queue.
        options.askPassword = nullptr;
        options.fileName = arrival.fileName;
        m_isCancelledByClient = false;
        m_job = std::make_unique<LoadJob>(options);
        lock.unlock();
        const LoadReport report = m_job->report().loads.at(0);
        lock.lock();
        m_job.reset();
        if (report.load.status == LoadStatus::Cancelled && !m_isCancelledByClient)
            return;
        lock.unlock();
        const Arrival ended = fileAway(arrival, report);
        m_onEnded(ended);
        lock.lock();
        m_totals.loaded += report.alreadyLoaded ? 0 : ended.loaded;
        m_totals.rejected += report.alreadyLoaded ? 0 : ended.rejected;
        m_queue.pop_front();
        end(ended);
    }
}

/// Only after the commit. A file that cannot be moved stays, and the next start finds that it is loaded already.
Arrival Intake::fileAway(Arrival arrival, const LoadReport &report) const
{
    QFile file(waitingPath(m_config, arrival));
    QDir().mkpath(report.failure ? m_config.failedFolder : m_config.processedFolder); // Someone may have tidied up.
    arrival.seconds = report.run.seconds;
    if (report.load.status == LoadStatus::Cancelled) {
        arrival.status = Status::Cancelled;
        file.remove();
    } else if (report.failure) {
        arrival.status = Status::Failed;
        arrival.inputIsAtFault = report.inputIsAtFault;
        arrival.outcome = QJsonDocument(problemJson(*report.failure)).toJson(QJsonDocument::Compact);
        const QString path = pathIn(m_config.failedFolder, arrival);
        if (QFile reason(path + ".reason.json"); file.rename(path) && reason.open(QIODevice::WriteOnly))
            reason.write(arrival.outcome + '\n');
    } else {
        arrival.status = Status::Done;
        arrival.load = report.load.id;
        arrival.loaded = report.load.loaded;
        arrival.rejected = report.load.rejected;
        arrival.outcome = QJsonDocument(loadedJson(report)).toJson(QJsonDocument::Compact);
        file.rename(pathIn(m_config.processedFolder, arrival));
    }
    return arrival;
}

void Intake::end(const Arrival &arrival)
{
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

void Intake::cancel(const QString &id)
{
    const std::lock_guard lock(m_mutex);
    const auto found = withId(m_queue, id);
    if (found != m_queue.end() && found->status == Status::Queued) {
        Arrival arrival = *found;
        m_queue.erase(found);
        arrival.status = Status::Cancelled;
        QFile::remove(waitingPath(m_config, arrival));
        end(arrival);
    } else if (found != m_queue.end() && m_job) {
        m_isCancelledByClient = true;
        m_job->cancel();
    }
}

void Intake::stop()
{
    const std::lock_guard lock(m_mutex);
    m_stops = true;
    if (m_job)
        m_job->cancel();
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
