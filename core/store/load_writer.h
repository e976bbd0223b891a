#pragma once

#include "base/limits.h"
#include "base/platform.h"
#include "store/row_builder.h"
#include "store/store.h"

#include <QDeadlineTimer>

namespace sluice {

/// The ordered stage of one load: it alone names, numbers and counts. Rows and the checkpoint commit together.
class LoadWriter {
public:
    /// Goes on from the load's checkpoint, if it has one.
    LoadWriter(Store &store, LoadRecord &load, const PathTable &paths, WriterChoice writer, const Limits &limits);

    const QJsonObject &resumePoint() const { return m_resumePoint; }

    void write(Batch &batch);
    /// A transaction begins only when it is needed, which lets readers in between commits.
    void requireTransaction();
    /// Commits with all that resuming needs, where `resumePoint` is not empty.
    void checkpoint(const QJsonObject &resumePoint);
    void commit();
    /// Whether someone waits to read, and this transaction has had its fair turn.
    bool holdsReadersUp() const;

    /// With the role of each element that has a table.
    const Profiles &profiles();
    /// Those that came with the batches, and those on what had to be moved.
    QStringList notes() const;

private:
    struct Tally {
        qint64 loaded = 0;
        qint64 rejected = 0;
        Profiles profiles;
    };

    void takeBackEntry(qint64 entry);
    void recordEntries(const BatchNews &news);

    Store &m_store;
    LoadRecord &m_load;
    ShapeFollower m_follower;
    RowBuilder m_rows;
    platform::BackgroundSync m_sync;
    qint64 m_bytesSinceSync = 0;
    std::optional<Transaction> m_transaction;
    WaitingReaders m_readers;
    QDeadlineTimer m_fairTurn;
    bool m_needsRoutes = true;
    QJsonObject m_resumePoint;
    Profiles m_profiles;
    Tally m_beforeEntry; ///< As it stood when the entry began that is still open.
    qint64 m_entryCount = 0;
    QStringList m_notes;
};

} // namespace sluice
