#include "output/xml_record_writer.h"

#include "base/failure.h"
#include "base/text.h"
#include "base/units.h"
#include "text/xml_name.h"

namespace sluice {
namespace {

constexpr std::string_view xmlNamespace = "http://www.w3.org/XML/1998/namespace";

const std::string &xmlNameOf(const Label &label)
{
    if (!label.asXml.empty())
        return label.asXml;
    const auto accepts = [](const QString &name) { return !name.contains(':') && isXmlName(name.toStdString()); };
    QString name;
    for (const QChar character : toQString(label.name)) {
        const bool fits = character.isPrint() && !character.isSpace() && accepts('a' + QString(character));
        name += fits ? QString(character) : character == ' ' ? "_" : QString::asprintf("_x%04X_", character.unicode());
    }
    name = !name.isEmpty() && accepts(name) ? name : '_' + name;
    return label.asXml = (label.uri == xmlNamespace ? "xml:" : "") + name.toStdString();
}

} // namespace

XmlRecordWriter::XmlRecordWriter(const QString &path, const QString &rootName)
    : TextWriter(path)
    , m_root{rootName.toStdString()}
{
    append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<" + xmlNameOf(m_root) + ">\n");
}

void XmlRecordWriter::appendEscaped(std::string_view text, const Label &label, bool isAttribute)
{
    for (const char &byte : text) {
        const bool isControl = static_cast<unsigned char>(byte) < ' ';
        const std::string_view rest(&byte, text.data() + text.size());
        if ((isControl && !isSpace(byte))
            || (byte == '\xEF' && (rest.starts_with("\uFFFE") || rest.starts_with("\uFFFF")))) {
            throw Failure(
                Tr::tr("In record %1, %2 has a control character, which XML cannot hold. The other formats can.")
                    .arg(formatCount(m_records + 1), toQString(label.name)));
        }
        if (byte == '<' || byte == '>' || byte == '&')
            append(byte == '<' ? "&lt;" : byte == '>' ? "&gt;" : "&amp;");
        else if (byte == '\r' || (isAttribute && (isControl || byte == '"')))
            append("&#" + std::to_string(byte) + ';');
        else
            append(byte);
    }
}

void XmlRecordWriter::endStartTag()
{
    if (std::exchange(m_isInStartTag, false))
        append('>');
}

void XmlRecordWriter::open(const Label &label)
{
    endStartTag();
    append('<');
    append(xmlNameOf(label));
    const std::string_view outer = m_open.empty() ? "" : m_open.back().uri;
    const std::string_view uri = label.uri == xmlNamespace ? outer : label.uri;
    if (uri != outer) {
        append(" xmlns=\"");
        appendEscaped(label.uri, label, true);
        append('"');
    }
    m_open.push_back({&label, uri, false});
    m_isInStartTag = true;
    m_prefixes = 0;
}

void XmlRecordWriter::openList(const Label &label)
{
    if (m_open.empty() || m_open.back().isList)
        open(label);
    else
        m_open.push_back({nullptr, m_open.back().uri, true});
    m_open.back().isList = true;
}

void XmlRecordWriter::putAttribute(const Label &label, std::string_view value)
{
    append(' ');
    if (!label.uri.empty() && label.uri != xmlNamespace) {
        const std::string prefix = 'n' + std::to_string(++m_prefixes);
        append("xmlns:" + prefix + "=\"");
        appendEscaped(label.uri, label, true);
        append("\" " + prefix + ':');
    }
    append(xmlNameOf(label));
    append("=\"");
    appendEscaped(value, label, true);
    append('"');
}

void XmlRecordWriter::put(const Label &label, Datum datum)
{
    if (label.isAttribute && m_isInStartTag && datum.kind != Datum::Null)
        return putAttribute(label, datum.text);
    if (datum.kind == Datum::Null && !m_open.empty() && !m_open.back().isList)
        return;
    open(label);
    if (datum.kind == Datum::Null)
        putAttribute({"nil", "http://www.w3.org/2001/XMLSchema-instance"}, "true");
    putOwn(datum);
    close();
}

void XmlRecordWriter::putOwn(Datum datum)
{
    if (datum.text.empty())
        return;
    endStartTag();
    appendEscaped(datum.text, *m_open.back().label, false);
}

void XmlRecordWriter::close()
{
    if (const Label *label = m_open.back().label; label && std::exchange(m_isInStartTag, false)) {
        append("/>");
    } else if (label) {
        append("</");
        append(xmlNameOf(*label));
        append('>');
    }
    m_open.pop_back();
    if (m_open.empty()) {
        append('\n');
        ++m_records;
    }
    flushIfFull();
}

void XmlRecordWriter::commit()
{
    append("</" + xmlNameOf(m_root) + ">\n");
    TextWriter::commit();
}

} // namespace sluice
