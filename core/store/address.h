#pragma once

#include <QMap>
#include <QString>

/// A database is named by the path of a SQLite file, or by a postgresql:// URL.
namespace sluice {

bool isPostgresAddress(const QString &named);

/// The one spelling by which it is known and shown: an absolute path, or a URL without its passwords. Those are kept in
/// memory, for this process to connect with. Throws Failure, which never repeats a URL.
QString databaseAddress(const QString &named);

/// False for a file that is not there yet. A server is asked only by connecting.
bool mayExist(const QString &address);

/// For an address that has none.
void rememberPassword(const QString &address, const QString &password);

struct PostgresAddress {
    QMap<QString, QString> options; ///< As libpq names them, with any password that is remembered.
    QString schema;                 ///< Empty: the first on the server's search path.

    static PostgresAddress of(const QString &named);
};

/// Whether it ends like a SQLite file. Looking inside would drop the locks that this process has on it.
bool hasDatabaseName(const QString &path);

} // namespace sluice
