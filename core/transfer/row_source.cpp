#include "transfer/row_source.h"

#include "store/database.h"

#include <QRegularExpression>

namespace sluice {

std::unique_ptr<RowSource> RowSource::open(const QString &address, Progress &progress)
{
    if (isOdbc(address))
        return openOdbcSource(address.section(':', 1), progress);
    return (isPostgresAddress(address) ? openPostgresSource : openSqliteSource)(databaseAddress(address), progress);
}

QString RowSource::shown(const QString &address)
{
    if (!isOdbc(address))
        return databaseAddress(address);
    // Drivers have many names for a secret, so only what is known to be none is kept.
    static const QRegularExpression attribute(R"(\s*([^=;]+?)\s*=\s*(\{(?:[^}]|\}\})*\}|[^;]*))");
    static const QStringList harmless{"dsn",      "driver", "server", "servername", "host",    "port",
                                      "database", "dbq",    "uid",    "user",       "username"};
    const QString connection = address.section(':', 1);
    QStringList kept;
    for (const QRegularExpressionMatch &match : attribute.globalMatch(connection)) {
        if (harmless.contains(match.captured(1).toLower()))
            kept << match.captured(1) + '=' + match.captured(2);
    }
    return "odbc:" + (connection.contains('=') ? kept.join(';') : connection);
}

QString RowSource::quoted(const QString &name) const
{
    return Database::quoted(name);
}

QString RowSource::placeholder(const RowValue &value)
{
    m_bound.push_back(value);
    return "?";
}

} // namespace sluice
