#pragma once

#include "base/byte_buffer.h"
#include "base/text.h"
#include "output/record_writer.h"

#include <QtEndian>

/// Rows and keys as bytes, for the time that they wait in a page or a Sorter.
namespace sluice::packed {

inline constexpr size_t longText = 255;

inline void put(ByteBuffer &into, Datum datum)
{
    char *start = into.room(2 + sizeof(quint32) + datum.text.size());
    char *out = start;
    *out++ = static_cast<char>(datum.kind);
    *out++ = static_cast<char>(std::min(datum.text.size(), longText));
    if (datum.text.size() >= longText) [[unlikely]] {
        qToUnaligned(static_cast<quint32>(datum.text.size()), out);
        out += sizeof(quint32);
    }
    out = std::copy_n(datum.text.data(), datum.text.size(), out);
    into.resize(into.size() + static_cast<size_t>(out - start));
}

inline Datum take(const char *&from)
{
    const auto kind = static_cast<Datum::Kind>(*from++);
    size_t size = static_cast<unsigned char>(*from++);
    if (size == longText) [[unlikely]]
        size = qFromUnaligned<quint32>(std::exchange(from, from + sizeof(quint32)));
    return {kind, {std::exchange(from, from + size), size}};
}

/// Equal for 5, 5.00 and the text "5", and whole numbers sort by size. Empty where a part is NULL or empty, which
/// matches nothing.
inline std::string_view keyOf(std::span<const Datum> row, const std::vector<size_t> &columns, ByteBuffer &buffer)
{
    buffer.resize(0);
    for (const size_t column : columns) {
        std::string_view text = row[column].text;
        if (text.empty())
            return {};
        if (row[column].kind == Datum::Number && text.find('.') != std::string_view::npos) {
            text = text.substr(0, text.find_last_not_of('0') + 1);
            text.remove_suffix(text.ends_with('.') ? 1 : 0);
        }
        const char rank = text.size() < 100 && std::all_of(text.begin(), text.end(), isDigit)
                              ? static_cast<char>(text.size())
                              : '\x7F';
        buffer.append({&rank, 1});
        buffer.append(text);
        if (columns.size() > 1)
            buffer.append({"\0\xFF", 2}); // Which no UTF-8 holds, and which sorts before any longer text.
    }
    return buffer.view();
}

} // namespace sluice::packed
