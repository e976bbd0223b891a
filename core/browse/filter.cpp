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

Filter contains(const ColumnInfo &column, const QString &text)
{
    QString shown = cellOf(column);
    if (column.type == ColumnType::Boolean)
        shown = QStringLiteral("CASE %1 WHEN 1 THEN 'true' WHEN 0 THEN 'false' END").arg(shown);
    else if (column.type == ColumnType::Decimal)
        shown = QStringLiteral("%1 IS NOT NULL AND printf('%.*f', %2, %1)").arg(shown, QString::number(column.scale));

    // LIKE is the faster, but ignores case only in ASCII.
    const bool isAscii = std::all_of(text.begin(), text.end(), [](QChar c) { return c.unicode() < 0x80; });
    QString pattern;
    for (const QChar c : text) {
        if (isAscii)
            pattern += QStringLiteral("%_\\").contains(c) ? QString('\\') + c : QString(c);
        else if (c.toLower() != c.toUpper() || QStringLiteral("*?[").contains(c))
            pattern += QString('[') + c.toLower() + c.toUpper() + c + ']';
        else
            pattern += c;
    }
    return isAscii ? Filter{shown + " LIKE ? ESCAPE '\\'", {'%' + pattern + '%'}}
                   : Filter{shown + " GLOB ?", {'*' + pattern + '*'}};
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
        return {cellOf(column) + sign + "CAST(? AS REAL)", {text}};
    Filter filter{cellOf(column) + sign + '?', {*number}};
    const qint64 bound = std::clamp(number->toLongLong(), Integers::min() + 1, Integers::max() - 1);
    const qint64 step = sign.contains('=') ? 0 : 1;
    if (sign != "<>") {
        filter.range = {sign.startsWith('<') ? Integers::min() : bound + step,
                        sign.startsWith('>') ? Integers::max() : bound - step};
    }
    return filter;
}

/// Only as much of the value counts as was typed, so that `=2025-03` is a month and `<=2025-03-31` includes that day.
Filter compareMoment(const ColumnInfo &column, const QString &sign, QString text)
{
    static const QRegularExpression moment(
        R"(^\d{4}(-\d\d(-\d\d([T ]\d\d(:\d\d(:\d\d(\.\d+)?)?(Z|[-+]\d\d:\d\d)?)?)?)?)?$)");
    if (!moment.match(text).hasMatch())
        throw Failure(Tr::tr("%1 holds dates. Write \"%2\" as in 2025-12-31, 2025-12 or 2025.").arg(column.name, text));
    text.replace(' ', 'T').truncate(column.type == ColumnType::Date ? 10 : text.size());
    return {"substr(" + cellOf(column) + ", 1, ?)" + sign + '?', {text.size(), text}};
}

Filter compare(const ColumnInfo &column, const QString &sign, const QString &text)
{
    const QString cell = cellOf(column);
    if (text.isEmpty() && (sign == "=" || sign == "<>"))
        return {"trim(coalesce(" + cell + ", ''), char(32, 9, 10, 13))" + sign + "''", {}};
    if (text.isEmpty())
        return {"1", {}}; // The user is still typing.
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
    if (sign == "<>")
        return {cell + " IS NOT ? COLLATE NOCASE", {text}};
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
