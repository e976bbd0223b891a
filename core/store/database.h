#pragma once

#include "base/failure.h"
#include "store/address.h"
#include "store/load_lock.h"

#include <QSet>
#include <QSqlDatabase>
#include <QSqlQuery>

#include <memory>

struct sqlite3;

namespace sluice {

class Postgres;

/// The database does not take a row, for a constraint or for what is in it.
class Refused : public Failure {
public:
    using Failure::Failure;
};

class MalformedSql : public Failure {
public:
    using Failure::Failure;
};

/// A table or column that is named is not there.
class NotThere : public Failure {
public:
    using Failure::Failure;
};

/// PostgreSQL knows a function or an operator by the types that it is given.
class NotForTheseTypes : public NotThere {
public:
    using NotThere::NotThere;
};

/// A statement with a ? for each value.
struct Statement : QSqlQuery {
    using QSqlQuery::QSqlQuery;
    QString sql;
};

/// One connection, used by the thread that opened it. Every error throws Failure.
class Database {
public:
    enum class Access { Read, Write, Create };

    static constexpr int usualWaitSeconds = 15;
    static constexpr int untilCancelled = 1'000'000; ///< As `waitSeconds`.

    /// Waits up to `waitSeconds` for a lock that another program holds. An empty address gives a database in memory.
    Database(QString address, Access access, Progress &progress, int waitSeconds);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString &address() const { return m_address; }
    /// Nothing for SQLite.
    Postgres *postgres() const { return m_postgres.get(); }
    QString either(const QString &forSqlite, const QString &forPostgres) const
    {
        return m_postgres ? forPostgres : forSqlite;
    }
    /// SQL for a text without the white space around it.
    QString trimmed(const QString &text) const;
    /// Of all that a new table or view could clash with, in lower case.
    QSet<QString> namesInUse();

    Statement prepare(const QString &sql);
    void run(Statement &query, const QVariantList &values);
    Statement run(const QString &sql, const QVariantList &values = {});
    /// Like QSqlQuery::next(), which takes an error for the end.
    bool next(QSqlQuery &query) const;
    /// The first column of the first row; not valid where there is none, or it is NULL.
    QVariant value(const QString &sql, const QVariantList &values = {});
    QList<QVariantList> rows(const QString &sql, const QVariantList &values = {});

    /// `into` is a table, with or without a list of columns.
    void insert(const QString &into, const QList<QVariantList> &rows);

    /// While set, a request to cancel interrupts a running statement.
    void setCancellable(bool cancellable) { m_cancellable = cancellable; }
    /// Nothing where Qt's driver is built on another copy of SQLite than Sluice is.
    sqlite3 *native() const { return m_native; }
    sqlite3 *requireNative() const;
    [[noreturn]] void fail(int code, const QString &message) const;

    static QString quoted(const QString &name);
    static QStringList quoted(QStringList names);
    static QString literal(const QString &text);
    static QString lockedMessage();

private:
    void openSqlite(Access access);
    QString withValues(const QString &sql, const QVariantList &values) const;
    bool waitForLock(int tries);
    void check(const QSqlError &error) const;

    /// Removes the connection after the last handle to it has gone, also when opening throws.
    struct Registration {
        QString name;
        ~Registration() { QSqlDatabase::removeDatabase(name); }
    };

    QString m_address;
    Progress &m_progress;
    int m_waitSeconds;
    std::optional<WaitingReaders> m_waitingReaders; ///< Of a connection that only reads.
    std::atomic<bool> m_cancellable = true;
    Registration m_registration;
    QSqlDatabase m_connection;
    sqlite3 *m_native = nullptr;
    std::unique_ptr<Postgres> m_postgres;
};

class Transaction {
public:
    /// Writing takes the whole database at once, so that waiting for a reader never happens with changed pages piling
    /// up. On PostgreSQL it keeps out only other Sluices, and Appending, which changes no table's shape, not even
    /// those.
    enum Purpose { Writing, Appending, Reading };

    explicit Transaction(Database &database, Purpose purpose = Writing);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit();

private:
    void rollBack() noexcept;

    Database &m_database;
    bool m_open = true;
};

/// Takes back what was done during its life, unless that is kept.
class Savepoint {
public:
    explicit Savepoint(Database &database);
    ~Savepoint();
    Q_DISABLE_COPY_MOVE(Savepoint)

    void keep();

private:
    Database &m_database;
    bool m_isKept = false;
};

} // namespace sluice
