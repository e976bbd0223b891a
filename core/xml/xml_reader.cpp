#include "xml/xml_reader.h"

#include "base/failure.h"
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

constexpr std::string_view textWrapper = "<text>";

} // namespace

XmlReader::XmlReader(PathTable &paths, Shredder &shredder, ReaderChoice choice, const Limits &limits)
    : SectionReader(paths, shredder)
    , m_choice(choice)
    , m_limits(limits)
    , m_reference(paths, m_scopes, m_shredder)
    , m_fast(paths, m_scopes, m_shredder)
{
}

void XmlReader::enterSection()
{
    if (m_fast.namesKnown() + m_scopes.size() > mostCachedNames) {
        m_fast.forgetNames();
        m_scopes = {};
    }
    m_fast.setAttributeRules(m_section->dtd->attributeRules());
    m_openTags = m_section->openTags;
    m_parents = {{&m_paths.at(PathTable::document), &m_scopes.empty()}};
    const Shredder::Savepoint start = m_shredder.savepoint();
    for (const std::string &tag : m_openTags)
        openEnclosing({.kind = Piece::Open}, tag, std::nullopt);
    m_shredder.rollBack(start); // Their rows came with an earlier block.
}

void XmlReader::readPieces(std::span<const Piece> pieces)
{
    while (!pieces.empty()) {
        const std::span<const Piece> run = pieces.first(runLength(pieces));
        if (run.size() == 1 || !(readRunFast(run) || (m_fast.takeRetry() && readRunFast(run)))) {
            for (const Piece &piece : run)
                readPiece(piece);
        }
        pieces = pieces.subspan(run.size());
    }
}

bool XmlReader::mayReadFast() const
{
    return m_choice == ReaderChoice::Fast && m_fast.knowsRules();
}

size_t XmlReader::runLength(std::span<const Piece> pieces) const
{
    size_t length = 1;
    if (isElement(pieces[0]) && mayReadFast()) {
        while (length < pieces.size() && isElement(pieces[length]) && pieces[length].adjoins
               && pieces[length].end - pieces[0].begin <= runBytes)
            ++length;
    }
    return length;
}

bool XmlReader::readRunFast(std::span<const Piece> run)
{
    const std::string_view text = m_block->text.view().substr(run[0].begin, run.back().end - run[0].begin);
    const Inspection inspection = inspect(text);
    if (!inspection.plain || !isUtf8(text) || !m_fast.parse(text, inspection.splitsText, m_parents.back()))
        return false;
    const Shredder::Savepoint start = m_shredder.savepoint();
    qint64 &count = entry().count;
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

Parent XmlReader::readElement(std::string_view text, const PathTable::Path *readAs)
{
    if (!isUtf8(text)) {
        requireUtf8(
            text,
            Tr::tr("It has bytes that are not UTF-8. If the file is in another encoding, its first line must declare "
                   "that, as in <?xml version=\"1.0\" encoding=\"windows-1252\"?>."));
    }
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
    if (inspection.hasControls) {
        m_batch->news.notes << Tr::tr("Some values hold control characters, which XML 1.0 forbids. They were kept.");
        m_batch->news.notes.removeDuplicates();
    }
    return element;
}

const PathTable::Path &XmlReader::shred(const Piece &piece, std::string_view text)
{
    if (piece.kind != Piece::Text)
        return *readElement(text).path;
    return *readElement(std::string(textWrapper) + std::string(text) + "</text>",
                        &m_paths.child(parent(), {PathKind::Element, {}, "text()"}))
                .path;
}

void XmlReader::readPiece(const Piece &piece)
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
            const PathTable::Path &element = shred(piece, text);
            if (!bad) {
                completeStart(piece, start.cells, element);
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
std::optional<BadRecord> XmlReader::openEnclosing(const Piece &piece, std::string_view tag,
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

void XmlReader::readCorrectedTag(std::string_view tag)
{
    const auto elementCell = std::ssize(m_batch->cells);
    const auto restore = qScopeGuard([this, open = m_parents.back()] { m_parents.push_back(open); });
    m_parents.pop_back();
    readElement(selfClosed(tag));
    m_batch->cells.erase(m_batch->cells.begin() + elementCell);
}

Parent XmlReader::salvage(std::string_view tag)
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

void XmlReader::describe(PieceContext &context, const Reject &reject) const
{
    context.openTags = m_openTags;
    context.doctype = m_section->dtd->excerptFor(reject.raw);
}

} // namespace sluice
