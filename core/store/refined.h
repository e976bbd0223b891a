#pragma once

#include "shape/profile.h"
#include "store/database.h"

namespace sluice {

struct TypedColumn {
    QString name;
    ColumnType type = ColumnType::Text;
    int scale = 0;
    QString path{};       ///< Empty unless it comes from one field of a source.
    bool isBlank = false; ///< It has no values, so its type says nothing. That is not stored.
};

QString postgresTypeName(ColumnType type);

/// A table that a recipe has made: a row of sluice_refined.
struct RefinedTable {
    QString name;
    bool isGold = false;
    QString recipe{};
    /// A hash of all that decides what becomes of a Bronze row. Empty where the table has to be rebuilt.
    QString rules{};
    qint64 revision = 0; ///< Rises whenever its rows change.
    qint64 rows = 0;
    std::vector<TypedColumn> columns{}; ///< Without Sluice's own, in Silver.

    static QMap<QString, RefinedTable> all(Database &database);
    void save(Database &database) const;
    /// Its table is left to the caller.
    static void forget(Database &database, const QString &name);
    enum class Rows { GoNow, GoWithNextRun };
    /// What its rows had replaced in Silver comes back with the next run.
    static void removeLoad(Database &database, qint64 load, Rows rows);
};

} // namespace sluice
