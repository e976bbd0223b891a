#pragma once

#include "base/limits.h"
#include "base/platform.h"
#include "store/appender.h"
#include "store/row_builder.h"
#include "store/store.h"

#include <QDeadlineTimer>

namespace sluice {

/// A record that the database does not take.
struct Refusal {
    qint64 entry;
    qint64 offset;
    QString reason;
};

/// The ordered stage of one load: it alone names, numbers and counts. Rows and the checkpoint commit together.
class LoadWriter {
public:
    struct Settings {
        WriterChoice writer;
        Limits limits;
        UsersTable into;
        bool canResume;
        /// Reads the batch again from its block, with those records as rejects.
        std::function<void(Batch &, const std::vector<Refusal> &)> reread;
        std::vector<Settlement> settlements; ///< For the user's table.
    };

    /// Goes on from the load's checkpoint, if it has one.
    LoadWriter(Store &store, LoadRecord &load, const PathTable &paths, Settings settings);

    const QJsonObject &resumePoint() const { return m_resumePoint; }

    void write(Batch &batch);
    /// Whether to commit after that batch. A user's table gets all of a load or none, so then it never is.
    bool isDueToCommit(const Batch &batch) const;
    /// Commits with all that resuming needs, after a batch that has a resume point.
    void checkpoint();
    /// Begins the transaction that ends the load, or goes on with the one that is open.
    void holdAlone();
    void commit();
    /// Takes back all since the last commit.
    void abandon();
    /// Whether someone waits, and this transaction has had its fair turn.
    bool holdsOthersUp();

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

    /// A transaction begins only when it is needed, which lets others in between commits.
    void requireTransaction(Transaction::Purpose purpose);
    void follow(const Batch &batch);
    void writeRows(Batch &batch);
    void tryWriting(Batch &batch, std::span<const Cell> cells);
    void findRefusals(Batch &batch, std::span<const Cell> cells, std::vector<Refusal> &refusals);
    void takeBackEntry(qint64 entry);
    void recordEntries(const BatchNews &news);

    Store &m_store;
    LoadRecord &m_load;
    Settings m_settings;
    std::optional<Appender> m_appender;
    ShapeFollower m_follower;
    RowBuilder m_rows;
    platform::BackgroundSync m_sync;
    qint64 m_bytesSinceSync = 0;
    std::optional<Store::Change> m_transaction;
    bool m_isAlone = false;
    qint64 m_shapeReadings;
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
