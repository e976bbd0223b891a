#pragma once

#include "base/limits.h"
#include "base/platform_files.h"
#include "chunks/manifest.h"
#include "chunks/standalone.h"
#include "source/content_hash.h"

#include <QSet>

namespace sluice {

/// Writes the sound records of blocks to files, and all the rest to their manifest.
class ChunkWriter {
public:
    ChunkWriter(const platform::OpenFolder &folder, ManifestWriter &manifest, const PathTable &paths, qint64 perFile,
                const Limits &limits);

    /// `batch` is what the block was read into.
    void write(const Block &block, const Batch &batch);
    void finish();
    qint64 records() const { return m_records; }
    qint64 files() const { return m_files; }

    /// What a file is called until it is whole.
    static constexpr const char *temporaryName = ".sluice-chunk.tmp";

private:
    struct SoundRecord {
        qint64 entry;
        qint64 offset;
        std::string_view id;
    };

    std::vector<SoundRecord> soundRecordsOf(const Batch &batch);
    bool isIdPath(PathId path, PathId record);
    void addRecord(ListedPiece &listed, std::string_view text, const SoundRecord &record, const Standalone &standalone);
    QByteArray freeName(std::string_view id);
    void closeFile();
    void flush(ListedBlock block);

    const platform::OpenFolder &m_folder;
    ManifestWriter &m_manifest;
    const PathTable &m_paths;
    qint64 m_perFile;
    Limits m_limits;
    std::vector<const PathTable::Path *> m_knownPaths;
    qint64 m_number = 0; ///< Of the latest record, rejects counted.

    qint64 m_records = 0;
    qint64 m_files = 0;

    ChunkFile m_open;
    qint64 m_recordsInOpen = 0;
    std::string m_groupStart;
    std::string m_groupEnd;
    ContentHash m_hash;

    /// The files of one block wait here until the manifest lists them.
    std::string m_text;
    std::vector<ChunkFile> m_closed;
    std::vector<size_t> m_ends;
    QSet<QByteArray> m_namesTaken;
};

} // namespace sluice
