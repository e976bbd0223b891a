#pragma once

#include "base/platform_files.h"
#include "serve/intake.h"

#include <QLockFile>

namespace sluice {

/// Hands what arrives in a folder to the intake, oldest first, for as long as it lives.
/// It keeps no list of what it has seen: a file is claimed by a move into a hidden folder, and leaves that only after
/// its commit. So the folders alone say what is left to do, whatever the timestamps and however it was stopped.
class Watcher {
public:
    /// Throws Failure where it cannot start.
    Watcher(const ServerConfig &config, Intake &intake);
    ~Watcher();
    Q_DISABLE_COPY_MOVE(Watcher)

    /// Whether it would take a file or folder of this name.
    static bool takes(const QString &name);

private:
    class Listing;

    void work();
    void takeRound();
    void deliverClaims();
    void lookIn(const QByteArray &prefix, qint64 now, Listing &listing);
    void deliverChunkSets(const platform::OpenFolder &folder, const QStringList &manifests, qint64 members, qint64 now);
    void claimAll(Listing &listing, qint64 now);
    void deliver(const QString &id, const QString &name, std::shared_ptr<Delivery> delivery);
    bool isOurs(const QString &path) const;

    const ServerConfig &m_config;
    Intake &m_intake;
    QString m_root;
    QString m_claims;
    QString m_database; ///< From the root.
    QLockFile m_lock;
    Progress m_progress;
    bool m_hasDelivered = false;
    std::jthread m_thread;
};

} // namespace sluice
