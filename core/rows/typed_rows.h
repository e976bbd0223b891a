#pragma once

#include "output/record_writer.h"
#include "store/refined.h"

#include <functional>

namespace sluice {

/// Reads columns of a table as an output spells them, alike from both databases. `tail` follows its name in the query.
void readTypedRows(Database &database, const QString &table, const std::vector<TypedColumn> &columns,
                   const QString &tail, const std::function<void(std::span<const Datum>)> &take);

/// With at most the 15 digits that a double holds exactly, no exponent, and at least `scale` decimals.
QString formatDecimal(double number, int scale);

} // namespace sluice
