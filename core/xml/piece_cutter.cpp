#include "xml/piece_cutter.h"

#include "text/decoder.h"
#include "xml/survey.h"
#include "xml/validator.h"

namespace sluice {
namespace {

using Role = PlanNode::Role;
using Extent = ElementFinder::Extent;

bool holdsElements(std::string_view element, size_t tagSize)
{
    return nextTag(element, tagSize).opensElement();
}

} // namespace

PieceCutter::PieceCutter(CutContext &context)
    : EntryCutter(context)
    , m_finder(m_window, m_settings.limits.recordBytes)
    , m_validator(m_settings.schemaFile.isEmpty() ? nullptr : std::make_unique<Validator>(m_settings.schemaFile))
{
}

PieceCutter::~PieceCutter() = default;

bool PieceCutter::step()
{
    m_spaceStart = m_cursor;
    std::string_view text = m_window.from(m_cursor);
    for (size_t space = 0;; ++space) {
        if (space == text.size()) [[unlikely]] {
            text = space < surveyBytes ? m_window.require(m_cursor, space + 1) : text;
            if (space == text.size()) {
                m_cursor += static_cast<qint64>(space);
                return space >= surveyBytes;
            }
            text = m_window.from(m_cursor);
        }
        if (!isSpace(text[space])) {
            m_cursor += static_cast<qint64>(space);
            if (text[space] == '<')
                break;
            cutWords(m_spaceStart);
            return true;
        }
    }

    const Markup markup = m_finder.markup(m_cursor);
    switch (markup.kind) {
    case Markup::StartTag:
    case Markup::EmptyTag:
        cutElement(markup);
        break;
    case Markup::EndTag:
        cutEndTag(markup);
        break;
    case Markup::CData:
        cutWords(m_spaceStart);
        break;
    case Markup::Comment:
    case Markup::Instruction:
        passAside(markup);
        break;
    case Markup::Doctype:
        readDoctype();
        break;
    case Markup::UnendedTag:
        rejectBroken(
            Tr::tr("The start tag of <%1> has no >, or a < in one of its values.").arg(toQString(markup.name)));
        break;
    case Markup::Stray:
        rejectBroken(Tr::tr("A < begins no tag. In text it is written &lt;."));
        break;
    case Markup::Incomplete:
        rejectBroken(Tr::tr("A tag does not end."), Tr::tr("The document ends in the middle of a tag."), true);
        break;
    }
    return true;
}

PlanNode &PieceCutter::planFor(std::string_view name)
{
    if (!m_node || name != m_name) {
        m_name = name;
        m_node = &m_frames.back().plan->child(localName(name));
    }
    return *m_node;
}

void PieceCutter::surveyHere(PlanNode &node)
{
    const Frame &frame = m_frames.back();
    node.role = Role::Unknown;
    survey(*frame.plan, frame.name, m_window.glance(m_cursor, surveyBytes, showsRecords), frame.hadRecords,
           m_settings.hints);
    if (node.role == Role::Unknown) // Its start tag alone is longer than a survey reads.
        node.role = anyMatches(m_settings.hints.chosenRecords, node.path) || m_settings.hints.chosenRecords.empty()
                        ? Role::Record
                        : Role::Field;
    if (node.role == Role::Enclosing && static_cast<qint64>(m_frames.size()) >= m_settings.limits.depth)
        node.role = Role::Record;
}

void PieceCutter::cutElement(Markup tag)
{
    PlanNode &node = planFor(tag.name);
    if (m_storedParentRow > 0 && tag.kind == Markup::StartTag && m_name == m_frames.back().name
        && isBlank(m_window.require(m_cursor, tag.end + surveyBytes).substr(tag.end))) [[unlikely]] {
        add(Piece::CorrectedTag, m_cursor, m_cursor + static_cast<qint64>(tag.end));
        m_cursor += static_cast<qint64>(tag.end);
        return;
    }
    if (node.role != Role::Record && rejectIfStartTagIsMissing(m_cursor))
        return;
    if (m_frames.size() == 1) {
        if (m_rootEnded && !m_isCorrection)
            m_builder.note(Tr::tr("A file holds several documents, one after another. All were loaded."));
        m_hadContent = m_rootEnded = true;
    }
    const bool isNew = node.role == Role::Unknown;
    if (isNew)
        surveyHere(node);
    cutWhole(node, tag.end, tag.kind == Markup::EmptyTag, isNew);
}

void PieceCutter::cutStartTag(Piece::Kind kind, size_t tagSize)
{
    add(kind, m_cursor, m_cursor + static_cast<qint64>(tagSize));
    pushFrame(std::string(m_window.from(m_cursor).substr(0, tagSize)), m_builder.lineAt(m_cursor));
    m_cursor += static_cast<qint64>(tagSize);
}

void PieceCutter::cutWhole(PlanNode &node, size_t tagSize, bool isEmpty, bool justSurveyed)
{
    if (node.role == Role::Enclosing) {
        cutStartTag(Piece::Open, tagSize);
        if (isEmpty)
            popFrame(m_cursor);
        return;
    }

    // A guess from a small or empty element gives way when one at the same path turns out to hold much more.
    using Survey = ElementFinder::Survey;
    const bool isGuess = !justSurveyed && (node.role == Role::Field || m_frames.size() == 1);
    const bool mayStream = node.role == Role::Record && m_frames.size() > 1 && m_settings.hints.chosenRecords.empty()
                           && !m_settings.holdsRecordsWhole;
    const Survey survey = isGuess ? Survey::Always : mayStream ? Survey::UnlessItNests : Survey::Never;
    Extent extent = isEmpty ? Extent{.size = tagSize} : m_finder.extent(m_cursor, tagSize, m_name, survey);
    if (extent.kind == Extent::WorthSurveying && mayStream) {
        // One statement among small ones may hold a million entries. It stays a record, but is not held whole.
        if (isMostlyAList(*m_frames.back().plan, m_window.require(m_cursor, surveyBytes)))
            return cutStartTag(Piece::OpenRecord, tagSize);
        extent = m_finder.extent(m_cursor, tagSize, m_name, Survey::Never);
    }
    const std::string_view text = m_window.from(m_cursor).substr(0, extent.size);
    if (extent.kind == Extent::WorthSurveying
        || (isGuess && extent.kind == Extent::Closed && !node.hasChildren && holdsElements(text, tagSize))) {
        const Role before = node.role;
        surveyHere(node);
        if (before == Role::Field && node.role == Role::Record)
            m_block->news.earlierRecords += std::exchange(node.timesCutAsField, 0);
        return cutWhole(node, tagSize, isEmpty, true);
    }

    // Where an end tag is missing, a later record that lacks its start tag would make all between look like one.
    bool isSound = extent.kind == Extent::Closed && static_cast<qint64>(extent.size) <= m_settings.limits.recordBytes;
    if (isSound && extent.holdsSameName && !node.nests)
        isSound = node.nests = isBalanced(text);
    if (extent.kind == Extent::SectionNeverEnds) [[unlikely]]
        return rejectBroken(Tr::tr("A comment or CDATA section in <%1> does not end.").arg(toQString(m_name)));
    if (!isSound) [[unlikely]] {
        const QString name = toQString(m_name);
        return rejectBroken(Tr::tr("The end tag </%1> is missing.").arg(name),
                            Tr::tr("The document ends before </%1>.").arg(name), true);
    }

    if (node.role == Role::Field)
        countField(node);
    m_frames.back().hadRecords |= node.role == Role::Record;
    const qint64 end = m_cursor + static_cast<qint64>(extent.size);
    if (!node.skipped)
        add(node.role == Role::Record ? Piece::Record : Piece::Field, m_cursor, end);
    else if (m_validator)
        m_validator->pass(text);
    m_cursor = end;
}

/// A header that turns out to repeat is a kind of record, and so were those like it before.
void PieceCutter::countField(PlanNode &node)
{
    if (!node.structured || node.skipped || node.insideRecord || !m_settings.hints.chosenRecords.empty())
        return;
    if (m_frames.back().fields.insert(node.path).second) {
        ++node.timesCutAsField;
        return;
    }
    node.role = Role::Record;
    m_block->news.earlierRecords += std::exchange(node.timesCutAsField, 0);
}

void PieceCutter::cutWords(qint64 start)
{
    if (m_frames.size() == 1) {
        const std::string_view text = m_window.require(m_cursor, byteOrderMark.size());
        // Some programs end a file with NULs or Ctrl+Z.
        if (text == byteOrderMark || text[0] == '\0' || text[0] == '\x1A') {
            m_cursor += text == byteOrderMark ? static_cast<qint64>(text.size()) : 1;
            return;
        }
    } else if (rejectIfStartTagIsMissing(m_cursor)) {
        return;
    }

    const size_t within = m_frames.size() == 1 ? surveyBytes : static_cast<size_t>(m_settings.limits.recordBytes);
    size_t size = 0;
    while (true) {
        const size_t throughBracket = m_finder.lengthThrough(m_cursor, size, "<", within);
        if (throughBracket == npos)
            return rejectBroken(Tr::tr("Text stands outside any record."), {}, true);
        size = throughBracket - 1;
        const Markup markup = m_finder.markup(m_cursor + static_cast<qint64>(size));
        if (markup.kind != Markup::CData)
            break;
        size = m_finder.lengthThrough(m_cursor, size + markup.end, markup.terminator(), within);
        if (size == npos)
            return rejectBroken(Tr::tr("A CDATA section does not end."), {}, true);
    }
    const qint64 end = m_cursor + static_cast<qint64>(size);
    if (m_frames.size() == 1)
        return rejectExactly(m_cursor, end, Tr::tr("Text stands outside the document's root element."));
    if (!m_frames.back().plan->skipped)
        add(Piece::Text, start, end);
    m_cursor = end;
}

void PieceCutter::cutEndTag(const Markup &tag)
{
    const std::string name(tag.name);
    const qint64 end = m_cursor + static_cast<qint64>(tag.end);
    if (!isOpen(name))
        return rejectExactly(m_cursor, end, Tr::tr("The end tag </%1> has no start tag.").arg(toQString(name)));
    if (m_frames.back().name != name) {
        rejectUnclosed(Tr::tr("The end tag of <%1>, which begins on line %2, is missing."));
        while (m_frames.back().name != name)
            popFrame(m_cursor);
    }
    if (trimmed(m_window.from(m_cursor).substr(0, tag.end).substr(2 + name.size())) != ">") {
        rejectExactly(m_cursor, end, Tr::tr("The end tag </%1> is malformed.").arg(toQString(name)));
    }
    popFrame(end);
}

void PieceCutter::add(Piece::Kind kind, qint64 begin, qint64 end)
{
    if (!m_builder.inSection()) [[unlikely]] {
        m_builder.flush(begin);
        m_builder.beginSection(
            {.dtd = m_dtd, .openTags = context().openTags, .storedParentRow = std::exchange(m_storedParentRow, 0)});
    }
    m_builder.add(kind, begin, end, std::exchange(m_lastPieceEnd, end) == m_spaceStart);
    if (m_validator && kind != Piece::Broken && kind != Piece::CorrectedTag) [[unlikely]] {
        const std::string_view text = m_window.from(begin).substr(0, static_cast<size_t>(end - begin));
        if (const std::optional<BadRecord> bad =
                m_validator->check(kind == Piece::OpenRecord ? Piece::Open : kind, text, *m_dtd, m_settings.limits))
            addFlaw({.line = bad->lineInRecord, .reason = bad->reason}, text);
    }
}

void PieceCutter::addFlaw(Reject flaw, std::string_view text)
{
    if (m_validator)
        flaw.context = PieceContext{{}, {}, m_validator->position(text)}.toJson();
    m_builder.addFlaw(std::move(flaw));
}

void PieceCutter::pushFrame(std::string tag, qint64 line)
{
    const std::string name(markupAt(tag + '<', 0).name);
    PlanNode &node = m_frames.back().plan->child(localName(name));
    m_frames.push_back({&node, name, std::move(tag), line});
    m_node = nullptr;
}

void PieceCutter::popFrame(qint64 end)
{
    add(Piece::Close, m_cursor, end);
    m_frames.pop_back();
    m_node = nullptr;
    m_cursor = end;
}

bool PieceCutter::isOpen(std::string_view name) const
{
    return std::any_of(m_frames.rbegin(), m_frames.rend(), [&](const Frame &frame) { return frame.name == name; });
}

PieceContext PieceCutter::context() const
{
    PieceContext context;
    for (size_t level = 1; level < m_frames.size(); ++level)
        context.openTags.push_back(m_frames[level].tag);
    return context;
}

} // namespace sluice
