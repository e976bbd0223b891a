#pragma once

#include "cut/block.h"

#include <QDataStream>
#include <QFile>

namespace sluice {

struct ChunkFile {
    QByteArray name;
    qint64 entry = 0; ///< The number of the one that its records are from.
    quint64 hash = 0;
};

/// A piece as a manifest has it: its text is either here or in a chunk file.
struct ListedPiece {
    enum Home : quint8 { Here, OwnFile, StartOfGroup, RestOfGroup };

    Piece::Kind kind = Piece::Record;
    Home home = Here;
    qint64 offset = 0;
    qint64 line = 0;
    QByteArray textOrFile{};
    std::unique_ptr<Reject> flaw{}; ///< Rare and large, where a block can have 100,000 pieces.
};

struct ListedSection {
    quint32 entry = 0;
    PieceContext context{};
    std::vector<ListedPiece> pieces{};
};

/// A block of the source, less the records that went into files.
struct ListedBlock {
    BatchNews news;
    qint64 inputBytes = 0;
    std::vector<ListedSection> sections;
};

/// A hidden file beside the chunks of one source. It has all that they lack: their order and places, the enclosing
/// elements, and what was broken. A load through it gives the tables that the source would.
struct Manifest {
    QString source{};
    QJsonObject options{}; ///< As a load stores them.
    QString id{};          ///< Of this one split.
    QString hash{};        ///< Of the source. It and the figures are known only once the split is finished.
    qint64 records = 0;
    qint64 files = 0;
    qint64 bytes = 0;

    static bool isName(std::string_view fileName);
    static bool isUnfinishedName(std::string_view fileName);
    static bool isAt(const QString &path);
    /// Held while chunks are written to the folder, or taken from it.
    static QString lockIn(const QString &folder) { return folder + "/.sluice-chunks"; }
};

class ManifestWriter {
public:
    ManifestWriter(const QString &folder, Manifest manifest);

    QString path() const { return m_file.fileName(); }
    /// Call it before `files` are written, so that none can be left behind unknown.
    void add(ListedBlock block, const std::vector<ChunkFile> &files);
    void seal(const QString &hash, qint64 records, qint64 files);
    /// Gives it its final name.
    void publish();

private:
    void writeHead();
    void flush();

    Manifest m_manifest;
    QFile m_file;
    QDataStream m_stream;
};

/// Throws BadSource where the file is damaged, or from a newer Sluice.
class ManifestReader {
public:
    explicit ManifestReader(const QString &path);

    const Manifest &manifest() const { return m_manifest; }
    QString folder() const;
    bool isWhole() const { return m_manifest.bytes == m_file.size(); }

    std::optional<ListedBlock> nextBlock();
    qint64 position() const { return m_file.pos(); }
    void seek(qint64 position) { m_file.seek(position); }
    /// Stops where `visit` gives false, and quietly at the end of what a killed split wrote.
    void forEachFile(const std::function<bool(const ChunkFile &)> &visit);

private:
    std::optional<QByteArray> nextPart();

    Manifest m_manifest;
    QFile m_file;
    QDataStream m_stream;
    qint64 m_firstBlock = 0;
};

} // namespace sluice
