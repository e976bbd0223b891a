#pragma once

#include "store/bronze.h"
#include "store/catalog.h"
#include "store/load_lock.h"
#include "store/silver.h"

namespace sluice {

/// A database that is open for change, with the changes that touch Bronze, Silver and the catalog together.
class Store {
    std::optional<LoadLock> m_lock; // First, so that it is taken before the file is opened.

public:
    /// Waits for its turn, sets a new database up, and settles the loads whose process died. No path: in memory.
    Store(const QString &path, Database::Access access, Progress &progress, int waitSeconds);

    Database database;
    Catalog catalog;
    Shape shape{Bronze::columnLimit};
    Bronze bronze{database, shape};

    /// Takes out all that a load has written, and the loads that corrected it. Call tidy() afterwards.
    void clear(qint64 load);
    void remove(qint64 load);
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
};

} // namespace sluice
