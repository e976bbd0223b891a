#include "shape/shape.h"

#include <QJsonArray>

namespace sluice {
namespace {

QJsonObject tableToJson(const Table &table)
{
    QJsonArray columns;
    for (const Column &column : table.columns) {
        columns << QJsonArray{column.name, int(column.role), column.source ? column.source->id : 0, column.overflow,
                              column.frozen};
    }
    QStringList usedNames = table.usedNames.values();
    usedNames.sort();
    return {{"element", table.element->id},
            {"name", table.name},
            {"overflow", table.overflowStored},
            {"retired", table.hasRetiredColumns},
            {"frozen", table.frozen},
            {"record", table.isRecord},
            {"enclosing", table.isEnclosing},
            {"out_of_order", table.isOutOfOrder},
            {"columns", columns},
            {"used_names", QJsonArray::fromStringList(usedNames)}};
}

} // namespace

QJsonObject Shape::toJson() const
{
    QJsonArray nodes;
    for (const auto &[id, node] : m_nodes) {
        if (node.parent) {
            nodes << QJsonArray{id,
                                node.parent->id,
                                int(node.step.kind),
                                toQString(node.step.uri),
                                toQString(node.step.name),
                                node.hadEmptyElements,
                                int(node.settlement.spelling),
                                node.settlement.markersAreNull};
        }
    }
    QJsonArray stored;
    for (const Table *table : tables())
        stored << tableToJson(*table);
    QJsonObject masked;
    for (auto mask = masks.begin(); mask != masks.end(); ++mask)
        masked[mask.key()] = mask.value();
    return {{"nodes", nodes},     {"masks", masked},
            {"tables", stored},   {"next_node", m_nextNodeId},
            {"author", m_author}, {"interleaved", isInterleaved}};
}

void Shape::read(const QJsonObject &json)
{
    m_nodesByKey.clear();
    m_nodes.clear();
    m_nodes[0];
    m_nextNodeId = json["next_node"].toInteger(1);
    isInterleaved = json["interleaved"].toBool();
    masks.clear();
    for (const QString &column : json["masks"].toObject().keys())
        masks[column] = json["masks"][column].toString();
    m_author = json["author"].toInteger();
    for (const QJsonValue node : json["nodes"].toArray()) {
        const Step step{static_cast<PathKind>(node[2].toInt()), node[3].toString().toStdString(),
                        node[4].toString().toStdString()};
        ShapeNode &added = addNode(node[0].toInteger(), m_nodes.at(node[1].toInteger()), step);
        added.hadEmptyElements = node[5].toBool();
        added.settlement = {static_cast<Spelling>(node[6].toInt()), node[7].toBool()};
    }
    for (const QJsonValue stored : json["tables"].toArray()) {
        auto table = std::make_unique<Table>();
        table->element = &m_nodes.at(stored["element"].toInteger());
        table->id = table->element->id;
        table->name = table->storedName = stored["name"].toString();
        table->overflowStored = stored["overflow"].toBool();
        table->hasRetiredColumns = stored["retired"].toBool();
        table->frozen = stored["frozen"].toBool();
        table->isRecord = stored["record"].toBool();
        table->isEnclosing = stored["enclosing"].toBool();
        table->isOutOfOrder = stored["out_of_order"].toBool();
        for (const QJsonValue column : stored["columns"].toArray()) {
            const qint64 source = column[2].toInteger();
            table->columns.push_back({column[0].toString(), static_cast<Column::Role>(column[1].toInt()),
                                      source > 0 ? &m_nodes.at(source) : nullptr, column[3].toBool(), true,
                                      column[4].toBool()});
        }
        for (const QJsonValue name : stored["used_names"].toArray())
            table->usedNames.insert(name.toString());
        ShapeNode &element = *table->element;
        element.table = std::move(table);
    }
    findColumns();
}

} // namespace sluice
