#pragma once

#include "store/bronze.h"
#include "store/catalog.h"
#include "store/load_lock.h"
#include "store/refined.h"
#include "store/silver.h"

namespace sluice {

/// A database that is open for change, with the changes that touch Bronze, Silver and the catalog together.
class Store {
    std::optional<LoadLock> m_lock; // First, so that it is taken before the file is opened.

public:
    /// On PostgreSQL, loads that touch nothing of each other's can run side by side. On SQLite each is alone.
    enum class Turn { Alone, BesideOthers };

    /// Waits for its turn, and settles the loads whose process died.
    Store(const QString &address, Database::Access access, Progress &progress, int waitSeconds,
          Turn turn = Turn::Alone);
    /// In memory, with the rules of the database at that address.
    Store(const QString &likeAddress, Progress &progress);

    /// A transaction that begins with the shape as it is now.
    class Change : public Transaction {
    public:
        explicit Change(Store &store, Purpose purpose = Writing);
    };

    Database database;
    Catalog catalog;
    Shape shape;
    Bronze bronze{database, shape};

    /// Rises whenever the shape has been read anew, which leaves nothing valid that pointed into it.
    qint64 shapeReadings() const { return m_shapeReadings; }
    void readShape();
    void saveShape() { m_revision = catalog.writeShape(shape); }
    /// Keeps all other loads of that content waiting, for as long as this one lives. A part of it keeps out only itself
    /// and the whole. Call it between transactions.
    void claimContent(const QString &hash, const QString &part);
    /// From here on others can tell that the load lives.
    void claimLoad(qint64 load);

    /// Takes out all that a load has written, and the loads that corrected it. Call tidy() afterwards.
    void clear(qint64 load, RefinedTable::Rows inSilver = RefinedTable::Rows::GoNow);
    void remove(qint64 load, RefinedTable::Rows inSilver = RefinedTable::Rows::GoNow);
    /// Drops the tables and columns that no load uses any more, and types Silver anew. Gives notes on that.
    QStringList tidy();
    /// Adds the profiles of a load that has just finished to Silver. Gives notes on that.
    QStringList publish(const Profiles &finished);

    /// For the columns in `finishing` that are open to one of them, once those profiles are published.
    void settle(const Profiles &finishing, const std::vector<Settlement> &settlements);
    /// Of the finished loads, but for any with that content.
    Profiles finishedProfiles(const QString &exceptHash = {});
    /// Gives this store the tables of another, without their rows, so that a load here is named as it would be there.
    void imitate(Database &other);

private:
    QStringList publishAll(const Profiles &profiles);

    qint64 m_revision = -1;
    qint64 m_shapeReadings = 0;
};

} // namespace sluice
