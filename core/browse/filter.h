#pragma once

#include "browse/tables.h"

namespace sluice {

/// What a user has typed under a heading, as SQL over the row `t`. Plain text means "contains"; `=`, `<>`, `<`, `<=`,
/// `>`, `>=` and `10~20` compare; `=` and `<>` alone ask for empty and filled cells.
struct Filter {
    QString condition;
    QVariantList values;
    /// Where it asks for a range of whole numbers, both ends included.
    std::optional<std::pair<qint64, qint64>> range{};

    /// Throws Failure where the text cannot be compared with such a column.
    static Filter of(const ColumnInfo &column, const QString &typed);
};

} // namespace sluice
