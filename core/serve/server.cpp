#include "serve/server.h"

#include "base/files.h"
#include "serve/guard.h"
#include "serve/replies.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace sluice {
namespace {

using http::Reply;

constexpr qint64 formOverheadBytes = 64 * kilobyte;
const QMap<QByteArray, QByteArray> retrySoon{{"Retry-After", "5"}};

const QMap<QString, std::pair<QString, QByteArray>> staticFiles{
    {"/", {"console.html", "text/html; charset=utf-8"}},
    {"/console.js", {"console.js", "text/javascript"}},
    {"/swagger-ui-bundle.js", {"swagger-ui-bundle.js", "text/javascript; charset=utf-8"}},
    {"/swagger-ui.css", {"swagger-ui.css", "text/css; charset=utf-8"}},
    {"/openapi.yaml", {"openapi.yaml", "application/yaml"}},
    {"/dhw.raml", {"dhw.raml", "application/raml+yaml"}}};

ServerConfig checked(ServerConfig config)
{
    config.load.database = databaseAddress(config.load.database);
    if (config.takesUploads)
        requireSafe(config);
    return config;
}

} // namespace

/// One request. All but an upload is decided by its head.
class Server::Call : public http::Exchange {
public:
    Call(Server &server, const http::Request &request)
        : m_server(server)
        , m_config(server.m_config)
        , m_method(request.method == "HEAD" ? "GET" : request.method)
    {
        static const QRegularExpression withId("^/(?:jobs|loads)/([^/]+)");
        const QRegularExpressionMatch match = withId.match(request.path);
        m_id = match.captured(1);
        m_route = match.hasMatch() ? QString(request.path).replace(match.capturedStart(1), m_id.size(), "{id}")
                                   : request.path;
        if (m_route.size() > 1 && m_route.endsWith('/'))
            m_route.chop(1);
        guarded([&] { m_reply = answerHead(request); });
    }

    bool isDecided() const override { return m_reply.has_value(); }

    void takePart(const QString &name, const QString &fileName, qint64 offset, QByteArrayView bytes) override
    {
        // The library cannot read a name without quotes, which .NET sends.
        if (m_reply || (name != "file" && !name.isNull()))
            return;
        guarded([&] {
            if (offset < m_bytes)
                return refuse(problem(400, Tr::tr("There is more than one part named \"file\". Send one file at a "
                                                  "time, and put the names of parts in quotes.")));
            if ((m_bytes += bytes.size()) > m_config.uploadBytes)
                return refuse(tooLarge());
            if (!m_upload->hasBegun())
                m_upload->begin(fileName);
            m_upload->write(bytes);
        });
    }

    Reply reply(bool formIsWhole) override
    {
        if (!m_reply)
            guarded([&] { m_reply = answerUpload(formIsWhole); });
        Reply reply = m_reply.value_or(Reply());
        reply.headers["X-Content-Type-Options"] = "nosniff";
        reply.headers["Content-Security-Policy"] =
            "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";
        const std::lock_guard lock(m_server.m_mutex);
        ++m_server.m_repliesByStatus[reply.status];
        return reply;
    }

private:
    void guarded(const std::function<void()> &work)
    {
        try {
            work();
        } catch (const Failure &failure) {
            refuse(problem(500, failure.cause()));
        } catch (const Cancelled &) {
            refuse(stopping());
        }
    }

    void refuse(Reply reply)
    {
        m_upload.reset();
        m_reply = std::move(reply);
    }

    Reply json(int status, const QJsonObject &body, const QMap<QByteArray, QByteArray> &headers = {}) const
    {
        const QString fault = m_server.m_contract.faultOf(m_route, m_method, status, body);
        if (fault.isEmpty())
            return {status, "application/json", QJsonDocument(body).toJson(), headers};
        const Failure broken(Tr::tr("The reply would break the contract: %1").arg(fault));
        return {500, "application/json", QJsonDocument(broken.toJson()).toJson()};
    }

    Reply problem(int status, const QString &cause, const QMap<QByteArray, QByteArray> &headers = {}) const
    {
        return json(status, Failure(cause).toJson(), headers);
    }

    Reply tooLarge() const
    {
        return problem(413, Tr::tr("The upload is larger than the limit of %1 (max-upload-size).")
                                .arg(formatBytes(m_config.uploadBytes)));
    }

    Reply stopping() const
    {
        return problem(503, Tr::tr("The server is stopping. Ask again later: nothing is loaded twice."), retrySoon);
    }

    std::optional<Reply> answerHead(const http::Request &request)
    {
        if (const QString why = whyForeign(request, m_config); !why.isEmpty())
            return problem(403, why);
        const bool isStatic = staticFiles.contains(m_route);
        QStringList methods =
            isStatic ? QStringList{"get"} : m_server.m_contract.document()["paths"][m_route].toObject().keys();
        methods.removeAll("parameters");
        if (methods.isEmpty())
            return problem(404, Tr::tr("There is nothing at this path. Uploads go to /dhw."));
        if (const QString allowed = methods.join(", ").toUpper(); !methods.contains(m_method.toLower()))
            return problem(405, Tr::tr("This path takes only %1.").arg(allowed), {{"Allow", allowed.toLatin1()}});
        if (isStatic)
            return Reply{200, staticFiles[m_route].second, resource(":/api/" + staticFiles[m_route].first)};
        if (m_route == "/health")
            return json(200, {{"status", "ok"}});
        if (!hasToken(request, m_config))
            return problem(401, Tr::tr("The token is missing or wrong. Send it as \"Authorization: Bearer TOKEN\"."),
                           {{"WWW-Authenticate", "Bearer"}});
        if (m_route == "/dhw")
            return beginUpload(request);
        return m_route == "/metrics"     ? metrics()
               : m_route == "/jobs/{id}" ? job()
                                         : rejects(request.parameter("after"));
    }

    std::optional<Reply> beginUpload(const http::Request &request)
    {
        if (!request.header("Content-Type").startsWith("multipart/form-data", Qt::CaseInsensitive))
            return problem(415, Tr::tr("The body must be multipart/form-data, with the ZIP in a part named \"file\"."));
        if (request.header("Content-Length").toLongLong() > m_config.uploadBytes + formOverheadBytes)
            return tooLarge();
        m_isAsync = request.header("Prefer").contains("respond-async", Qt::CaseInsensitive);
        m_upload = m_server.m_uploads->begin();
        if (!m_upload)
            return problem(503, Tr::tr("The queue is full (max-queue). Try again in a moment."), retrySoon);
        return std::nullopt;
    }

    Reply answerUpload(bool formIsWhole)
    {
        const std::unique_ptr<Uploads::Upload> upload = std::move(m_upload);
        if (!formIsWhole)
            return problem(400, Tr::tr("The form is malformed, or lacks its closing boundary. Nothing was loaded."));
        if (!upload->hasBegun())
            return problem(400, Tr::tr("There is no part named \"file\"."));
        const Arrival queued = upload->accept();
        if (m_isAsync)
            return json(202, jobJson(queued),
                        {{"Location", "/jobs/" + queued.id.toLatin1()}, {"Preference-Applied", "respond-async"}});
        const Arrival arrival = m_server.m_intake.await(queued.id).value_or(queued);
        if (!arrival.hasEnded())
            return stopping();
        if (arrival.status == Arrival::Status::Cancelled)
            return problem(409, Tr::tr("The job was cancelled."));
        const int status = arrival.status == Arrival::Status::Done ? 201 : arrival.inputIsAtFault ? 422 : 500;
        return json(status, QJsonDocument::fromJson(arrival.outcome).object());
    }

    Reply job() const
    {
        Intake &intake = m_server.m_intake;
        if (m_method == "DELETE")
            intake.cancel(m_id);
        const std::optional<Arrival> arrival = m_method == "DELETE" ? intake.await(m_id) : intake.find(m_id);
        return arrival
                   ? json(200, jobJson(*arrival))
                   : problem(
                       404,
                       Tr::tr("There is no such job, or it ended long ago. Posting its file again gives its count."));
    }

    Reply rejects(const QString &after) const
    {
        bool isNumber = after.isNull();
        const qint64 afterId = isNumber ? 0 : after.toLongLong(&isNumber);
        if (!isNumber)
            return problem(400, Tr::tr("\"after\" must be the id of a reject."));
        const std::optional<QJsonObject> page =
            rejectsJson(m_config.load.database, m_id.toLongLong(), afterId, m_server.m_reading);
        return page ? json(200, *page) : problem(404, Tr::tr("There is no such load."));
    }

    Reply metrics() const
    {
        const std::lock_guard lock(m_server.m_mutex);
        return {
            200, "text/plain; version=0.0.4; charset=utf-8",
            metricsText(m_server.m_intake.totals(), m_server.m_repliesByStatus, m_server.m_listener->bytesReceived())};
    }

    Server &m_server;
    const ServerConfig &m_config;
    QString m_method;
    QString m_route;
    QString m_id;
    std::optional<Reply> m_reply;
    std::unique_ptr<Uploads::Upload> m_upload;
    qint64 m_bytes = 0;
    bool m_isAsync = false;
};

Server::Server(ServerConfig config, Intake::Listener onEnded, Contract contract)
    : m_config(checked(std::move(config)))
    , m_contract(std::move(contract))
    , m_intake(m_config, std::move(onEnded))
{
    if (m_config.takesUploads) {
        m_uploads.emplace(m_config, m_intake);
        m_listener.emplace(m_config,
                           [this](const http::Request &request) { return std::make_unique<Call>(*this, request); });
    }
    try {
        if (!m_config.watchedFolder.isEmpty())
            m_watcher.emplace(m_config, m_intake);
    } catch (const Failure &) {
        m_intake.stop(); // Or the listener would wait for its calls.
        throw;
    }
}

Server::~Server()
{
    m_intake.stop();
    m_reading.cancelRequested = true;
}

QString Server::curlLine() const
{
    return "curl -F file=@books.zip "
           + QString(m_config.token.isEmpty() ? "" : "-H \"Authorization: Bearer $SLUICE_TOKEN\" ") + url() + "/dhw";
}

QString Server::url() const
{
    const QString &address = m_config.address;
    const QString host = address == "0.0.0.0"    ? "127.0.0.1"
                         : address == "::"       ? "[::1]"
                         : address.contains(':') ? '[' + address + ']'
                                                 : address;
    return QStringLiteral("%1://%2:%3")
        .arg(m_config.keyFile.isEmpty() ? "http" : "https", host)
        .arg(m_listener->port());
}

} // namespace sluice
