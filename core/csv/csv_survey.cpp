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
        if (row.text.starts_with("# "))
            row.extent = 1; // A comment may have any punctuation.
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

/// The header is the first row, unless some narrow ones stand above a row of names that fits the rest better.
size_t headerAmong(const SampleRows &rows)
{
    size_t header = 0;
    size_t widestAbove = 0;
    for (size_t index = 1; index < std::min(rows.size(), mostTitleRows); ++index) {
        widestAbove = std::max(widestAbove, rows[index - 1].extent);
        const SampleRow &row = rows[index];
        if (row.extent <= widestAbove || (row.extent < 2 * widestAbove && !row.followsGap) || holdsValues(row))
            continue;
        const auto below = rows.begin() + static_cast<qsizetype>(index) + 1;
        const auto wider =
            std::count_if(below, rows.end(), [&](const SampleRow &one) { return one.extent > widestAbove; });
        // `name,` may as well be a header whose second heading is blank.
        const SampleRow &above = rows[index - 1];
        const bool mayBeHeader = !row.followsGap && above.fields.size() >= row.fields.size()
                                 && above.text.find(' ') == std::string::npos && row.extent < 3
                                 && std::none_of(below, rows.end(), holdsValues);
        if (!mayBeHeader && (below == rows.end() ? widestAbove == 1 && row.followsGap : wider * 2 > rows.end() - below))
            header = index;
    }
    return header;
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
