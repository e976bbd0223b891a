#pragma once

#include "shape/batch.h"
#include "shape/shape.h"
#include "store/database.h"

#include <QJsonArray>

namespace sluice {

enum class LoadStatus { Running, Done, Cancelled, Failed };

QString statusName(LoadStatus status);
QString statusName(EntryState::Status status);

/// A row of sluice_loads.
struct LoadRecord {
    qint64 id = 0;
    QString source{};
    LoadStatus status = LoadStatus::Running;
    qint64 loaded = 0;
    qint64 rejected = 0;
    QString hash{};
    QJsonObject options{}; ///< Those that change what the tables hold.
    qint64 corrects = 0;   ///< The load whose rejects it corrects.
    QString started{};
    QString error{};
    bool hasCheckpoint = false;
    qint64 openRejects = 0;

    bool canResume() const { return hasCheckpoint && status != LoadStatus::Running; }
    /// "Load 3: books.zip".
    QString title() const;
    /// "done", "cancelled, can resume" and so on.
    QString statusText() const;
    /// For a running load whose process has died.
    void markInterrupted();
};

/// A row of sluice_rejects.
struct RejectRecord : Reject {
    qint64 id = 0;
    qint64 resolvedBy = 0;
};

/// The rejects of a load whose reasons differ only in a line number or a value.
struct RejectGroup {
    QString kind;
    qint64 count = 0;
    qint64 resolved = 0;
};

/// Reads and writes Sluice's own tables. The caller holds the transaction.
class Catalog {
public:
    static constexpr int formatVersion = 1;

    /// Refuses a database of a newer format before anything is written.
    explicit Catalog(Database &database);

    bool exists();
    void create();

    /// Each change of the shape raises its revision, which all three give.
    qint64 readShape(Shape &shape);
    qint64 writeShape(const Shape &shape);
    qint64 shapeRevision();
    /// Whether the process of a `running` load still lives. For a caller that is not that process.
    bool isAlive(qint64 load);

    /// Oldest first. `condition` is SQL over sluice_loads.
    std::vector<LoadRecord> loads(const QString &condition = "true", const QVariantList &values = {});
    LoadRecord load(qint64 id);
    /// Gives a new load its id.
    void writeLoad(LoadRecord &load);
    /// Forgets what a load has written, but for its row in sluice_loads.
    void clearLoad(qint64 id);
    void deleteLoad(qint64 id);

    Profiles profiles(qint64 load);
    QJsonObject checkpoint(qint64 load);
    void writeState(qint64 load, const Profiles &profiles, const QJsonObject &checkpoint);
    /// Stands for all finished loads together, so that a new load need not merge them all again.
    static constexpr qint64 finishedLoads = 0;

    /// The time, memory and charts of the latest run of a load.
    QJsonObject run(qint64 load);
    void writeRun(qint64 load, const QJsonObject &run);

    void addEntries(qint64 load, const std::vector<EntryState> &entries);
    std::vector<EntryState> entries(qint64 load, std::optional<EntryState::Status> status, int limit);
    /// Of the CSV and JSON entries of finished loads, each once, oldest first.
    QJsonArray layouts(const QString &exceptHash = {});
    qint64 countEntries(qint64 load, EntryState::Status status);

    /// The finished loads of folders that had a file with this content.
    std::vector<LoadRecord> foldersHolding(const QString &hash);
    /// Whether a finished load has read such a file, alone or in a folder. An empty `name` stands for any.
    bool hasLoadedFile(const QString &hash, const QString &name, const QString &exceptSource);

    void addRejects(qint64 load, const std::vector<Reject> &rejects);
    void deleteRejects(qint64 load, qint64 entryNumber);
    /// In input order, after the reject `afterId`. Raw texts are cut at `rawBytes`, if that is not negative.
    std::vector<RejectRecord> rejects(qint64 load, qint64 afterId, int limit, qint64 rawBytes = -1,
                                      const QString &kind = {});
    /// The largest first.
    std::vector<RejectGroup> rejectGroups(qint64 load, int limit);
    /// The text that resolved it.
    QByteArray correctionOf(const RejectRecord &reject);
    void resolveRejects(qint64 correctingLoad);

private:
    void put(const QString &table, const QStringList &columns, const QVariantList &row);

    Database &m_database;
    std::optional<Statement> m_findFile;
};

} // namespace sluice
