#include "store/address.h"

#include "base/failure.h"
#include "base/handle.h"
#include "base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

#include <mutex>

#include <libpq-fe.h>

namespace sluice {
namespace {

using Options = QMap<QString, QString>;

struct Secrets {
    std::mutex mutex;
    QMap<QString, Options> byAddress;
};

Secrets &secrets()
{
    static Secrets all;
    return all;
}

/// Gives the value, if the URL has the parameter.
QString takeParameter(QString &url, const QString &name)
{
    QStringList kept;
    QString value;
    for (const QString &parameter : url.section('?', 1).split('&', Qt::SkipEmptyParts)) {
        if (QUrl::fromPercentEncoding(parameter.section('=', 0, 0).toUtf8()) == name)
            value = QUrl::fromPercentEncoding(parameter.section('=', 1).toUtf8());
        else
            kept << parameter;
    }
    url = url.section('?', 0, 0) + (kept.isEmpty() ? QString() : '?' + kept.join('&'));
    return value;
}

[[noreturn]] void refuseUrl()
{
    throw Failure(Tr::tr("The PostgreSQL address is malformed, or has an option that is not known. Write it as in "
                         "postgresql://user@host:5432/database?sslmode=require&schema=sales, with %40 for an @ and "
                         "%2F for a / in a password."));
}

Options parsed(QString url)
{
    takeParameter(url, "schema");
    const Handle<PQconninfoOption, PQconninfoFree> all(PQconninfoParse(url.toUtf8(), nullptr));
    if (!all)
        refuseUrl();
    Options options;
    for (const PQconninfoOption *option = all.get(); option->keyword; ++option) {
        if (option->val)
            options[option->keyword] = QString::fromUtf8(option->val);
    }
    // Otherwise a part of a password that was not encoded would be shown as the host, port or database.
    if (options.value("host").contains('@') || options.value("dbname").contains('@')
        || options.value("port").contains(QRegularExpression("[^0-9,]")))
        refuseUrl();
    return options;
}

} // namespace

bool isPostgresAddress(const QString &named)
{
    return named.startsWith("postgresql://", Qt::CaseInsensitive)
           || named.startsWith("postgres://", Qt::CaseInsensitive);
}

QString databaseAddress(const QString &named)
{
    if (named.isEmpty())
        throw Failure(Tr::tr("The database has no name."));
    if (!isPostgresAddress(named)
        && (named.contains("://") || named.startsWith("odbc:", Qt::CaseInsensitive) || named.contains("password=")))
        throw Failure(Tr::tr("A database is a SQLite file, or an address that begins with postgresql://."));
    if (!isPostgresAddress(named))
        return QDir::cleanPath(QFileInfo(named).absoluteFilePath());

    QString url = "postgresql://" + named.section("://", 1);
    const Options options = parsed(url);
    static const QRegularExpression password("^(postgresql://[^:@/]*):[^@/]*@");
    url.replace(password, "\\1@");
    const std::lock_guard lock(secrets().mutex);
    Options found;
    for (const QString name : {"password", "sslpassword"}) {
        takeParameter(url, name);
        if (options.contains(name))
            found[name] = options[name];
    }
    if (!found.isEmpty())
        secrets().byAddress[url] = found;
    return url;
}

bool mayExist(const QString &address)
{
    return isPostgresAddress(address) || QFileInfo(address).isFile();
}

void rememberPassword(const QString &address, const QString &password)
{
    const std::lock_guard lock(secrets().mutex);
    secrets().byAddress[address]["password"] = password;
}

PostgresAddress PostgresAddress::of(const QString &named)
{
    QString url = databaseAddress(named);
    PostgresAddress address{parsed(url), {}};
    {
        const std::lock_guard lock(secrets().mutex);
        address.options.insert(secrets().byAddress.value(url));
    }
    address.schema = takeParameter(url, "schema");
    return address;
}

bool hasDatabaseName(const QString &path)
{
    return QStringList{"sqlite", "sqlite3", "db"}.contains(QFileInfo(path).suffix().toLower());
}

} // namespace sluice
