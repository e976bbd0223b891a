#pragma once

#include "base/spill_file.h"
#include "browse/filter.h"

#include <QMap>

#include <mutex>

namespace sluice {

using Rows = QList<QVariantList>;

struct RowQuery {
    QMap<QString, QString> filters{}; ///< As typed, by column.
    QString sortColumn{};
    bool descending = false;
};

/// The rows of a table that pass some filters, in order, so that any page of them is read as fast as the first.
/// Unless their ids simply count up, those wait in a temporary file. Any thread may read while one finds.
class Selection {
public:
    /// Throws Failure for a filter or column that makes no sense.
    Selection(TableInfo table, const RowQuery &query);

    void find(Reader &reader);
    /// How many rows can be read so far.
    qint64 size() const { return m_descending && !m_isComplete ? 0 : m_size.load(); }
    bool isComplete() const { return m_isComplete; }
    /// Needs no new search.
    void setDescending(bool descending) { m_descending = descending; }
    const TableInfo &table() const { return m_table; }

    std::vector<qint64> idsAt(qint64 first, qint64 count) const;
    /// Texts are cut after `longestText` characters, if that is not 0. A row that has since been removed is empty.
    Rows read(Reader &reader, qint64 first, qint64 count, int longestText = 0) const;

private:
    using Ids = Reader::Ids;

    Ids allIds(Reader &reader) const;
    qint64 firstIdAbove(Reader &reader, Ids within, const QString &column, qint64 value) const;
    void append(QSqlQuery &ids, Reader &reader, qint64 expected);

    TableInfo m_table;
    QMap<QString, Filter> m_filters;
    QString m_sortKey;
    std::atomic<bool> m_descending;
    std::atomic<bool> m_isComplete = false;
    std::atomic<qint64> m_size = 0;
    mutable std::mutex m_mutex;
    qint64 m_firstId = 0;
    mutable std::optional<SpillFile> m_ids;
};

} // namespace sluice
