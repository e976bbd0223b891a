#pragma once

#include <string_view>

namespace sluice {

bool isUtf8(std::string_view bytes);
/// The offset of the first byte that is not UTF-8, or the size where all are.
size_t firstInvalidByte(std::string_view bytes);

} // namespace sluice
