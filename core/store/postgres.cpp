#include "store/postgres.h"

#include "base/text.h"
#include "source/content_hash.h"
#include "store/address.h"
#include "store/database.h"

#include <QRegularExpression>
#include <QSqlDriver>
#include <QSqlError>

#include <condition_variable>

#include <libpq-fe.h>

namespace sluice {
namespace {

using Result = Handle<PGresult, PQclear>;

/// Qt turns semicolons in these into spaces, so the password goes by itself.
QString connectOptions(const QMap<QString, QString> &given)
{
    QMap<QString, QString> options{
        {"fallback_application_name", "sluice"}, {"keepalives_idle", "30"}, {"keepalives_interval", "10"}};
    if (!qEnvironmentVariableIsSet("PGCONNECT_TIMEOUT"))
        options["connect_timeout"] = "10";
    options.insert(given);
    options.remove("password");
    QStringList pairs;
    for (auto option = options.cbegin(); option != options.cend(); ++option)
        pairs << option.key() + "='" + QString(option.value()).replace('\\', "\\\\").replace('\'', "\\'") + '\'';
    return pairs.join(' ');
}

/// The lines after the first can quote a whole row.
QString firstLineOf(const QString &message)
{
    static const QRegularExpression severity("^(ERROR|FATAL): +");
    return message.section('\n', 0, 0).remove(severity).trimmed();
}

} // namespace

Postgres::Postgres(QSqlDatabase &connection, const QString &address, Progress &progress,
                   const std::atomic<bool> &isCancellable, int waitSeconds)
    : m_address(address)
    , m_progress(progress)
    , m_isCancellable(isCancellable)
    , m_waitSeconds(std::max(1, waitSeconds))
{
    if (!connection.isValid())
        throw Failure(Tr::tr("Qt's PostgreSQL driver is not installed. In Debian it is libqt6sql6-psql."));
    const PostgresAddress parts = PostgresAddress::of(address);
    connection.setPassword(parts.options.value("password"));
    connection.setConnectOptions(connectOptions(parts.options));
    connection.setNumericalPrecisionPolicy(QSql::HighPrecision);
    if (!connection.open())
        throw ConnectionLost(
            Tr::tr("PostgreSQL cannot be reached: %1").arg(firstLineOf(connection.lastError().databaseText())),
            {.file = address});
    m_native = *static_cast<PGconn *const *>(connection.driver()->handle().constData());
    PQsetNoticeProcessor(
        m_native, [](void *, const char *) {}, nullptr);

    m_isSchemaChosen = !parts.schema.isEmpty();
    m_schema = parts.schema.isEmpty() ? valueOf("SELECT current_schema()") : parts.schema;
    if (m_schema.isEmpty())
        throw Failure(Tr::tr("No schema is on the search path. Add ?schema=NAME to the address."), {.file = address});
    execute(QStringLiteral("SELECT set_config('search_path', %1 || ', ' || current_setting('search_path'), false);"
                           " SET lock_timeout = '%2s'; SET standard_conforming_strings = on; SET TimeZone = 'UTC';"
                           " SET default_transaction_isolation = 'read committed'; SET extra_float_digits = 3;"
                           " SET IntervalStyle = 'postgres'; SET bytea_output = 'hex'; SET jit = off")
                .arg('E' + Database::literal(Database::quoted(m_schema)).replace('\\', "\\\\"),
                     QString::number(m_waitSeconds)));

    m_canceller = std::jthread(
        [this, cancel = std::shared_ptr<PGcancel>(PQgetCancel(m_native), PQfreeCancel)](const std::stop_token &stop) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            for (std::condition_variable_any idle;
                 !idle.wait_for(lock, stop, std::chrono::milliseconds(100), [&] { return stop.stop_requested(); });) {
                if (std::array<char, 256> error{}; m_isCancellable && m_progress.cancelRequested)
                    PQcancel(cancel.get(), error.data(), static_cast<int>(error.size()));
            }
        });
}

Postgres::~Postgres() = default;

void Postgres::fail(const QString &state, const QString &message) const
{
    if (m_isCancellable)
        m_progress.throwIfCancelled();
    const QString said = firstLineOf(message);
    if (PQstatus(m_native) != CONNECTION_OK || state.startsWith("08") || state.startsWith("57P"))
        throw ConnectionLost(Tr::tr("The connection to PostgreSQL was lost: %1").arg(said), {.file = m_address});
    if (state.startsWith("22") || state.startsWith("23") || state == "54000" || state == "P0001" || state == "44000")
        throw Refused(Tr::tr("The database refuses it: %1.").arg(said), {.file = m_address});
    const QString cause = state == "55P03" ? Database::lockedMessage() : Tr::tr("The database reports: %1").arg(said);
    if (state == "42601")
        throw MalformedSql(cause, {.file = m_address});
    if (state == "42883")
        throw NotForTheseTypes(cause, {.file = m_address});
    if (state == "42703" || state == "42P01" || state == "42704")
        throw NotThere(cause, {.file = m_address});
    throw Failure(cause, {.file = m_address});
}

void Postgres::check(const PGresult *result) const
{
    const ExecStatusType status = PQresultStatus(result);
    if (status != PGRES_FATAL_ERROR && status != PGRES_BAD_RESPONSE)
        return;
    const char *message = result ? PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY) : nullptr;
    fail(result ? PQresultErrorField(result, PG_DIAG_SQLSTATE) : "",
         QString::fromUtf8(message ? message : PQerrorMessage(m_native)));
}

QString Postgres::valueOf(const QString &sql)
{
    const Result result(PQexec(m_native, sql.toUtf8()));
    check(result.get());
    return PQntuples(result.get()) > 0 ? QString::fromUtf8(PQgetvalue(result.get(), 0, 0)) : QString();
}

void Postgres::execute(const QString &sql)
{
    valueOf(sql);
}

void Postgres::createSchema()
{
    if (valueOf("SELECT 1 FROM pg_namespace WHERE nspname = " + Database::literal(m_schema)).isEmpty())
        execute("CREATE SCHEMA " + Database::quoted(m_schema));
}

void Postgres::finishCommand()
{
    const Result first(PQgetResult(m_native));
    while (PQstatus(m_native) == CONNECTION_OK && Result(PQgetResult(m_native))) { }
    check(first.get());
}

void Postgres::copyIn(const QString &sql, std::string_view data)
{
    constexpr size_t partBytes = 65536;
    execute(sql);
    for (size_t at = 0; at < data.size(); at += partBytes) {
        if (PQputCopyData(m_native, data.data() + at, static_cast<int>(std::min(partBytes, data.size() - at))) != 1)
            break;
    }
    PQputCopyEnd(m_native, nullptr);
    finishCommand();
}

void Postgres::copyOut(const QString &sql, const std::function<void(std::string_view)> &take)
{
    execute(sql);
    char *row = nullptr;
    for (int size = 0; (size = PQgetCopyData(m_native, &row, 0)) > 0;) {
        const Handle<char, PQfreemem> owned(row);
        take({row, static_cast<size_t>(size)});
    }
    finishCommand();
}

qint64 Postgres::keyOf(const QString &name) const
{
    ContentHash hash;
    hash.add(("sluice/" + m_schema + '/' + name).toStdString());
    return static_cast<qint64>(hash.brief() >> 1U);
}

QString Postgres::locking(const QString &function, const QString &name, Share share) const
{
    return QStringLiteral("SET LOCAL lock_timeout = 0; SELECT %1%2(%3); SET LOCAL lock_timeout = '%4s'")
        .arg(function, share == Share::With ? "_shared" : "", QString::number(keyOf(name)),
             QString::number(m_waitSeconds));
}

void Postgres::lockUntilClosed(const QString &name, Share share)
{
    const Phase before = m_progress.phase.exchange(Phase::WaitingForLoad);
    execute(locking("pg_advisory_lock", name, share));
    m_progress.phase = before;
}

bool Postgres::hasLock(const QString &name, bool isGranted)
{
    const qint64 key = keyOf(name);
    return !valueOf(
                QStringLiteral("SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND classid = %1 AND objid = %2 AND "
                               "granted = %3"
                               " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())")
                    .arg(QString::number(key >> 32), QString::number(key & 0xFFFF'FFFF), isGranted ? "true" : "false"))
                .isEmpty();
}

} // namespace sluice
