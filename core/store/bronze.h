#pragma once

#include "shape/shape.h"
#include "store/database.h"

namespace sluice {

/// Keeps the Bronze tables in step with the shape.
class Bronze {
public:
    static Shape::Rules rulesFor(const QString &address);

    Bronze(Database &database, Shape &shape);

    static QString tableName(const QString &silverName) { return "bronze_" + silverName; }
    /// No generated name has two underscores in a row, so this one is never taken by another.
    static QString overflowName(const QString &silverName) { return silverName + "__fields"; }

    /// Names and creates the tables and columns that are new.
    void sync();
    /// Copies the stored values of an element to its new table. The shape was in step just before the move.
    void move(const Move &move);
    /// Costs a copy of each table that has any, so large tables wait for the end of their load.
    void dropRetiredColumns(bool ofLargeTables);
    void drop(const Table &table);

    void deleteLoad(qint64 load);
    /// The entry must be the last that the load has written.
    void deleteEntry(qint64 load, qint64 entry);
    /// On PostgreSQL, where loads write side by side, ids come from this sequence.
    static QString sequenceOf(const Table &table, bool ofOverflow);
    struct Ids {
        qint64 first = 1;
        qint64 last = 0;
    };
    /// The least and the greatest in a table, which must not be a view.
    static Ids idsIn(Database &database, const QString &name);
    qint64 lastId(const QString &silverName);

private:
    void nameTables();
    void createSequence(const Table &table, bool ofOverflow);
    void rebuild(const Table &table);
    void dropColumnsInPlace(const Table &table);
    void create(const Table &table, const QString &name);
    void addColumns(Table &table);
    void fillEmptyElements(const Table &table, const Column &column);
    QString holdsAny(const Table &table, const std::function<bool(const ShapeNode &)> &isWanted) const;
    void rename(const QString &from, const QString &to);

    Database &m_database;
    Shape &m_shape;
};

} // namespace sluice
