#pragma once

#include <QtGlobal>

#include <string>
#include <string_view>

namespace sluice {

/// A sum of decimals: units / 10^scale. Zeroed bytes are a valid one. Each add gives false where the result is too
/// large or too fine.
struct ExactTotal {
    __extension__ using Wide = __int128;

    Wide units;
    qint64 count; ///< The caller keeps it.
    int scale;

    bool addDecimal(Wide addedUnits, int addedScale);
    /// By its first 15 digits.
    bool addReal(double number);
    /// With all its digits.
    bool addText(std::string_view text, int sign);

    /// Divided by `count`, with half rounded away from zero.
    ExactTotal mean(int decimals) const;
    std::string digits() const;
    double toDouble() const;
    static Wide powerOfTen(int exponent);
};

} // namespace sluice
