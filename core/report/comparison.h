#pragma once

#include "store/reader.h"

namespace sluice {

/// One line of a comparison of two loads.
struct Difference {
    enum class Kind { Same, Count, Added, Missing, Type, Empties };

    Kind kind = Kind::Same;
    QString subject; ///< A figure, a table or `table.column`.
    QString before;
    QString after;
    QString change;
};

/// The figures of both and the rows of each table, then the columns that differ. Each load is typed from its own
/// values.
std::vector<Difference> compareLoads(Reader &reader, qint64 before, qint64 after);

} // namespace sluice
