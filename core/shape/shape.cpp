#include "shape/shape.h"

#include "shape/naming.h"

namespace sluice {
namespace {

// PostgreSQL cuts names at 63 bytes, and a table's name must leave room for "bronze_" and "__fields".
constexpr qsizetype columnNameBytes = 63;
constexpr qsizetype tableNameBytes = 48;

QString nameOf(const ShapeNode &node)
{
    return node.step.name == "text()" ? QStringLiteral("text") : snakeCase(node.step.name);
}

QString pathBelow(const ShapeNode &node, const ShapeNode &element)
{
    QStringList steps;
    for (const ShapeNode *step = &node; step != &element; step = step->parent) {
        if (step->step.kind != PathKind::Text)
            steps.prepend(nameOf(*step));
    }
    return steps.isEmpty() ? nameOf(element) : steps.join('_');
}

template <typename Visit>
void forEachTableJustBelow(const ShapeNode &element, const Visit &visit)
{
    for (const ShapeNode *child : element.children) {
        if (child->table)
            visit(*child->table);
        else
            forEachTableJustBelow(*child, visit);
    }
}

/// From the plainest name to the most explicit.
QStringList candidateNames(const Table &table)
{
    const QString own = nameOf(*table.element);
    const Table *parent = table.parent();
    if (!parent)
        return {own};
    QStringList names{parent->name + '_' + own, parent->name + '_' + pathBelow(*table.element, *parent->element)};
    if (table.isRecord || table.isEnclosing) {
        names.prepend(nameOf(*parent->element) + '_' + own);
        if (!isGenericName(table.element->step.name))
            names.prepend(own);
    }
    return names;
}

} // namespace

QString ShapeNode::path() const
{
    QString path;
    for (const ShapeNode *node = this; node->parent; node = node->parent) {
        if (node->step.kind != PathKind::Text)
            path.prepend((node->step.kind == PathKind::Attribute ? "/@" : "/") + toQString(node->step.name));
    }
    return path;
}

Table *ShapeNode::nearestTable() const
{
    const ShapeNode *node = this;
    while (node && !node->table)
        node = node->parent;
    return node ? node->table.get() : nullptr;
}

bool ShapeNode::isWithin(const ShapeNode &element) const
{
    const ShapeNode *node = this;
    while (node && node != &element)
        node = node->parent;
    return node != nullptr;
}

const Column *Table::parentLink() const
{
    const Table *above = parent();
    const auto link = std::find_if(columns.begin(), columns.end(), [&](const Column &column) {
        return above && column.role == Column::Role::Link && column.source == above->element;
    });
    return link == columns.end() ? nullptr : &*link;
}

bool Table::hasOverflow() const
{
    return std::any_of(columns.begin(), columns.end(), [](const Column &column) { return column.overflow; });
}

Shape::Shape(Rules rules)
    : m_rules(std::move(rules))
{
    m_nodes[0];
}

ShapeNode *Shape::findChild(const ShapeNode &parent, const Step &step) const
{
    const auto known = m_nodesByKey.find(step.keyBelow(parent.id));
    return known == m_nodesByKey.end() ? nullptr : known->second;
}

ShapeNode &Shape::child(ShapeNode &parent, const Step &step)
{
    ShapeNode *known = findChild(parent, step);
    return known ? *known : addNode(m_nextNodeId++, parent, step);
}

ShapeNode &Shape::addNode(qint64 id, ShapeNode &parent, const Step &step)
{
    ShapeNode &node = m_nodes[id];
    node.id = id;
    node.parent = &parent;
    node.step = step;
    parent.children.push_back(&node);
    m_nodesByKey.emplace(step.keyBelow(parent.id), &node);
    return node;
}

std::vector<Table *> Shape::tables() const
{
    std::vector<Table *> tables;
    for (const auto &entry : m_nodes) {
        if (entry.second.table)
            tables.push_back(entry.second.table.get());
    }
    return tables;
}

Column &Shape::addColumn(Table &table, const QString &wanted, Column::Role role, ShapeNode *source) const
{
    const QString name = freeName(wanted, columnNameBytes, [&](const QString &name) {
        return table.usedNames.contains(name) || m_rules.reservedColumns.contains(name);
    });
    table.usedNames.insert(name);
    const bool overflow = role == Column::Role::Value && table.usedNames.size() > m_rules.columnLimit;
    table.columns.push_back({name, role, source, overflow});
    return table.columns.back();
}

void Shape::addColumn(ShapeNode &value)
{
    Table &table = *value.nearestTable();
    addColumn(table, pathBelow(value, *table.element), Column::Role::Value, &value);
    value.hasColumn = true;
}

void Shape::markRecord(Table &table) const
{
    table.isRecord = true;
    if (!table.usedNames.contains("_entry"))
        addColumn(table, "_entry", Column::Role::Entry, nullptr);
    if (!table.usedNames.contains("_offset"))
        addColumn(table, "_offset", Column::Role::Offset, nullptr);
}

Move Shape::giveTable(ShapeNode &element)
{
    Table *from = element.nearestTable();
    auto table = std::make_unique<Table>();
    table->element = &element;
    table->id = element.id;
    Move move{.from = from, .to = table.get(), .columns = {}, .children = {}};
    if (!from) {
        addColumn(*table, "_entry", Column::Role::Entry, nullptr);
        element.table = std::move(table);
        return move;
    }

    table->isOutOfOrder = from->isOutOfOrder;
    addColumn(*table, "_parent", Column::Role::Link, from->element);
    std::vector<Column> staying;
    for (const Column &column : from->columns) {
        const bool moves =
            column.role == Column::Role::Value && column.source->isWithin(element) && !from->holdsFirstValue(column);
        if (moves)
            move.columns.emplace_back(
                column, addColumn(*table, pathBelow(*column.source, element), column.role, column.source));
        if (!moves || column.frozen)
            staying.push_back(column);
        else if (column.stored && !column.overflow)
            from->hasRetiredColumns = true;
    }
    from->columns = std::move(staying);

    forEachTableJustBelow(element, [&](Table &child) {
        Column &link = child.columns[static_cast<size_t>(child.parentLink() - child.columns.data())];
        const QString oldLink = link.name;
        if (link.frozen) {
            move.children.push_back({&child, oldLink, addColumn(child, "_parent", link.role, &element).name});
        } else {
            link.source = &element;
            move.children.push_back({&child, oldLink, oldLink});
        }
    });
    element.table = std::move(table);
    return move;
}

void Shape::nameTables(const std::function<bool(const QString &)> &isForeign)
{
    QSet<QString> taken;
    const std::vector<Table *> all = tables();
    for (const Table *table : all) {
        if (table->frozen)
            taken.insert(table->name);
    }
    const auto isTaken = [&](const QString &name) { return taken.contains(name) || isForeign(name); };
    for (Table *table : all) {
        if (table->frozen)
            continue;
        QStringList names = candidateNames(*table);
        for (QString &name : names) {
            const QString prefix = name.section('_', 0, 0);
            if (prefix == "sluice" || prefix == "sqlite" || prefix == "bronze")
                name.prepend("t_");
        }
        const auto free = std::find_if_not(names.begin(), names.end(), isTaken);
        table->name = freeName(free != names.end() ? *free : names.last(), tableNameBytes, isTaken);
        taken.insert(table->name);
    }
}

void Shape::beginLoad(qint64 load)
{
    if (std::exchange(m_author, load) != load)
        freeze();
}

void Shape::freeze()
{
    for (Table *table : tables()) {
        table->frozen = true;
        for (Column &column : table->columns)
            column.frozen = true;
    }
}

void Shape::freeRetiredNames()
{
    for (Table *table : tables()) {
        table->usedNames.clear();
        for (const Column &column : table->columns)
            table->usedNames.insert(column.name);
    }
}

/// True where no load wrote to the table itself, and all that was moved into it is still in the table above.
bool Shape::canDoWithout(const Table &table, const Profiles &used) const
{
    const auto profile = used.find(table.element->id);
    if (profile == used.end())
        return true;
    const Table *above = table.parent();
    if (profile->second.hasRole(Profile::Table) || !above)
        return false;
    const auto has = [](const Table &holder, const ShapeNode *source) {
        return std::any_of(holder.columns.begin(), holder.columns.end(),
                           [&](const Column &column) { return column.source == source; });
    };
    bool staysWhole = std::all_of(table.columns.begin(), table.columns.end(), [&](const Column &column) {
        return column.role != Column::Role::Value || !used.contains(column.source->id) || has(*above, column.source);
    });
    forEachTableJustBelow(*table.element, [&](const Table &child) {
        staysWhole = staysWhole && (canDoWithout(child, used) || has(child, above->element));
    });
    return staysWhole;
}

std::vector<std::unique_ptr<Table>> Shape::prune(const Profiles &used)
{
    std::vector<std::unique_ptr<Table>> dropped;
    for (Table *table : tables()) {
        if (canDoWithout(*table, used))
            dropped.push_back(std::move(table->element->table));
    }
    for (Table *table : tables()) {
        std::erase_if(table->columns, [&](const Column &column) {
            const bool unused = column.role == Column::Role::Link ? !column.source->table
                                                                  : column.source && !used.contains(column.source->id);
            table->hasRetiredColumns |= unused && !column.overflow;
            return unused;
        });
    }
    // Children have higher ids than their parents, so going backwards takes them out first.
    for (auto entry = std::prev(m_nodes.end()); entry != m_nodes.begin(); --entry) {
        ShapeNode &node = entry->second;
        if (used.contains(node.id) || !node.children.empty())
            continue;
        std::erase(node.parent->children, &node);
        m_nodesByKey.erase(node.step.keyBelow(node.parent->id));
        entry = m_nodes.erase(entry);
    }
    findColumns();
    return dropped;
}

void Shape::findColumns()
{
    for (auto &entry : m_nodes)
        entry.second.hasColumn = false;
    for (const Table *table : tables()) {
        for (const Column &column : table->columns) {
            if (column.role == Column::Role::Value && !table->holdsFirstValue(column))
                column.source->hasColumn = true;
        }
    }
}

} // namespace sluice
