#pragma once

#include "base/output_file.h"
#include "browse/selection.h"

namespace sluice {

/// One row for a spreadsheet, without its line end. Text that would be run as a formula gets an apostrophe in front.
QString delimitedRow(const QStringList &cells, QChar separator);
QStringList displayRow(const std::vector<ColumnInfo> &columns, const QVariantList &row);

/// RFC 4180 in UTF-8. NULL is nothing, and an empty text is `""`.
class CsvFile {
public:
    struct Target {
        QString path;
        bool forExcel = false; ///< With the byte order mark that it needs to read UTF-8.
    };

    CsvFile(const Target &target, const QString &database);

    void begin(std::vector<ColumnInfo> columns);
    void add(const QVariantList &row);
    /// Gives the number of rows.
    qint64 commit();

private:
    OutputFile m_file;
    std::vector<ColumnInfo> m_columns;
    qint64 m_rows = 0;
};

/// Writes all rows of a selection that is complete.
qint64 exportSelection(Reader &reader, const Selection &selection, const CsvFile::Target &target);

} // namespace sluice
