#include "recipe/value_format.h"

#include "base/failure.h"

#include <QRegularExpression>

namespace sluice {
namespace {

void readNumberFormat(ValueFormat &format, const QString &written)
{
    static const QRegularExpression point(R"(^(decimal-point|[\d#]+([, '][\d#]{3})+(\.[\d#]+)?|[\d#]+\.[\d#]{1,2})$)");
    static const QRegularExpression comma(R"(^(decimal-comma|[\d#]+([. '][\d#]{3})+(,[\d#]+)?|[\d#]+,[\d#]{1,2})$)");
    format.spelling = written.isEmpty()         ? Spelling::Plain
                      : written.contains(point) ? Spelling::DecimalPoint
                                                : Spelling::DecimalComma;
    if (format.spelling == Spelling::DecimalComma && !written.contains(comma))
        throw Failure(Tr::tr("The format of a number is an example, such as \"1,234.50\" or \"1.234,50\"."));
    const bool hasComma = format.spelling == Spelling::DecimalComma;
    format.pattern =
        format.spelling == Spelling::Plain
            ? QStringLiteral(R"(^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,2})?$)")
            : QStringLiteral("^[+\u2212-]?([0-9]+|[1-9][0-9]{0,2}([%1 \u00A0\u202F'\u2019][0-9]{3})+)([%2][0-9]+)?$")
                  .arg(hasComma ? "." : ",", hasComma ? "," : ".");
}

void readBooleanFormat(ValueFormat &format, const QString &written)
{
    const QStringList words = written.toLower().split('/');
    if (!written.isEmpty() && (words.size() != 2 || words[0].trimmed() == words[1].trimmed()))
        throw Failure(Tr::tr("The format of a boolean is its two words, such as yes/no."));
    format.trueWords =
        written.isEmpty() ? QStringList{"true", "t", "yes", "y", "on", "1"} : QStringList{words[0].trimmed()};
    format.falseWords =
        written.isEmpty() ? QStringList{"false", "f", "no", "n", "off", "0"} : QStringList{words[1].trimmed()};
}

void readMomentFormat(ValueFormat &format, QString written)
{
    const QString year = "([1-9][0-9]{3})";
    const QString sixty = "([0-5][0-9])";
    const QString second = R"(([0-5][0-9](?:\.[0-9]{1,9})?))";
    if (written.isEmpty()) {
        const bool hasTime = format.type == ColumnType::Timestamp;
        format.groups = hasTime ? "YMDhisz" : "YMD";
        format.pattern = '^' + year + "-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])"
                         + (hasTime ? "(?:[T ]([01][0-9]|2[0-3]):" + sixty + "(?::" + second
                                          + ")? ?(?:Z|([+-](?:0[0-9]|1[0-4]):?[0-5][0-9]))?)?$"
                                    : "$");
        return;
    }
    for (const auto &[ofStrftime, ours] : {std::pair("%Y", "YYYY"),
                                           {"%y", "YY"},
                                           {"%m", "MM"},
                                           {"%b", "MMM"},
                                           {"%B", "MMM"},
                                           {"%d", "DD"},
                                           {"%H", "HH"},
                                           {"%I", "HH"},
                                           {"%M", "MI"},
                                           {"%S", "SS"},
                                           {"%p", "AM"}})
        written.replace(ofStrftime, ours);
    static const QRegularExpression part("y+|mon(th)?|mi|[ap]m|m+|d+|h+(12|24)?|s+|a|.",
                                         QRegularExpression::CaseInsensitiveOption);
    // Where nothing stands between the numbers, each needs all its digits.
    const QString zero = written.contains(QRegularExpression("(?i)ymm?d|dmm?y|mdd?y|hm[mi]")) ? "0" : "0?";
    const bool hasHalves = written.contains('a', Qt::CaseInsensitive) || written.contains("pm", Qt::CaseInsensitive);
    const QMap<QChar, QString> patterns{{'Y', year},
                                        {'M', '(' + zero + "[1-9]|1[0-2])"},
                                        {'N', '(' + QString(ValueFormat::monthNames).replace(' ', '|') + ")[a-z]*"},
                                        {'D', '(' + zero + "[1-9]|[12][0-9]|3[01])"},
                                        {'h', '(' + zero + (hasHalves ? "[1-9]|1[0-2])" : "[0-9]|1[0-9]|2[0-3])")},
                                        {'i', sixty},
                                        {'s', second},
                                        {'p', "([ap])m"}};
    format.pattern = "(?i)^";
    for (const QRegularExpressionMatch &match : part.globalMatch(written)) {
        const QString word = match.captured().toLower();
        if (word[0] == 'y' && word.size() != 4)
            throw Failure(Tr::tr("A year is YYYY. Two digits do not say which century."));
        const bool isMinute = word == "mi" || (word[0] == 'm' && format.groups.endsWith('h'));
        const QChar group = isMinute                                  ? 'i'
                            : word[0] == 'a' || word == "pm"          ? 'p'
                            : word[0] == 'm' && word.size() > 2       ? 'N'
                            : QStringLiteral("ymd").contains(word[0]) ? word[0].toUpper()
                            : word[0] == 'h' || word[0] == 's'        ? word[0]
                                                                      : QChar();
        if (group.isNull() ? word[0].isLetter() && word != "t" : format.groups.contains(group))
            throw Failure(Tr::tr("A format is made of YYYY, MM, MMM, DD, HH, MI, SS and AM, each at most once."));
        format.pattern += group.isNull() ? QRegularExpression::escape(word) : patterns[group];
        format.groups += group.isNull() ? QString() : group;
    }
    format.pattern += '$';
    if (!format.groups.contains('Y') || !format.groups.contains('D')
        || format.groups.contains('M') == format.groups.contains('N'))
        throw Failure(Tr::tr("A format needs a year, a month and a day, such as DD.MM.YYYY."));
}

} // namespace

ValueFormat ValueFormat::of(ColumnType type, const QString &format)
{
    ValueFormat read{type, !format.isEmpty()};
    if (type == ColumnType::Integer || type == ColumnType::Decimal)
        readNumberFormat(read, format);
    else if (type == ColumnType::Boolean)
        readBooleanFormat(read, format);
    else if (type != ColumnType::Text)
        readMomentFormat(read, format);
    else if (read.isGiven)
        throw Failure(Tr::tr("Text has no format."));
    return read;
}

} // namespace sluice
