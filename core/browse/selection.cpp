#include "browse/selection.h"

#include "store/bronze.h"

#include <numeric>

namespace sluice {
namespace {

constexpr size_t idsPerWrite = 8192;

/// SQLite sorts much faster where all keys are integers, or all are text that is compared byte by byte.
QString sortKey(const ColumnInfo &column)
{
    constexpr int mostDecimalsInInteger = 3;
    const QString cell = "t." + Database::quoted(column.name);
    if (column.isOnPostgres)
        return column.type == ColumnType::Text ? "lower(coalesce(" + cell + ", '') COLLATE \"C\")" : cell;
    const QString orLeast = "coalesce(%1, -9223372036854775808)";
    if (column.type == ColumnType::Timestamp && column.profile.hasZones())
        return "julianday(" + cell + ')';
    if (column.type == ColumnType::Decimal && column.scale <= mostDecimalsInInteger)
        return orLeast.arg("CAST(round(" + cell + " * 1e" + QString::number(column.scale) + ") AS INTEGER)");
    if (column.type == ColumnType::Integer || column.type == ColumnType::Boolean)
        return orLeast.arg(cell);
    return column.type == ColumnType::Decimal ? cell : "coalesce(lower(" + cell + "), '')";
}

} // namespace

Selection::Selection(TableInfo table, const RowQuery &query)
    : m_table(std::move(table))
    , m_descending(query.descending)
{
    for (auto filter = query.filters.begin(); filter != query.filters.end(); ++filter) {
        const ColumnInfo &column = m_table.column(filter.key());
        if (!filter.value().trimmed().isEmpty())
            m_filters[column.name] = Filter::of(column, filter.value());
    }
    if (!query.sortColumn.isEmpty() && m_table.column(query.sortColumn).name != "_id")
        m_sortKey = sortKey(m_table.column(query.sortColumn));
}

/// One past the last id, where there is none. The column must be in order.
qint64 Selection::firstIdAbove(Reader &reader, Ids within, const QString &column, qint64 value) const
{
    const QString sql = QStringLiteral("SELECT t.%1 FROM %2 t WHERE _id >= ? ORDER BY _id LIMIT 1")
                            .arg(Database::quoted(column), Database::quoted(Bronze::tableName(m_table.name)));
    qint64 low = within.first;
    for (qint64 high = within.last + 1; low < high;) {
        const qint64 middle = std::midpoint(low, high);
        if ((column == "_id" ? middle : reader.database.value(sql, {middle}).toLongLong()) > value)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

Selection::Ids Selection::allIds(Reader &reader) const
{
    Ids ids = m_table.ids(reader);
    // The rows of a load that is under way lie at the end, and are not in Silver.
    if (m_table.layer == Layer::Silver && m_table.isInOrder) {
        const QVariant lastDone = reader.database.value("SELECT max(id) FROM sluice_loads WHERE status = 'done'");
        ids.last = firstIdAbove(reader, ids, "_load", lastDone.toLongLong()) - 1;
    }
    return ids;
}

void Selection::find(Reader &reader)
{
    Ids ids = allIds(reader);
    const bool hasNoGaps = ids.last - ids.first + 1 == m_table.rows;
    QString conditions;
    QVariantList values;
    for (auto filter = m_filters.cbegin(); filter != m_filters.cend(); ++filter) {
        const QString &name = filter.key();
        const bool rises =
            name == "_id" || (m_table.isInOrder && (name == "_load" || !m_table.column(name).linksTo.isEmpty()));
        if (const auto &range = filter->range; rises && range) {
            ids.first = firstIdAbove(reader, ids, name, std::max<qint64>(range->first, 0) - 1);
            ids.last = firstIdAbove(reader, ids, name, range->second) - 1;
        } else {
            conditions += " AND " + filter->condition;
            values += filter->values;
        }
    }

    const QString rows = QStringLiteral(" FROM %1 t WHERE t._id BETWEEN ? AND ?%2")
                             .arg(Database::quoted(m_table.nameInDatabase()), conditions);
    if (hasNoGaps && conditions.isEmpty() && m_sortKey.isEmpty()) {
        const std::lock_guard lock(m_mutex);
        m_firstId = ids.first;
        m_size = std::max<qint64>(0, ids.last - ids.first + 1);
    } else if (m_sortKey.isEmpty()) {
        reader.inSlices(ids.first, ids.last, [&](qint64 first, qint64 last) {
            QSqlQuery found =
                reader.database.run("SELECT t._id" + rows + " ORDER BY t._id", QVariantList{first, last} + values);
            append(found, reader, 0);
        });
    } else if (reader.database.postgres()) {
        reader.release();
        QSqlQuery sorted = reader.database.run("SELECT t._id" + rows + " ORDER BY " + m_sortKey + " NULLS FIRST, t._id",
                                               QVariantList{ids.first, ids.last} + values);
        append(sorted, reader, 0);
        reader.yield();
    } else {
        // The keys are copied in slices, so that the sort itself keeps no load waiting.
        reader.allowTemporaryTables();
        reader.database.run("CREATE TEMP TABLE sluice_keys (key)");
        reader.database.run("PRAGMA threads = 1");
        qint64 count = 0;
        reader.inSlices(ids.first, ids.last, [&](qint64 first, qint64 last) {
            count += reader.database
                         .run("INSERT INTO temp.sluice_keys (key, rowid) SELECT " + m_sortKey + ", t._id" + rows,
                              QVariantList{first, last} + values)
                         .numRowsAffected();
        });
        reader.release();
        reader.progress.fraction = -1;
        QSqlQuery sorted = reader.database.run("SELECT rowid FROM temp.sluice_keys ORDER BY key, rowid");
        append(sorted, reader, count);
        sorted.finish();
        reader.dropTemporaryTables();
        reader.yield();
    }
    m_isComplete = true;
}

void Selection::append(QSqlQuery &ids, Reader &reader, qint64 expected)
{
    std::vector<qint64> chunk;
    do {
        chunk.clear();
        while (chunk.size() < idsPerWrite && reader.database.next(ids))
            chunk.push_back(ids.value(0).toLongLong());
        const std::lock_guard lock(m_mutex);
        (m_ids ? *m_ids : m_ids.emplace())
            .append({reinterpret_cast<const char *>(chunk.data()), chunk.size() * sizeof(qint64)});
        m_size += std::ssize(chunk);
        if (expected > 0)
            reader.progress.fraction = static_cast<double>(m_size) / static_cast<double>(expected);
    } while (chunk.size() == idsPerWrite);
}

std::vector<qint64> Selection::idsAt(qint64 first, qint64 count) const
{
    const std::lock_guard lock(m_mutex);
    const bool descending = m_descending;
    count = std::clamp<qint64>(size() - first, 0, count);
    const qint64 from = descending ? m_size - first - count : first;
    std::vector<qint64> ids(static_cast<size_t>(count));
    if (m_ids && count > 0)
        m_ids->readAt(from * qint64{sizeof(qint64)}, reinterpret_cast<char *>(ids.data()), ids.size() * sizeof(qint64));
    else
        std::iota(ids.begin(), ids.end(), m_firstId + from);
    if (descending)
        std::reverse(ids.begin(), ids.end());
    return ids;
}

Rows Selection::read(Reader &reader, qint64 first, qint64 count, int longestText) const
{
    const std::vector<qint64> ids = idsAt(first, count);
    if (ids.empty())
        return {};
    QStringList cells;
    for (const ColumnInfo &column : m_table.columns) {
        const QString cell = column.cell();
        const bool isCut = longestText > 0 && column.type == ColumnType::Text;
        cells << (isCut ? "substr(" + cell + ", 1, " + QString::number(longestText) + ')' : cell);
    }
    QStringList numbers;
    QHash<qint64, qsizetype> places;
    for (const qint64 id : ids) {
        places.insert(id, numbers.size());
        numbers << QString::number(id);
    }
    const int idColumn = m_table.indexOf("_id");
    Rows rows(numbers.size());
    for (const QVariantList &row : reader.database.rows(
             QStringLiteral("SELECT %1 FROM %2 t WHERE t._id IN (%3)")
                 .arg(cells.join(", "), Database::quoted(m_table.nameInDatabase()), numbers.join(','))))
        rows[places.value(row[idColumn].toLongLong())] = row;
    return rows;
}

} // namespace sluice
