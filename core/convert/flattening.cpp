#include "convert/flattening.h"

namespace sluice {
namespace {

constexpr size_t pageBytes = 256'000;

struct SpooledValue {
    static constexpr quint32 endOfRow = ~0U;

    quint32 column;
    quint32 kind;
    quint32 size;
};

} // namespace

Flattener::Flattener(const Paths &paths, const std::optional<QStringList> &headings)
    : m_paths(paths)
{
    for (const QString &heading : headings.value_or(QStringList())) {
        m_columnsByName.emplace(heading.toStdString(), m_columns.size());
        m_columns.push_back({heading.toStdString()});
    }
}

size_t Flattener::columnOf(PathId path, PathId record)
{
    if (path < m_columnsByPath.size() && m_columnsByPath[path] > 0) [[likely]]
        return m_columnsByPath[path] - 1;
    std::string wanted = m_paths[path].label.key;
    for (PathId above = m_paths[path].parent; path != record && above != record; above = m_paths[above].parent)
        wanted.insert(0, m_paths[above].label.key + '_');
    size_t column = 0;
    for (int number = 1;; ++number) {
        const std::string name = number == 1 ? wanted : wanted + '_' + std::to_string(number);
        column = m_columnsByName.emplace(name, m_columns.size()).first->second;
        if (column == m_columns.size())
            m_columns.push_back({name});
        if (m_taken.emplace(record, column).second)
            break;
    }
    m_columnsByPath.resize(std::max<size_t>(m_columnsByPath.size(), path + 1));
    m_columnsByPath[path] = column + 1;
    m_row.resize(m_columns.size());
    return column;
}

const std::vector<Datum> &Flattener::flatten(const Record &record)
{
    m_row.assign(m_columns.size(), {});
    m_lists.clear();
    const PathId root = record.cells[0].path;
    for (size_t at = 0; at < record.cells.size();) {
        const Cell &cell = record.cells[at];
        // What other records hold must not decide where a value goes.
        const auto comesAgain = [&] {
            const std::span<const Cell> later = record.cells.subspan(at + 1);
            const size_t column = cell.path < m_columnsByPath.size() ? m_columnsByPath[cell.path] : 0;
            return (column > 0 && m_row[column - 1].kind == Datum::Json)
                   || std::any_of(later.begin(), later.end(),
                                  [&](const Cell &other) { return other.path == cell.path; });
        };
        if (at > 0 && m_paths.isListed(cell)
            && (!m_paths[cell.path].repeats || (cell.flags & Cell::Listed) != 0 || comesAgain())) [[unlikely]] {
            // Nothing between the record and this is a list, so all its namesakes in the record are its siblings.
            if (const size_t column = columnOf(cell.path, root); m_row[column].kind == Datum::Null) {
                m_nester.writeList(record, at, record.cells.size());
                m_row[column] = {Datum::Json, m_lists.emplace_back(m_json.take())};
                m_listColumns.insert(column);
            }
            at = m_paths.endOf(record.cells, at);
            continue;
        }
        const bool isBare =
            cell.kind == Cell::EmptyElement || (cell.kind == Cell::Element && (cell.flags & Cell::Literal) == 0);
        if (!isBare && !m_paths[cell.path].isNil) {
            const size_t column = columnOf(cell.path, root);
            m_row[column] = record.datumOf(cell);
        }
        ++at;
    }
    return m_row;
}

void RowSpool::add(std::span<const Datum> row)
{
    const auto append = [&](SpooledValue value) {
        m_page.append(reinterpret_cast<const char *>(&value), sizeof value);
    };
    for (size_t column = 0; column < row.size(); ++column) {
        if (const Datum &datum = row[column]; datum.kind != Datum::Null) {
            append({static_cast<quint32>(column), datum.kind, static_cast<quint32>(datum.text.size())});
            m_page += datum.text;
        }
    }
    append({SpooledValue::endOfRow, 0, 0});
    if (m_page.size() > pageBytes)
        flush();
}

void RowSpool::flush()
{
    const size_t size = m_page.size();
    m_file.append({reinterpret_cast<const char *>(&size), sizeof size});
    m_file.append(m_page);
    m_page.clear();
}

void RowSpool::replay(size_t width, const std::function<void(std::span<const Datum>)> &take)
{
    flush();
    std::vector<Datum> row(width);
    for (qint64 offset = 0; offset < m_file.size(); offset += static_cast<qint64>(sizeof(size_t) + m_page.size())) {
        size_t size = 0;
        m_file.readAt(offset, reinterpret_cast<char *>(&size), sizeof size);
        m_page.resize(size);
        m_file.readAt(offset + qint64{sizeof size}, m_page.data(), size);
        SpooledValue value{};
        for (size_t at = 0; at < size; at += sizeof value + value.size) {
            std::memcpy(&value, &m_page[at], sizeof value);
            if (value.column != SpooledValue::endOfRow) {
                row[value.column] = {static_cast<Datum::Kind>(value.kind),
                                     {m_page.data() + at + sizeof value, value.size}};
            } else {
                take(row);
                row.assign(width, {});
            }
        }
    }
}

} // namespace sluice
