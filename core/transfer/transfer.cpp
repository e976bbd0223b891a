#include "transfer/transfer.h"

#include "base/files.h"
#include "base/platform.h"
#include "job/report.h"
#include "source/content_hash.h"
#include "store/postgres.h"
#include "transfer/destination.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QUrl>
#include <QUuid>

#include <condition_variable>

namespace sluice {
namespace {

using Kind = TransferOptions::Destination;

constexpr size_t rejectsReported = 100;
constexpr std::chrono::seconds patienceWithServers{60};

/// Reads on a thread and a connection of its own, one block ahead.
class BlockQueue {
public:
    BlockQueue(const TransferOptions &options, const TransferPosition &position)
        : m_thread([this, &options, position] { read(options, position); })
    {
    }
    ~BlockQueue()
    {
        const std::lock_guard lock(m_mutex);
        m_reading.cancelRequested = true;
        m_changed.notify_all();
    }
    Q_DISABLE_COPY_MOVE(BlockQueue)

    std::optional<RowBlock> next(const Progress &progress)
    {
        std::unique_lock lock(m_mutex);
        do
            progress.throwIfCancelled();
        while (!m_changed.wait_for(lock, std::chrono::milliseconds(50), [this] { return m_ready || m_hasEnded; }));
        if (!m_ready && m_failure)
            std::rethrow_exception(m_failure);
        m_changed.notify_all();
        return std::exchange(m_ready, std::nullopt);
    }

private:
    void read(const TransferOptions &options, const TransferPosition &position)
    {
        std::exception_ptr failure;
        try {
            RangeReader(options, m_reading).read(position, [this](RowBlock block) {
                std::unique_lock lock(m_mutex);
                m_changed.wait(lock, [this] { return !m_ready || m_reading.cancelRequested; });
                m_reading.throwIfCancelled();
                m_ready = std::move(block);
                m_changed.notify_all();
            });
        } catch (...) {
            failure = std::current_exception();
        }
        const std::lock_guard lock(m_mutex);
        m_failure = failure;
        m_hasEnded = true;
        m_changed.notify_all();
    }

    Progress m_reading;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::optional<RowBlock> m_ready;
    bool m_hasEnded = false;
    std::exception_ptr m_failure;
    std::jthread m_thread;
};

/// All that decides which rows go where.
QString identityOf(const TransferOptions &options)
{
    const QMap<QString, QString> server =
        isPostgresAddress(options.from) ? PostgresAddress::of(options.from).options : QMap<QString, QString>();
    const QString from = isPostgresAddress(options.from)
                             ? QStringList{server["host"], server.value("port", "5432"), server["dbname"],
                                           PostgresAddress::of(options.from).schema}
                                   .join(' ')
                             : RowSource::shown(options.from);
    // A file's name may have the date in it, while its watermark goes on.
    const QFileInfo file(options.to);
    const QString to = options.destination() == Kind::Http ? options.to
                       : options.destination() == Kind::File
                           ? file.absolutePath() + '/' + file.fileName().remove(QRegularExpression(R"(\d)"))
                           : options.into.name;
    ContentHash hash;
    hash.add((QStringList{from, options.table, options.query, options.select, options.where, options.key.join(','), to}
              + options.into.mappings())
                 .join('\n')
                 .toStdString());
    return hash.hex();
}

void beginRun(TransferLog &log, const TransferOptions &options, RangeReader &source, bool startsOver)
{
    source.requireSoundKey();
    const std::vector<RowValue> reached = startsOver   ? std::vector<RowValue>()
                                          : log.isDone ? log.position.upToWatermark
                                                       : log.position.aboveWatermark;
    const std::vector<RowValue> greatest = source.greatestWatermark();
    const bool hasNone = !greatest.empty() && greatest[0].kind == ValueKind::Null;
    log.position = {{}, reached, hasNone && !reached.empty() ? reached : greatest};
    log.run = QUuid::createUuid().toString(QUuid::Id128);
    log.isDone = false;
    log.watermark = options.watermark;
    log.sendsAgain = options.again || !options.watermark.isEmpty();
}

void attempt(const TransferOptions &options, TransferReport &report, bool &hasConnected, Progress &progress)
{
    const Kind kind = options.destination();
    RangeReader source(options, progress);
    if (!source.hasKey() && kind == Kind::Database && isSameFile(options.from, options.to))
        throw Failure(Tr::tr("Within one SQLite file, a view or query needs --key."));
    // A file is written whole each time, so only its watermark needs remembering.
    const bool remembers = kind != Kind::File || !options.watermark.isEmpty();
    report.rejectsAreIn = kind == Kind::Database ? report.destination
                          : remembers            ? databaseAddress(options.stateFile)
                                                 : QString();
    const QString id = identityOf(options);
    std::optional<LoadLock> turn;
    if (remembers && !isPostgresAddress(report.rejectsAreIn))
        turn.emplace(report.rejectsAreIn + (kind == Kind::Database ? QString() : '.' + id.left(8)), progress);
    Database database(report.rejectsAreIn, Database::Access::Create, progress, Database::untilCancelled);
    hasConnected = true;
    if (database.postgres())
        database.postgres()->lockUntilClosed(id, Postgres::Share::Alone);
    else
        database.run("PRAGMA foreign_keys = ON");

    std::optional<Transaction> transaction(std::in_place, database);
    TransferLog log(database, id, report.source, report.destination);
    const bool startsOver =
        options.again || log.run.isEmpty() || (kind == Kind::Database && !Relation::find(database, options.into.name));
    if (!startsOver && log.watermark.compare(options.watermark, Qt::CaseInsensitive) != 0)
        throw Failure(Tr::tr("These rows were sent there before, with another watermark or none. Add --again once, to "
                             "send them all anew."));
    const bool resumes = !startsOver && !log.isDone && kind != Kind::File;
    report.wasDoneAlready = log.isDone && options.watermark.isEmpty() && !startsOver;
    report.wasResumed |= resumes && !log.position.afterKey.empty();
    if (!resumes && !report.wasDoneAlready)
        beginRun(log, options, source, startsOver);
    if (log.position.afterKey.empty() && !report.wasDoneAlready)
        log.transferred = log.rejected = 0;
    report.transferred = log.transferred;
    report.rejected = log.rejected;
    if (report.wasDoneAlready)
        return;
    const std::unique_ptr<Destination> destination =
        kind == Kind::Database ? openTableDestination(database, options, source, log.sendsAgain)
        : kind == Kind::File   ? openFileDestination(options, source.columns())
                               : openHttpDestination(options, source.columns(), progress);
    const auto commit = [&] {
        transaction->commit();
        transaction.reset();
    };
    log.save();
    commit();

    // With no key there is no place to go on from, so a table gets all rows or none, and an endpoint gets the same
    // requests again.
    const bool commitsBlocks = source.hasKey() && kind != Kind::File;
    std::vector<TransferReject> rejects;
    RowSpeller speller(source.columns());
    progress.phase = Phase::Loading;
    for (BlockQueue blocks(options, log.position); const std::optional<RowBlock> block = blocks.next(progress);) {
        if (!transaction && kind == Kind::Database)
            transaction.emplace(database, Transaction::Appending);
        const qint64 rejectedBefore = log.rejected;
        destination->send(
            *block, log.run + '/' + QString::number(log.transferred + log.rejected),
            [&](size_t row, const QString &reason) {
                if (++log.rejected > options.mostFailed)
                    throw Failure(Tr::tr("More rows are refused than the %1 that --max-failed allows. The latest: %2")
                                      .arg(formatCount(options.mostFailed), reason));
                rejects.push_back({reason, toQString(speller.asJson(*block, row))});
                if (report.firstRejects.size() < rejectsReported)
                    report.firstRejects.push_back(rejects.back());
            });
        progress.records = log.transferred += std::ssize(*block) - (log.rejected - rejectedBefore);
        progress.rejects = log.rejected;
        if (!commitsBlocks)
            continue;
        if (!transaction)
            transaction.emplace(database);
        log.position.afterKey = block->key;
        log.save(std::exchange(rejects, {}));
        commit();
        report.transferred = log.transferred;
    }
    if (!transaction)
        transaction.emplace(database);
    destination->finish();
    if (database.postgres())
        database.run("SET LOCAL synchronous_commit TO DEFAULT");
    log.isDone = true;
    log.save(rejects);
    commit();
    report.transferred = log.transferred;
    report.rejected = log.rejected;
}

} // namespace

Kind TransferOptions::destinationOf(const QString &to, std::optional<OutputFormat> format)
{
    if (to.startsWith("http://", Qt::CaseInsensitive) || to.startsWith("https://", Qt::CaseInsensitive))
        return Kind::Http;
    return !to.contains("://") && (to == "-" || format || OutputTarget::formatOf(to)) ? Kind::File : Kind::Database;
}

QString TransferOptions::shownDestination(const QString &to, std::optional<OutputFormat> format)
{
    const Kind kind = destinationOf(to, format);
    return kind == Kind::Database ? databaseAddress(to)
           : kind == Kind::File   ? to
                                  : QUrl(to).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
}

QList<TransferSetting> transferSettings()
{
    return {{"block-size", &TransferOptions::blockRows, 1, 10'000'000, Tr::tr("Most rows in a block")},
            {"max-failed", &TransferOptions::mostFailed, 0, 1'000'000'000, Tr::tr("Refused rows to tolerate")},
            {"per-request", &TransferOptions::perRequest, 1, 1'000'000, Tr::tr("Most rows in a request")},
            {"concurrency", &TransferOptions::concurrency, 1, 6, Tr::tr("Most requests at once")},
            {"retries", &TransferOptions::retries, 0, 1000, Tr::tr("Retries of a request")}};
}

TransferReport transfer(TransferOptions options, Progress &progress)
{
    const Wording wording(Wording::Record);
    QElapsedTimer clock;
    clock.start();
    const Kind kind = options.destination();
    options.into.name = options.into.name.isEmpty() ? options.table.section('.', -1) : options.into.name;
    if (options.table.isEmpty() == options.query.trimmed().isEmpty()
        || (kind == Kind::Database && options.into.name.isEmpty()))
        throw Failure(Tr::tr("Name a table, or else give a query and the table that it goes into."));
    if (kind == Kind::File)
        requireOtherThan(options.to, {options.from, options.stateFile});
    TransferReport report;
    report.source =
        RowSource::shown(options.from) + ", " + (options.table.isEmpty() ? Tr::tr("a query") : options.table);
    report.destination = TransferOptions::shownDestination(options.to, options.format);
    // After an interruption, only the requests that were under way are sent again.
    if (kind == Kind::Http)
        options.blockRows = std::min(options.blockRows, options.perRequest * options.concurrency);

    QDeadlineTimer giveUp(0);
    for (qint64 reached = -1;; std::this_thread::sleep_for(std::chrono::milliseconds(500))) {
        bool hasConnected = false;
        try {
            attempt(options, report, hasConnected, progress);
            break;
        } catch (const ConnectionLost &) {
            if (hasConnected && std::exchange(reached, report.transferred) != reached)
                giveUp.setRemainingTime(patienceWithServers);
            if (giveUp.hasExpired() || options.to == "-")
                throw;
        }
        progress.phase = Phase::Reconnecting;
        progress.throwIfCancelled();
    }
    report.seconds = static_cast<double>(clock.elapsed()) / 1000;
    return report;
}

QString TransferReport::describe() const
{
    if (wasDoneAlready)
        return Tr::tr("This transfer was done before, so nothing was sent. --again sends all rows once more.");
    QStringList sentences{Tr::tr("Sent to %1 in %2. Found %3 = %4 transferred + %5 rejected.")
                              .arg(destination, formatDuration(seconds), formatCount(transferred + rejected),
                                   formatCount(transferred), formatCount(rejected))};
    if (wasResumed)
        sentences << Tr::tr("It went on from an earlier attempt.");
    if (rejected > 0 && !rejectsAreIn.isEmpty())
        sentences << Tr::tr("The rejects are in the table sluice_transfer_rejects of %1.").arg(rejectsAreIn);
    return sentences.join(' ');
}

QJsonObject TransferReport::toJson() const
{
    QJsonArray reasons;
    for (const TransferReject &reject : firstRejects)
        reasons << QJsonObject{{"reason", reject.reason}};
    return {{"status", "done"},
            {"count", transferred + rejected},
            {"loaded", transferred},
            {"rejected", rejected},
            {"already_loaded", wasDoneAlready},
            {"resumed", wasResumed},
            {"source", source},
            {"destination", destination},
            {"elapsed_time", elapsedTimeText(seconds)},
            {"peak_memory_bytes", platform::peakResidentBytes()},
            {"rejects", reasons}};
}

} // namespace sluice
