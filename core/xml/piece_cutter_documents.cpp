// How the cutter begins and ends entries and documents, and takes up one that it has left.

#include "xml/piece_cutter.h"

#include "text/decoder.h"
#include "xml/survey.h"
#include "xml/validator.h"

namespace sluice {
namespace {

constexpr size_t longestDoctype = 16 * megabyte;

std::shared_ptr<const Dtd> noDtd()
{
    static const auto none = std::make_shared<const Dtd>();
    return none;
}

} // namespace

void PieceCutter::startEntry()
{
    m_finder.forget();
    m_soundUntil = 0;
    m_lastPieceEnd = -1;
    m_frames = {Frame{&m_context.plan}};
    m_node = nullptr;
    m_dtd = noDtd();
    m_hadContent = m_rootEnded = m_endedInReject = false;
    if (m_validator)
        m_validator->reset();
}

void PieceCutter::enterContext(const PieceContext &context)
{
    useDoctype(context.doctype);
    for (const std::string &tag : context.openTags) {
        pushFrame(tag, 0);
        m_frames.back().plan->role = PlanNode::Role::Enclosing;
    }
    // The records that are known here need not be in the correction, which may be only a part of one.
    for (const auto &[path, role] : m_settings.hints.known) {
        const std::string &parent = m_frames.back().plan->path;
        if (role == PlanNode::Role::Record && path.rfind('/') == parent.size() && path.starts_with(parent))
            m_frames.back().plan->child(path.substr(parent.size() + 1)).role = role;
    }
    m_frames.back().hadRecords = true;
    if (m_validator)
        m_validator->resume(context.validation);
}

void PieceCutter::finishEntry()
{
    if (!m_hadContent && !m_isCorrection)
        throw BadInput(Tr::tr("The document is empty: it has no elements."));
    if (m_frames.size() > 1 && !m_endedInReject && !m_isCorrection)
        rejectUnclosed(Tr::tr("The document ends early: <%1>, which begins on line %2, is not closed."));
}

void PieceCutter::passAside(const Markup &markup)
{
    if (markup.name == "sluice-rejects")
        throw BadInput(
            Tr::tr("These are exported rejects. Load the file by its own name, not packed, piped or in a folder."));
    const bool isDeclaration = isXmlDeclaration(m_window.require(m_cursor, 6));
    const size_t size =
        isDeclaration ? m_finder.lengthThrough(m_cursor, markup.end, ">", 1000)
                      : m_finder.lengthOfSection(m_cursor, markup, static_cast<size_t>(m_settings.limits.recordBytes));
    if (size == npos)
        return rejectBroken(Tr::tr("A comment or processing instruction does not end."), {}, true);
    if (isDeclaration)
        readDeclaration(std::string(m_window.from(m_cursor).substr(0, size)));
    m_cursor += static_cast<qint64>(size);
}

void PieceCutter::readDeclaration(std::string_view declaration)
{
    if (m_frames.size() > 1) {
        rejectUnclosed(Tr::tr("Another document begins, though <%1>, which begins on line %2, is not closed."));
        while (m_frames.size() > 1)
            popFrame(m_cursor);
    }
    if (!m_rootEnded && m_cursor > m_spaceStart)
        m_builder.note(Tr::tr("White space stands before an XML declaration. It was ignored."));
    if (declaration.find("\"1.1\"") != npos || declaration.find("'1.1'") != npos)
        m_builder.note(Tr::tr("A document declares XML 1.1. It was read as XML 1.0."));
    // The entry is decoded as a whole, so a later document in another encoding would be misread.
    const std::string encoding = encodingOf(declaration);
    const bool isWide = m_encoding.starts_with("UTF-16") || m_encoding.starts_with("UTF-32");
    if (m_hadContent && !m_isCorrection && !isWide && encoding != m_encoding && encoding != "US-ASCII") {
        throw BadInput(Tr::tr("A document in %1 follows text in %2. Save it as a file of its own.")
                           .arg(toQString(encoding), toQString(m_encoding)),
                       {.line = m_builder.lineAt(m_cursor)});
    }
    if (!m_isCorrection)
        useDoctype({});
}

void PieceCutter::readDoctype()
{
    size_t size = npos;
    std::string_view text;
    for (size_t within = 4096;
         size == npos && within <= longestDoctype && text.size() >= (within > 4096 ? within / 4 : 0); within *= 4) {
        text = m_window.require(m_cursor, within);
        size = doctypeLength(text);
    }
    // A quote that is never closed hides the end from any stricter search.
    if (const size_t plainEnd = text.find("]>"); size == npos && plainEnd != npos)
        size = plainEnd + 2;
    if (size == npos || m_frames.size() > 1)
        return rejectBroken(Tr::tr("A DOCTYPE does not end, or stands inside the document."));
    useDoctype(std::string(text.substr(0, size)));
    if (m_dtd->isFaulty())
        m_builder.note(Tr::tr("A document's inline DTD is faulty. Its sound declarations were used."));
    m_cursor += static_cast<qint64>(size);
}

void PieceCutter::useDoctype(std::string_view doctype)
{
    if (doctype == m_dtd->doctype())
        return;
    if (m_builder.inSection())
        m_builder.flush(m_cursor);
    const QString folder = m_entry.section('/', 0, -2);
    if (!doctype.empty() && (!m_lastDtd || m_lastDtd->doctype() != doctype || m_lastDtdFolder != folder)) {
        const auto files = [source = m_settings.dtdFiles, entry = m_entry](const QString &fileName) {
            return source ? source(entry, fileName) : std::nullopt;
        };
        m_lastDtd = std::make_shared<const Dtd>(std::string(doctype), files);
        m_lastDtdFolder = folder;
    }
    m_dtd = doctype.empty() ? noDtd() : m_lastDtd;
}

QJsonObject PieceCutter::state()
{
    PieceContext here = context();
    here.doctype = m_dtd->doctype();
    if (m_validator)
        here.validation = m_validator->position();
    QJsonArray frames;
    for (const Frame &frame : m_frames) {
        QJsonArray fields;
        for (const std::string &field : frame.fields)
            fields << QString::fromLatin1(toBytes(field));
        frames << QJsonArray{frame.line, frame.hadRecords, fields};
    }
    return {{"context", here.toJson()},           {"frames", frames},
            {"had_content", m_hadContent},        {"root_ended", m_rootEnded},
            {"ended_in_reject", m_endedInReject}, {"sound_until", m_soundUntil}};
}

void PieceCutter::restore(const QJsonObject &position)
{
    const PieceContext here = PieceContext::fromJson(position["context"].toObject());
    useDoctype(here.doctype);
    for (const std::string &tag : here.openTags)
        pushFrame(tag, 0);
    auto frame = m_frames.begin();
    for (const QJsonValue stored : position["frames"].toArray()) {
        frame->line = stored[0].toInteger();
        frame->hadRecords = stored[1].toBool();
        for (const QJsonValue field : stored[2].toArray())
            frame->fields.insert(field.toString().toLatin1().toStdString());
        ++frame;
    }
    m_hadContent = position["had_content"].toBool();
    m_rootEnded = position["root_ended"].toBool();
    m_endedInReject = position["ended_in_reject"].toBool();
    m_soundUntil = position["sound_until"].toInteger();
    if (m_validator)
        m_validator->resume(here.validation);
}

} // namespace sluice
