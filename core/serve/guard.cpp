#include "serve/guard.h"

#include "base/platform.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSysInfo>

namespace sluice {
namespace {

bool isLoopback(const QString &address)
{
    const auto parsed = platform::SocketAddress::of(address);
    return parsed && parsed->isLoopback;
}

QByteArray digest(const QString &text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
}

} // namespace

void requireSafe(const ServerConfig &config)
{
    if (platform::SocketAddress::of(config.address) && !isLoopback(config.address) && config.token.isEmpty())
        throw Failure(
            Tr::tr("Others can reach %1, so it needs a token. Set SLUICE_TOKEN, or http.token in the configuration.")
                .arg(config.address));
}

QString whyForeign(const http::Request &request, const ServerConfig &config)
{
    static const QRegularExpression nameAndPort(R"(\A(?|\[([^\]]+)\]|([^:]+))(?::\d+)?\z)");
    const QString host = request.header("Host");
    const QString name = nameAndPort.match(host).captured(1).toLower();
    const bool isOwn = isLoopback(config.address)
                           ? isLoopback(name)
                           : platform::SocketAddress::of(name) || name == QSysInfo::machineHostName().toLower();
    if (!host.isNull() && !isOwn && name != "localhost" && !config.hosts.contains(name, Qt::CaseInsensitive))
        return Tr::tr("The Host header does not name this server. Other names can be listed in http.hosts.");
    if (const QString origin = request.header("Origin");
        !origin.isNull() && (host.isEmpty() || origin.section("://", 1).compare(host, Qt::CaseInsensitive) != 0))
        return Tr::tr("Pages from another origin may not use this server.");
    return {};
}

bool hasToken(const http::Request &request, const ServerConfig &config)
{
    // By digests, so that the time of the comparison tells nothing.
    const QString given = request.header("Authorization");
    return config.token.isEmpty()
           || (given.startsWith("Bearer ", Qt::CaseInsensitive)
               && digest(given.section(' ', 1).trimmed()) == digest(config.token));
}

} // namespace sluice
