#pragma once

#include "job/load_options.h"
#include "job/report.h"
#include "store/reader.h"

/// What can be done with the loads that a database has. Every error throws Failure.
namespace sluice {

/// Oldest first. One whose process has died is given as failed.
std::vector<LoadRecord> listLoads(Reader &reader);
/// The report of a load that has ended, with its charts.
Report reopenLoad(Reader &reader, qint64 load);

/// Takes a load's rows and rejects out, and the loads that corrected it. Gives notes on types that changed.
QStringList removeLoad(const QString &database, qint64 load, Progress &progress);

/// Adds to what has been said of a Silver column, or with nothing takes it all back. Gives notes on types that changed.
QStringList settleColumn(const QString &database, const QString &table, const QString &column,
                         const std::vector<Settlement> &settlements, Progress &progress);

/// The latest finished load that has open rejects, if there is one.
std::optional<LoadRecord> latestWithRejects(Reader &reader);
qint64 exportRejects(Reader &reader, qint64 load, const QString &path);
/// Loads `text` in the place of one reject, with the database and limits of `options`. A text that is still broken
/// is refused with the reason, and leaves no trace.
void correctReject(LoadOptions options, const LoadRecord &load, const RejectRecord &reject, const QString &text,
                   Progress &progress);

} // namespace sluice
