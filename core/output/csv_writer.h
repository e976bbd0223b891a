#pragma once

#include "output/text_writer.h"

namespace sluice {

/// RFC 4180 in UTF-8. NULL is nothing, and an empty text is `""`.
class CsvWriter : public TextWriter {
public:
    explicit CsvWriter(const OutputTarget &target);

    void setColumns(std::span<const Label *const> columns) override;
    void open(const Label &label) override;
    void put(const Label &label, Datum datum) override;
    void close() override;

    /// One row for the clipboard, without its line end.
    static QString tabbedRow(const QStringList &cells);

private:
    char m_separator;
    bool m_guardsFormulas;
    size_t m_rowStart = 0;
    bool m_isFirst = true;
};

} // namespace sluice
