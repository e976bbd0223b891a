#include "shape/spelling.h"

#include "base/text.h"

#include <array>

namespace sluice {
namespace {

/// Beside the point or comma: spaces of three widths, and two apostrophes.
constexpr std::array<std::string_view, 5> groupMarks{" ", "\u00A0", "\u202F", "'", "\u2019"};

std::string_view takeDigits(std::string_view &text)
{
    const std::string_view digits =
        text.substr(0, static_cast<size_t>(std::find_if_not(text.begin(), text.end(), isDigit) - text.begin()));
    text.remove_prefix(digits.size());
    return digits;
}

bool take(std::string_view &text, std::string_view start)
{
    // Marks are a byte or two, for which a call to memcmp costs more than the comparison.
    const bool starts =
        !text.empty() && !start.empty() && text[0] == start[0] && (start.size() == 1 || text.starts_with(start));
    text.remove_prefix(starts ? start.size() : 0);
    return starts;
}

std::string padded(std::string_view digits)
{
    return (digits.size() == 1 ? "0" : "") + std::string(digits);
}

std::optional<std::string> plainTime(std::string_view text)
{
    const std::string_view hour = takeDigits(text);
    const std::string_view rest = text.substr(0, text.find_first_not_of("0123456789:."));
    const QByteArray half = toBytes(text.substr(rest.size())).trimmed().toLower();
    if (hour.empty() || hour.size() > 2 || !rest.starts_with(':') || text.size() > rest.size() + 3)
        return std::nullopt;
    const int number = toBytes(hour).toInt();
    if (half.isEmpty())
        return padded(hour) + std::string(rest);
    if ((half != "am" && half != "pm") || number < 1 || number > 12)
        return std::nullopt;
    return padded(std::to_string(number % 12 + (half == "pm" ? 12 : 0))) + std::string(rest);
}

} // namespace

QStringList Settlement::names()
{
    return {"nulls", "decimal-point", "decimal-comma", "day-first", "month-first", "text"};
}

QString Settlement::name() const
{
    return names().at(static_cast<int>(spelling));
}

std::optional<Settlement> Settlement::named(const QString &name)
{
    const qsizetype index = names().indexOf(name.trimmed().toLower());
    return index < 0 ? std::nullopt : std::optional(Settlement{static_cast<Spelling>(index), index == 0});
}

QString Settlement::title() const
{
    return QStringList{Tr::tr("Take markers as NULL"),    Tr::tr("Decimal point (1,234.5)"),
                       Tr::tr("Decimal comma (1.234,5)"), Tr::tr("Day first (31/12)"),
                       Tr::tr("Month first (12/31)"),     Tr::tr("Keep it as text")}
        .at(static_cast<int>(spelling));
}

std::optional<std::string> plainNumber(std::string_view value, Spelling spelling)
{
    const bool hasComma = spelling == Spelling::DecimalComma;
    std::string plain = take(value, "-") || take(value, "\u2212") ? "-" : "";
    const std::string_view first = takeDigits(value);
    plain += first;
    const auto other = std::find_if(groupMarks.begin(), groupMarks.end(),
                                    [&](auto one) { return value.starts_with(one[0]) && value.starts_with(one); });
    const std::string_view mark = other != groupMarks.end() ? *other : hasComma ? "." : ",";
    while (take(value, mark)) {
        const std::string_view group = takeDigits(value);
        if (group.size() != 3 || first.empty() || first.size() > 3 || first[0] == '0')
            return std::nullopt;
        plain += group;
    }
    if (!first.empty() && take(value, hasComma ? "," : "."))
        (plain += '.') += takeDigits(value);
    return value.empty() && !first.empty() ? std::optional(plain) : std::nullopt;
}

std::optional<std::string> plainMoment(std::string_view value, Spelling spelling)
{
    std::array<std::string_view, 3> parts{takeDigits(value)};
    const std::string_view mark = value.substr(0, 1);
    if (mark != "." && mark != "/" && mark != "-")
        return std::nullopt;
    for (const size_t part : {1, 2})
        parts[part] = take(value, mark) ? takeDigits(value) : "";
    const auto [year, month, day] = parts[0].size() == 4             ? parts
                                    : spelling == Spelling::DayFirst ? std::array{parts[2], parts[1], parts[0]}
                                                                     : std::array{parts[2], parts[0], parts[1]};
    // Two digits do not say which century, and 2025-1-2 is left alone because SQL could not tell it from ISO 8601.
    if (year.size() != 4 || month.empty() || month.size() > 2 || day.empty() || day.size() > 2
        || (parts[0].size() == 4 && mark == "-"))
        return std::nullopt;
    const std::string date = std::string(year) + '-' + padded(month) + '-' + padded(day);
    if (value.empty())
        return date;
    const std::optional<std::string> time = take(value, " ") ? plainTime(value) : std::nullopt;
    return time ? std::optional(date + 'T' + *time) : std::nullopt;
}

const QStringList &nullMarkers()
{
    static const QStringList markers{"na",  "n/a",  "n.a.", "#n/a", "null", "(null)", "\\n",
                                     "nan", "none", "nil",  "-",    "--",   "?",      "."};
    return markers;
}

QString plainNumberSql(const QString &value, Spelling spelling)
{
    QString sql = "replace(" + value + ", '\u2212', '-')";
    for (const std::string_view mark : groupMarks)
        sql = QStringLiteral("replace(%1, '%2', '')").arg(sql, toQString(mark).replace('\'', "''"));
    return (spelling == Spelling::DecimalComma ? QStringLiteral("replace(replace(%1, '.', ''), ',', '.')")
                                               : QStringLiteral("replace(%1, ',', '')"))
        .arg(sql);
}

QString plainMomentSql(const QString &value, Spelling spelling, bool hasTime)
{
    // CAST takes the digits that a text starts with.
    const auto number = [](const QString &text) { return "CAST(" + text + " AS INTEGER)"; };
    const auto afterNumber = [](const QString &text) { return "substr(ltrim(" + text + ", '0123456789'), 2)"; };
    const QString second = afterNumber(value);
    const QString third = afterNumber(second);
    const auto date = [&](const QString &year, const QString &month, const QString &day) {
        return "printf('%04d-%02d-%02d', " + number(year) + ", " + number(month) + ", " + number(day) + ')';
    };
    // Most are padded, and then cutting is far quicker than reading numbers.
    const QString cut =
        QStringLiteral("substr(%1, 7, 4) || '-' || substr(%1, %2, 2) || '-' || substr(%1, %3, 2)")
            .arg(value, spelling == Spelling::DayFirst ? "4" : "1", spelling == Spelling::DayFirst ? "1" : "4");
    QString sql = "CASE WHEN " + value + " GLOB '??[./-]??[./-]*' THEN " + cut + " WHEN " + value
                  + " GLOB '[0-9][0-9][0-9][0-9]*' THEN " + date(value, second, third) + " WHEN " + value
                  + " NOTNULL THEN "
                  + (spelling == Spelling::DayFirst ? date(third, second, value) : date(third, value, second)) + " END";
    if (!hasTime)
        return sql;
    const QString time = afterNumber(third);
    return sql + " || printf('T%02d', CASE WHEN " + value + " LIKE '%m' THEN " + number(time) + " % 12 + 12 * (" + value
           + " LIKE '%pm') ELSE " + number(time) + " END) || ':' || rtrim(" + afterNumber(time) + ", ' APMapm')";
}

QString postgresMomentSql(const QString &value, Spelling spelling, bool hasTime)
{
    // With the year first, the server's DateStyle has no say.
    const QString iso = QStringLiteral(R"(regexp_replace(%1, '^(\d\d?)[./-](\d\d?)[./-](\d{4})', '%2'))")
                            .arg(value, spelling == Spelling::DayFirst ? R"(\3-\2-\1)" : R"(\3-\1-\2)");
    return "CAST(" + iso + (hasTime ? " AS timestamp)" : " AS date)");
}

} // namespace sluice
