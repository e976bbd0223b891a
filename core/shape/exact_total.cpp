#include "shape/exact_total.h"

#include "shape/profile.h"

#include <array>
#include <charconv>
#include <cmath>

namespace sluice {
namespace {

using Wide = ExactTotal::Wide;

constexpr size_t digitsInWide = 37;
constexpr int mostDecimals = 22; // The last power of ten that a double holds exactly.

constexpr std::array<Wide, mostDecimals + 1> widePowers = [] {
    std::array<Wide, mostDecimals + 1> powers{1};
    for (size_t exponent = 1; exponent < powers.size(); ++exponent)
        powers[exponent] = powers[exponent - 1] * 10;
    return powers;
}();

} // namespace

Wide ExactTotal::powerOfTen(int exponent)
{
    return widePowers.at(static_cast<size_t>(exponent));
}

bool ExactTotal::addDecimal(Wide addedUnits, int addedScale)
{
    const int newScale = std::max(scale, addedScale);
    Wide own = 0;
    if (newScale > mostDecimals || newScale - addedScale > mostDecimals
        || __builtin_mul_overflow(units, widePowers[newScale - scale], &own)
        || __builtin_mul_overflow(addedUnits, widePowers[newScale - addedScale], &addedUnits)
        || __builtin_add_overflow(own, addedUnits, &own))
        return false;
    units = own;
    scale = newScale;
    return true;
}

bool ExactTotal::addReal(double number)
{
    // Most numbers have no more decimals than those before them.
    const auto power = static_cast<double>(widePowers[scale]);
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

bool ExactTotal::addText(std::string_view text, int sign)
{
    if (text.starts_with('-') || text.starts_with('+'))
        sign *= std::exchange(text, text.substr(1))[0] == '-' ? -1 : 1;
    Wide digits = 0;
    size_t decimals = 0;
    for (const char &digit : text.substr(0, digitsInWide)) {
        if (digit == '.')
            decimals = static_cast<size_t>(text.data() + text.size() - &digit - 1);
        else if (isDigit(digit))
            digits = digits * 10 + (digit - '0');
        else
            return false;
    }
    return text.size() <= digitsInWide && addDecimal(sign * digits, static_cast<int>(decimals));
}

ExactTotal ExactTotal::mean(int decimals) const
{
    ExactTotal fine = *this;
    fine.addDecimal(0, std::min(decimals, mostDecimals));
    const int kept = std::min(decimals, fine.scale);
    const Wide divisor = widePowers[fine.scale - kept] * count;
    return {(fine.units + (units < 0 ? -divisor : divisor) / 2) / divisor, 1, kept};
}

std::string ExactTotal::digits() const
{
    std::string text;
    const auto spell = [&](auto left) {
        for (; left > 0 || std::ssize(text) <= scale; left /= 10)
            text += static_cast<char>('0' + left % 10);
    };
    const Wide size = units < 0 ? -units : units;
    size == static_cast<quint64>(size) ? spell(static_cast<quint64>(size)) : spell(size); // Wide division is slow.
    if (scale > 0)
        text.insert(static_cast<size_t>(scale), 1, '.');
    text += units < 0 ? "-" : "";
    std::reverse(text.begin(), text.end());
    return text;
}

double ExactTotal::toDouble() const
{
    // Where a double holds both numbers, their quotient is rounded as the digits would be.
    return std::max(units, -units) < widePowers[digitsInDouble]
               ? static_cast<double>(static_cast<qint64>(units)) / static_cast<double>(widePowers[scale])
               : QByteArray::fromStdString(digits()).toDouble();
}

} // namespace sluice
