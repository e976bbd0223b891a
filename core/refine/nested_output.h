#pragma once

#include "browse/selection.h"
#include "refine/nest_plan.h"

namespace sluice {

struct WrittenRows {
    qint64 rows = 0;
    QMap<QString, qint64> withoutParent{}; ///< By the name of their list. They were left out.
};

/// Writes a table with its lists. Each table is sorted once by its key, and the sorted tables are merged on the way
/// out, so no row is multiplied and no list is held. The database must not change meanwhile.
WrittenRows writeNested(const QString &database, const NestPlan &plan, RecordWriter &writer, Progress &progress);

/// Gives its rows, or nothing where the table is not one of Gold.
std::optional<qint64> exportIfGold(Reader &reader, const QString &table, const RowQuery &query,
                                   const OutputTarget &target);

} // namespace sluice
