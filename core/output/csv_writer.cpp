#include "output/csv_writer.h"

#include "base/text.h"
#include "text/decoder.h"

#include <QRegularExpression>

namespace sluice {
namespace {

/// A sign before a mere number makes no formula.
bool wouldRunAsFormula(std::string_view text)
{
    static const QRegularExpression formula(R"(^(?:[\t\r]|\s*(?:[=@]|[+-](?![\d.,']*(?:\d[eE][+-]?\d+)?\s*\z))))");
    if (text.empty() || (text[0] > '-' && text[0] != '=' && text[0] != '@'))
        return false;
    const bool isNegative = text[0] == '-' && text.find_first_not_of("0123456789.", 1) == std::string_view::npos;
    return !isNegative && toQString(text).contains(formula);
}

} // namespace

CsvWriter::CsvWriter(const OutputTarget &target)
    : TextWriter(target.path)
    , m_separator(target.format == OutputFormat::Tsv ? '\t' : ',')
    , m_guardsFormulas(target.guardsFormulas)
{
    if (target.hasByteOrderMark)
        append(byteOrderMark);
}

void CsvWriter::setColumns(std::span<const Label *const> columns)
{
    if (columns.empty())
        return;
    open(*columns[0]);
    for (const Label *column : columns)
        put(*column, {Datum::Text, column->key});
    close();
}

void CsvWriter::open(const Label & /*label*/)
{
    m_rowStart = m_text.size();
    m_isFirst = true;
}

void CsvWriter::put(const Label & /*label*/, Datum datum)
{
    if (!std::exchange(m_isFirst, false))
        append(m_separator);
    // A spreadsheet may split at any of these, and what follows one could be a formula.
    const auto isSpecial = [&](char c) {
        return c == m_separator || c == '"' || c == '\n' || c == '\r' || c == ';' || c == '\t';
    };
    std::string_view text = datum.text;
    const bool needsQuotes = (datum.kind == Datum::Text || datum.kind == Datum::Json)
                             && (text.empty() || std::any_of(text.begin(), text.end(), isSpecial));
    if (needsQuotes)
        append('"');
    if (m_guardsFormulas && datum.kind == Datum::Text && wouldRunAsFormula(text))
        append('\'');
    for (size_t quote = 0; needsQuotes && (quote = text.find('"')) != std::string_view::npos;
         text.remove_prefix(quote + 1)) {
        append(text.substr(0, quote + 1));
        append('"');
    }
    append(text);
    if (needsQuotes)
        append('"');
}

void CsvWriter::close()
{
    // Readers pass over an empty line.
    append(m_text.size() == m_rowStart ? "\"\"\r\n" : "\r\n");
    flushIfFull();
}

QString CsvWriter::tabbedRow(const QStringList &cells)
{
    CsvWriter writer({{}, OutputFormat::Tsv});
    for (const QString &cell : cells)
        writer.put({}, {cell.isNull() ? Datum::Null : Datum::Text, cell.toStdString()});
    return toQString(writer.m_text.view());
}

} // namespace sluice
