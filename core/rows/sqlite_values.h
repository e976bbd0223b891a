#pragma once

#include "base/handle.h"
#include "rows/row_block.h"
#include "store/database.h"

#include <sqlite3.h>

namespace sluice {

/// A statement on SQLite's own handle, which keeps the kind of each value where Qt would convert it.
class SqliteStatement {
public:
    SqliteStatement(Database &database, const QString &sql);

    sqlite3_stmt *handle() const { return m_handle.get(); }
    /// They must stay as they are until the last step.
    void bind(std::span<const RowValue> values);
    /// False at the end, after which it can be bound again.
    bool step();
    void readRow(std::vector<RowValue> &into) const;

private:
    void check(int status) const;

    Database &m_database;
    Handle<sqlite3_stmt, sqlite3_finalize> m_handle;
};

} // namespace sluice
