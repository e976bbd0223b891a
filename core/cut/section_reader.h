#pragma once

#include "base/failure.h"
#include "cut/block.h"
#include "shape/shredder.h"

namespace sluice {

/// Turns each piece of a section into cells or a reject. Each format has its own, and each worker one of each.
class SectionReader {
public:
    SectionReader(PathTable &paths, Shredder &shredder)
        : m_paths(paths)
        , m_shredder(shredder)
    {
    }
    virtual ~SectionReader() = default;
    Q_DISABLE_COPY_MOVE(SectionReader)

    void read(const Block &block, const Section &section, Batch &batch);

protected:
    /// Takes up the context of the section.
    virtual void enterSection() = 0;
    /// Unless it is overridden, each piece goes to shred() by itself.
    virtual void readPieces(std::span<const Piece> pieces);
    /// Gives the element that it made. Throws BadRecord.
    virtual const PathTable::Path &shred(const Piece &piece, std::string_view text) = 0;
    /// The element that the next piece stands in.
    virtual PathId parent() const = 0;
    /// Adds what a correction of the reject would need.
    virtual void describe(PieceContext & /*context*/, const Reject & /*reject*/) const { }

    EntryState &entry() const { return m_batch->news.entries[m_section->entry]; }
    void markStart(const Piece &piece);
    /// A mark comes before its element, but the element's path is known only once that has been read.
    void completeStart(const Piece &piece, size_t mark, const PathTable::Path &path);
    void reject(const Piece &piece, const BadRecord &bad);
    void addReject(Reject reject);
    /// `reason` is for text that was not decoded from another encoding.
    void requireUtf8(std::string_view text, const QString &reason) const;

    PathTable &m_paths;
    Shredder &m_shredder;
    const Block *m_block = nullptr;
    Batch *m_batch = nullptr;
    const Section *m_section = nullptr;
    char m_lineEnd = '\n';

private:
    quint32 m_linesCountedTo = 0;
    qint64 m_line = 0;
};

} // namespace sluice
