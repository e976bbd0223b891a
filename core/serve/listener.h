#pragma once

#include "serve/config.h"
#include "serve/http.h"

#include <QDeadlineTimer>

#include <mutex>
#include <thread>

struct MHD_Daemon;

namespace sluice::http {

/// The socket, TLS, time-outs and the parts of a form, with a thread for each connection.
/// The only place that knows libmicrohttpd.
class Listener {
public:
    using Handler = std::function<std::unique_ptr<Exchange>(const Request &)>;

    /// Throws Failure where it cannot listen.
    Listener(const ServerConfig &config, Handler handler);
    /// Gives the replies that are on their way a moment.
    ~Listener();
    Q_DISABLE_COPY_MOVE(Listener)

    int port() const;
    qint64 bytesReceived() const { return m_bytesReceived; }

private:
    struct Callbacks;

    void setDeadline(int socket, QDeadlineTimer deadline);
    void hangUpOnSlowClients();

    Handler m_handler;
    std::chrono::seconds m_timeout;
    qint64 m_mostBodyBytes;
    QByteArray m_certificate;
    QByteArray m_key;
    std::atomic<qint64> m_bytesReceived = 0;
    std::atomic<int> m_repliesUnderWay = 0;
    std::mutex m_mutex;
    std::map<int, QDeadlineTimer> m_deadlines; ///< By socket. The library itself notices only silence.
    MHD_Daemon *m_daemon = nullptr;
    std::jthread m_watch;
};

} // namespace sluice::http
