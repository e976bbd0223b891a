#pragma once

#include "base/byte_stream.h"

#include <QString>

namespace sluice {

/// Windows Explorer packs large files with Deflate64, which no packaged library streams, so `unzip` is piped.
StreamPtr openDeflate64Entry(const QString &archivePath, std::string_view rawName);

} // namespace sluice
