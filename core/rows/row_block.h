#pragma once

#include "output/record_writer.h"

#include <QJsonArray>

#include <vector>

namespace sluice {

enum class ValueKind : char { Null, Text, Integer, Real, Decimal, Boolean, Date, Timestamp, Binary };

struct SourceColumn {
    QString name;
    ValueKind kind = ValueKind::Text;
    QString postgresType{}; ///< What a new table would need. Empty where only the values can tell.
    QString sqliteType{};
};

/// As PostgreSQL writes it: a boolean is t or f, and bytes are \x and hex.
struct RowValue {
    ValueKind kind = ValueKind::Null;
    std::string text{};

    QByteArray bytes() const { return QByteArray::fromHex(QByteArray::fromStdString(text).mid(2)); }
    /// May change the text to the spelling of an output.
    Datum toDatum();
    static QJsonArray toJson(const std::vector<RowValue> &values);
    static std::vector<RowValue> fromJson(const QJsonArray &json);
};

/// Rows in the text format of COPY, so that from one PostgreSQL to another they are never taken apart.
class RowBlock {
public:
    /// Of its last row.
    std::vector<RowValue> key;

    size_t size() const { return m_ends.size(); }
    size_t bytes() const { return m_text.size() + m_kinds.size() + m_ends.size() * sizeof(size_t); }
    std::string_view lines(size_t first, size_t end) const;
    /// A value has its column's kind unless it was added with one.
    void read(size_t row, const std::vector<SourceColumn> &columns, std::vector<RowValue> &into) const;

    /// Without its line end.
    void addLine(std::string_view line);
    void addRow(std::span<const RowValue> values);
    static void split(std::string_view line, std::span<RowValue> into);

private:
    std::string m_text;
    std::vector<size_t> m_ends;
    std::vector<ValueKind> m_kinds;
};

/// Hands rows to a writer of a file format. Bytes become Base64.
class RowSpeller {
public:
    explicit RowSpeller(const std::vector<SourceColumn> &columns);

    void writeHeader(RecordWriter &writer) const;
    void write(RecordWriter &writer, const RowBlock &block, size_t row);
    std::string asJson(const RowBlock &block, size_t row);

private:
    const std::vector<SourceColumn> &m_columns;
    const Label m_row{"row"};
    std::vector<Label> m_labels;
    std::vector<RowValue> m_values;
};

} // namespace sluice
