#pragma once

#include "job/report.h"
#include "serve/config.h"

namespace sluice {

/// Something that has arrived and waits on disk. Each step can be taken again after a crash, to the same end.
class Delivery {
public:
    virtual ~Delivery() = default;

    /// Makes `options` load it. Throws Failure or Cancelled.
    virtual void prepare(LoadOptions &options, Progress &progress) = 0;
    /// Moves it to processed after the commit, or to failed with its reason. Throws Failure or Cancelled.
    virtual void fileAway(const LoadReport &report, Progress &progress) = 0;
    /// For one that its sender has cancelled.
    virtual void discard() { }
};

/// One file, which is known by its content.
class FileDelivery : public Delivery {
public:
    struct Places {
        QString waiting;
        QString processed;
        QString failed;
        QString fileName;
        /// Where it arrived, if it was not uploaded. Nobody hears of its fate then, so it stays for another try unless
        /// it is itself at fault, and it has failed too if all that it gave was rejects.
        QString watchedFolder{};
    };

    FileDelivery(const ServerConfig &config, const QString &id, Places places);

    void prepare(LoadOptions &options, Progress &progress) override;
    void fileAway(const LoadReport &report, Progress &progress) override;
    void discard() override;

private:
    QString stage(const LoadOptions &options, Progress &progress) const;

    Places m_places;
    QString m_id;
    QString m_processedFolder;
    bool m_isStaged;
    QString m_unpackingFolder;
    QString m_chunksFolder;
    QString m_processedChunks;
};

/// Sorts by time, and cannot be guessed.
QString newDeliveryId();

/// Why a load that nobody waits for counts as failed, if it does.
std::optional<Failure> unattendedFailure(const LoadReport &report);

/// Creates the folder of `to`. A folder is merged into one that is there. Throws Failure rather than replace a file.
void movePath(const QString &from, const QString &to);

/// Beside where the file goes in the failed folder. Call it before the move, so that no file is there without it.
void saveReason(const QString &failedPath, const Failure &failure);

} // namespace sluice
