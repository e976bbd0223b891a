#include "store/database.h"

#include "base/text.h"

#include <QFileInfo>
#include <QSqlDriver>
#include <QSqlError>
#include <QSqlRecord>

#include <sqlite3.h>

#include <thread>

using namespace std::chrono_literals;

namespace sluice {
namespace {

constexpr auto lockPoll = 2ms;
constexpr auto waitWorthMentioning = 300ms;

QString newConnectionName()
{
    // Counting allocations takes a lock for each of them. A sort holds so many pages, and ours are large.
    [[maybe_unused]] static const int configured =
        sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0) | sqlite3_config(SQLITE_CONFIG_PMASZ, 64);
    static std::atomic<int> count = 0;
    return QStringLiteral("sluice-%1").arg(++count);
}

} // namespace

Database::Database(QString path, Access access, Progress &progress, int waitSeconds)
    : m_path(std::move(path))
    , m_progress(progress)
    , m_waitSeconds(waitSeconds)
    , m_registration{newConnectionName()}
    , m_connection(QSqlDatabase::addDatabase("QSQLITE", m_registration.name))
{
    if (access != Access::Create && !QFileInfo(m_path).isFile())
        throw Failure(Tr::tr("There is no such database."), {.file = m_path});
    // Readers open it for writing too, where they may: after a crash, the first to come has to roll the journal back.
    m_connection.setDatabaseName(m_path.isEmpty() ? QStringLiteral(":memory:") : QFileInfo(m_path).absoluteFilePath());
    m_connection.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=%1").arg(waitSeconds * 1000));
    if (!m_connection.open())
        fail(SQLITE_CANTOPEN, m_connection.lastError().text());

    if (value("SELECT sqlite_source_id()").toString() == QLatin1String(sqlite3_sourceid())) {
        m_native = *static_cast<sqlite3 *const *>(m_connection.driver()->handle().constData());
        sqlite3_busy_handler(
            m_native, [](void *self, int tries) -> int { return static_cast<Database *>(self)->waitForLock(tries); },
            this);
        sqlite3_progress_handler(
            m_native, 20'000,
            [](void *self) -> int {
                const auto &database = *static_cast<Database *>(self);
                return database.m_cancellable && database.m_progress.cancelRequested;
            },
            this);
    }
    if (access == Access::Read) {
        m_waitingReaders.emplace(m_path);
        run("PRAGMA query_only = ON");
        return;
    }
    // The page size takes effect only in a new file. The journal mode is left as it is: WAL writes every page twice.
    run("PRAGMA page_size = 32768");
    run("PRAGMA synchronous = FULL");
    run("PRAGMA secure_delete = FAST");
    run("PRAGMA legacy_alter_table = ON"); // Renaming one of our tables must not rewrite a user's views.
}

Database::~Database() = default;

bool Database::waitForLock(int tries)
{
    const bool waitsForLoad = m_waitingReaders && m_waitingReaders->join();
    if ((tries * lockPoll >= std::chrono::seconds(m_waitSeconds) && !waitsForLoad)
        || (m_progress.cancelRequested && (m_cancellable || tries * lockPoll > 1s)))
        return false;
    const Phase before = m_progress.phase;
    if (tries * lockPoll >= waitWorthMentioning)
        m_progress.phase = Phase::WaitingForDatabase;
    std::this_thread::sleep_for(lockPoll);
    m_progress.phase = before;
    return true;
}

void Database::fail(int code, const QString &message) const
{
    if (m_cancellable)
        m_progress.throwIfCancelled();
    const auto cause = [&] {
        switch (code & 0xFF) {
        case SQLITE_BUSY:
        case SQLITE_LOCKED:
            return Tr::tr("Another program keeps the database locked. Finish its query or transaction, and try again.");
        case SQLITE_NOTADB:
            return Tr::tr("The file is not a SQLite database. It was left as it is.");
        case SQLITE_FULL:
            return Tr::tr("The disk is full.");
        case SQLITE_IOERR:
            return Tr::tr("The database cannot be written or read (%1). Is the disk full?").arg(message);
        case SQLITE_READONLY:
            return Tr::tr("The database or its folder is read-only.");
        case SQLITE_CANTOPEN:
            return Tr::tr("The database cannot be opened. Does its folder exist, and may you write to it?");
        default:
            return Tr::tr("The database reports: %1").arg(message);
        }
    };
    throw Failure(cause(), {.file = m_path});
}

void Database::check(const QSqlError &error) const
{
    if (error.isValid())
        fail(error.nativeErrorCode().toInt(), error.databaseText().isEmpty() ? error.text() : error.databaseText());
}

QSqlQuery Database::prepare(const QString &sql)
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    query.prepare(sql);
    check(query.lastError());
    return query;
}

void Database::run(QSqlQuery &query, const QVariantList &values)
{
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    query.exec();
    if (m_waitingReaders)
        m_waitingReaders->leave();
    check(query.lastError());
}

QSqlQuery Database::run(const QString &sql, const QVariantList &values)
{
    QSqlQuery query = prepare(sql);
    run(query, values);
    return query;
}

bool Database::next(QSqlQuery &query) const
{
    if (query.next())
        return true;
    check(query.lastError());
    return false;
}

sqlite3 *Database::requireNative() const
{
    if (!m_native)
        throw Failure(Tr::tr("This needs a Qt whose SQLite driver is built on the same SQLite library as Sluice."));
    return m_native;
}

QVariant Database::value(const QString &sql, const QVariantList &values)
{
    QSqlQuery query = run(sql, values);
    return next(query) && !query.isNull(0) ? query.value(0) : QVariant();
}

QList<QVariantList> Database::rows(const QString &sql, const QVariantList &values)
{
    QSqlQuery query = run(sql, values);
    const int width = query.record().count();
    QList<QVariantList> rows;
    while (next(query)) {
        QVariantList &row = rows.emplace_back();
        for (int column = 0; column < width; ++column)
            row << (query.isNull(column) ? QVariant() : query.value(column));
    }
    return rows;
}

QString Database::quoted(const QString &name)
{
    return '"' + QString(name).replace('"', "\"\"") + '"';
}

Transaction::Transaction(Database &database, Purpose purpose)
    : m_database(database)
{
    m_database.run(purpose == Writing ? "BEGIN EXCLUSIVE" : "BEGIN");
    if (purpose == Reading)
        m_database.run("PRAGMA schema_version"); // The lock is taken by the first read.
}

Transaction::~Transaction()
{
    try {
        if (m_open)
            m_database.run("ROLLBACK");
    } catch (...) { // After a full disk or an interrupt, SQLite has rolled back by itself.
    }
}

void Transaction::commit()
{
    m_database.run("COMMIT");
    m_open = false;
}

} // namespace sluice
