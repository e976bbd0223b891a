#include "text/decoder.h"

#include "base/byte_buffer.h"
#include "base/failure.h"
#include "base/handle.h"
#include "base/text.h"

#include <array>
#include <cerrno>

#include <iconv.h>

using namespace std::literals;

namespace sluice {
namespace {

class DecodingStream : public ByteStream {
public:
    DecodingStream(StreamPtr stream, const std::string &encoding)
        : m_stream(std::move(stream))
        , m_unitBytes(encoding.starts_with("UTF-16")   ? 2
                      : encoding.starts_with("UTF-32") ? 4
                                                       : 1)
    {
        iconv_t converter = iconv_open("UTF-8", encoding.c_str());
        if (reinterpret_cast<intptr_t>(converter) == -1)
            throw BadInput(Tr::tr("The declared encoding \"%1\" is not known.").arg(toQString(encoding)));
        m_converter.reset(converter);
    }

    size_t read(char *into, size_t capacity) override
    {
        while (m_served == m_decoded.size() && !m_ended)
            decodeChunk();
        const size_t count = m_decoded.view().copy(into, capacity, m_served);
        m_served += count;
        return count;
    }

    bool isStalled() override { return m_served == m_decoded.size() && m_stream->isStalled(); }

private:
    void decodeChunk()
    {
        constexpr size_t chunkBytes = 32768;
        const size_t count = m_stream->read(m_raw.room(chunkBytes), chunkBytes);
        m_raw.resize(m_raw.size() + count);
        m_ended = count == 0;

        m_decoded.resize(0);
        m_served = 0;
        char *in = m_raw.data();
        size_t inLeft = m_raw.size();
        size_t outLeft = inLeft * 12 + 16; // No encoding gives more for one byte.
        char *out = m_decoded.room(outLeft);
        while (iconv(m_converter.get(), &in, &inLeft, &out, &outLeft) == static_cast<size_t>(-1)) {
            if (errno == EINVAL && !m_ended)
                break; // The rest of this character is in the next chunk.
            for (size_t left = std::min(m_unitBytes, inLeft); left > 0; --left, --inLeft, outLeft -= 2) {
                *out++ = '\xFF';
                *out++ = *in++;
            }
        }
        m_decoded.resize(static_cast<size_t>(out - m_decoded.data()));
        m_raw.dropFront(m_raw.size() - inLeft);
    }

    StreamPtr m_stream;
    size_t m_unitBytes;
    Handle<void, iconv_close> m_converter;
    ByteBuffer m_raw;
    ByteBuffer m_decoded;
    size_t m_served = 0;
    bool m_ended = false;
};

std::string_view wideEncodingOf(std::string_view head)
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 8> signatures{{
        {"\xFF\xFE\0\0"sv, "UTF-32LE"},
        {"\0\0\xFE\xFF"sv, "UTF-32BE"},
        {"<\0\0\0"sv, "UTF-32LE"},
        {"\0\0\0<"sv, "UTF-32BE"},
        {"\xFF\xFE"sv, "UTF-16LE"},
        {"\xFE\xFF"sv, "UTF-16BE"},
        {"<\0"sv, "UTF-16LE"},
        {"\0<"sv, "UTF-16BE"},
    }};
    for (const auto &[signature, encoding] : signatures) {
        if (head.starts_with(signature))
            return encoding;
    }
    return {};
}

} // namespace

std::string encodingOf(std::string_view head)
{
    if (const std::string_view wide = wideEncodingOf(head); !wide.empty())
        return std::string(wide);
    head = trimmed(head);
    head = head.starts_with("<?xml") ? head.substr(0, head.find('>')) : "";
    const size_t opening = head.find_first_of("\"'", head.find("encoding"));
    if (opening == std::string_view::npos)
        return std::string(utf8Name);
    const QByteArray name =
        toBytes(head.substr(opening + 1, head.find_first_of("\"'/", opening + 1) - opening - 1)).trimmed().toUpper();
    // A declaration that can be read byte by byte is not in UTF-16, whatever it says: .NET writes such files.
    if (name.isEmpty() || name == "UTF8" || name.startsWith("UTF-16") || name == "UNICODE")
        return std::string(utf8Name);
    return name.toStdString();
}

std::string encodingOfText(std::string_view head, const std::string &given)
{
    const std::string_view wide = wideEncodingOf(head);
    const QByteArray name = toBytes(given).trimmed().toUpper();
    return !wide.empty()                                                         ? std::string(wide)
           : name.isEmpty() || name == "UTF8" || head.starts_with(byteOrderMark) ? std::string(utf8Name)
                                                                                 : name.toStdString();
}

bool isKnownEncoding(const std::string &encoding)
{
    try {
        return encoding.find('/') == std::string::npos && (convertToUtf8({}, encodingOfText({}, encoding)), true);
    } catch (const BadInput &) {
        return false;
    }
}

std::string startOfText(std::string_view head)
{
    const std::string_view wide = wideEncodingOf(head);
    const std::string text = wide.empty() ? std::string(head) : convertToUtf8(std::string(head), std::string(wide));
    return text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

bool startsWithMarkup(std::string_view head)
{
    return trimmed(startOfText(head.substr(0, 4096))).starts_with('<');
}

StreamPtr decodeToUtf8(StreamPtr stream, const std::string &encoding)
{
    if (encoding == utf8Name)
        return stream;
    return std::make_unique<DecodingStream>(std::move(stream), encoding);
}

std::string convertToUtf8(std::string bytes, const std::string &encoding)
{
    return readUpTo(*decodeToUtf8(std::make_unique<MemoryStream>(std::move(bytes)), encoding), std::string::npos);
}

} // namespace sluice
