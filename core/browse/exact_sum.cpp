#include "browse/exact_sum.h"

#include "base/text.h"
#include "shape/profile.h"

#include <sqlite3.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

namespace sluice {
namespace {

__extension__ using Wide = __int128;

constexpr size_t digitsInWide = 37;
constexpr int mostDecimals = 22; // The last power of ten that a double holds exactly.
constexpr qsizetype mostLongTotals = 100'000;

constexpr std::array<Wide, mostDecimals + 1> powersOfTen = [] {
    std::array<Wide, mostDecimals + 1> powers{1};
    for (size_t exponent = 1; exponent < powers.size(); ++exponent)
        powers[exponent] = powers[exponent - 1] * 10;
    return powers;
}();

/// units / 10^scale, and a rest for what is too large or too fine for that. SQLite makes it of zeroed bytes.
struct Total {
    Wide units;
    double rest;
    qint64 count;
    qint64 reals;
    int scale;
    bool hasRounded;

    bool addDecimal(Wide addedUnits, int addedScale)
    {
        const int newScale = std::max(scale, addedScale);
        Wide own = 0;
        if (newScale > mostDecimals || newScale - addedScale > mostDecimals
            || __builtin_mul_overflow(units, powersOfTen[newScale - scale], &own)
            || __builtin_mul_overflow(addedUnits, powersOfTen[newScale - addedScale], &addedUnits)
            || __builtin_add_overflow(own, addedUnits, &own))
            return false;
        units = own;
        scale = newScale;
        return true;
    }

    bool addReal(double number)
    {
        // Most numbers have no more decimals than those before them.
        const auto power = static_cast<double>(powersOfTen[scale]);
        if (const double scaled = std::round(number * power); std::abs(scaled) < 1e15 && scaled / power == number)
            return addDecimal(static_cast<qint64>(scaled), scale);
        if (!std::isfinite(number))
            return false;
        std::array<char, 32> text{};
        std::to_chars(text.begin(), text.end(), std::abs(number), std::chars_format::scientific, digitsInDouble - 1);
        text[1] = text[0]; // d.ddde+XX becomes a whole number and its exponent.
        char *exponent = nullptr;
        qint64 digits = std::strtoll(&text[1], &exponent, 10);
        auto decimals = static_cast<int>(digitsInDouble - 1 - std::strtol(exponent + 1, nullptr, 10));
        for (; decimals > 0 && digits % 10 == 0; --decimals)
            digits /= 10;
        return addDecimal(number < 0 ? -digits : digits, decimals);
    }

    /// With all its digits, which is why Sluice may have kept it as text.
    bool addText(std::string_view text, int sign)
    {
        if (text.starts_with('-') || text.starts_with('+'))
            sign *= std::exchange(text, text.substr(1))[0] == '-' ? -1 : 1;
        const size_t point = text.find('.');
        if (text.size() > digitsInWide || text.find_first_not_of("0123456789.") != std::string::npos)
            return false;
        Wide digits = 0;
        for (const char digit : text)
            digits = digit == '.' ? digits : digits * 10 + (digit - '0');
        return addDecimal(sign * digits, point == std::string::npos ? 0 : static_cast<int>(text.size() - point - 1));
    }

    /// False for what is not a number.
    bool add(sqlite3_value *value, int sign)
    {
        const bool isText = sqlite3_value_type(value) == SQLITE_TEXT;
        const std::string text(isText ? trimmed(reinterpret_cast<const char *>(sqlite3_value_text(value))) : "");
        const int type = sqlite3_value_numeric_type(value);
        if (type != SQLITE_INTEGER && type != SQLITE_FLOAT)
            return type == SQLITE_NULL || (isText && text.empty());
        count += sign;
        reals += type == SQLITE_INTEGER ? 0 : sign;
        if (type == SQLITE_INTEGER ? addDecimal(Wide{sign} * sqlite3_value_int64(value), 0)
                                   : isText && addText(text, sign))
            return true;
        const double number = sign * sqlite3_value_double(value);
        hasRounded = true;
        if (!addReal(number))
            rest += number;
        return true;
    }

    QByteArray digits() const
    {
        QByteArray text;
        for (Wide left = units < 0 ? -units : units; left > 0 || text.size() <= scale; left /= 10)
            text.prepend(static_cast<char>('0' + left % 10));
        if (scale > 0)
            text.insert(text.size() - scale, '.');
        return units < 0 ? '-' + text : text;
    }
};

/// By value, because SQLite aligns its memory to only eight bytes.
Total totalOf(sqlite3_context *context)
{
    Total total{};
    if (const void *stored = sqlite3_aggregate_context(context, 0))
        std::memcpy(&total, stored, sizeof total);
    return total;
}

template <int sign>
void step(sqlite3_context *context, int /*count*/, sqlite3_value **arguments)
{
    void *stored = sqlite3_aggregate_context(context, sizeof(Total));
    if (!stored)
        return sqlite3_result_error_nomem(context);
    Total total = totalOf(context);
    // SQLite's own would take "47,5" for 47 and "n/a" for 0.
    if (!total.add(arguments[0], sign)) {
        const QString text = QString::fromUtf8(reinterpret_cast<const char *>(sqlite3_value_text(arguments[0])));
        const QString message =
            Tr::tr("\"%1\" is not a number, so it cannot be added. Leave it out with WHERE, or convert it")
                .arg(text.left(40));
        return sqlite3_result_error(context, message.toUtf8().constData(), -1);
    }
    std::memcpy(stored, &total, sizeof total);
}

void giveReal(sqlite3_context *context)
{
    const Total total = totalOf(context);
    const QByteArray digits = total.digits();
    const double number = digits.toDouble() + total.rest;
    const bool comesFromDivision = total.hasRounded && total.scale > digitsInDouble / 2;
    const bool isLong = total.units >= powersOfTen[digitsInDouble] || -total.units >= powersOfTen[digitsInDouble];
    if (isLong && total.rest == 0 && !comesFromDivision)
        static_cast<ExactSums *>(sqlite3_user_data(context))->remember(number, QString::fromLatin1(digits));
    sqlite3_result_double(context, number);
}

void giveSum(sqlite3_context *context)
{
    const Total total = totalOf(context);
    const Wide whole = total.units / powersOfTen[total.scale];
    if (total.count > 0 && total.reals == 0 && total.rest == 0 && whole == static_cast<qint64>(whole))
        sqlite3_result_int64(context, static_cast<qint64>(whole));
    else if (total.count > 0)
        giveReal(context);
}

void giveAverage(sqlite3_context *context)
{
    if (const Total total = totalOf(context); total.count > 0)
        sqlite3_result_double(context, (total.digits().toDouble() + total.rest) / static_cast<double>(total.count));
}

} // namespace

ExactSums::ExactSums(sqlite3 *connection)
{
    for (const auto &[name, give] : {std::pair("sum", &giveSum), {"total", &giveReal}, {"avg", &giveAverage}}) {
        sqlite3_create_window_function(connection, name, 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS, this,
                                       step<1>, give, give, step<-1>, nullptr);
    }
}

void ExactSums::remember(double total, const QString &digits)
{
    if (m_longTotals.size() == mostLongTotals)
        m_longTotals.clear();
    // Two totals that share a REAL cannot be told apart, so neither gets the other's digits.
    m_longTotals[total] = m_longTotals.value(total, digits) == digits ? digits : QString();
}

} // namespace sluice
