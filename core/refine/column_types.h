#pragma once

#include "store/refined.h"

namespace sluice {

/// Types the columns `open` of a table that SQL has filled, from its values. `hints` are columns that they may be
/// copies of, since SQLite cannot tell a boolean from a number, or a date from a text.
void findTypes(Database &database, RefinedTable &table, const QStringList &open, const std::vector<TypedColumn> &hints);

} // namespace sluice
