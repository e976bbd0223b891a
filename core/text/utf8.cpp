#include "text/utf8.h"

#include <simdjson.h>

namespace sluice {

bool isUtf8(std::string_view bytes)
{
    return simdjson::validate_utf8(bytes.data(), bytes.size());
}

size_t firstInvalidByte(std::string_view bytes)
{
    size_t offset = 0;
    while (offset < bytes.size()) {
        const auto lead = static_cast<unsigned char>(bytes[offset]);
        const size_t length = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        if (length > 1 && !isUtf8(bytes.substr(offset, length)))
            break;
        offset += length;
    }
    return offset;
}

} // namespace sluice
