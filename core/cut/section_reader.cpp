#include "cut/section_reader.h"

#include "base/failure.h"
#include "cut/text_options.h"
#include "text/byte_scan.h"
#include "text/utf8.h"

namespace sluice {

void SectionReader::read(const Block &block, const Section &section, Batch &batch)
{
    m_block = &block;
    m_section = &section;
    m_batch = &batch;
    m_linesCountedTo = section.begin;
    m_line = section.line;
    enterSection();
    m_shredder.mark(Cell::Entry, PathTable::document, entry().number);
    if (section.storedParentRow > 0)
        m_shredder.mark(Cell::StoredRow, parent(), section.storedParentRow);
    readPieces(block.piecesOf(section));
}

void SectionReader::readPieces(std::span<const Piece> pieces)
{
    const std::string_view all = m_block->text.view().substr(m_section->begin, pieces.back().end - m_section->begin);
    const bool isSound = isUtf8(all) && all.find('\0') == std::string_view::npos;
    for (const Piece &piece : pieces) {
        if (piece.kind == Piece::Broken) {
            addReject(m_block->flaws[static_cast<size_t>(piece.flaw)]);
            continue;
        }
        const std::string_view text = m_block->textOf(piece);
        const Shredder::Savepoint start = m_shredder.savepoint();
        try {
            if (piece.flaw >= 0) [[unlikely]]
                throw BadRecord{m_block->flaws[static_cast<size_t>(piece.flaw)].reason};
            if (!isSound) [[unlikely]] {
                requireUtf8(text, notUtf8Reason());
                if (const size_t at = text.find('\0'); at != std::string_view::npos)
                    throw BadRecord::at(text, at, Tr::tr("It has a NUL character, which no text may hold."));
            }
            markStart(piece);
            completeStart(piece, start.cells, shred(piece, text));
            m_batch->fastRecords += piece.isRecord() ? 1 : 0;
        } catch (const BadRecord &bad) {
            m_shredder.rollBack(start);
            reject(piece, bad);
        }
    }
}

void SectionReader::requireUtf8(std::string_view text, const QString &reason) const
{
    if (isUtf8(text))
        return;
    const size_t at = firstInvalidByte(text);
    const bool fromDecoder = text[at] == '\xFF' && at + 1 < text.size();
    throw BadRecord::at(text, at,
                        fromDecoder ? Tr::tr("It has bytes that are not in the document's encoding.") : reason);
}

void SectionReader::markStart(const Piece &piece)
{
    if (piece.isRecord())
        m_shredder.mark(Cell::Record, 0, m_section->offset + piece.begin - m_section->begin);
    else if (piece.kind == Piece::Open)
        m_shredder.mark(Cell::Enclosing, 0);
    else if (entry().corrects > 0)
        m_shredder.mark(Cell::CorrectedField, 0);
}

void SectionReader::completeStart(const Piece &piece, size_t mark, const PathTable::Path &path)
{
    if (path.skipped) {
        m_batch->cells.resize(mark);
        return;
    }
    m_batch->cells[mark].path = path.id;
    entry().count += piece.isRecord() ? 1 : 0;
}

void SectionReader::reject(const Piece &piece, const BadRecord &bad)
{
    const std::string_view before = m_block->text.view().substr(m_linesCountedTo, piece.begin - m_linesCountedTo);
    m_line += static_cast<qint64>(scan::countLineBreaks(before, m_lineEnd));
    m_linesCountedTo = piece.begin;
    addReject({.line = m_line + bad.lineInRecord,
               .offset = m_section->offset + piece.begin - m_section->begin,
               .bytes = piece.end - piece.begin,
               .reason = bad.reason,
               .raw = std::string(m_block->textOf(piece)),
               .faultLine = bad.lineInRecord,
               .faultByte = bad.byteInRecord,
               .context = piece.flaw < 0 ? QJsonObject() : m_block->flaws[static_cast<size_t>(piece.flaw)].context});
}

void SectionReader::addReject(Reject reject)
{
    ++entry().count;
    reject.entry = entry().name;
    reject.entryNumber = entry().number;
    PieceContext context = PieceContext::fromJson(reject.context);
    context.layout = m_section->layout;
    describe(context, reject);
    reject.context = context.toJson();
    m_shredder.mark(Cell::Reject, parent(), std::ssize(m_batch->rejects));
    m_batch->rejects.push_back(std::move(reject));
}

} // namespace sluice
