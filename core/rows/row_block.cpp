#include "rows/row_block.h"

#include "base/text.h"
#include "output/json_writer.h"

namespace sluice {
namespace {

constexpr std::string_view escaped = "\\\t\n\r\b\f\v";
constexpr std::string_view escapes = "\\tnrbfv";

} // namespace

Datum RowValue::toDatum()
{
    switch (kind) {
    case ValueKind::Null:
        return {};
    case ValueKind::Integer:
    case ValueKind::Real:
    case ValueKind::Decimal:
        if (const size_t point = text.starts_with('-') ? 1 : 0; text[point] == '.') // As some ODBC drivers have it.
            text.insert(point, "0");
        return {!text.empty() && isDigit(text.back()) && text.find_first_not_of("0123456789.+-eE") == std::string::npos
                    ? Datum::Number
                    : Datum::Text,
                text};
    case ValueKind::Boolean:
        return {Datum::Boolean, text == "t" ? "true" : "false"};
    case ValueKind::Timestamp:
        if (text.size() > 18 && text[10] == ' ') {
            text[10] = 'T';
            text += text[text.size() - 3] == '+' ? ":00" : "";
        }
        [[fallthrough]];
    case ValueKind::Date:
        return {text.size() >= 10 && isDigit(text.back()) ? Datum::Moment : Datum::Text, text};
    case ValueKind::Binary:
        text = bytes().toBase64().toStdString();
        break;
    case ValueKind::Text:
        break;
    }
    return {Datum::Text, text};
}

QJsonArray RowValue::toJson(const std::vector<RowValue> &values)
{
    QJsonArray json;
    for (const RowValue &value : values)
        json << QJsonArray{static_cast<int>(value.kind), toQString(value.text)};
    return json;
}

std::vector<RowValue> RowValue::fromJson(const QJsonArray &json)
{
    std::vector<RowValue> values;
    for (const QJsonValue value : json)
        values.push_back({static_cast<ValueKind>(value[0].toInt()), value[1].toString().toStdString()});
    return values;
}

std::string_view RowBlock::lines(size_t first, size_t end) const
{
    const size_t begin = first == 0 ? 0 : m_ends[first - 1];
    return std::string_view(m_text).substr(begin, m_ends[end - 1] - begin);
}

void RowBlock::addLine(std::string_view line)
{
    m_text.append(line) += '\n';
    m_ends.push_back(m_text.size());
}

void RowBlock::addRow(std::span<const RowValue> values)
{
    for (const RowValue &value : values) {
        m_kinds.push_back(value.kind);
        m_text += value.kind == ValueKind::Null ? "\\N" : "";
        for (const char byte : value.text) {
            const size_t escape =
                byte == '\\' || static_cast<unsigned char>(byte) < ' ' ? escaped.find(byte) : std::string_view::npos;
            if (escape == std::string_view::npos)
                m_text += byte;
            else
                (m_text += '\\') += escapes[escape];
        }
        m_text += &value == &values.back() ? '\n' : '\t';
    }
    m_ends.push_back(m_text.size());
}

void RowBlock::split(std::string_view line, std::span<RowValue> into)
{
    for (RowValue &value : into) {
        std::string_view field = line.substr(0, line.find('\t'));
        line.remove_prefix(std::min(field.size() + 1, line.size()));
        value.text.clear();
        if (field == "\\N") {
            value.kind = ValueKind::Null;
            continue;
        }
        for (size_t at = 0; (at = field.find('\\')) != std::string_view::npos; field.remove_prefix(at + 2))
            value.text.append(field.substr(0, at)) += escaped.at(escapes.find(field[at + 1]));
        value.text += field;
    }
}

void RowBlock::read(size_t row, const std::vector<SourceColumn> &columns, std::vector<RowValue> &into) const
{
    into.resize(columns.size());
    for (size_t column = 0; column < columns.size(); ++column)
        into[column].kind = m_kinds.empty() ? columns[column].kind : m_kinds[row * columns.size() + column];
    const std::string_view line = lines(row, row + 1);
    split(line.substr(0, line.size() - 1), into);
    for (size_t column = 0; column < columns.size() && !m_kinds.empty(); ++column) {
        if (columns[column].kind == ValueKind::Boolean && into[column].kind == ValueKind::Integer)
            into[column] = {ValueKind::Boolean, into[column].text == "0" ? "f" : "t"};
    }
}

RowSpeller::RowSpeller(const std::vector<SourceColumn> &columns)
    : m_columns(columns)
{
    for (const SourceColumn &column : columns)
        m_labels.push_back({column.name.toStdString()});
}

void RowSpeller::writeHeader(RecordWriter &writer) const
{
    std::vector<const Label *> labels;
    labels.reserve(m_labels.size());
    for (const Label &label : m_labels)
        labels.push_back(&label);
    writer.setColumns(labels);
}

void RowSpeller::write(RecordWriter &writer, const RowBlock &block, size_t row)
{
    block.read(row, m_columns, m_values);
    writer.open(m_row);
    for (size_t column = 0; column < m_values.size(); ++column)
        writer.put(m_labels[column], m_values[column].toDatum());
    writer.close();
}

std::string RowSpeller::asJson(const RowBlock &block, size_t row)
{
    JsonWriter writer({}, false);
    write(writer, block, row);
    return writer.take();
}

} // namespace sluice
