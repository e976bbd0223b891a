#pragma once

#include "base/progress.h"
#include "rows/row_block.h"

#include <functional>

namespace sluice {

/// A database that rows are read from. Every error throws Failure.
class RowSource {
public:
    /// `address` is a SQLite file, a postgresql:// URL, or odbc: and a connection string.
    static std::unique_ptr<RowSource> open(const QString &address, Progress &progress);
    static bool isOdbc(const QString &address) { return address.startsWith("odbc:", Qt::CaseInsensitive); }
    /// Without passwords.
    static QString shown(const QString &address);

    virtual ~RowSource() = default;

    struct Table {
        QString sql;       ///< Its name, quoted.
        QStringList key{}; ///< To read it by.
        QStringList primaryKey = key;
        QString identity{};
    };
    virtual Table table(const QString &name) = 0;
    virtual QString quoted(const QString &name) const;
    /// SQL that stands for the value in the next query, to which it may be bound.
    virtual QString placeholder(const RowValue &value);
    virtual QString firstRows(qint64 count) { return " LIMIT " + QString::number(count); }
    virtual bool comparesRows() const { return true; }
    /// Then no query may stay open while rows are being written, perhaps to the same file.
    virtual bool readersBlockWriters() const { return false; }

    /// `query` gives no rows.
    virtual std::vector<SourceColumn> describe(const QString &query) = 0;
    /// Fills in the types that only the values can tell.
    virtual void typeByValues(const QString & /*query*/, std::vector<SourceColumn> & /*columns*/) { }

    /// A source gives each row in the form that costs it least.
    struct Taker {
        std::function<void(std::string_view line)> line;
        std::function<bool(std::span<const RowValue>)> values; ///< False to stop.
    };
    virtual void read(const QString &query, const Taker &take) = 0;

protected:
    std::vector<RowValue> m_bound;
};

std::unique_ptr<RowSource> openSqliteSource(const QString &address, Progress &progress);
std::unique_ptr<RowSource> openPostgresSource(const QString &address, Progress &progress);
std::unique_ptr<RowSource> openOdbcSource(const QString &connection, Progress &progress);

} // namespace sluice
