#include "output/json_writer.h"

namespace sluice {

JsonWriter::JsonWriter(const QString &path, bool isArray)
    : TextWriter(path)
    , m_isArray(isArray)
{
    if (isArray)
        append("[\n");
}

inline void JsonWriter::appendString(std::string_view text)
{
    constexpr size_t longestEscape = 6;
    char *out = m_text.room(text.size() + 2);
    *out++ = '"';
    for (const char &byte : text) {
        if (static_cast<unsigned char>(byte) >= ' ' && byte != '"' && byte != '\\') [[likely]] {
            *out++ = byte;
            continue;
        }
        m_text.resize(static_cast<size_t>(out - m_text.data()));
        out = m_text.room(longestEscape + 1 + static_cast<size_t>(text.data() + text.size() - &byte));
        if (const size_t known = std::string_view("\"\\\n\r\t").find(byte); known != std::string_view::npos) {
            *out++ = '\\';
            *out++ = "\"\\nrt"[known];
        } else {
            out += std::snprintf(out, longestEscape + 1, "\\u%04x", static_cast<unsigned>(byte));
        }
    }
    *out++ = '"';
    m_text.resize(static_cast<size_t>(out - m_text.data()));
}

inline void JsonWriter::beginMember(const Label &label)
{
    if (!std::exchange(m_isFirst, false) && (m_isArray || !m_open.empty()))
        m_open.empty() ? append(",\n") : append(',');
    if (m_open.empty() || m_open.back() == '[')
        return;
    if (!label.asJson.empty()) [[likely]]
        return append(label.asJson);
    const size_t start = m_text.size();
    appendString(label.key);
    append(':');
    label.asJson = m_text.view().substr(start);
}

inline void JsonWriter::endMember()
{
    if (m_open.empty() && !m_isArray)
        append('\n');
    flushIfFull();
}

void JsonWriter::begin(const Label &label, char bracket)
{
    beginMember(label);
    append(bracket);
    m_open += bracket;
    m_isFirst = true;
}

void JsonWriter::put(const Label &label, Datum datum)
{
    beginMember(label);
    if (datum.kind == Datum::Text || datum.kind == Datum::Moment)
        appendString(datum.text);
    else
        append(datum.kind == Datum::Null ? "null" : datum.text);
    endMember();
}

void JsonWriter::close()
{
    append(m_open.back() == '[' ? ']' : '}');
    m_open.pop_back();
    m_isFirst = false;
    endMember();
}

void JsonWriter::commit()
{
    if (m_isArray)
        append(m_isFirst ? "]\n" : "\n]\n");
    TextWriter::commit();
}

std::string JsonWriter::take()
{
    std::string text(m_text.view().substr(0, m_text.size() - 1));
    m_text.resize(0);
    return text;
}

} // namespace sluice
