#pragma once

#include "browse/exact_sum.h"

namespace sluice {

/// What sluice_kind() gives. The greatest in a column is the narrowest type that holds it all.
struct KindOfValue {
    /// A real is Real plus its decimals.
    enum : int { Null, ZeroOrOne, Integer, Real, Date = 1000, Timestamp, Text };
};

inline constexpr qsizetype instantLength = 28;
/// Text of that length, which sorts as the instants do that these ISO 8601 timestamps stand for.
QByteArray instantOf(std::string_view timestamp);

/// What recipes need and PostgreSQL has already: regexp(), and functions whose names begin with sluice_.
void addRecipeFunctions(sqlite3 *connection, ExactSums &sums);

} // namespace sluice
