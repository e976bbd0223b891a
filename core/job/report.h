#pragma once

#include "job/run.h"
#include "store/catalog.h"
#include "store/silver.h"

namespace sluice {

struct TableReport {
    SilverTable table; ///< Typed as it is in the database, with the rows that this job gave it.
    QStringList sampleColumns{};
    QList<QVariantList> sampleRows{};
};

/// An element or attribute that a preview has met.
struct PathReport {
    QString path;
    qint64 count = 0;
    bool isRecord = false;
};

/// The first of the entries that a preview did not reach.
struct UnreadEntries {
    QStringList names;
    bool areAll = true;
};

/// What became of one source.
struct LoadReport {
    LoadRecord load;
    bool alreadyLoaded = false;
    QString earlierSource;    ///< Of the load that had the same content.
    qint64 resumedAfter = -1; ///< Records that an earlier run had committed.
    bool canResume = false;
    std::optional<Failure> failure;
    bool inputIsAtFault = false; ///< So another try would fail alike.
    qint64 entriesDone = 0;
    qint64 entriesSkipped = 0;
    qint64 entriesFailed = 0;
    std::vector<EntryState> firstEntries;
    std::vector<EntryState> firstFailedEntries;
    std::vector<RejectRecord> firstRejects;
    std::vector<TableReport> tables;
    QStringList notes;
    Run run;

    /// Takes the values out of its notes and reasons.
    void concealValues();

    // The rest is only of a preview.
    bool isPartial = false;
    std::vector<PathReport> paths; ///< Each after the one above it.
    UnreadEntries unreadEntries;
    /// The latest load in the real database of a file with this path.
    std::optional<LoadRecord> earlier;
};

/// "0.9 sec" or "140 sec", as the JSON has it.
QString elapsedTimeText(double seconds);

QJsonObject problemJson(const QString &reason, const Place &place);

/// What became of a job.
struct Report {
    QString database;
    std::vector<LoadReport> loads;
    double elapsedSeconds = 0;
    qint64 peakMemoryBytes = 0;

    LoadStatus status() const;
    qint64 loaded() const;
    qint64 rejected() const;
    qint64 failedEntries() const;
    qint64 textBytes() const;
    /// From 0 to 1.
    double fastShare() const;
    /// Over all loads, each table once.
    std::vector<TableReport> tables() const;
    QStringList notes() const;
    /// 0 all loaded, 3 loaded with rejects or failed entries, 1 failed or cancelled.
    int exitStatus() const;

    /// As it is, for a look at the checks themselves.
    QJsonObject toUncheckedJson() const;
    /// Checked against the report's JSON Schema: throws Failure rather than give one that breaks it.
    QJsonObject toJson() const;
};

} // namespace sluice
