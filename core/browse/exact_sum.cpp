#include "browse/exact_sum.h"

#include "base/text.h"
#include "shape/exact_total.h"
#include "shape/profile.h"

#include <sqlite3.h>

#include <cmath>
#include <cstring>

namespace sluice {
namespace {

constexpr qsizetype mostLongTotals = 100'000;

/// With a rest for what cannot be added exactly. SQLite makes it of zeroed bytes.
struct Total : ExactTotal {
    double rest;
    qint64 reals;
    int decimalsWanted;
    bool hasRounded;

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
void step(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    void *stored = sqlite3_aggregate_context(context, sizeof(Total));
    if (!stored)
        return sqlite3_result_error_nomem(context);
    Total total = totalOf(context);
    total.decimalsWanted = count > 1 ? sqlite3_value_int(arguments[1]) : 0;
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

void giveReal(sqlite3_context *context, const Total &total)
{
    const double number = total.toDouble() + total.rest;
    const bool comesFromDivision = total.hasRounded && total.scale > digitsInDouble / 2;
    Total::Wide significant = std::max(total.units, -total.units);
    while (significant >= Total::powerOfTen(digitsInDouble) && significant % 10 == 0)
        significant /= 10;
    const bool isLong = significant >= Total::powerOfTen(digitsInDouble);
    if (isLong && total.rest == 0 && !comesFromDivision)
        static_cast<ExactSums *>(sqlite3_user_data(context))->remember(number, toQString(total.digits()));
    sqlite3_result_double(context, number);
}

void giveTotal(sqlite3_context *context)
{
    giveReal(context, totalOf(context));
}

void giveSum(sqlite3_context *context)
{
    const Total total = totalOf(context);
    const Total::Wide whole = total.units / Total::powerOfTen(total.scale);
    if (total.count > 0 && total.reals == 0 && total.rest == 0 && whole == static_cast<qint64>(whole))
        sqlite3_result_int64(context, static_cast<qint64>(whole));
    else if (total.count > 0)
        giveReal(context, total);
}

void giveAverage(sqlite3_context *context)
{
    if (const Total total = totalOf(context); total.count > 0)
        sqlite3_result_double(context, (total.toDouble() + total.rest) / static_cast<double>(total.count));
}

void giveRoundedAverage(sqlite3_context *context)
{
    const Total total = totalOf(context);
    if (total.count == 0 || total.rest != 0)
        return giveAverage(context);
    giveReal(context, {total.mean(total.decimalsWanted), 0, 0, 0, false});
}

} // namespace

ExactSums::ExactSums(sqlite3 *connection)
{
    for (const auto &[name, give] : {std::pair("sum", &giveSum), {"total", &giveTotal}, {"avg", &giveAverage}}) {
        sqlite3_create_window_function(connection, name, 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS, this,
                                       step<1>, give, give, step<-1>, nullptr);
    }
    sqlite3_create_function(connection, "sluice_average", 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC, this, nullptr, step<1>,
                            giveRoundedAverage);
}

void ExactSums::remember(double total, const QString &digits)
{
    if (m_longTotals.size() == mostLongTotals)
        m_longTotals.clear();
    // Two totals that share a REAL cannot be told apart, so neither gets the other's digits.
    m_longTotals[total] = m_longTotals.value(total, digits) == digits ? digits : QString();
}

} // namespace sluice
