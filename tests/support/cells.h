#pragma once

#include "source/format.h"
#include "xml/xml_reader.h"

namespace sluice::test {

/// Cuts and reads any bytes, with no database, and lists every cell and reject that come out.
QStringList readCells(std::string_view bytes, ReaderChoice reader, size_t blockBytes, Format format = Format::Xml);

} // namespace sluice::test
