#include "json/json_cutter.h"

#include "base/failure.h"
#include "text/decoder.h"

namespace sluice {
namespace {

using json::Member;

std::string pathText(const QStringList &path)
{
    return ('/' + path.join('/')).toStdString();
}

} // namespace

QJsonObject JsonCutter::Frame::layout() const
{
    return {{"format", "json"},
            {"path", QJsonArray::fromStringList(path)},
            {"members", kind == Object  ? "fields"
                        : kind == Keyed ? "keyed"
                                        : "values"}};
}

void JsonCutter::startEntry()
{
    m_fileLayout = {};
    m_frames.clear();
    m_endedInReject = false;
}

void JsonCutter::enterContext(const PieceContext &context)
{
    const QString members = context.layout["members"].toString();
    m_frames = {{members == "fields"  ? Frame::Object
                 : members == "keyed" ? Frame::Keyed
                                      : Frame::Values,
                 context.layout["path"].toVariant().toStringList()}};
    useLayout(m_frames.back().layout());
    m_fileLayout = {{"format", "json"}};
}

void JsonCutter::describe(EntryState &entry) const
{
    entry.layout = m_fileLayout;
}

void JsonCutter::surveyFile()
{
    const std::string_view all = m_window.glance(0, surveyBytes, [](std::string_view text) {
        const json::Extent first = json::extentOfMember(text = trimmed(text), '\0');
        return first.status == json::Extent::Closed ? json::Lists::in({text}).bytes == 0
                                                    : text.find('}') != std::string_view::npos;
    });
    requireLikelyUtf8(all);
    m_cursor = all.starts_with(byteOrderMark) ? std::ssize(byteOrderMark) : 0;
    const std::string_view sample = trimmed(all.substr(static_cast<size_t>(m_cursor)));
    const json::Documents documents =
        json::documentsIn(sample, QStringList{"jsonl", "ndjson"}.contains(suffixOf(m_entry, true)));
    const TableNamer::Named named = m_context.tables.name(
        Format::Json, tableNameWanted(), !m_settings.text.givenTable().isEmpty(), json::signatureOf(sample));
    m_fileLayout = TableNamer::layoutOf(Format::Json, named);
    m_fileLayout["encoding"] = toQString(m_encoding);
    const QStringList path{named.table};
    const bool areRecords = documents != json::Documents::Whole && (!hasChoices() || isChosen(path));
    m_frames = {{!areRecords                           ? Frame::Documents
                 : documents == json::Documents::Lines ? Frame::Lines
                                                       : Frame::Values,
                 path}};
    useLayout(m_frames.back().layout());
}

PlanNode &JsonCutter::planAt(const QStringList &path)
{
    PlanNode *node = &m_context.plan;
    for (const QString &name : path)
        node = &node->child(name.toStdString());
    return *node;
}

/// A path can be typed with or without the name of the file's table in front.
bool JsonCutter::isChosen(const QStringList &path)
{
    for (const QStringList &spelling : {path, path.mid(1)}) {
        if (anyMatches(m_settings.hints.chosenRecords, pathText(spelling))) {
            planAt(spelling).role = PlanNode::Role::Record;
            return true;
        }
    }
    return false;
}

bool JsonCutter::leadsToChosen(const QStringList &path, std::string_view value, int depth)
{
    const auto &chosen = m_settings.hints.chosenRecords;
    bool leads = std::any_of(chosen.begin(), chosen.end(), [&](const PathPattern &pattern) {
        return pattern.leadsThrough(pathText(path)) || (path.size() > 1 && pattern.leadsThrough(pathText(path.mid(1))));
    });
    if (!leads && depth < 20 && (value.starts_with('{') || value.starts_with('['))) {
        json::forEachMember(value, [&](const Member &member) {
            const QStringList below =
                member.key.empty() ? path : path + QStringList{toQString(json::textOf(member.key).value_or(""))};
            leads = isChosen(below) || leadsToChosen(below, member.value, depth + 1);
            return !leads;
        });
    }
    return leads;
}

/// As much of the member at the cursor as a survey sees.
Member JsonCutter::sampleMember()
{
    const Frame &frame = m_frames.back();
    const std::string_view text = m_window.glance(
        m_cursor, surveyBytes, [](std::string_view some) { return some.find('}') != std::string_view::npos; });
    const json::Extent extent = json::extentOfMember(text, frame.closer);
    Member member = frame.hasKeys() ? Member::keyed(text.substr(0, extent.size)) : Member{text.substr(0, extent.size)};
    member.isCutOff = extent.status == json::Extent::Open;
    return member;
}

void JsonCutter::push(Frame frame, const Member &member)
{
    frame.line = m_builder.lineAt(m_cursor);
    frame.closer = member.isArray() ? ']' : '}';
    const auto throughBracket = static_cast<size_t>(member.value.data() - member.text.data()) + 1;
    if (frame.kind == Frame::Object) {
        useLayout(frame.layout());
        addPiece(Piece::Open, throughBracket);
    } else {
        planAt(frame.path).role = frame.mayEnclose && hasChoices() ? PlanNode::Role::Enclosing : PlanNode::Role::Record;
        m_cursor += static_cast<qint64>(throughBracket);
    }
    useLayout(frame.layout());
    m_frames.push_back(std::move(frame));
}

/// Opens an array or object whose members are records, or lead to them. `isProposed` is what the survey would do.
bool JsonCutter::openIfEnclosing(const Member &member, const QStringList &path, bool isProposed)
{
    if ((!member.isArray() && !member.isObject())
        || std::ssize(m_frames) >= std::min<qint64>(m_settings.limits.depth, 100))
        return false;
    const bool isRecord = hasChoices() ? isChosen(path) : isProposed;
    const bool leadsOn =
        hasChoices() ? !isRecord && (path.size() == 1 || leadsToChosen(path, member.value)) : isProposed;
    if (hasChoices() && !isRecord && isProposed && (member.isArray() || json::isKeyedById(member.value)))
        planAt(path).passedOver = true;
    if (member.isArray() && (isRecord || leadsOn))
        push({.kind = Frame::List, .path = path, .mayEnclose = leadsOn}, member);
    else if (isRecord && m_frames.back().kind != Frame::List && json::isKeyedById(member.value))
        push({Frame::Keyed, path}, member);
    else if (leadsOn)
        push({.kind = Frame::Object,
              .path = path,
              .largestList = static_cast<qint64>(json::Lists::largestIn(member.value))},
             member);
    else
        return false;
    return true;
}

void JsonCutter::cutDocument()
{
    const Member document = sampleMember();
    const QStringList path = m_frames.back().path;
    const PlanHints &hints = m_settings.hints;
    const auto known = hints.known.find(pathText(path));
    const bool wasEnclosing = known != hints.known.end() && known->second == PlanNode::Role::Enclosing;
    const auto isOneOfSeveral = [&] {
        return known != hints.known.end() || (hints.hasSeveralDocuments && hints.hasSeveralDocuments("{"));
    };
    const bool isProposed = document.isArray() || wasEnclosing || json::isKeyedById(document.value)
                            || json::holdsRecords(document, isOneOfSeveral);
    if (!openIfEnclosing(document, path, isProposed))
        cutMember(Piece::Record);
}

void JsonCutter::cutField()
{
    const Member member = sampleMember();
    const std::optional<std::string> key = member.key.empty() ? std::nullopt : json::textOf(member.key);
    if (!key || m_isCorrection)
        return cutMember(Piece::Field);
    const QStringList path = m_frames.back().path + QStringList{toQString(*key)};
    const json::Lists lists = json::Lists::in(member);
    const bool isProposed =
        lists.bytes > 0
        && (member.isArray() || lists.isCertain || static_cast<qint64>(lists.bytes) * 2 >= m_frames.back().largestList);
    if (!openIfEnclosing(member, path, isProposed))
        cutMember(hasChoices() && isChosen(path) ? Piece::Record : Piece::Field);
}

void JsonCutter::cutMember(Piece::Kind kind)
{
    json::Extent extent;
    for (bool hasMore = true;; hasMore = m_window.fill()) {
        const std::string_view text = m_window.from(m_cursor);
        extent = json::extentOfMember(text, m_frames.back().closer);
        if (extent.status == json::Extent::Ended || !hasMore
            || (extent.status == json::Extent::Closed && m_window.isStalled()))
            break;
        // Its end cannot be found without holding it, so nothing after it can be read either.
        if (std::ssize(text) > m_settings.limits.recordBytes + static_cast<qint64>(surveyBytes))
            throw BadInput(tooLarge() + ' ' + Tr::tr("If it is a list, choose its members with --record."),
                           {.line = m_builder.lineAt(m_cursor)});
    }
    m_endedInReject = extent.status == json::Extent::Open && m_frames.size() > 1;
    if (m_endedInReject)
        rejectBytes(extent.size, Tr::tr("The document ends in the middle of a value."));
    else if (static_cast<qint64>(extent.size) > m_settings.limits.recordBytes)
        rejectBytes(extent.size, tooLarge());
    else
        addPiece(kind, extent.size);
}

bool JsonCutter::step()
{
    if (m_frames.empty()) [[unlikely]]
        surveyFile();
    if (m_cursor == m_window.end() && !m_window.fill())
        return false;
    const std::string_view text = m_window.from(m_cursor);
    size_t start = 0;
    while (start < text.size() && (isSpace(text[start]) || text[start] == ','))
        ++start;
    m_cursor += static_cast<qint64>(start);
    if (start == text.size())
        return true;

    Frame &frame = m_frames.back();
    if (frame.closer != '\0' && text[start] == frame.closer) {
        m_frames.pop_back();
        useLayout(m_frames.back().layout());
        ++m_cursor;
    } else if (frame.kind == Frame::Lines
               || (frame.kind == Frame::Documents && text[start] != '{' && text[start] != '[')) {
        if (const std::optional<size_t> size = lineSize('\n'))
            addPiece(Piece::Record, m_window.from(m_cursor).substr(0, *size).find_last_not_of(", \t\r") + 1);
    } else if (frame.kind == Frame::Documents) {
        cutDocument();
    } else if (frame.kind == Frame::Object) {
        cutField();
    } else if (frame.mayEnclose) [[unlikely]] {
        // Left to itself, it looks only into members that are too large to be records, from the first on.
        const Member member = sampleMember();
        const bool isLargeList =
            member.isCutOff && member.text.size() >= surveyBytes && json::Lists::in(member).bytes * 2 > surveyBytes;
        frame.mayEnclose = hasChoices() || isLargeList;
        if (!member.isObject() || !openIfEnclosing(member, QStringList(frame.path), isLargeList))
            cutMember(Piece::Record);
    } else {
        cutMember(Piece::Record);
    }
    return true;
}

void JsonCutter::finishEntry()
{
    if (m_frames.size() > 1 && !m_endedInReject)
        rejectBytes(0,
                    Tr::tr("The document ends early: the bracket on line %1 is not closed.").arg(m_frames.back().line));
}

QJsonObject JsonCutter::state()
{
    QJsonArray frames;
    for (const Frame &frame : m_frames)
        frames << QJsonArray{int(frame.kind),   QJsonArray::fromStringList(frame.path),
                             int(frame.closer), frame.line,
                             frame.largestList, frame.mayEnclose};
    return {{"layout", m_fileLayout}, {"frames", frames}, {"ended_in_reject", m_endedInReject}};
}

void JsonCutter::restore(const QJsonObject &state)
{
    m_fileLayout = state["layout"].toObject();
    m_endedInReject = state["ended_in_reject"].toBool();
    for (const QJsonValue frame : state["frames"].toArray()) {
        m_frames.push_back({static_cast<Frame::Kind>(frame[0].toInt()), frame[1].toVariant().toStringList(),
                            static_cast<char>(frame[2].toInt()), frame[3].toInteger(), frame[4].toInteger(),
                            frame[5].toBool()});
    }
    useLayout(m_frames.back().layout());
}

} // namespace sluice
