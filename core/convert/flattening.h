#pragma once

#include "base/spill_file.h"
#include "convert/nesting.h"
#include "output/json_writer.h"

#include <QHash>

namespace sluice {

/// Makes a row of a record. A column is the path below the record, and a list is one value in JSON.
/// Columns are added as they come, and records of different kinds share those of the same name.
class Flattener {
public:
    Flattener(const Paths &paths, const std::optional<QStringList> &headings);

    const std::deque<Label> &columns() const { return m_columns; }
    /// Those that have held a list in some record.
    const std::set<size_t> &listColumns() const { return m_listColumns; }
    /// By column. Valid until the next call, and as long as the record.
    const std::vector<Datum> &flatten(const Record &record);

private:
    size_t columnOf(PathId path, PathId record);

    const Paths &m_paths;
    std::deque<Label> m_columns;
    std::map<std::string, size_t> m_columnsByName;
    std::set<std::pair<PathId, size_t>> m_taken; ///< By a kind of record.
    std::vector<size_t> m_columnsByPath;         ///< From 1.
    std::set<size_t> m_listColumns;
    std::vector<Datum> m_row;
    std::deque<std::string> m_lists;
    JsonWriter m_json{{}, false};
    Nester m_nester{m_paths, m_json, false};
};

/// Keeps rows on disk until it is known which columns there are.
class RowSpool {
public:
    void add(std::span<const Datum> row);
    /// Each row is made as wide as `width`.
    void replay(size_t width, const std::function<void(std::span<const Datum>)> &take);

private:
    void flush();

    SpillFile m_file;
    std::string m_page;
};

} // namespace sluice
