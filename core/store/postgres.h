#pragma once

#include "base/failure.h"
#include "base/handle.h"
#include "base/progress.h"

#include <QSqlDatabase>

#include <functional>
#include <thread>

struct pg_conn;
struct pg_result;

namespace sluice {

/// The server has gone, or cannot be reached. Another try may find it again.
class ConnectionLost : public Failure {
public:
    using Failure::Failure;
};

/// What is particular to a PostgreSQL connection: its set-up, errors, locks, cancelling and COPY.
class Postgres {
public:
    /// Opens `connection`. While `isCancellable`, a request to cancel interrupts a running statement.
    Postgres(QSqlDatabase &connection, const QString &address, Progress &progress,
             const std::atomic<bool> &isCancellable, int waitSeconds);
    ~Postgres();
    Q_DISABLE_COPY_MOVE(Postgres)

    pg_conn *native() const { return m_native; }
    const QString &schema() const { return m_schema; }

    bool isSchemaChosen() const { return m_isSchemaChosen; }

    /// Unless it is there, so that it needs no right to create one.
    void createSchema();

    /// Any number of statements, in one round trip.
    void execute(const QString &sql);
    /// `sql` is a COPY FROM STDIN.
    void copyIn(const QString &sql, std::string_view data);
    /// `sql` is a COPY TO STDOUT, whose rows `take` gets one by one.
    void copyOut(const QString &sql, const std::function<void(std::string_view)> &take);

    enum class Share { With, Alone };
    /// Advisory locks are named within the schema. Waiting for one has no time limit, since another Sluice has it.
    QString lockingUntilCommit(const QString &name, Share share) const
    {
        return locking("pg_advisory_xact_lock", name, share);
    }
    void lockUntilClosed(const QString &name, Share share);
    bool isHeld(const QString &name) { return hasLock(name, true); }
    bool isAwaited(const QString &name) { return hasLock(name, false); }
    qint64 keyOf(const QString &name) const;

    /// Throws Refused where a row is at fault, ConnectionLost, Cancelled, or else Failure.
    [[noreturn]] void fail(const QString &state, const QString &message) const;
    void check(const pg_result *result) const;

private:
    QString locking(const QString &function, const QString &name, Share share) const;
    bool hasLock(const QString &name, bool isGranted);
    QString valueOf(const QString &sql);
    void finishCommand();

    QString m_address;
    Progress &m_progress;
    const std::atomic<bool> &m_isCancellable;
    int m_waitSeconds;
    pg_conn *m_native = nullptr;
    QString m_schema;
    bool m_isSchemaChosen = false;
    std::jthread m_canceller;
};

} // namespace sluice
