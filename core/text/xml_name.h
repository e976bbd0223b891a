#pragma once

#include <string_view>

namespace sluice {

/// Whether QXmlStreamReader takes it for the name of an element and of an attribute.
bool isXmlName(std::string_view name);

} // namespace sluice
