#pragma once

#include "store/bronze.h"
#include "store/catalog.h"

#include <QDeadlineTimer>

namespace sluice {

/// A connection that only reads, and sees one state of the database until it yields. No load can commit meanwhile, so
/// long work goes in slices.
class Reader {
public:
    /// Waits for a load until it is cancelled, and for another program only so long.
    Reader(const QString &path, Progress &progress);

    Progress &progress;
    Database database;

private:
    std::optional<Transaction> m_transaction{std::in_place, database, Transaction::Reading};

public:
    Catalog catalog{database};

    /// As it was when first asked for.
    Shape &shape();

    /// Gives a load its turn, if this reader has had a fair one. No statement may be under way.
    void yield();
    /// For work that reads only temporary tables from here on.
    void release();
    /// Lets it create those, in a file.
    void allowTemporaryTables();
    /// Gives their disk space back. It releases the database, if that has not been done.
    void dropTemporaryTables();

    using Ids = Bronze::Ids;
    Ids idsOf(const QString &silverName) { return Bronze::idsIn(database, Bronze::tableName(silverName)); }
    /// Calls `visit` with stretches that cover the ids from `first` to `last`, each of a size that takes a moment.
    void inSlices(qint64 first, qint64 last, const std::function<void(qint64 first, qint64 last)> &visit);

private:
    static constexpr std::chrono::milliseconds fairTurn{30};

    QDeadlineTimer m_turn{fairTurn};
    std::optional<Shape> m_shape;
};

} // namespace sluice
