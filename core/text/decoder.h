#pragma once

#include "base/byte_stream.h"

namespace sluice {

inline constexpr std::string_view utf8Name = "UTF-8";
inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// The encoding that XML's own rules give a document with these first bytes, in capitals.
std::string encodingOf(std::string_view head);
/// Of CSV or JSON: that of its byte order mark, or else the one given, or else UTF-8.
std::string encodingOfText(std::string_view head, const std::string &given);
bool isKnownEncoding(const std::string &encoding);

/// With no byte order mark, and as UTF-8 if it was wider.
std::string startOfText(std::string_view head);
bool startsWithMarkup(std::string_view head);

/// UTF-8 passes through unchecked. A byte that is not in another encoding comes out behind 0xFF,
/// which is never UTF-8: so one check finds both faults, and costs only the record that has them.
StreamPtr decodeToUtf8(StreamPtr stream, const std::string &encoding);
std::string convertToUtf8(std::string bytes, const std::string &encoding);

} // namespace sluice
