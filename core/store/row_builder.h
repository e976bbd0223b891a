#pragma once

#include "store/row_writer.h"
#include "store/shape_follower.h"

namespace sluice {

/// Deals the cells of a batch out to rows, numbers the rows, and hands them to the writers.
class RowBuilder {
public:
    RowBuilder(Database &database, Bronze &bronze, qint64 load, WriterChoice writer);
    ~RowBuilder();
    Q_DISABLE_COPY_MOVE(RowBuilder)

    /// Call it first, and after each change to the shape or removal of rows.
    void route(const Shape &shape, const ShapeFollower &follower);
    /// Also tells each reject which row it stood in.
    /// `cells` are all of the batch's, or whole records of them.
    void write(Batch &batch, std::span<const Cell> cells);

    /// The row that is open in each table: an enclosing element's may stay open for the whole load.
    QJsonObject position() const;
    void resume(const QJsonObject &position);

private:
    class Rows;

    struct Slot {
        Rows *rows = nullptr;
        size_t column = 0;
    };

    /// Where the cells of one path go.
    struct Route {
        Rows *opens = nullptr;
        Slot slot;
        bool isUnusual = false;
        std::vector<Slot> firstValueSlots;
        Rows *overflowOf = nullptr;
        std::string overflowName;
    };

    void reserveIds(std::span<const Cell> cells);
    void put(const Route &route, std::string_view value, bool isImplied);

    Database &m_database;
    Bronze &m_bronze;
    qint64 m_load;
    qint64 m_entry = 0;
    WriterChoice m_writer;
    std::map<qint64, std::unique_ptr<Rows>> m_tables; ///< By element.
    std::map<qint64, qint64> m_openRows;              ///< The same; Rows keep them up to date.
    std::vector<Route> m_routes;
};

} // namespace sluice
