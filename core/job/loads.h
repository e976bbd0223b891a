#pragma once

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

} // namespace sluice
