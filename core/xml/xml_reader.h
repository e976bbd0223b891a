#pragma once

#include "base/failure.h"
#include "base/limits.h"
#include "cut/section_reader.h"
#include "xml/fast_reader.h"
#include "xml/reference_reader.h"

#include <span>

namespace sluice {

enum class ReaderChoice { Fast, Qt };

/// Reads runs of plain pieces with the fast reader, and all that it declines with the reference reader.
class XmlReader : public SectionReader {
public:
    XmlReader(PathTable &paths, Shredder &shredder, ReaderChoice choice, const Limits &limits);

private:
    void enterSection() override;
    void readPieces(std::span<const Piece> pieces) override;
    const PathTable::Path &shred(const Piece &piece, std::string_view text) override;
    PathId parent() const override { return m_parents.back().path->id; }
    void describe(PieceContext &context, const Reject &reject) const override;

    size_t runLength(std::span<const Piece> pieces) const;
    bool readRunFast(std::span<const Piece> run);
    void readPiece(const Piece &piece);
    Parent readElement(std::string_view text, const PathTable::Path *readAs = nullptr);
    std::optional<BadRecord> openEnclosing(const Piece &piece, std::string_view tag, std::optional<BadRecord> flaw);
    void readCorrectedTag(std::string_view tag);
    Parent salvage(std::string_view tag);
    bool mayReadFast() const;

    ReaderChoice m_choice;
    Limits m_limits;
    Scopes m_scopes;
    ReferenceReader m_reference;
    FastReader m_fast;

    std::vector<std::string> m_openTags;
    std::vector<Parent> m_parents;
    bool m_lastReadWasFast = false;
};

} // namespace sluice
