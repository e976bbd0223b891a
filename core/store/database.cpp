#include "store/database.h"

#include "base/text.h"
#include "store/postgres.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>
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

/// Asked of a database in memory, since newer SQLites would wait for the lock on a file.
bool driverHasOurSqlite()
{
    static const bool isOurs = [] {
        const QString name = newConnectionName();
        const auto forget = qScopeGuard([&] { QSqlDatabase::removeDatabase(name); });
        QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", name);
        connection.setDatabaseName(":memory:");
        if (!connection.open())
            return false;
        QSqlQuery query("SELECT sqlite_source_id()", connection);
        return query.next() && query.value(0).toString() == QLatin1String(sqlite3_sourceid());
    }();
    return isOurs;
}

QVariant cellOf(const QSqlQuery &query, int column)
{
    const QVariant cell = query.isNull(column) ? QVariant() : query.value(column);
    return cell.typeId() == QMetaType::Int || cell.typeId() == QMetaType::ULongLong ? QVariant(cell.toLongLong())
                                                                                    : cell;
}

} // namespace

Database::Database(QString address, Access access, Progress &progress, int waitSeconds)
    : m_address(std::move(address))
    , m_progress(progress)
    , m_waitSeconds(waitSeconds)
    , m_registration{newConnectionName()}
    , m_connection(QSqlDatabase::addDatabase(isPostgresAddress(m_address) ? "QPSQL" : "QSQLITE", m_registration.name))
{
    if (isPostgresAddress(m_address))
        m_postgres = std::make_unique<Postgres>(m_connection, m_address, progress, m_cancellable, waitSeconds);
    else
        openSqlite(access);
}

void Database::openSqlite(Access access)
{
    if (access != Access::Create && !QFileInfo(m_address).isFile())
        throw Failure(Tr::tr("There is no such database."), {.file = m_address});
    if (access == Access::Create && !QFileInfo::exists(m_address)
        && m_address.contains(QRegularExpression(R"((?i)\.(csv|tsv|jsonl?|xml|xlsx|zip)$)")))
        throw Failure(Tr::tr("A load makes a database, such as data.sqlite. convert writes files like this one."),
                      {.file = m_address});
    // Readers open it for writing too, where they may: after a crash, the first to come has to roll the journal back.
    m_connection.setDatabaseName(m_address.isEmpty() ? QStringLiteral(":memory:")
                                                     : QFileInfo(m_address).absoluteFilePath());
    m_connection.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=%1").arg(m_waitSeconds * 1000));
    if (!m_connection.open())
        fail(SQLITE_CANTOPEN, m_connection.lastError().text());

    if (driverHasOurSqlite()) {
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
        if (m_native) // Otherwise a name in double quotes that is not there is taken for a text.
            sqlite3_db_config(m_native, SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
        m_waitingReaders.emplace(m_address);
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
    if ((code & 0xFF) == SQLITE_CONSTRAINT || (code & 0xFF) == SQLITE_MISMATCH)
        throw Refused(Tr::tr("The database refuses it: %1.").arg(message), {.file = m_address});
    const auto cause = [&] {
        switch (code & 0xFF) {
        case SQLITE_BUSY:
        case SQLITE_LOCKED:
            return lockedMessage();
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
    // SQLite has one code for all of these.
    if (message.contains(QRegularExpression("syntax error|incomplete input|unrecognized token")))
        throw MalformedSql(cause(), {.file = m_address});
    if (message.contains(QRegularExpression("no such (column|table)|column not present")))
        throw NotThere(cause(), {.file = m_address});
    throw Failure(cause(), {.file = m_address});
}

void Database::check(const QSqlError &error) const
{
    if (error.isValid() && m_postgres)
        m_postgres->fail(error.nativeErrorCode(), error.databaseText());
    if (error.isValid())
        fail(error.nativeErrorCode().toInt(), error.databaseText().isEmpty() ? error.text() : error.databaseText());
}

QString Database::lockedMessage()
{
    return Tr::tr("Another program keeps the database locked. Finish its query or transaction, and try again.");
}

Statement Database::prepare(const QString &sql)
{
    Statement query(m_connection);
    query.sql = sql;
    query.setForwardOnly(true);
    if (!m_postgres)
        query.prepare(sql);
    check(query.lastError());
    return query;
}

/// QPSQL binds by putting these same literals into an EXECUTE, which costs two more round trips.
QString Database::withValues(const QString &sql, const QVariantList &values) const
{
    QString filled;
    QChar quote;
    qsizetype used = 0;
    for (const QChar character : sql) {
        if (character == '\'' || character == '"')
            quote = quote.isNull() ? character : quote == character ? QChar() : quote;
        if (character != '?' || !quote.isNull() || used == values.size()) {
            filled += character;
            continue;
        }
        const QVariant &value = values[used++];
        if (value.typeId() == QMetaType::QString)
            filled += value.toString().isNull()
                          ? "NULL"
                          : literal(value.toString().replace(QChar(0), QChar::ReplacementCharacter));
        else if (value.typeId() == QMetaType::QByteArray)
            filled += value.toByteArray().isNull() ? "NULL" : "'\\x" + value.toByteArray().toHex() + '\'';
        else
            filled += value.isValid() ? '(' + value.toString() + ')' : "NULL";
    }
    return filled;
}

void Database::run(Statement &query, const QVariantList &values)
{
    if (m_postgres) {
        query.exec(withValues(query.sql, values));
    } else {
        for (int index = 0; index < values.size(); ++index)
            query.bindValue(index, values[index]);
        query.exec();
    }
    if (m_waitingReaders)
        m_waitingReaders->leave();
    check(query.lastError());
}

Statement Database::run(const QString &sql, const QVariantList &values)
{
    Statement query = prepare(sql);
    run(query, values);
    return query;
}

void Database::insert(const QString &into, const QList<QVariantList> &rows)
{
    if (rows.isEmpty())
        return;
    const QString start = "INSERT INTO " + into + " VALUES ";
    const QString places = "(?" + QString(", ?").repeated(rows[0].size() - 1) + ')';
    if (m_postgres) {
        QStringList all;
        for (const QVariantList &row : rows)
            all << withValues(places, row);
        return m_postgres->execute(start + all.join(','));
    }
    Statement statement = prepare(start + places);
    for (const QVariantList &row : rows)
        run(statement, row);
}

QString Database::trimmed(const QString &text) const
{
    return either("trim(" + text + ", char(32, 9, 10, 13))", "btrim(" + text + ", E' \\t\\n\\r')");
}

QSet<QString> Database::namesInUse()
{
    QSet<QString> names;
    for (const QVariantList &row :
         m_postgres ? rows(
             "WITH here AS (SELECT oid FROM pg_namespace WHERE nspname IN (?, 'pg_catalog'))"
             " SELECT relname FROM pg_class WHERE relnamespace IN (TABLE here) UNION ALL SELECT typname FROM pg_type"
             " WHERE typnamespace = to_regnamespace(quote_ident(?))",
             {m_postgres->schema(), m_postgres->schema()})
                    : rows("SELECT lower(name) FROM sqlite_master"))
        names << row[0].toString();
    return names;
}

QString Database::literal(const QString &text)
{
    return '\'' + QString(text).replace('\'', "''") + '\'';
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
    return next(query) ? cellOf(query, 0) : QVariant();
}

QList<QVariantList> Database::rows(const QString &sql, const QVariantList &values)
{
    QSqlQuery query = run(sql, values);
    const int width = query.record().count();
    QList<QVariantList> rows;
    while (next(query)) {
        QVariantList &row = rows.emplace_back();
        for (int column = 0; column < width; ++column)
            row << cellOf(query, column);
    }
    return rows;
}

QString Database::quoted(const QString &name)
{
    return '"' + QString(name).replace('"', "\"\"") + '"';
}

QStringList Database::quoted(QStringList names)
{
    for (QString &name : names)
        name = quoted(name);
    return names;
}

Transaction::Transaction(Database &database, Purpose purpose)
    : m_database(database)
{
    if (Postgres *server = database.postgres()) {
        // A commit that a crash takes back takes its checkpoint along, and the last one waits for all before it.
        const QString locking =
            server->lockingUntilCommit("shape", purpose == Writing ? Postgres::Share::Alone : Postgres::Share::With);
        auto undo = qScopeGuard([this] { rollBack(); });
        server->execute("BEGIN; " + locking + "; SET CONSTRAINTS ALL IMMEDIATE"
                        + (purpose == Appending ? "; SET LOCAL synchronous_commit = off" : ""));
        undo.dismiss();
        return;
    }
    m_database.run(purpose == Reading ? "BEGIN" : "BEGIN EXCLUSIVE");
    if (purpose == Reading)
        m_database.run("PRAGMA schema_version"); // The lock is taken by the first read.
}

Transaction::~Transaction()
{
    if (m_open)
        rollBack();
}

void Transaction::rollBack() noexcept
{
    try {
        if (Postgres *server = m_database.postgres())
            server->execute("ROLLBACK"); // Qt would log a warning where the server has gone.
        else
            m_database.run("ROLLBACK");
    } catch (...) { // After a full disk, an interrupt or a lost connection, the database has rolled back by itself.
    }
}

void Transaction::commit()
{
    m_database.run("COMMIT");
    m_open = false;
}

Savepoint::Savepoint(Database &database)
    : m_database(database)
{
    m_database.run("SAVEPOINT attempt");
}

Savepoint::~Savepoint()
{
    try {
        if (!m_isKept) {
            m_database.run("ROLLBACK TO attempt");
            keep();
        }
    } catch (...) { // The next statement fails alike.
    }
}

void Savepoint::keep()
{
    m_database.run("RELEASE attempt");
    m_isKept = true;
}

} // namespace sluice
