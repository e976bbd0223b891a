#pragma once

#include "browse/export_page.h"
#include "browse/selection.h"
#include "output/record_writer.h"

#include <deque>

namespace sluice {

/// Hands the rows of one table or query to a writer.
class RowExporter {
public:
    /// Columns of the same name are numbered.
    RowExporter(RecordWriter &writer, const QString &rowName, std::vector<ColumnInfo> columns);

    const Label &label() const { return m_row; }
    void writeHeader() const;
    /// Gives a name that no column has.
    const Label &addLabel(const QString &name);
    const Label &labelOf(size_t column) const { return m_labels[column]; }
    void writeRow(const QVariantList &row) const;
    void writePage(const ExportPage &page) const;

private:
    void put(const QVariantList &row, size_t column) const;

    RecordWriter &m_writer;
    Label m_row;
    std::vector<ColumnInfo> m_columns;
    std::deque<Label> m_labels;
    QSet<QString> m_keys;
};

enum class Nesting { Flat, WithChildren };

/// Writes all rows of a selection that is complete, and gives their number. With children, Sluice's own columns are
/// left out, since the nesting says the same.
qint64 exportSelection(Reader &reader, const Selection &selection, const OutputTarget &target,
                       Nesting nesting = Nesting::Flat);

} // namespace sluice
