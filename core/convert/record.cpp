#include "convert/record.h"

namespace sluice {
namespace {

struct PackedSizes {
    quint32 cells;
    quint32 texts;
};

} // namespace

void Record::pack(std::string &into) const
{
    // An element's text has that of its children within it, so the texts go as one stretch.
    const quint32 textStart = cells[0].offset;
    quint32 textEnd = textStart;
    for (const Cell &cell : cells)
        textEnd = cell.kind == Cell::Attribute || cell.kind == Cell::EmptyList
                      ? textEnd
                      : std::max(textEnd, cell.offset + cell.size);
    const PackedSizes sizes{static_cast<quint32>(cells.size()), textEnd - textStart};
    into.assign(reinterpret_cast<const char *>(&sizes), sizeof sizes);
    into.resize(sizeof sizes + cells.size_bytes());
    into.append(texts + textStart, sizes.texts);
    const size_t attributeStart = into.size();
    for (size_t index = 0; index < cells.size(); ++index) {
        Cell cell = cells[index];
        cell.offset = cell.kind == Cell::Attribute   ? static_cast<quint32>(into.size() - attributeStart)
                      : cell.kind == Cell::EmptyList ? 0
                                                     : cell.offset - textStart;
        if (cell.kind == Cell::Attribute)
            into += valueOf(cells[index]);
        char *const place =
            std::copy_n(reinterpret_cast<const char *>(&cell), sizeof cell, &into[sizeof sizes + index * sizeof cell])
            - sizeof cell;
        std::fill(place + offsetof(Cell, flags) + 1, place + offsetof(Cell, offset), 0);
    }
}

Record Record::unpack(std::string_view packed, std::vector<Cell> &cells)
{
    PackedSizes sizes{};
    std::memcpy(&sizes, packed.data(), sizeof sizes);
    cells.resize(sizes.cells);
    std::memcpy(cells.data(), packed.data() + sizeof sizes, sizes.cells * sizeof(Cell));
    const char *texts = packed.data() + sizeof sizes + sizes.cells * sizeof(Cell);
    return {cells, texts, texts + sizes.texts};
}

Paths::Path &Paths::discover(PathId id)
{
    if (m_byId[id])
        return *m_byId[id];
    const PathTable::Path &found = m_table.at(id);
    Path path{{found.step.name, found.step.uri, found.step.kind == PathKind::Attribute}, found.parent};
    path.depth = id == PathTable::document ? 0 : discover(found.parent).depth + 1;
    path.isNil = found.nil;
    for (int number = 2; !m_keys.emplace(found.parent, path.label.key).second; ++number)
        path.label.key = found.step.name + '_' + std::to_string(number);
    return *(m_byId[id] = &m_paths.emplace_back(std::move(path)));
}

void Paths::follow(const Batch &batch)
{
    m_byId.resize(m_table.size());
    for (const Cell &cell : batch.cells) {
        Path &path = m_byId[cell.path] ? *m_byId[cell.path] : discover(cell.path);
        if (cell.kind >= Cell::Attribute)
            continue;
        const quint64 parentInstance = m_byId[path.parent]->instance + 1;
        path.repeats |=
            std::exchange(path.parentInstance, parentInstance) == parentInstance && (cell.flags & Cell::Listed) == 0;
        path.instance = ++m_instances;
    }
}

} // namespace sluice
