#include "shape/shredder.h"

#include "base/failure.h"
#include "base/units.h"

namespace sluice {

void Shredder::begin(Batch &batch)
{
    m_batch = &batch;
    batch.clear();
}

void Shredder::rollBack(const Savepoint &savepoint)
{
    m_batch->cells.resize(savepoint.cells);
    m_batch->texts.resize(savepoint.texts);
    m_batch->attributes.resize(savepoint.attributes);
    m_open.clear();
    m_skippedDepth = 0;
}

void Shredder::refuseDepth() const
{
    throw BadRecord{Tr::tr("Elements are nested deeper than the limit of %1 levels (--max-depth).")
                        .arg(formatCount(static_cast<qint64>(m_depthLimit)))};
}

void Shredder::addProfile(PathId path)
{
    m_profileNumbers.resize(std::max<size_t>(m_profileNumbers.size(), path + 1));
    m_batch->profiles.emplace_back(path, Profile());
    m_profileNumbers[path] = static_cast<quint32>(m_batch->profiles.size());
}

inline Profile &Shredder::profileOf(PathId path)
{
    if (path >= m_profileNumbers.size() || m_profileNumbers[path] == 0) [[unlikely]]
        addProfile(path);
    return m_batch->profiles[m_profileNumbers[path] - 1].second;
}

void Shredder::profile()
{
    for (const Cell &cell : m_batch->cells) {
        switch (cell.kind) {
        case Cell::TextElement:
        case Cell::EmptyElement:
            if ((cell.flags & Cell::Literal) != 0 && m_batch->valueOf(cell).find('.') != std::string_view::npos)
                profileOf(PathTable::textOf(cell.path)).addRole(Profile::PlainDecimals);
            if ((cell.flags & Cell::AmongSemicolons) != 0)
                profileOf(PathTable::textOf(cell.path)).addRole(Profile::AmongSemicolons);
            profileOf(PathTable::textOf(cell.path)).addValue(m_batch->valueOf(cell));
            [[fallthrough]];
        case Cell::Element:
            profileOf(cell.path).addElement();
            break;
        case Cell::Attribute:
            profileOf(cell.path).addValue(m_batch->valueOf(cell));
            break;
        case Cell::Record:
            profileOf(cell.path).addRole(Profile::Record);
            ++m_batch->records;
            break;
        case Cell::Enclosing:
            profileOf(cell.path).addRole(Profile::Enclosing);
            break;
        default:
            break;
        }
    }
    for (const auto &entry : m_batch->profiles)
        m_profileNumbers[entry.first] = 0;
}

} // namespace sluice
