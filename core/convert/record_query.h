#pragma once

#include "base/handle.h"
#include "browse/exact_sum.h"
#include "convert/record_table.h"
#include "store/database.h"

struct sqlite3_stmt;

namespace sluice {

/// Each is a part of a SELECT in SQLite's SQL, or empty.
struct Clauses {
    QString select{};
    QString where{};
    QString groupBy{};
    QString orderBy{};
    bool isDistinct = false;

    bool areEmpty() const { return !isDistinct && (select + where + groupBy + orderBy).trimmed().isEmpty(); }
};

/// Has SQLite evaluate clauses over a stream of records. Whatever it must hold goes to temporary files.
class RecordQuery {
public:
    /// Throws Failure for a mistake in the SQL.
    RecordQuery(const Clauses &clauses, std::optional<qint64> limit, RecordStream &records, Flattener &flattener,
                Progress &progress);
    ~RecordQuery();
    Q_DISABLE_COPY_MOVE(RecordQuery)

    /// Where `*` was selected, or nothing was. The columns then come after the record's own fields.
    bool givesRecords() const { return m_givesRecords; }
    const std::deque<Label> &columns() const { return m_columns; }
    bool aggregates() const { return m_aggregates; }
    QStringList notes() const;

    bool next();
    const Record &record() const { return m_record; }
    const std::vector<Datum> &row() const { return m_row; }

private:
    struct Prepared;
    struct Item {
        int column;
        bool isVerbatim;
    };

    Prepared prepare(const QString &sql);
    QString fieldOf(const QString &term, const QStringList &fields, const QStringList &names);
    Datum datumAt(size_t index);

    Clauses m_clauses;
    Database m_database;
    sqlite3 *m_native;
    ExactSums m_sums;
    RecordTable m_table;
    std::unique_ptr<Prepared> m_statement;
    bool m_givesRecords = false;
    bool m_aggregates = false;
    std::deque<Label> m_columns;
    std::vector<Item> m_items;
    Record m_record;
    std::vector<Cell> m_cells;
    std::vector<Datum> m_row;
    std::vector<QByteArray> m_computed;
};

} // namespace sluice
