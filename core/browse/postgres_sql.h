#pragma once

#include "browse/user_sql.h"

namespace sluice {

/// Runs a user's statements on PostgreSQL as one transaction, and gives the number of rows that they changed.
/// `begin` is called for each statement that gives rows, and `take` gives false when it has had enough.
qint64 runOnPostgres(const UserSql &sql, Progress &progress, const std::function<void(std::vector<ColumnInfo>)> &begin,
                     const std::function<bool(QVariantList)> &take);

} // namespace sluice
