#include "browse/filter.h"

#include <QRegularExpression>

namespace sluice {
namespace {

using Integers = std::numeric_limits<qint64>;

QString cellOf(const ColumnInfo &column)
{
    return "t." + Database::quoted(column.name);
}

std::optional<QVariant> asNumber(const QString &text)
{
    static const QRegularExpression number(R"(^[-+]?(\d+\.?\d*|\.\d+)$)");
    bool isInteger = false;
    if (const qint64 integer = text.toLongLong(&isInteger); isInteger)
        return integer;
    return number.match(text).hasMatch() ? std::optional<QVariant>(text.toDouble()) : std::nullopt;
}

/// SQLite ignores case only in ASCII.
bool isAscii(const QString &text)
{
    return std::all_of(text.begin(), text.end(), [](QChar c) { return c.unicode() < 0x80; });
}

/// As a pattern for GLOB.
QString inAnyCase(const QString &text)
{
    QString pattern;
    for (const QChar c : text) {
        const bool needsSet = c.toLower() != c.toUpper() || QStringLiteral("*?[").contains(c);
        pattern += needsSet ? QString('[') + c.toLower() + c.toUpper() + c + ']' : QString(c);
    }
    return pattern;
}

/// Whatever the locale of the server.
QString asRegularExpression(const QString &text)
{
    QString pattern;
    for (const QChar c : text) {
        const bool isSign = c.unicode() < 0x80 && !c.isLetterOrNumber();
        pattern += c.toLower() != c.toUpper() ? QString('[') + c.toLower() + c.toUpper() + c + ']'
                   : isSign                   ? QString('\\') + c
                                              : QString(c);
    }
    return pattern;
}

Filter contains(const ColumnInfo &column, const QString &text)
{
    QString shown = column.cell();
    if (column.isOnPostgres && column.type != ColumnType::Boolean) {
        shown = column.type == ColumnType::Decimal
                    ? "round(" + cellOf(column) + ", " + QString::number(column.scale) + ')'
                    : shown;
        return {"CAST(" + shown + " AS text) ~ ?", {asRegularExpression(text)}};
    }
    if (column.type == ColumnType::Boolean)
        shown = QStringLiteral("CASE %1 WHEN 1 THEN 'true' WHEN 0 THEN 'false' END").arg(shown);
    else if (column.type == ColumnType::Decimal)
        shown = QStringLiteral("%1 IS NOT NULL AND printf('%.*f', %2, %1)").arg(shown, QString::number(column.scale));

    if (column.isOnPostgres)
        return {shown + " ~ ?", {asRegularExpression(text)}};
    if (!isAscii(text))
        return {shown + " GLOB ?", {'*' + inAnyCase(text) + '*'}};
    static const QRegularExpression wildcard(R"(([%_\\]))");
    return {shown + " LIKE ? ESCAPE '\\'", {'%' + QString(text).replace(wildcard, R"(\\1)") + '%'}};
}

Filter compareNumber(const ColumnInfo &column, const QString &sign, const QString &text)
{
    const std::optional<QVariant> number = asNumber(text);
    if (!number) {
        throw Failure(Tr::tr("%1 holds numbers, and \"%2\" is not one. Write it as in 1234.5, with no commas.")
                          .arg(column.name, text));
    }
    // SQLite reads the text as it reads the column's, so equal digits give equal doubles.
    if (number->typeId() == QMetaType::Double)
        return {cellOf(column) + sign + (column.isOnPostgres ? "CAST(? AS numeric)" : "CAST(? AS REAL)"), {text}};
    Filter filter{cellOf(column) + sign + '?', {*number}};
    const qint64 bound = std::clamp(number->toLongLong(), Integers::min() + 1, Integers::max() - 1);
    const qint64 step = sign.contains('=') ? 0 : 1;
    filter.range = {sign.startsWith('<') ? Integers::min() : bound + step,
                    sign.startsWith('>') ? Integers::max() : bound - step};
    return filter;
}

/// Only as much of the value counts as was typed, so that `=2025-03` is a month and `<=2025-03-31` includes that day.
Filter compareMoment(const ColumnInfo &column, const QString &sign, QString text)
{
    static const QRegularExpression moment(
        R"(^\d{4}(-\d\d(-\d\d([T ]\d\d(:\d\d(:\d\d(\.\d+)?)?(?<zone>Z|[-+]\d\d:\d\d)?)?)?)?)?$)");
    if (!moment.match(text).hasMatch())
        throw Failure(Tr::tr("%1 holds dates. Write \"%2\" as in 2025-12-31, 2025-12 or 2025.").arg(column.name, text));
    if (column.profile.hasZones() && moment.match(text).hasCaptured("zone"))
        return {column.isOnPostgres ? cellOf(column) + sign + '?'
                                    : "julianday(" + cellOf(column) + ')' + sign + "julianday(?)",
                {text}};
    text.replace(' ', 'T').truncate(column.type == ColumnType::Date ? 10 : text.size());
    return {"substr(" + column.cell() + (column.isOnPostgres ? ", 1, ?) COLLATE \"C\"" : ", 1, ?)") + sign + '?',
            {text.size(), text}};
}

Filter compareTextOnPostgres(const QString &cell, const QString &sign, const QString &text)
{
    if (sign == "=")
        return {cell + " ~ ?", {'^' + asRegularExpression(text) + '$'}};
    if (asNumber(text))
        return {
            QStringLiteral(
                R"(CASE WHEN %1 ~ '^\s*[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)\s*$' THEN CAST(%1 AS numeric) END %2 CAST(? AS numeric))")
                .arg(cell, sign),
            {text}};
    return {"lower(" + cell + " COLLATE \"C\")" + sign + "lower(? COLLATE \"C\")", {text}};
}

Filter compare(const ColumnInfo &column, const QString &sign, const QString &text)
{
    if (sign == "<>") { // All the other rows, those with NULL too.
        const Filter equal = compare(column, "=", text);
        return {'(' + equal.condition + ") IS NOT TRUE", equal.values};
    }
    const QString cell = column.cell();
    if (text.isEmpty() && sign == "=" && column.isOnPostgres)
        return {"coalesce(CAST(" + cell + " AS text), '') ~ '^[ \\t\\n\\r]*$'", {}};
    if (text.isEmpty() && sign == "=")
        return {"trim(coalesce(" + cell + ", ''), char(32, 9, 10, 13)) = ''", {}};
    if (text.isEmpty())
        return {"1 = 1", {}}; // The user is still typing.
    if (column.isNumber())
        return compareNumber(column, sign, text);
    if (column.type == ColumnType::Date || column.type == ColumnType::Timestamp)
        return compareMoment(column, sign, text);
    if (column.type == ColumnType::Boolean) {
        const qsizetype index = QStringList{"false", "true", "0", "1"}.indexOf(text.toLower());
        if (index < 0)
            throw Failure(Tr::tr("%1 holds true and false, and \"%2\" is neither.").arg(column.name, text));
        return {cell + sign + '?', {index % 2}};
    }
    if (column.isOnPostgres)
        return compareTextOnPostgres(cell, sign, text);
    if (sign == "=" && !isAscii(text))
        return {cell + " GLOB ?", {inAnyCase(text)}};
    // `>9` on text means the numbers in it. CAST alone would take every other text for 0.
    if (sign != "=" && asNumber(text))
        return {
            QStringLiteral("CAST(%1 AS NUMERIC) = %1 AND CAST(%1 AS NUMERIC) %2 CAST(? AS NUMERIC)").arg(cell, sign),
            {text}};
    return {cell + sign + "? COLLATE NOCASE", {text}};
}

} // namespace

Filter Filter::of(const ColumnInfo &column, const QString &typed)
{
    static const QRegularExpression comparison(R"(^(<>|!=|<=|>=|==?|<|>)\s*(.*)$)",
                                               QRegularExpression::DotMatchesEverythingOption);
    const QString text = typed.trimmed();
    if (const QRegularExpressionMatch match = comparison.match(text); match.hasMatch())
        return compare(column, match.captured(1).replace("!=", "<>").replace("==", "="), match.captured(2));

    const QString least = text.section('~', 0, 0).trimmed();
    const QString greatest = text.section('~', 1).trimmed();
    if (!text.contains('~') || (column.type == ColumnType::Text && !(asNumber(least) && asNumber(greatest))))
        return contains(column, text);
    const Filter from = compare(column, ">=", least);
    const Filter to = compare(column, "<=", greatest);
    Filter both{from.condition + " AND " + to.condition, from.values + to.values};
    if (from.range && to.range)
        both.range = {from.range->first, to.range->second};
    return both;
}

} // namespace sluice
