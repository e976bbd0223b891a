#include "browse/export_page.h"

#include "rows/packed_row.h"
#include "rows/typed_rows.h"

#include <numeric>

namespace sluice {
namespace {

/// `ids` are sorted.
QString conditionFor(const std::vector<qint64> &ids)
{
    if (ids.back() - ids.front() + 1 == std::ssize(ids))
        return QStringLiteral("BETWEEN %1 AND %2").arg(ids.front()).arg(ids.back());
    QStringList numbers;
    for (const qint64 id : ids)
        numbers << QString::number(id);
    return "IN (" + numbers.join(',') + ')';
}

} // namespace

ExportPage::ExportPage(Reader &reader, const TableInfo &table, const std::vector<qint64> &ids)
    : m_starts(ids.size())
{
    if (ids.empty())
        return;
    std::vector<TypedColumn> columns;
    columns.reserve(table.columns.size());
    for (const ColumnInfo &column : table.columns)
        columns.push_back({column.name, column.type, column.scale});
    std::vector<size_t> places(ids.size());
    std::iota(places.begin(), places.end(), 0);
    if (!std::is_sorted(ids.begin(), ids.end()))
        std::sort(places.begin(), places.end(), [&](size_t a, size_t b) { return ids[a] < ids[b]; });
    std::vector<qint64> sorted(ids.size());
    std::transform(places.begin(), places.end(), sorted.begin(), [&](size_t place) { return ids[place]; });

    size_t found = 0;
    readTypedRows(reader.database, table.nameInDatabase(), columns,
                  "WHERE _id " + conditionFor(sorted) + " ORDER BY _id", [&](std::span<const Datum> row) {
                      m_starts[places.at(found++)] = m_bytes.size();
                      for (const Datum &value : row)
                          packed::put(m_bytes, value);
                  });
    if (found < ids.size())
        throw Failure(Tr::tr("Rows were removed during the export. Run it again."));
}

qint64 ExportPage::nextSize() const
{
    constexpr size_t wantedBytes = 1'000'000;
    constexpr size_t mostRows = 8192;
    return static_cast<qint64>(
        std::max<size_t>(1, std::min({size() * wantedBytes / (m_bytes.size() + 1), size() * 2, mostRows})));
}

} // namespace sluice
