#pragma once

#include "shape/batch.h"
#include "store/bronze.h"

#include <QJsonArray>

namespace sluice {

/// Makes the shape, and Bronze with it, fit each batch before its rows are written.
class ShapeFollower {
public:
    ShapeFollower(Shape &shape, Bronze &bronze, const PathTable &paths, qint64 tableLimit);

    /// True where a table or column has changed.
    bool follow(const Batch &batch);
    /// The same, where the shape may not be changed just now. Nothing, and no trace, where it would have to be.
    std::optional<bool> followIfItFits(const Batch &batch);
    /// After the shape has been read anew.
    void forgetNodes();

    /// Of a path that is in a batch that was followed.
    ShapeNode &nodeOf(PathId path) { return m_nodes[path] ? *m_nodes[path] : discover(path); }
    /// Nothing for a path that no batch has had.
    const ShapeNode *knownNodeOf(PathId path) const { return m_nodes[path]; }
    size_t pathCount() const { return m_nodes.size(); }

    /// Elements that were found to repeat after some of their values had been stored.
    const std::vector<qint64> &moved() const { return m_moved; }

    QJsonObject position() const;
    void resume(const QJsonObject &position);

private:
    /// An element repeats when it comes a second time within the same instance of its parent.
    struct Visit {
        quint64 instance = 1;
        quint64 parentInstance = 0;
    };

    void willChange();
    ShapeNode &discover(PathId path);
    void visitElement(ShapeNode &element, const Cell &cell);
    void requireColumn(ShapeNode &value);
    Table &requireTable(ShapeNode &element);

    Shape &m_shape;
    Bronze &m_bronze;
    const PathTable &m_paths;
    qint64 m_tableLimit;
    qint64 m_tablesAdded = 0;
    std::vector<ShapeNode *> m_nodes; ///< By path.
    std::vector<Visit> m_visits;      ///< By node.
    quint64 m_instances = 1;
    qint64 m_firstUnstoredNode = 0;
    bool m_changed = false;
    bool m_mayChange = true;
    std::vector<qint64> m_moved;
};

} // namespace sluice
