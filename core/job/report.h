#pragma once

#include "store/catalog.h"
#include "store/silver.h"

namespace sluice {

struct TableReport {
    SilverTable table; ///< Typed as it is in the database, with the rows that this job gave it.
    QStringList sampleColumns{};
    QList<QVariantList> sampleRows{};
};

/// What became of one source.
struct LoadReport {
    LoadRecord load;
    bool alreadyLoaded = false;
    qint64 resumedAfter = -1; ///< Records that an earlier run had committed.
    bool canResume = false;
    std::optional<Failure> failure;
    qint64 entriesDone = 0;
    qint64 entriesSkipped = 0;
    qint64 entriesFailed = 0;
    std::vector<EntryState> firstEntries;
    std::vector<EntryState> firstFailedEntries;
    std::vector<RejectRecord> firstRejects;
    std::vector<TableReport> tables;
    QStringList notes;
    qint64 sourceBytes = 0;
    qint64 xmlBytes = 0;
    qint64 readRecords = 0; ///< In this run, and of those, by the fast reader.
    qint64 fastRecords = 0;
    bool isPartial = false; ///< A preview that did not reach the end.
    /// Of a preview: the latest load in the real database of a file with this path.
    std::optional<LoadRecord> earlier;
};

/// What became of a job.
struct Report {
    QString database;
    std::vector<LoadReport> loads;
    double elapsedSeconds = 0;
    qint64 peakMemoryBytes = 0;
    std::array<double, stageNames.size()> stageSeconds{};

    LoadStatus status() const;
    qint64 loaded() const;
    qint64 rejected() const;
    qint64 failedEntries() const;
    qint64 xmlBytes() const;
    /// From 0 to 1.
    double fastShare() const;
    /// Over all loads, each table once.
    std::vector<TableReport> tables() const;
    QStringList notes() const;
    /// 0 all loaded, 3 loaded with rejects or failed entries, 1 failed or cancelled.
    int exitStatus() const;

    /// Checked against the report's JSON Schema: throws Failure rather than give one that breaks it.
    QJsonObject toJson() const;
};

} // namespace sluice
