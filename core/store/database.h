#pragma once

#include "store/load_lock.h"

#include <QSqlDatabase>
#include <QSqlQuery>

struct sqlite3;

namespace sluice {

/// One connection, used by the thread that opened it. Every error throws Failure.
class Database {
public:
    enum class Access { Read, Write, Create };

    static constexpr int usualWaitSeconds = 15;
    static constexpr int untilCancelled = 1'000'000; ///< As `waitSeconds`.

    /// Waits up to `waitSeconds` for a lock that another program holds. An empty path gives a database in memory.
    Database(QString path, Access access, Progress &progress, int waitSeconds);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString &path() const { return m_path; }

    QSqlQuery prepare(const QString &sql);
    void run(QSqlQuery &query, const QVariantList &values);
    QSqlQuery run(const QString &sql, const QVariantList &values = {});
    /// Like QSqlQuery::next(), which takes an error for the end.
    bool next(QSqlQuery &query) const;
    /// The first column of the first row; not valid where there is none, or it is NULL.
    QVariant value(const QString &sql, const QVariantList &values = {});
    QList<QVariantList> rows(const QString &sql, const QVariantList &values = {});

    /// While set, a request to cancel interrupts a running statement.
    void setCancellable(bool cancellable) { m_cancellable = cancellable; }
    /// Nothing where Qt's driver is built on another copy of SQLite than Sluice is.
    sqlite3 *native() const { return m_native; }
    sqlite3 *requireNative() const;
    [[noreturn]] void fail(int code, const QString &message) const;

    static QString quoted(const QString &name);

private:
    bool waitForLock(int tries);
    void check(const QSqlError &error) const;

    /// Removes the connection after the last handle to it has gone, also when opening throws.
    struct Registration {
        QString name;
        ~Registration() { QSqlDatabase::removeDatabase(name); }
    };

    QString m_path;
    Progress &m_progress;
    int m_waitSeconds;
    std::optional<WaitingReaders> m_waitingReaders; ///< Of a connection that only reads.
    bool m_cancellable = true;
    Registration m_registration;
    QSqlDatabase m_connection;
    sqlite3 *m_native = nullptr;
};

class Transaction {
public:
    /// Writing takes the whole database at once, so that waiting for a reader never happens with changed pages piling
    /// up.
    enum Purpose { Writing, Reading };

    explicit Transaction(Database &database, Purpose purpose = Writing);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit();

private:
    Database &m_database;
    bool m_open = true;
};

} // namespace sluice
