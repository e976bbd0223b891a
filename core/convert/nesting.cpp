#include "convert/nesting.h"

namespace sluice {

void Nester::write(const Record &record, size_t at)
{
    const Cell &cell = record.cells[at];
    const Label &label = m_paths[cell.path].label;
    const size_t end = m_paths.endOf(record.cells, at);
    const bool isEmptyObject = cell.kind == Cell::Element && (cell.flags & Cell::Literal) == 0;
    const bool isNil = end == at + 2 && m_paths[record.cells[at + 1].path].isNil && !m_keepsOrder;
    if ((cell.flags & Cell::HoldsList) != 0 && !m_keepsOrder && record.cells[at + 1].kind != Cell::Attribute)
        return writeList(record, at + 1, end);
    if ((end == at + 1 && !isEmptyObject) || isNil)
        return m_writer.put(label, record.datumOf(cell));
    m_writer.open(label);
    writeContent(record, at, end);
    m_writer.close();
}

void Nester::writeList(const Record &record, size_t at, size_t end)
{
    const PathId path = record.cells[at].path;
    m_writer.openList(m_paths[path].label);
    for (; at < end; ++at) {
        if (record.cells[at].path == path && record.cells[at].kind != Cell::EmptyList)
            write(record, at);
    }
    m_writer.close();
}

void Nester::writeContent(const Record &record, size_t at, size_t end)
{
    const Cell &own = record.cells[at];
    const bool hasText = own.kind == Cell::TextElement;
    quint32 textWritten = own.offset;
    const auto writeTextUpTo = [&](quint32 offset) {
        m_writer.putOwn({Datum::Text, {record.texts + textWritten, offset - textWritten}});
    };
    const size_t listsBefore = m_listsWritten.size();
    for (size_t child = at + 1, next = 0; child < end; child = next) {
        const Cell &cell = record.cells[child];
        next = m_paths.endOf(record.cells, child);
        if (m_keepsOrder && hasText && cell.kind != Cell::Attribute) {
            writeTextUpTo(cell.offset);
            for (const Cell &inner : record.cells.subspan(child, next - child))
                textWritten =
                    inner.kind == Cell::Attribute ? textWritten : std::max(textWritten, inner.offset + inner.size);
        }
        if (!m_paths.isListed(cell) || (m_keepsOrder && (cell.flags & Cell::Listed) == 0)) {
            if (next == child + 1 && cell.kind != Cell::Element) [[likely]]
                m_writer.put(m_paths[cell.path].label, record.datumOf(cell));
            else
                write(record, child);
        } else if (std::find(m_listsWritten.begin() + static_cast<qsizetype>(listsBefore), m_listsWritten.end(),
                             cell.path)
                   == m_listsWritten.end()) {
            m_listsWritten.push_back(cell.path);
            writeList(record, child, end);
        }
    }
    m_listsWritten.resize(listsBefore);
    if (hasText)
        m_keepsOrder ? writeTextUpTo(own.offset + own.size) : m_writer.putOwn(record.datumOf(own));
}

} // namespace sluice
