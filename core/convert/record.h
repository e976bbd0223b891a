#pragma once

#include "output/record_writer.h"
#include "shape/batch.h"

#include <deque>
#include <set>

namespace sluice {

/// The cells of one record. It refers to a batch, or to bytes that it was packed into.
struct Record {
    std::span<const Cell> cells;
    const char *texts = nullptr;
    const char *attributes = nullptr;

    std::string_view valueOf(const Cell &cell) const
    {
        return {(cell.kind == Cell::Attribute ? attributes : texts) + cell.offset, cell.size};
    }
    Datum datumOf(const Cell &cell) const
    {
        if (cell.kind == Cell::Element || cell.kind == Cell::EmptyList)
            return {};
        const std::string_view text = valueOf(cell);
        return {(cell.flags & Cell::Literal) == 0 ? Datum::Text
                : text.ends_with('e')             ? Datum::Boolean
                                                  : Datum::Number,
                text};
    }

    /// Equal records give equal bytes.
    void pack(std::string &into) const;
    /// `cells` holds them, since `packed` may not be aligned.
    static Record unpack(std::string_view packed, std::vector<Cell> &cells);
};

/// What is known of each source path that has come by.
class Paths {
public:
    struct Path {
        Label label;
        PathId parent = 0;
        int depth = 0;
        bool isNil = false;
        bool repeats = false; ///< From here on it is a list, also where there is just one.
        quint64 instance = 0;
        quint64 parentInstance = 0;
    };

    explicit Paths(const PathTable &table)
        : m_table(table)
    {
    }

    /// Call it before any record of the batch is used.
    void follow(const Batch &batch);
    const Path &operator[](PathId id) const { return *m_byId[id]; }
    bool isListed(const Cell &cell) const
    {
        return (cell.flags & Cell::Listed) != 0 || cell.kind == Cell::EmptyList || (*this)[cell.path].repeats;
    }

    /// The place of the first cell that is not inside the one at `at`.
    size_t endOf(std::span<const Cell> cells, size_t at) const
    {
        const int depth = (*this)[cells[at].path].depth;
        while (++at < cells.size() && cells[at].kind < Cell::Record && (*this)[cells[at].path].depth > depth) { }
        return at;
    }

private:
    Path &discover(PathId id);

    const PathTable &m_table;
    std::deque<Path> m_paths;
    std::vector<Path *> m_byId;
    std::set<std::pair<PathId, std::string>> m_keys;
    quint64 m_instances = 0;
};

} // namespace sluice
