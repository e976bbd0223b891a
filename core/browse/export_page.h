#pragma once

#include "base/byte_buffer.h"
#include "browse/tables.h"
#include "output/record_writer.h"

namespace sluice {

/// Some rows of a table, spelt as an output needs them.
class ExportPage {
public:
    ExportPage() = default;
    /// In the order of `ids`. Throws Failure if one has been removed.
    ExportPage(Reader &reader, const TableInfo &table, const std::vector<qint64> &ids);

    size_t size() const { return m_starts.size(); }
    /// Each packed::take() from here gives the value of the next column.
    const char *row(size_t index) const { return m_bytes.data() + m_starts[index]; }
    /// How many to read next. Pages grow while rows prove small, so that long texts never fill the memory.
    qint64 nextSize() const;

private:
    ByteBuffer m_bytes;
    std::vector<size_t> m_starts;
};

} // namespace sluice
