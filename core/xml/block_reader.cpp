#include "xml/block_reader.h"

#include "base/failure.h"
#include "text/byte_scan.h"
#include "text/utf8.h"
#include "xml/dtd.h"
#include "xml/markup.h"
#include "xml/references.h"

#include <QRegularExpression>
#include <QScopeGuard>

namespace sluice {
namespace {

/// Pieces are parsed in runs whose tree stays in the processor's cache, and which cost little to read again one by one.
constexpr size_t runBytes = 8192;
constexpr size_t mostCachedNames = 20'000;

bool isElement(const Piece &piece)
{
    return (piece.kind == Piece::Record || piece.kind == Piece::Field) && piece.flaw < 0;
}

void requireUtf8(std::string_view text)
{
    if (isUtf8(text))
        return;
    const size_t at = firstInvalidByte(text);
    const bool fromDecoder = text[at] == '\xFF' && at + 1 < text.size();
    const QString reason =
        fromDecoder
            ? Tr::tr("It has bytes that are not in the document's encoding.")
            : Tr::tr("It has bytes that are not UTF-8. If the file is in another encoding, its first line must declare "
                     "that, as in <?xml version=\"1.0\" encoding=\"windows-1252\"?>.");
    throw BadRecord{reason, static_cast<qint64>(scan::countLineBreaks(text.substr(0, at))), static_cast<qint64>(at)};
}

constexpr std::string_view textWrapper = "<text>";

} // namespace

BlockReader::BlockReader(PathTable &paths, ReaderChoice choice, const Limits &limits)
    : m_paths(paths)
    , m_choice(choice)
    , m_limits(limits)
    , m_shredder(limits.depth)
    , m_reference(paths, m_scopes, m_shredder)
    , m_fast(paths, m_scopes, m_shredder)
{
}

void BlockReader::read(const Block &block, Batch &batch)
{
    if (m_fast.namesKnown() + m_scopes.size() > mostCachedNames) {
        m_fast.forgetNames();
        m_scopes = {};
    }
    m_block = &block;
    m_batch = &batch;
    m_shredder.begin(batch);
    batch.news = block.news;
    batch.inputBytes = block.inputBytes;
    Shredder::Savepoint entryStart{};
    for (size_t index = 0; index < block.sections.size(); ++index) {
        m_section = &block.sections[index];
        EntryState &entry = batch.news.entries[m_section->entry];
        if (index == 0 || block.sections[index - 1].entry != m_section->entry)
            entryStart = m_shredder.savepoint();
        readSection(block.piecesOf(*m_section));
        if (entry.corrects > 0 && (!batch.rejects.empty() || entry.status == EntryState::Status::Failed))
            refuseCorrection(entry, entryStart);
    }
    m_shredder.finish();
}

/// A correction loads whole or not at all, so that its reject is either resolved or still open.
void BlockReader::refuseCorrection(EntryState &entry, const Shredder::Savepoint &entryStart)
{
    if (entry.status != EntryState::Status::Failed) {
        entry.status = EntryState::Status::Failed;
        entry.reason = m_batch->rejects.front().reason;
        entry.line = m_batch->rejects.front().line;
    }
    m_batch->rejects.clear();
    m_shredder.rollBack(entryStart);
}

void BlockReader::readSection(std::span<const Piece> pieces)
{
    m_linesCountedTo = m_section->begin;
    m_line = m_section->line;
    m_openTags = m_section->openTags;
    m_parents = {{&m_paths.at(PathTable::document), &m_scopes.empty()}};
    const Shredder::Savepoint start = m_shredder.savepoint();
    for (const std::string &tag : m_section->openTags)
        openEnclosing({.kind = Piece::Open}, tag, std::nullopt);
    m_shredder.rollBack(start); // Their rows came with an earlier block.

    m_shredder.mark(Cell::Entry, PathTable::document, m_batch->news.entries[m_section->entry].number);
    if (m_section->storedParentRow > 0)
        m_shredder.mark(Cell::StoredRow, m_parents.back().path->id, m_section->storedParentRow);
    while (!pieces.empty()) {
        const std::span<const Piece> run = pieces.first(runLength(pieces));
        if (run.size() == 1 || !(readRunFast(run) || (m_fast.takeRetry() && readRunFast(run)))) {
            for (const Piece &piece : run)
                readPiece(piece);
        }
        pieces = pieces.subspan(run.size());
    }
}

bool BlockReader::mayReadFast() const
{
    return m_choice == ReaderChoice::Fast && m_section->dtd->attributeRules().empty();
}

size_t BlockReader::runLength(std::span<const Piece> pieces) const
{
    size_t length = 1;
    if (isElement(pieces[0]) && mayReadFast()) {
        while (length < pieces.size() && isElement(pieces[length]) && pieces[length].adjoins
               && pieces[length].end - pieces[0].begin <= runBytes)
            ++length;
    }
    return length;
}

void BlockReader::markStart(const Piece &piece)
{
    if (piece.isRecord())
        m_shredder.mark(Cell::Record, 0, m_section->offset + piece.begin - m_section->begin);
    else if (piece.kind == Piece::Open)
        m_shredder.mark(Cell::Enclosing, 0);
    else if (m_batch->news.entries[m_section->entry].corrects > 0)
        m_shredder.mark(Cell::CorrectedField, 0);
}

/// A mark comes before its element, but the element's path is known only once that has been read.
void BlockReader::completeStart(const Piece &piece, size_t mark, const PathTable::Path &path)
{
    if (path.skipped) {
        m_batch->cells.resize(mark);
        return;
    }
    m_batch->cells[mark].path = path.id;
    m_batch->news.entries[m_section->entry].count += piece.isRecord() ? 1 : 0;
}

bool BlockReader::readRunFast(std::span<const Piece> run)
{
    const std::string_view text = m_block->text.view().substr(run[0].begin, run.back().end - run[0].begin);
    const Inspection inspection = inspect(text);
    if (!inspection.plain || !isUtf8(text) || !m_fast.parse(text, inspection.splitsText, m_parents.back()))
        return false;
    const Shredder::Savepoint start = m_shredder.savepoint();
    qint64 &count = m_batch->news.entries[m_section->entry].count;
    const qint64 countBefore = count;
    const auto shredAll = [&] {
        for (const Piece &piece : run) {
            const size_t mark = m_batch->cells.size();
            markStart(piece);
            const Parent element = m_fast.shredNext(piece.begin - run[0].begin);
            if (!element.path)
                return false;
            completeStart(piece, mark, *element.path);
        }
        return m_fast.isFinished();
    };
    try {
        if (shredAll()) {
            m_batch->fastRecords += count - countBefore;
            return true;
        }
    } catch (const BadRecord &) { // Reading one by one finds the piece at fault.
    }
    m_shredder.rollBack(start);
    count = countBefore;
    return false;
}

Parent BlockReader::readElement(std::string_view text, const PathTable::Path *readAs)
{
    requireUtf8(text);
    Inspection inspection = inspect(text);
    std::string expanded;
    if (inspection.hasOtherReferences) {
        expanded = m_section->dtd->expand(text, m_limits.entityBytes);
        text = expanded;
        inspection = inspect(text);
    }

    const Shredder::Savepoint start = m_shredder.savepoint();
    m_lastReadWasFast = true;
    for (bool tries = inspection.plain && !readAs && mayReadFast(); tries; tries = m_fast.takeRetry()) {
        try {
            const bool parsed = m_fast.parse(text, inspection.splitsText, m_parents.back());
            if (const Parent element = parsed ? m_fast.shredNext(0) : Parent(); element.path && m_fast.isFinished())
                return element;
        } catch (const BadRecord &) { // The reference reader also knows the line.
        }
        m_shredder.rollBack(start);
    }

    m_lastReadWasFast = false;
    const Parent element = m_reference.read(
        {text, m_section->dtd->attributeRules(), inspection.hasControls, readAs, !expanded.empty()}, m_parents.back());
    const QString note = Tr::tr("Some values hold control characters, which XML 1.0 forbids. They were kept.");
    if (inspection.hasControls && !m_batch->news.notes.contains(note))
        m_batch->news.notes << note;
    return element;
}

void BlockReader::readPiece(const Piece &piece)
{
    if (piece.kind == Piece::Broken)
        return addReject(m_block->flaws[static_cast<size_t>(piece.flaw)]);
    const std::string_view text = m_block->textOf(piece);
    std::optional<BadRecord> bad;
    if (piece.flaw >= 0) {
        const Reject &flaw = m_block->flaws[static_cast<size_t>(piece.flaw)];
        bad = BadRecord{flaw.reason, flaw.line};
    }

    if (piece.kind == Piece::Open || piece.kind == Piece::OpenRecord) {
        bad = openEnclosing(piece, text, bad);
        m_openTags.emplace_back(text);
    } else if (piece.kind != Piece::Close) {
        const Shredder::Savepoint start = m_shredder.savepoint();
        try {
            if (piece.kind == Piece::CorrectedTag)
                return readCorrectedTag(text);
            markStart(piece);
            const Parent element =
                piece.kind != Piece::Text
                    ? readElement(text)
                    : readElement(std::string(textWrapper) + std::string(text) + "</text>",
                                  &m_paths.child(m_parents.back().path->id, {PathKind::Element, {}, "text()"}));
            if (!bad) {
                completeStart(piece, start.cells, *element.path);
                m_batch->fastRecords += piece.kind == Piece::Record && m_lastReadWasFast ? 1 : 0;
            }
        } catch (const BadRecord &unreadable) {
            bad = unreadable;
            bad->byteInRecord -= piece.kind == Piece::Text ? std::ssize(textWrapper) : 0;
        }
        if (bad)
            m_shredder.rollBack(start);
    }
    if (bad)
        reject(piece, *bad);
    if (piece.kind == Piece::Close) {
        m_parents.pop_back();
        m_openTags.pop_back();
    }
}

/// A broken start tag costs only its own attributes: the element still gets a row, and the records in it load.
std::optional<BadRecord> BlockReader::openEnclosing(const Piece &piece, std::string_view tag,
                                                    std::optional<BadRecord> flaw)
{
    const Shredder::Savepoint start = m_shredder.savepoint();
    markStart(piece);
    Parent element;
    try {
        element = readElement(selfClosed(tag));
    } catch (const BadRecord &unreadable) {
        flaw = unreadable;
        element = salvage(tag);
    }
    if (flaw) {
        m_shredder.rollBack(start);
        markStart(piece);
        m_shredder.mark(Cell::Element, element.path->id);
    }
    completeStart(piece, start.cells, *element.path);
    if (!element.path->skipped)
        m_batch->cells[start.cells + 1].kind = Cell::Element;
    m_parents.push_back(element);
    return flaw;
}

void BlockReader::readCorrectedTag(std::string_view tag)
{
    const auto elementCell = std::ssize(m_batch->cells);
    const auto restore = qScopeGuard([this, open = m_parents.back()] { m_parents.push_back(open); });
    m_parents.pop_back();
    readElement(selfClosed(tag));
    m_batch->cells.erase(m_batch->cells.begin() + elementCell);
}

Parent BlockReader::salvage(std::string_view tag)
{
    static const QRegularExpression declaration(R"(\sxmlns(?::([^\s=]+))?\s*=\s*(["'])(.*?)\2)");
    const Scope *scope = m_parents.back().scope;
    for (const QRegularExpressionMatch &match : declaration.globalMatch(toQString(tag)))
        scope = &m_scopes.extend(*scope, {{match.captured(1).toStdString(), match.captured(3).toStdString()}});
    const std::string name = toQString(markupAt(std::string(tag) + '<', 0).name).toStdString();
    const auto bound = scope->find(name.find(':') == npos ? "" : name.substr(0, name.find(':')));
    const Step step{PathKind::Element, bound == scope->end() ? "" : bound->second, std::string(localName(name))};
    return {&m_paths.child(m_parents.back().path->id, step), scope};
}

void BlockReader::reject(const Piece &piece, const BadRecord &bad)
{
    const std::string_view before = m_block->text.view().substr(m_linesCountedTo, piece.begin - m_linesCountedTo);
    m_line += static_cast<qint64>(scan::countLineBreaks(before));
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

void BlockReader::addReject(Reject reject)
{
    EntryState &entry = m_batch->news.entries[m_section->entry];
    ++entry.count;
    reject.entry = entry.name;
    reject.entryNumber = entry.number;
    PieceContext context = PieceContext::fromJson(reject.context);
    context.openTags = m_openTags;
    context.doctype = m_section->dtd->excerptFor(reject.raw);
    reject.context = context.toJson();
    m_shredder.mark(Cell::Reject, m_parents.back().path->id, std::ssize(m_batch->rejects));
    m_batch->rejects.push_back(std::move(reject));
}

} // namespace sluice
