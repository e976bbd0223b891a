#pragma once

#include "serve/contract.h"
#include "serve/listener.h"
#include "serve/uploads.h"
#include "serve/watcher.h"

namespace sluice {

/// The HTTP API, a watched folder, or both. It serves for as long as it lives.
class Server {
public:
    /// Throws Failure where it cannot start.
    explicit Server(
        ServerConfig config, Intake::Listener onEnded = [](const Arrival &) {}, Contract contract = {});
    ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    /// Of one that takes uploads, for a client on this machine, with no slash at its end.
    QString url() const;
    /// A command that uploads a file to it. A token stays in its variable.
    QString curlLine() const;
    const ServerConfig &config() const { return m_config; }
    const Intake &intake() const { return m_intake; }

private:
    class Call;

    const ServerConfig m_config;
    const Contract m_contract;
    Intake m_intake;
    Progress m_reading;
    std::mutex m_mutex;
    std::map<int, qint64> m_repliesByStatus;
    std::optional<Uploads> m_uploads;
    std::optional<Watcher> m_watcher;
    std::optional<http::Listener> m_listener;
};

} // namespace sluice
