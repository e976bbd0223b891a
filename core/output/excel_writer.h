#pragma once

#include "base/spill_file.h"
#include "output/record_writer.h"

#include <map>

struct lxw_workbook;
struct lxw_worksheet;
struct lxw_format;

namespace sluice {

/// Rows wait in temporary files. Text is never a formula, and what Excel would round or cannot date is text.
class ExcelWriter : public RecordWriter {
public:
    ExcelWriter(const OutputTarget &target, QString sheetName);
    ~ExcelWriter() override;
    Q_DISABLE_COPY_MOVE(ExcelWriter)

    void setColumns(std::span<const Label *const> columns) override;
    void open(const Label &label) override;
    void put(const Label &label, Datum datum) override;
    void close() override { ++m_records; }
    void commit() override;

private:
    void addSheet();
    bool putNumber(std::string_view text);
    bool putMoment(std::string_view text);
    void putText(const Label &label, std::string_view text, lxw_format *format);
    lxw_format *formatFor(const std::string &numberFormat);
    void check(int error) const;

    OutputFile m_file;
    SpillFile m_packed;
    QString m_path;
    QString m_sheetName;
    qint64 m_rowsPerSheet;
    lxw_workbook *m_book = nullptr;
    lxw_worksheet *m_sheet = nullptr;
    lxw_format *m_bold = nullptr;
    std::map<std::string, lxw_format *> m_formats;
    std::vector<const Label *> m_columns;
    int m_sheets = 0;
    quint32 m_row = 0;
    quint16 m_column = 0;
    qint64 m_records = 0;
};

} // namespace sluice
