#pragma once

#include "csv/row_scan.h"
#include "cut/section_reader.h"

namespace sluice {

/// A row is an element named like its table, and each field a child named by its heading.
class CsvReader : public SectionReader {
public:
    using SectionReader::SectionReader;

private:
    struct Heading {
        const PathTable::Path *path;
        bool isBlank; ///< Spreadsheets add such columns by accident, so only values make one.
    };

    void enterSection() override;
    const PathTable::Path &shred(const Piece &piece, std::string_view text) override;
    PathId parent() const override { return PathTable::document; }

    QJsonObject m_layout;
    Dialect m_dialect;
    const PathTable::Path *m_row = nullptr;
    std::vector<Heading> m_headings;
    std::string m_scratch;
};

} // namespace sluice
