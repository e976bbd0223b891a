#include "output/excel_writer.h"

#include "base/failure.h"
#include "base/platform.h"
#include "base/text.h"
#include "base/units.h"
#include "shape/profile.h"

#include <QDateTime>
#include <QRegularExpression>

#include <xlsxwriter.h>

namespace sluice {
namespace {

constexpr int longestCell = 32'767;

} // namespace

ExcelWriter::ExcelWriter(const OutputTarget &target, QString sheetName)
    : m_file(target.path)
    , m_path(target.path)
    , m_sheetName(std::move(sheetName))
    , m_rowsPerSheet(target.rowsPerSheet)
{
    QByteArray folder = QFile::encodeName(platform::spillFolder());
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    options.tmpdir = folder.data();
    m_book = workbook_new_opt(QFile::encodeName(m_packed.descriptorPath()), &options);
    check(m_book ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);
    m_bold = workbook_add_format(m_book);
    format_set_bold(m_bold);
}

ExcelWriter::~ExcelWriter()
{
    if (!m_book)
        return;
    // The library closes these only while it packs them.
    lxw_worksheet *sheet = nullptr;
    LXW_FOREACH_WORKSHEET(sheet, m_book)
    {
        std::fclose(sheet->optimize_tmpfile);
    }
    lxw_workbook_free(m_book);
}

void ExcelWriter::check(int error) const
{
    if (error != LXW_NO_ERROR)
        throw Failure(Tr::tr("The workbook cannot be written: %1").arg(lxw_strerror(static_cast<lxw_error>(error))),
                      {.file = m_path});
}

void ExcelWriter::setColumns(std::span<const Label *const> columns)
{
    if (columns.size() > LXW_COL_MAX)
        throw Failure(Tr::tr("An Excel sheet has at most %1 columns.").arg(formatCount(LXW_COL_MAX)), {.file = m_path});
    m_columns.assign(columns.begin(), columns.end());
    addSheet();
}

void ExcelWriter::addSheet()
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N} _-])");
    QString name = QString(m_sheetName).replace(unsafe, "_").left(24);
    if (++m_sheets > 1 || name.isEmpty()
        || name.compare("history", Qt::CaseInsensitive) == 0) // Excel reserves that one.
        name += ' ' + QString::number(m_sheets);
    m_sheet = workbook_add_worksheet(m_book, name.toUtf8());
    check(m_sheet ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    worksheet_freeze_panes(m_sheet, 1, 0);
    m_row = 0;
    for (m_column = 0; m_column < m_columns.size(); ++m_column) {
        // Wide enough for a timestamp, which would otherwise show as ####.
        check(worksheet_set_column(m_sheet, m_column, m_column, 19, nullptr));
        putText(*m_columns[m_column], m_columns[m_column]->key, m_bold);
    }
}

void ExcelWriter::open(const Label & /*label*/)
{
    if (m_row + 1 == m_rowsPerSheet)
        addSheet();
    ++m_row;
    m_column = 0;
}

lxw_format *ExcelWriter::formatFor(const std::string &numberFormat)
{
    lxw_format *&format = m_formats[numberFormat];
    if (!format)
        format_set_num_format(format = workbook_add_format(m_book), numberFormat.c_str());
    return format;
}

bool ExcelWriter::putNumber(std::string_view text)
{
    const std::string_view significant = text.substr(std::min(text.find_first_not_of("-0."), text.size()));
    if (std::count_if(significant.begin(), significant.end(), isDigit) > digitsInDouble
        || text.find_first_of("eE") != std::string::npos || text.size() > 30)
        return false;
    const size_t decimals = text.size() - std::min(text.find('.'), text.size() - 1) - 1;
    check(worksheet_write_number(m_sheet, m_row, m_column, toBytes(text).toDouble(),
                                 formatFor(decimals == 0 ? "0" : "0." + std::string(decimals, '0'))));
    return true;
}

bool ExcelWriter::putMoment(std::string_view text)
{
    // It has no zones, nothing finer than seconds to show, and a wrong calendar before March 1900.
    const QDate date = QDate::fromString(toQString(text.substr(0, 10)), Qt::ISODate);
    if (text.size() > 19 || date < QDate(1900, 3, 1) || text.find_first_of("Z+") != std::string::npos)
        return false;
    const bool hasTime = text.size() > 10;
    const double time =
        hasTime ? QTime::fromString(toQString(text.substr(11)), Qt::ISODate).msecsSinceStartOfDay() / 86'400'000.0 : 0;
    check(worksheet_write_number(m_sheet, m_row, m_column, static_cast<double>(QDate(1899, 12, 30).daysTo(date)) + time,
                                 formatFor(hasTime ? "yyyy-mm-dd hh:mm:ss" : "yyyy-mm-dd")));
    return true;
}

void ExcelWriter::putText(const Label &label, std::string_view text, lxw_format *format)
{
    std::string cell(text);
    // Excel takes _x0041_ for an A, and XML has no other way to hold these three.
    static const QRegularExpression special(R"(_(?=x[0-9A-Fa-f]{4}_)|[\x{FFFE}\x{FFFF}\x{0}])");
    if (text.find("_x") != std::string::npos
        || text.find_first_of(std::string_view("\xEF\0", 2)) != std::string::npos) {
        QString escaped = toQString(text);
        for (qsizetype at = 0; (at = escaped.indexOf(special, at)) >= 0; at += 7)
            escaped.replace(at, 1,
                            QStringLiteral("_x%1_").arg(
                                QString::number(escaped[at].unicode(), 16).toUpper().rightJustified(4, '0')));
        cell = escaped.toStdString();
    }
    if (cell.size() > longestCell && toQString(cell).size() > longestCell) {
        throw Failure(
            Tr::tr("In record %1, %2 is longer than the %3 characters of an Excel cell. The other formats can hold it.")
                .arg(formatCount(m_records + 1), toQString(label.key), formatCount(longestCell)));
    }
    if (!cell.starts_with("<r>") || !cell.ends_with("</r>"))
        return check(worksheet_write_string(m_sheet, m_row, m_column, cell.c_str(), format));
    // The library would pass such a text on as its own markup.
    std::string bracket = "<";
    lxw_rich_string_tuple start{nullptr, bracket.data()};
    lxw_rich_string_tuple rest{nullptr, cell.data() + 1};
    std::array<lxw_rich_string_tuple *, 3> parts{&start, &rest, nullptr};
    check(worksheet_write_rich_string(m_sheet, m_row, m_column, parts.data(), format));
}

void ExcelWriter::put(const Label &label, Datum datum)
{
    const bool isDone = datum.kind == Datum::Null || (datum.kind == Datum::Number && putNumber(datum.text))
                        || (datum.kind == Datum::Moment && putMoment(datum.text));
    if (datum.kind == Datum::Boolean)
        check(worksheet_write_boolean(m_sheet, m_row, m_column, datum.text == "true", nullptr));
    else if (!isDone)
        putText(label, datum.text, nullptr);
    ++m_column;
}

void ExcelWriter::commit()
{
    // The library does not notice when a row cannot be written.
    lxw_worksheet *sheet = nullptr;
    LXW_FOREACH_WORKSHEET(sheet, m_book)
    {
        const bool isWritten = std::fflush(sheet->optimize_tmpfile) == 0 && std::ferror(sheet->optimize_tmpfile) == 0;
        check(isWritten ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    }
    check(workbook_close(std::exchange(m_book, nullptr)));
    QByteArray part(megabyte, Qt::Uninitialized);
    for (qint64 offset = 0, count = 0;
         (count = static_cast<qint64>(m_packed.readAt(offset, part.data(), megabyte))) > 0; offset += count)
        m_file.write(QByteArrayView(part).first(count));
    m_file.commit();
}

} // namespace sluice
