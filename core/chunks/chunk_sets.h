#pragma once

#include "base/progress.h"
#include "chunks/manifest.h"

namespace sluice {

/// The manifests in and below a folder, and which of its files are theirs, at eight bytes a file.
class ChunkSets {
public:
    /// Finds none where `source` is not a folder.
    ChunkSets(QString source, QString database);

    bool hold(const QString &path) const;
    /// Each manifest, and then the source itself unless nothing else is in it.
    QStringList sourcesToLoad() const;

private:
    void lookIn(const QString &folder);

    QString m_source;
    QString m_database;
    QStringList m_manifests;
    std::vector<size_t> m_paths; ///< Hashes, in order.
};

/// Takes out those of its files that have not been changed since, or only those of some entries. Gives their number.
qint64 removeChunks(const QString &manifestPath, const std::function<bool(qint64 entry)> &isOfEntry = {});

/// The manifest goes last, so that a move that was interrupted can be taken up.
void moveChunks(const QString &manifestPath, const QString &targetFolder, const Progress &progress);

} // namespace sluice
