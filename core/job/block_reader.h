#pragma once

#include "csv/csv_reader.h"
#include "xml/xml_reader.h"
#include "json/json_reader.h"

namespace sluice {

/// One worker's way from a block to a batch.
class BlockReader {
public:
    enum class Profiling { On, Off };

    BlockReader(PathTable &paths, ReaderChoice choice, const Limits &limits, Profiling profiling = Profiling::On);

    void read(const Block &block, Batch &batch);

private:
    SectionReader &readerFor(const Section &section);

    Profiling m_profiling;
    Shredder m_shredder;
    XmlReader m_xml;
    CsvReader m_csv;
    JsonReader m_json;
};

} // namespace sluice
