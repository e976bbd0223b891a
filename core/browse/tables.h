#pragma once

#include "store/reader.h"
#include "store/silver.h"

namespace sluice {

enum class Layer { Silver, Bronze };

struct ColumnInfo {
    QString name;
    ColumnType type = ColumnType::Text;
    int scale = 0;
    QString path{}; ///< Empty for Sluice's own columns.
    Profile profile{};
    QString linksTo{}; ///< The table whose _id it holds.

    bool isOnPostgres = false;
    bool isRefined = false; ///< By a recipe, so the profile does not count its values.

    /// SQL for its value in the row `t`, as SQLite would give it.
    QString cell() const;
    static ColumnInfo of(const SilverColumn &column);

    bool isNumber() const { return type == ColumnType::Integer || type == ColumnType::Decimal; }
    bool isOwn() const { return path.isEmpty() && name.startsWith('_'); }
    /// A value as people read it: decimals with all their places, and booleans in words. NULL is a null string.
    QString display(const QVariant &value) const;
};

QStringList displayRow(const std::vector<ColumnInfo> &columns, const QVariantList &row);

/// A table of one layer.
struct TableInfo {
    QString name; ///< The Silver name, in both layers.
    Layer layer = Layer::Silver;
    QString path{};
    QString parent{};
    bool isRecord = false;
    bool isInOrder = false; ///< _load and the links never fall as _id rises.
    qint64 rows = 0;
    std::vector<ColumnInfo> columns{};
    bool overflows = false; ///< It has more fields, by name, in another table.
    size_t version = 0;     ///< Changes when its rows, columns or types do.

    bool isRefined = false;

    Reader::Ids ids(Reader &reader) const
    {
        return isRefined ? Bronze::idsIn(reader.database, name) : reader.idsOf(name);
    }
    QString nameInDatabase() const;
    /// Where the fields are that an export of it lacks, in a sentence. Empty where it has all.
    QString noteOnOverflow() const;
    /// Negative where there is none.
    int indexOf(const QString &column) const;
    /// Whatever its letter case. Throws Failure, which lists the columns that there are.
    const ColumnInfo &column(const QString &name) const;
};

/// Each after the one above it. Bronze includes what unfinished loads have written.
std::vector<TableInfo> listTables(Reader &reader, Layer layer);
/// By its name in the database, `book` or `bronze_book`. Throws Failure, which lists the tables that there are.
TableInfo findTable(Reader &reader, const QString &name);

} // namespace sluice
