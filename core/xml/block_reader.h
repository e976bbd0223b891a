#pragma once

#include "base/failure.h"
#include "base/limits.h"
#include "cut/block.h"
#include "xml/fast_reader.h"
#include "xml/reference_reader.h"

#include <span>

namespace sluice {

enum class ReaderChoice { Fast, Qt };

/// One worker's way from a block to a batch: every piece becomes cells or a reject.
class BlockReader {
public:
    BlockReader(PathTable &paths, ReaderChoice choice, const Limits &limits);

    void read(const Block &block, Batch &batch);

private:
    void readSection(std::span<const Piece> pieces);
    void refuseCorrection(EntryState &entry, const Shredder::Savepoint &entryStart);
    size_t runLength(std::span<const Piece> pieces) const;
    bool readRunFast(std::span<const Piece> run);
    void readPiece(const Piece &piece);
    Parent readElement(std::string_view text, const PathTable::Path *readAs = nullptr);
    std::optional<BadRecord> openEnclosing(const Piece &piece, std::string_view tag, std::optional<BadRecord> flaw);
    void readCorrectedTag(std::string_view tag);
    Parent salvage(std::string_view tag);
    void markStart(const Piece &piece);
    void completeStart(const Piece &piece, size_t mark, const PathTable::Path &path);
    void reject(const Piece &piece, const BadRecord &bad);
    void addReject(Reject reject);
    bool mayReadFast() const;

    PathTable &m_paths;
    ReaderChoice m_choice;
    Limits m_limits;
    Scopes m_scopes;
    Shredder m_shredder;
    ReferenceReader m_reference;
    FastReader m_fast;

    const Block *m_block = nullptr;
    Batch *m_batch = nullptr;
    const Section *m_section = nullptr;
    std::vector<std::string> m_openTags;
    std::vector<Parent> m_parents;
    bool m_lastReadWasFast = false;
    quint32 m_linesCountedTo = 0;
    qint64 m_line = 0;
};

} // namespace sluice
