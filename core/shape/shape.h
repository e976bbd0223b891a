#pragma once

#include "shape/path_table.h"
#include "shape/profile.h"

#include <QSet>

#include <functional>
#include <memory>

namespace sluice {

struct Table;

/// A source path that some load has seen.
struct ShapeNode {
    qint64 id = 0; ///< Rises in order of first appearance, and is never used again.
    ShapeNode *parent = nullptr;
    Step step;
    std::vector<ShapeNode *> children;
    std::unique_ptr<Table> table;  ///< Of an element that has rows of its own.
    bool hasColumn = false;        ///< Of a value: its nearest table has a column for it.
    bool hadEmptyElements = false; ///< Of a text: Cell::EmptyElement was seen while it had no column.
    Settlement settlement{};

    /// In local names: `/catalog/book/@id`.
    QString path() const;
    /// Its own table, or else the nearest one above.
    Table *nearestTable() const;
    bool isWithin(const ShapeNode &element) const;
};

struct Column {
    enum class Role { Link, Entry, Offset, Value };

    QString name;
    Role role = Role::Value;
    ShapeNode *source = nullptr; ///< The value that it holds, or the element whose row it links to.
    bool overflow = false;       ///< Past the database's column limit: a name in the table of names and values.
    bool stored = false;
    bool frozen = false; ///< Another load has used it, so it keeps its name and meaning.
};

struct Table {
    ShapeNode *element = nullptr;
    qint64 id = 0; ///< That of its element, which it outlives when both are pruned.
    QString name;
    QString storedName; ///< Empty until it exists in the database.
    bool overflowStored = false;
    bool hasRetiredColumns = false; ///< Still in the database, though their values have moved.
    bool frozen = false;
    bool isRecord = false;
    bool isEnclosing = false;
    bool isOutOfOrder = false; ///< _load or a link falls somewhere as _id rises, so rows cannot be found by bisection.
    std::vector<Column> columns;
    QSet<QString> usedNames; ///< Retired ones too, so that a name never depends on when its column was stored.

    Table *parent() const { return element->parent->nearestTable(); }
    /// The column that points to the rows of the nearest table above.
    const Column *parentLink() const;
    /// A column whose element has since been found to repeat. It goes on holding the first value.
    bool holdsFirstValue(const Column &column) const
    {
        return column.role == Column::Role::Value && column.source->nearestTable() != this;
    }
    bool hasOverflow() const;
};

/// What has to move when an element with stored values gets a table of its own.
struct Move {
    struct Child {
        const Table *table;
        QString oldLink;
        QString newLink;
    };

    const Table *from = nullptr;
    const Table *to = nullptr;
    std::vector<std::pair<Column, Column>> columns;
    std::vector<Child> children;
};

/// The tables and columns of a database, and the source path behind each. It changes only in input order, so a
/// load gives the same names whatever its blocks and threads were.
class Shape {
public:
    /// What the database allows.
    struct Rules {
        qsizetype columnLimit = 0;
        QStringList reservedColumns{};
        bool holdsAnyFraction = true; ///< Of a second. Otherwise six digits.
    };

    explicit Shape(Rules rules);
    Q_DISABLE_COPY_MOVE(Shape)

    ShapeNode &document() { return m_nodes.begin()->second; }
    ShapeNode &child(ShapeNode &parent, const Step &step);
    ShapeNode *findChild(const ShapeNode &parent, const Step &step) const;
    const Rules &rules() const { return m_rules; }
    /// Loads have written side by side, so no table is known to be in order.
    bool isInterleaved = false;
    /// The recipe that masks a column, by its maskName().
    QMap<QString, QString> masks;
    ShapeNode &node(qint64 id) { return m_nodes.at(id); }
    const std::map<qint64, ShapeNode> &nodes() const { return m_nodes; }
    qint64 nextNodeId() const { return m_nextNodeId; }
    /// Each after the one above it.
    std::vector<Table *> tables() const;

    void addColumn(ShapeNode &value);
    Move giveTable(ShapeNode &element);
    void markRecord(Table &table) const;
    /// Names the tables that are not frozen, from their paths alone.
    void nameTables(const std::function<bool(const QString &)> &isForeign);

    /// Freezes all that another load made.
    void beginLoad(qint64 load);
    void freeze();
    /// Between loads, once no retired column is left in the database.
    void freeRetiredNames();
    /// Takes out what none of the loads behind `used` needs, and gives the tables that went.
    std::vector<std::unique_ptr<Table>> prune(const Profiles &used);

    QJsonObject toJson() const;
    void read(const QJsonObject &json);

private:
    ShapeNode &addNode(qint64 id, ShapeNode &parent, const Step &step);
    Column &addColumn(Table &table, const QString &wanted, Column::Role role, ShapeNode *source) const;
    bool canDoWithout(const Table &table, const Profiles &used) const;
    void findColumns();

    Rules m_rules;
    std::map<qint64, ShapeNode> m_nodes;
    std::unordered_map<std::string, ShapeNode *> m_nodesByKey;
    qint64 m_nextNodeId = 1;
    qint64 m_author = 0; ///< The load that made whatever is not frozen.
};

} // namespace sluice
