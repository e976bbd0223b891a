#pragma once

#include "shape/profile.h"

namespace sluice {

/// How a recipe says that the values of a type are written, as a pattern that both databases read alike.
struct ValueFormat {
    /// An empty `format` stands for the plain spelling. Throws Failure.
    static ValueFormat of(ColumnType type, const QString &format);

    ColumnType type = ColumnType::Text;
    bool isGiven = false;
    QString pattern{};

    Spelling spelling = Spelling::Plain; ///< Of a number.
    QStringList trueWords{};
    QStringList falseWords{};
    /// Of a date: a letter for each group of the pattern. Y year, M month, N its name, D day, h hour, i minute,
    /// s second with any fraction, p AM or PM, z zone.
    QString groups{};

    static inline const QString monthNames = "jan feb mar apr may jun jul aug sep oct nov dec";
};

} // namespace sluice
