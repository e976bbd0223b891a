#pragma once

#include <QString>

namespace sluice {

/// For SQLite, which adds binary fractions, so that 0.1 + 0.2 = 0.3 is false. Each stretch of arithmetic, such as
/// `a * b - c`, becomes `sluice_add(0 + a * b, 0 - c)`, which adds its terms as decimals.
QString withExactArithmetic(const QString &sql);

} // namespace sluice
