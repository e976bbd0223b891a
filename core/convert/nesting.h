#pragma once

#include "convert/record.h"

namespace sluice {

/// Hands records to a writer as the trees that they are.
class Nester {
public:
    /// XML keeps the order of the children and of the words between them. JSON gathers those of one name into a list.
    Nester(const Paths &paths, RecordWriter &writer, bool keepsOrder)
        : m_paths(paths)
        , m_writer(writer)
        , m_keepsOrder(keepsOrder)
    {
    }

    /// The element at `at`.
    void write(const Record &record, size_t at);
    /// What is in that element, into one that is open.
    void writeContent(const Record &record, size_t at, size_t end);
    /// The element at `at` and its namesakes before `end`.
    void writeList(const Record &record, size_t at, size_t end);

private:
    const Paths &m_paths;
    RecordWriter &m_writer;
    bool m_keepsOrder;
    std::vector<PathId> m_listsWritten; ///< Of all open elements.
};

} // namespace sluice
