#pragma once

#include "serve/delivery.h"

namespace sluice {

/// The chunks of one split, where they lie. They are known by their source and number.
class ChunkSetDelivery : public Delivery {
public:
    ChunkSetDelivery(const ServerConfig &config, QString manifest);

    const QString &name() const { return m_name; }
    void prepare(LoadOptions &options, Progress &progress) override;
    void fileAway(const LoadReport &report, Progress &progress) override;

private:
    const ServerConfig &m_config;
    QString m_manifest;
    QString m_name;
};

/// A folder of files that hold one record each and have no manifest. They are known by their name and content.
class BatchDelivery : public Delivery {
public:
    BatchDelivery(const ServerConfig &config, QString id, QString folder, QString processedFolder);

    void prepare(LoadOptions &options, Progress &progress) override;
    void fileAway(const LoadReport &report, Progress &progress) override;

private:
    void moveFailedFiles(const LoadReport &report, Progress &progress) const;
    void setAside(const QString &name, const Failure &failure) const;

    const ServerConfig &m_config;
    QString m_id;
    QString m_folder;
    QString m_processedFolder;
};

/// In and below `folder`, relative to it.
QStringList filesBelow(const QString &folder);

/// `folder` itself for a few files whose names are free in it, or else one inside it that is theirs alone.
QString placeFor(const QStringList &names, const QString &folder, const QString &id);

} // namespace sluice
