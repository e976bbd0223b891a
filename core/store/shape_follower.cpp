#include "store/shape_follower.h"

#include "base/units.h"

#include <QScopedValueRollback>

namespace sluice {
namespace {

struct DoesNotFit { };

} // namespace

ShapeFollower::ShapeFollower(Shape &shape, Bronze &bronze, const PathTable &paths, qint64 tableLimit)
    : m_shape(shape)
    , m_bronze(bronze)
    , m_paths(paths)
    , m_tableLimit(tableLimit)
    , m_nodes{&shape.document()}
    , m_visits(static_cast<size_t>(shape.nextNodeId()))
{
}

void ShapeFollower::willChange()
{
    if (!m_mayChange)
        throw DoesNotFit{};
    m_changed = true;
}

void ShapeFollower::forgetNodes()
{
    m_nodes = {&m_shape.document()};
    m_visits.resize(static_cast<size_t>(m_shape.nextNodeId()));
}

std::optional<bool> ShapeFollower::followIfItFits(const Batch &batch)
{
    const std::vector<Visit> before = m_visits;
    const QScopedValueRollback forbidden(m_mayChange, false);
    try {
        return follow(batch);
    } catch (const DoesNotFit &) {
        m_visits = before;
        return std::nullopt;
    }
}

ShapeNode &ShapeFollower::discover(PathId path)
{
    const PathTable::Path &found = m_paths.at(path);
    if (!m_shape.findChild(nodeOf(found.parent), found.step))
        willChange();
    m_nodes[path] = &m_shape.child(nodeOf(found.parent), found.step);
    m_visits.resize(static_cast<size_t>(m_shape.nextNodeId()));
    m_changed = true;
    return *m_nodes[path];
}

Table &ShapeFollower::requireTable(ShapeNode &element)
{
    if (element.table)
        return *element.table;
    willChange();
    if (++m_tablesAdded > m_tableLimit) {
        throw BadInput(
            Tr::tr("The source needs more tables than the limit of %1 (--max-tables).").arg(formatCount(m_tableLimit)));
    }
    if (element.id < m_firstUnstoredNode && element.nearestTable()) {
        m_bronze.sync();
        m_bronze.move(m_shape.giveTable(element));
        m_moved.push_back(element.id);
    } else {
        m_shape.giveTable(element);
    }
    return *element.table;
}

inline void ShapeFollower::visitElement(ShapeNode &element, const Cell &cell)
{
    Visit &visit = m_visits[static_cast<size_t>(element.id)];
    const quint64 parentInstance = m_visits[static_cast<size_t>(element.parent->id)].instance;
    const bool repeats = std::exchange(visit.parentInstance, parentInstance) == parentInstance;
    visit.instance = ++m_instances;
    if (!element.table && (repeats || element.parent->id == 0 || (cell.flags & Cell::Listed) != 0)) [[unlikely]]
        requireTable(element);
}

inline void ShapeFollower::requireColumn(ShapeNode &value)
{
    if (!value.hasColumn) [[unlikely]] {
        willChange();
        m_shape.addColumn(value);
    }
}

bool ShapeFollower::follow(const Batch &batch)
{
    m_nodes.resize(m_paths.size());
    m_firstUnstoredNode = m_shape.nextNodeId();
    m_changed = false;
    for (const Cell &cell : batch.cells) {
        if (cell.kind == Cell::EmptyList) [[unlikely]]
            continue;
        ShapeNode &node = nodeOf(cell.path);
        switch (cell.kind) {
        case Cell::Element:
            visitElement(node, cell);
            break;
        case Cell::TextElement:
            visitElement(node, cell);
            requireColumn(nodeOf(PathTable::textOf(cell.path)));
            break;
        case Cell::EmptyElement:
            visitElement(node, cell);
            if (ShapeNode &text = nodeOf(PathTable::textOf(cell.path)); !text.hadEmptyElements) [[unlikely]] {
                willChange();
                text.hadEmptyElements = true;
            }
            break;
        case Cell::Attribute:
            requireColumn(node);
            break;
        case Cell::Record:
            if (!node.table || !node.table->isRecord) [[unlikely]] {
                willChange();
                m_shape.markRecord(requireTable(node));
            }
            break;
        case Cell::Enclosing:
            if (!requireTable(node).isEnclosing) {
                willChange();
                node.table->isEnclosing = true;
            }
            break;
        case Cell::CorrectedField:
            if (node.id < m_firstUnstoredNode) // That row may have a value there already.
                requireTable(node);
            break;
        default:
            break;
        }
    }
    if (m_changed && m_mayChange) {
        m_bronze.sync();
        m_bronze.dropRetiredColumns(false);
    }
    return m_changed;
}

QJsonObject ShapeFollower::position() const
{
    QJsonArray seen;
    for (const auto &[id, node] : m_shape.nodes()) {
        const bool isInOpenParent = node.parent
                                    && m_visits[static_cast<size_t>(id)].parentInstance
                                           == m_visits[static_cast<size_t>(node.parent->id)].instance;
        if (isInOpenParent && !node.table && node.parent->table)
            seen << id;
    }
    QJsonArray moved;
    std::copy(m_moved.begin(), m_moved.end(), std::back_inserter(moved));
    return {{"seen", seen}, {"moved", moved}, {"tables_added", m_tablesAdded}};
}

void ShapeFollower::resume(const QJsonObject &position)
{
    for (const QJsonValue id : position["seen"].toArray())
        m_visits.at(static_cast<size_t>(id.toInteger())).parentInstance = Visit().instance;
    for (const QJsonValue id : position["moved"].toArray())
        m_moved.push_back(id.toInteger());
    m_tablesAdded = position["tables_added"].toInteger();
}

} // namespace sluice
