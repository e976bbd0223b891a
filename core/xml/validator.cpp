#include "xml/validator.h"

#include "base/handle.h"
#include "text/byte_scan.h"
#include "xml/markup.h"
#include "xml/references.h"

#include <QFileInfo>

#include <libxml/parser.h>
#include <libxml/xmlschemas.h>

namespace sluice {
namespace {

/// The first error that libxml2 reports.
struct Complaint {
    QString message;
    qint64 line = 0;
    /// After an element that is not expected, libxml2 checks nothing more in its parent.
    bool mayHaveGivenUp = false;
    bool isUndeclared = false;

    void add(const xmlError &error)
    {
        mayHaveGivenUp |= error.code == XML_SCHEMAV_ELEMENT_CONTENT || error.code == XML_SCHEMAV_CVC_COMPLEX_TYPE_2_1
                          || error.code == XML_SCHEMAV_CVC_COMPLEX_TYPE_2_2 || error.code == XML_SCHEMAV_CVC_TYPE_3_1_2;
        isUndeclared |= error.code == XML_SCHEMAV_CVC_ELT_1;
        if (message.isEmpty()) {
            message = QString::fromUtf8(error.message).trimmed();
            line = error.line;
        }
    }
};

// The pointer is const only in later releases of libxml2.
constexpr auto collect = [](void *complaint, auto *error) {
    if (error->level >= XML_ERR_ERROR)
        static_cast<Complaint *>(complaint)->add(*error);
};

/// A push parser whose errors are collected, not printed.
class Parser {
public:
    Parser(xmlSAXHandler *handler, void *data)
        : m_context(xmlCreatePushParserCtxt(handler, data, nullptr, 0, nullptr))
    {
        xmlCtxtUseOptions(m_context.get(), XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_NOENT);
    }

    Complaint push(std::string_view text, Complaint &sink)
    {
        xmlSetStructuredErrorFunc(&sink, collect);
        xmlParseChunk(m_context.get(), text.data(), static_cast<int>(text.size()), 0);
        xmlSetStructuredErrorFunc(nullptr, nullptr);
        return std::exchange(sink, {});
    }

    xmlParserCtxt *context() const { return m_context.get(); }

private:
    Handle<xmlParserCtxt, xmlFreeParserCtxt> m_context;
};

std::string_view nameOfTag(std::string_view tag)
{
    return tag.substr(1, tag.find_first_of(" \t\r\n/>") - 1);
}

std::string leftOpen(const std::string &tag)
{
    return tag.ends_with("/>") ? tag.substr(0, tag.size() - 2) + '>' : tag;
}

BadRecord invalid(const Complaint &complaint)
{
    return {Tr::tr("It does not match the schema. %1").arg(complaint.message), complaint.line};
}

} // namespace

class Validator::Schema {
public:
    explicit Schema(const QString &file)
    {
        xmlInitParser();
#if LIBXML_VERSION < 21500 // Later ones cannot fetch anything.
        xmlSetExternalEntityLoader(xmlNoNetExternalEntityLoader);
#endif
        Complaint complaint;
        xmlSetStructuredErrorFunc(&complaint, collect);
        const Handle<xmlSchemaParserCtxt, xmlSchemaFreeParserCtxt> parser(
            xmlSchemaNewParserCtxt(QFile::encodeName(QFileInfo(file).absoluteFilePath()).constData()));
        xmlSchemaSetParserStructuredErrors(parser.get(), collect, &complaint);
        compiled.reset(xmlSchemaParse(parser.get()));
        xmlSetStructuredErrorFunc(nullptr, nullptr);
        if (!compiled)
            throw BadInput(Tr::tr("The schema cannot be used. %1").arg(complaint.message), {file, {}, complaint.line});
    }

    Handle<xmlSchema, xmlSchemaFree> compiled;
};

/// One document on its way through the validator.
class Validator::Stream {
public:
    explicit Stream(const Schema &schema)
        : m_validation(xmlSchemaNewValidCtxt(schema.compiled.get()))
        , m_plug(xmlSchemaSAXPlug(m_validation.get(), &m_handler, &m_handlerData))
        , m_parser(m_handler, m_handlerData)
    {
        xmlSchemaSetValidStructuredErrors(m_validation.get(), collect, &m_sink);
        xmlSchemaValidateSetLocator(
            m_validation.get(),
            [](void *context, const char **file, unsigned long *line) {
                *file = nullptr;
                *line = static_cast<unsigned long>(static_cast<xmlParserCtxt *>(context)->input->line);
                return 0;
            },
            m_parser.context());
        m_parser.push("<?xml version='1.0' encoding='UTF-8'?>", m_sink);
    }

    /// The line of a complaint is counted from 0, within `text`.
    Complaint push(std::string_view text)
    {
        m_parser.context()->input->line = 1;
        Complaint complaint = m_parser.push(text, m_sink);
        complaint.line = std::clamp<qint64>(complaint.line - 1, 0, static_cast<qint64>(scan::countLineBreaks(text)));
        return complaint;
    }

    /// Text that is not well-formed ends the stream.
    bool isAlive() const { return m_parser.context()->wellFormed != 0 && m_parser.context()->nsWellFormed != 0; }

private:
    Complaint m_sink;
    xmlSAXHandler *m_handler = nullptr;
    void *m_handlerData = nullptr;
    Handle<xmlSchemaValidCtxt, xmlSchemaFreeValidCtxt> m_validation;
    Handle<xmlSchemaSAXPlugStruct, xmlSchemaSAXUnplug> m_plug;
    Parser m_parser;
};

Validator::Validator(const QString &schemaFile)
    : m_schema(std::make_unique<Schema>(schemaFile))
{
}

Validator::~Validator() = default;

void Validator::reset()
{
    m_stream.reset();
    m_levels.clear();
    m_unexpectedDepth = 0;
}

/// A new stream is brought to where the last one was by a sketch of the document so far.
Validator::Stream &Validator::stream()
{
    if (!m_stream) {
        m_stream = std::make_unique<Stream>(*m_schema);
        for (const Level &level : m_levels) {
            m_stream->push(level.tag);
            for (const std::string &child : level.leadIn)
                m_stream->push(child);
        }
    }
    return *m_stream;
}

void Validator::noteChild(std::string_view element)
{
    if (m_levels.empty())
        return;
    std::vector<std::string> &leadIn = m_levels.back().leadIn;
    const Markup tag = markupAt(element, 0);
    // A name that comes again closes a loop in the content model, and the loop can be left out.
    const auto same = std::find_if(leadIn.begin(), leadIn.end(),
                                   [&](const std::string &child) { return nameOfTag(child) == tag.name; });
    if (same != leadIn.end())
        leadIn.erase(std::next(same), leadIn.end());
    else
        leadIn.push_back(selfClosed(element.substr(0, tag.end)));
}

std::optional<BadRecord> Validator::checkChild(const std::string &text, bool isElement)
{
    // The parser holds text back until the markup after it.
    const Complaint complaint = stream().push(isElement ? text : text + "<!---->");
    bool isExpected = isElement;
    if (complaint.mayHaveGivenUp || !m_stream->isAlive() || m_levels.empty()) {
        m_stream.reset();
        if (isElement && !m_levels.empty()) {
            // Its start tag alone tells whether the fault is in its place or in its content.
            const std::string opening = leftOpen(text.substr(0, markupAt(text, 0).end));
            isExpected = !stream().push(opening).mayHaveGivenUp && m_stream->isAlive();
            m_stream.reset();
        }
    }
    if (isExpected)
        noteChild(text);
    return complaint.message.isEmpty() ? std::nullopt : std::optional(invalid(complaint));
}

std::optional<BadRecord> Validator::checkOpen(const std::string &tag)
{
    const std::string opening = leftOpen(tag);
    const Complaint complaint = stream().push(opening);
    if (m_levels.empty() && (complaint.isUndeclared || !m_stream->isAlive()))
        throw BadInput(invalid(complaint).reason);
    if (complaint.mayHaveGivenUp || !m_stream->isAlive()) {
        m_stream.reset();
        m_unexpectedDepth = 1;
    } else {
        m_levels.push_back({opening});
    }
    return complaint.message.isEmpty() ? std::nullopt : std::optional(invalid(complaint));
}

std::optional<BadRecord> Validator::checkClose()
{
    if (m_levels.empty())
        return std::nullopt;
    const std::string tag = m_levels.back().tag;
    const Complaint complaint = stream().push("</" + std::string(nameOfTag(tag)) + '>');
    m_levels.pop_back();
    noteChild(tag);
    if (m_levels.empty())
        m_stream.reset();
    return complaint.message.isEmpty() ? std::nullopt : std::optional(invalid(complaint));
}

std::optional<BadRecord> Validator::check(Piece::Kind kind, std::string_view text, const Dtd &dtd, const Limits &limits)
{
    if (m_unexpectedDepth > 0) {
        m_unexpectedDepth += kind == Piece::Open ? 1 : kind == Piece::Close ? -1 : 0;
        if (kind == Piece::Open || kind == Piece::Close)
            return std::nullopt;
        return BadRecord{Tr::tr("It does not match the schema, which does not allow the element around it.")};
    }
    if (kind == Piece::Close)
        return checkClose();
    std::string expanded(text);
    try {
        if (inspect(text).hasOtherReferences)
            expanded = dtd.expand(text, limits.entityBytes);
    } catch (const BadRecord &) { // The reader rejects it for the same reason.
    }
    return kind == Piece::Open ? checkOpen(expanded) : checkChild(expanded, kind != Piece::Text);
}

void Validator::pass(std::string_view element)
{
    if (m_unexpectedDepth == 0)
        checkChild(std::string(element), true);
}

QJsonArray Validator::position(std::string_view lastPiece) const
{
    QJsonArray levels{static_cast<qint64>(m_unexpectedDepth)};
    for (const Level &level : m_levels) {
        std::vector<std::string> leadIn = level.leadIn;
        if (&level == &m_levels.back() && !leadIn.empty() && lastPiece.starts_with('<')
            && nameOfTag(leadIn.back()) == nameOfTag(lastPiece))
            leadIn.pop_back();
        levels << PieceContext{leadIn, level.tag}.toJson();
    }
    return levels;
}

void Validator::resume(const QJsonArray &position)
{
    reset();
    m_unexpectedDepth = static_cast<size_t>(position.at(0).toInteger());
    for (qsizetype index = 1; index < position.size(); ++index) {
        const PieceContext level = PieceContext::fromJson(position[index].toObject());
        m_levels.push_back({level.doctype, level.openTags});
    }
}

} // namespace sluice
