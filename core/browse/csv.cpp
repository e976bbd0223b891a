#include "browse/csv.h"

#include <QRegularExpression>

namespace sluice {
namespace {

constexpr qint64 charactersPerRead = 500'000;

bool wouldRunAsFormula(const QString &text)
{
    static const QRegularExpression formula(R"(^(?:[\t\r]|\s*(?:[=+@]|-(?!(?:\d+\.?\d*|\.\d+)?\s*$))))");
    return !text.isEmpty() && !text[0].isLetterOrNumber() && formula.match(text).hasMatch();
}

const QString &checked(const QString &path, const QString &database)
{
    requireOtherThan(path, {database});
    return path;
}

} // namespace

QString delimitedRow(const QStringList &cells, QChar separator)
{
    // A spreadsheet may split at any of these, and what follows one could be a formula.
    const auto needsQuotes = [&](QChar c) {
        return c == separator || c == '"' || c == '\n' || c == '\r' || c == ';' || c == '\t';
    };
    QString line;
    for (QString cell : cells) {
        if (wouldRunAsFormula(cell))
            cell.prepend('\'');
        if (std::any_of(cell.cbegin(), cell.cend(), needsQuotes) || (cell.isEmpty() && !cell.isNull()))
            cell = '"' + cell.replace('"', "\"\"") + '"';
        line.append(cell).append(separator);
    }
    line.chop(1);
    return line;
}

QStringList displayRow(const std::vector<ColumnInfo> &columns, const QVariantList &row)
{
    QStringList cells;
    cells.reserve(std::ssize(columns));
    for (const ColumnInfo &column : columns)
        cells << column.display(row.value(cells.size()));
    return cells;
}

CsvFile::CsvFile(const Target &target, const QString &database)
    : m_file(checked(target.path, database))
{
    if (target.forExcel)
        m_file.write("\xEF\xBB\xBF");
}

void CsvFile::begin(std::vector<ColumnInfo> columns)
{
    m_columns = std::move(columns);
    QStringList names;
    for (const ColumnInfo &column : m_columns)
        names << column.name;
    m_file.write(delimitedRow(names, ',').toUtf8() + "\r\n");
}

void CsvFile::add(const QVariantList &row)
{
    m_file.write(delimitedRow(displayRow(m_columns, row), ',').toUtf8() + "\r\n");
    ++m_rows;
}

qint64 CsvFile::commit()
{
    m_file.commit();
    return m_rows;
}

qint64 exportSelection(Reader &reader, const Selection &selection, const CsvFile::Target &target)
{
    CsvFile file(target, reader.database.path());
    file.begin(selection.table().columns);
    // Reads grow while rows prove small, so that long texts never fill the memory.
    for (qint64 first = 0, count = 1; first < selection.size();) {
        const Rows rows = selection.read(reader, first, count);
        qint64 characters = 1;
        for (const QVariantList &row : rows) {
            if (row.isEmpty())
                throw Failure(Tr::tr("Rows were removed during the export. Nothing was written."));
            file.add(row);
            for (const QVariant &cell : row)
                characters += 16 + (cell.typeId() == QMetaType::QString ? cell.toString().size() : 0);
        }
        first += count;
        count = std::clamp<qint64>(count * charactersPerRead / characters, 1, count * 2);
        reader.progress.fraction = static_cast<double>(first) / static_cast<double>(selection.size());
        reader.yield();
    }
    return file.commit();
}

} // namespace sluice
