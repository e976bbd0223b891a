#include "csv/csv_survey.h"

#include "base/failure.h"
#include "base/text.h"
#include "text/decoder.h"

#include <QRegularExpression>
#include <QSet>

namespace sluice {
namespace {

constexpr size_t rowsSurveyed = 200;
constexpr size_t mostTitleRows = 40;

/// Rows that are not empty.
struct SampleRow {
    std::string_view text;
    std::vector<CsvField> fields{};
    size_t extent = 0; ///< Up to its last field that is filled.
    bool followsGap = false;
    bool hasLooseQuotes = false;
};
using SampleRows = std::vector<SampleRow>;

SampleRows rowsOf(std::string_view text, bool isAll, Dialect dialect)
{
    SampleRows rows;
    for (bool followsGap = false; !text.empty() && rows.size() < rowsSurveyed;) {
        SampleRow row{.text = {}, .followsGap = followsGap};
        CsvRow scanned = scanRow(text, dialect, [&](const CsvField &field) {
            row.fields.push_back(field);
            row.extent = isBlank(field.text) ? row.extent : row.fields.size();
            row.hasLooseQuotes |= !field.isQuoted && (field.text.starts_with('"') || field.text.ends_with('"'));
        });
        if (scanned.status != CsvRow::Whole) {
            scanned.size = std::min(text.find(dialect.lineEnd), text.size());
            row.fields.push_back({});
            row.hasLooseQuotes = true;
        }
        if (scanned.size == text.size() && !isAll)
            break;
        row.text = text.substr(0, scanned.size);
        text.remove_prefix(std::min(scanned.size + 1, text.size()));
        if (!(followsGap = isEmptyRow(row.text, dialect)))
            rows.push_back(std::move(row));
    }
    return rows;
}

/// Years can be headings.
bool holdsValues(const SampleRow &row)
{
    static const QRegularExpression value(R"(^(?!(19|20)\d\d$)[-+]?\d[\d.,:/\- T]*$)");
    return std::any_of(row.fields.begin(), row.fields.end(),
                       [](const CsvField &field) { return toQString(trimmed(field.text)).contains(value); });
}

bool holdsNames(const SampleRow &row)
{
    return std::any_of(row.fields.begin(), row.fields.end(), [](const CsvField &field) {
        return !isBlank(field.text) && !isDigit(trimmed(field.text).back());
    });
}

/// A lone cell, or a label and its value.
bool looksLikeTitle(const SampleRow &row)
{
    return row.extent == 1 || trimmed(row.fields.front().text).ends_with(':');
}

/// The header is the first row, unless narrower ones stand above a row that fits the rest better. Then those must look
/// like titles, or it like names over values.
size_t headerAmong(const SampleRows &rows)
{
    size_t header = 0;
    size_t widestAbove = 0;
    bool areTitles = true;
    bool areComments = true;
    for (size_t index = 1; index < std::min(rows.size(), mostTitleRows); ++index) {
        const SampleRow &above = rows[index - 1];
        const SampleRow &row = rows[index];
        widestAbove = std::max(widestAbove, above.extent);
        areTitles &= looksLikeTitle(above);
        areComments &= above.text.starts_with('#');
        const auto below = rows.begin() + static_cast<qsizetype>(index) + 1;
        const auto mostBelow = [&](auto test) {
            return std::count_if(below, rows.end(), test) * 2 > rows.end() - below;
        };
        const bool namesValues = !holdsValues(row) && mostBelow(holdsValues);
        if (areComments && !row.text.starts_with('#') && (index > 1 || namesValues || above.text.starts_with("# ")))
            return index;
        if (row.extent <= widestAbove)
            continue;
        // `name,` may as well be a header whose second heading is blank.
        const bool mayBeHeader =
            index == 1 && !row.followsGap && row.extent < 3 && above.text.find(' ') == std::string::npos;
        const bool fitsTheRest = below == rows.end()
                                     ? row.followsGap
                                     : mostBelow([&](const SampleRow &one) { return one.extent > widestAbove; });
        if (fitsTheRest && (namesValues || (areTitles && !mayBeHeader && holdsNames(row))))
            header = index;
    }
    return header;
}

/// Databases dump tab-separated text with no quoting, in which two stray quotes would make one field of many rows.
bool quotesSwallowRows(const SampleRows &rows, Dialect dialect)
{
    return dialect.separator == '\t' && std::any_of(rows.begin(), rows.end(), [&](const SampleRow &row) {
               const QByteArrayList lines = toBytes(row.text).split(dialect.lineEnd);
               const auto isWholeRow = [&](const QByteArray &line) {
                   return line.count('\t') + 1 == std::ssize(rows[headerAmong(rows)].fields);
               };
               return lines.size() > 2 && std::all_of(lines.begin(), lines.end(), isWholeRow);
           });
}

char separatorOf(std::string_view text, bool isAll, char lineEnd)
{
    char best = lineEnd;
    std::tuple<size_t, size_t, size_t> bestScore;
    // A comma comes last, because decimals and prose have them too.
    for (const char separator : {'\t', ';', '|', ','}) {
        const SampleRows rows = rowsOf(text, isAll, {separator, lineEnd});
        if (rows.empty() || rows[headerAmong(rows)].fields.size() < 2)
            continue;
        const size_t width = rows[headerAmong(rows)].fields.size();
        const auto count = [&](auto test) {
            return static_cast<size_t>(std::count_if(rows.begin(), rows.end(), test));
        };
        const std::tuple score(count([](const SampleRow &row) { return row.fields.size() > 1 && !row.hasLooseQuotes; }),
                               count([&](const SampleRow &row) { return row.fields.size() == width; }), width);
        if (score > bestScore) {
            bestScore = score;
            best = separator;
        }
    }
    return best;
}

void takeHeadings(CsvSurvey &survey, const SampleRow &header, bool isNamed)
{
    QStringList written;
    std::string scratch;
    for (const CsvField &field : header.fields)
        written << (isNamed ? toQString(field.value(scratch)).trimmed() : QString());
    const QSet<QString> given(written.begin(), written.end());
    QSet<QString> used;
    for (const QString &heading : written) {
        const auto index = static_cast<int>(survey.headings.size());
        if (heading.isEmpty() && isNamed)
            survey.blankHeadings << index;
        const QString wanted = heading.isEmpty() ? QStringLiteral("column_%1").arg(index + 1) : heading;
        QString name = wanted;
        for (int number = 2; used.contains(name) || (name != heading && given.contains(name)); ++number)
            name = wanted + '_' + QString::number(number);
        used << name;
        survey.headings << name;
    }
}

} // namespace

CsvSurvey CsvSurvey::of(std::string_view sample, bool isAll, const TextOptions &options)
{
    CsvSurvey survey;
    std::string_view text = sample.substr(sample.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    const std::string_view start = text.substr(0, 65536);
    const char lineEnd = std::count(start.begin(), start.end(), '\r') > 2 * std::count(start.begin(), start.end(), '\n')
                                 && start.find("\r\n") == std::string_view::npos
                             ? '\r'
                             : '\n';
    const auto dropLine = [&] { text.remove_prefix(std::min(text.find(lineEnd), text.size() - 1) + 1); };

    QString separator = options.separator;
    static const QRegularExpression excelHint("^\"?sep=([\t -~])\"?[,;\t]*[\r\n]",
                                              QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch hint = excelHint.match(toQString(text.substr(0, 1000)));
    if (hint.hasMatch() && separator.isEmpty())
        separator = hint.captured(1);
    const std::string_view top = text;
    for (qint64 line = 1; line < std::max<qint64>(options.headerLine, hint.hasMatch() ? 2 : 1) && !text.empty(); ++line)
        dropLine();

    survey.dialect = {separator.isEmpty() ? separatorOf(text, isAll, lineEnd) : separator[0].toLatin1(), lineEnd};
    survey.dialect.hasQuotes =
        options.hasQuotes && !quotesSwallowRows(rowsOf(text, isAll, survey.dialect), survey.dialect);
    const SampleRows rows = rowsOf(text, isAll, survey.dialect);
    if (rows.empty())
        throw BadInput(isAll ? Tr::tr("The file has no header: it is empty.")
                             : Tr::tr("No line ends in the first megabyte, so it has no header."));
    const bool hasHeader = options.headerLine != TextOptions::noHeader;
    const SampleRow &header = hasHeader ? rows[options.headerLine == 0 ? headerAmong(rows) : 0]
                                        : *std::max_element(rows.begin(), rows.end(), [](const auto &a, const auto &b) {
                                              return a.fields.size() < b.fields.size();
                                          });
    takeHeadings(survey, header, hasHeader);
    const auto isWider = [&](const SampleRow &row) { return row.extent > header.fields.size(); };
    survey.isHeaderInDoubt =
        options.headerLine == 0
        && (holdsValues(header) || std::count_if(rows.begin(), rows.end(), isWider) * 2 > std::ssize(rows));
    survey.firstRow =
        static_cast<size_t>((hasHeader ? header.text.data() + header.text.size() : text.data()) - sample.data());
    if (hasHeader) {
        QStringList words =
            toQString({hint.hasMatch() ? text.data() : top.data(), header.text.data()}).split(survey.dialect.separator);
        survey.title = words.join(' ').simplified();
    }
    return survey;
}

} // namespace sluice
