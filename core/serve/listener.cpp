#include "serve/listener.h"

#include "base/handle.h"
#include "base/platform.h"

#include <microhttpd.h>

#include <condition_variable>

using namespace std::chrono_literals;

namespace sluice::http {
namespace {

constexpr unsigned mostConnections = 256;
constexpr size_t bufferBytes = 65536;
constexpr qint64 slowestBytesPerSecond = 1000;
/// Of a body that is not wanted. Many clients read no reply until they have sent it all.
constexpr qint64 mostBytesDrained = 64 * megabyte;

struct Call {
    std::unique_ptr<Exchange> exchange;
    Handle<MHD_PostProcessor, MHD_destroy_post_processor> form{};
    bool isFormBroken = false;
    bool isReplying = false;
    qint64 bytes = 0;
    qint64 bytesDrained = 0;
    QDeadlineTimer deadline{};
};

int socketOf(MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Failure(
            Tr::tr("TLS needs a certificate and a key, and one cannot be opened: %1.").arg(file.errorString()),
            {.file = path});
    return file.readAll();
}

/// The library takes all that follows "boundary=" for the boundary, and some clients put a charset there.
void cutAfterBoundary(MHD_Connection *connection)
{
    const char *type = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Type");
    if (const char *boundary = type ? std::strstr(type, "boundary=") : nullptr)
        const_cast<char *>(boundary)[std::strcspn(boundary, ";")] = '\0';
}

MHD_Result send(MHD_Connection *connection, Reply reply)
{
    const Handle<MHD_Response, MHD_destroy_response> response(MHD_create_response_from_buffer(
        static_cast<size_t>(reply.body.size()), reply.body.data(), MHD_RESPMEM_MUST_COPY));
    reply.headers["Content-Type"] = reply.type;
    for (auto header = reply.headers.cbegin(); header != reply.headers.cend(); ++header)
        MHD_add_response_header(response.get(), header.key(), header.value());
    return MHD_queue_response(connection, static_cast<unsigned>(reply.status), response.get());
}

} // namespace

struct Listener::Callbacks {
    static MHD_Result takePart(void *exchange, MHD_ValueKind, const char *name, const char *fileName, const char *,
                               const char *, const char *data, uint64_t offset, size_t size)
    {
        static_cast<Exchange *>(exchange)->takePart(QString::fromUtf8(name), QString::fromUtf8(fileName),
                                                    static_cast<qint64>(offset), {data, static_cast<qsizetype>(size)});
        return MHD_YES;
    }

    static MHD_Result reply(Listener &self, MHD_Connection *connection, Call &call)
    {
        self.setDeadline(socketOf(connection), QDeadlineTimer::Forever);
        call.isReplying = true;
        ++self.m_repliesUnderWay;
        const bool isWhole =
            call.form && MHD_destroy_post_processor(call.form.release()) == MHD_YES && !call.isFormBroken;
        const Reply reply = call.exchange->reply(isWhole);
        self.setDeadline(
            socketOf(connection),
            QDeadlineTimer(self.m_timeout + std::chrono::seconds(reply.body.size() / slowestBytesPerSecond)));
        return send(connection, reply);
    }

    static MHD_Result begin(Listener &self, MHD_Connection *connection, const char *path, const char *method,
                            void *&state)
    {
        const auto lookUp = [connection](MHD_ValueKind kind) {
            return [=](const char *name) {
                return QString::fromUtf8(MHD_lookup_connection_value(connection, kind, name));
            };
        };
        const Request request{method, QString::fromUtf8(path), lookUp(MHD_HEADER_KIND), lookUp(MHD_GET_ARGUMENT_KIND)};
        auto *call = new Call{self.m_handler(request)};
        state = call;
        self.setDeadline(socketOf(connection), call->deadline = QDeadlineTimer(self.m_timeout));
        if (call->exchange->isDecided()) {
            const bool bodyCanBeSpared =
                !request.header("Expect").isEmpty() || request.header("Content-Length").toLongLong() > mostBytesDrained;
            return bodyCanBeSpared ? reply(self, connection, *call) : MHD_YES;
        }
        cutAfterBoundary(connection);
        call->form.reset(MHD_create_post_processor(connection, bufferBytes, takePart, call->exchange.get()));
        return MHD_YES;
    }

    static MHD_Result take(Listener &self, MHD_Connection *connection, Call &call, std::string_view body)
    {
        const qint64 size = std::ssize(body);
        self.m_bytesReceived += size;
        call.deadline += std::chrono::microseconds(size * 1'000'000 / slowestBytesPerSecond);
        call.deadline = std::min(call.deadline, QDeadlineTimer(self.m_timeout)); // A fast start buys no time.
        self.setDeadline(socketOf(connection), call.deadline);
        if (call.exchange->isDecided() || !call.form || call.isFormBroken)
            call.bytesDrained += size;
        else
            call.isFormBroken = MHD_post_process(call.form.get(), body.data(), body.size()) != MHD_YES;
        return call.bytesDrained > mostBytesDrained || (call.bytes += size) > self.m_mostBodyBytes ? MHD_NO : MHD_YES;
    }

    static MHD_Result handle(void *listener, MHD_Connection *connection, const char *path, const char *method,
                             const char *, const char *body, size_t *size, void **state)
    {
        auto &self = *static_cast<Listener *>(listener);
        try {
            if (!*state)
                return begin(self, connection, path, method, *state);
            auto &call = *static_cast<Call *>(*state);
            if (call.isReplying)
                return MHD_NO;
            return *size > 0 ? take(self, connection, call, {body, std::exchange(*size, 0)})
                             : reply(self, connection, call);
        } catch (...) { // An exception must not cross C code.
            return MHD_NO;
        }
    }

    static void complete(void *listener, MHD_Connection *connection, void **state, MHD_RequestTerminationCode)
    {
        auto &self = *static_cast<Listener *>(listener);
        const std::unique_ptr<Call> call(static_cast<Call *>(std::exchange(*state, nullptr)));
        self.m_repliesUnderWay -= call && call->isReplying ? 1 : 0;
        self.setDeadline(socketOf(connection), QDeadlineTimer(self.m_timeout));
    }

    static void notify(void *listener, MHD_Connection *connection, void **, MHD_ConnectionNotificationCode event)
    {
        auto &self = *static_cast<Listener *>(listener);
        const std::lock_guard lock(self.m_mutex);
        if (event == MHD_CONNECTION_NOTIFY_STARTED)
            self.m_deadlines[socketOf(connection)] = QDeadlineTimer(self.m_timeout);
        else
            self.m_deadlines.erase(socketOf(connection));
    }
};

Listener::Listener(const ServerConfig &config, Handler handler)
    : m_handler(std::move(handler))
    , m_timeout(config.timeoutSeconds)
    , m_mostBodyBytes(config.uploadBytes + mostBytesDrained)
{
    const auto address = platform::SocketAddress::of(config.address, static_cast<quint16>(config.port));
    if (!address)
        throw Failure(Tr::tr("\"%1\" is not an address in numbers, such as 127.0.0.1 or 0.0.0.0.").arg(config.address));
    unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC
                     | (address->isIpv6 ? MHD_USE_IPv6 : 0);
    std::vector<MHD_OptionItem> tls;
    if (!config.certificateFile.isEmpty() || !config.keyFile.isEmpty()) {
        flags |= MHD_USE_TLS;
        m_certificate = contentOf(config.certificateFile);
        m_key = contentOf(config.keyFile);
        tls = {{MHD_OPTION_HTTPS_MEM_CERT, 0, m_certificate.data()},
               {MHD_OPTION_HTTPS_MEM_KEY, 0, m_key.data()},
               {MHD_OPTION_HTTPS_PRIORITIES, 0, const_cast<char *>("NORMAL:-VERS-TLS1.0:-VERS-TLS1.1")}};
    }
    tls.push_back({MHD_OPTION_END, 0, nullptr});
    errno = 0;
    m_daemon = MHD_start_daemon(flags, static_cast<uint16_t>(config.port), nullptr, nullptr, Callbacks::handle, this,
                                MHD_OPTION_SOCK_ADDR, address->bytes.constData(), MHD_OPTION_CONNECTION_LIMIT,
                                mostConnections, MHD_OPTION_CONNECTION_MEMORY_LIMIT, 2 * bufferBytes,
                                MHD_OPTION_NOTIFY_COMPLETED, Callbacks::complete, this, MHD_OPTION_NOTIFY_CONNECTION,
                                Callbacks::notify, this, MHD_OPTION_ARRAY, tls.data(), MHD_OPTION_END);
    if (!m_daemon) {
        const bool isOfSocket = errno == EADDRINUSE || errno == EADDRNOTAVAIL || errno == EACCES || m_key.isEmpty();
        throw Failure(Tr::tr("The server cannot listen on port %1 of %2: %3.")
                          .arg(QString::number(config.port), config.address,
                               isOfSocket ? qt_error_string() : Tr::tr("The certificate and key are not a PEM pair")));
    }
    m_watch = std::jthread([this](const std::stop_token &stop) {
        std::condition_variable_any stopped;
        for (std::unique_lock lock(m_mutex);
             !stopped.wait_for(lock, stop, 250ms, [&] { return stop.stop_requested(); });)
            hangUpOnSlowClients();
    });
}

Listener::~Listener()
{
    for (const QDeadlineTimer moment(2s); m_repliesUnderWay > 0 && !moment.hasExpired();)
        std::this_thread::sleep_for(2ms);
    MHD_stop_daemon(m_daemon);
}

int Listener::port() const
{
    return MHD_get_daemon_info(m_daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
}

void Listener::setDeadline(int socket, QDeadlineTimer deadline)
{
    const std::lock_guard lock(m_mutex);
    if (const auto known = m_deadlines.find(socket); known != m_deadlines.end())
        known->second = deadline;
}

void Listener::hangUpOnSlowClients()
{
    for (const auto &[socket, deadline] : m_deadlines) {
        if (deadline.hasExpired())
            platform::hangUp(socket);
    }
}

} // namespace sluice::http
