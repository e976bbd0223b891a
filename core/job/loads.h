#pragma once

#include "store/catalog.h"

/// What can be done with the loads that a database has. Each call opens its own connection, and throws Failure.
namespace sluice {

/// The absolute path of the database that the user named.
QString databasePath(const QString &named);

/// Oldest first. One whose process has died is given as failed.
std::vector<LoadRecord> listLoads(const QString &database);

/// Takes a load's rows and rejects out, and the loads that corrected it. Gives notes on types that changed.
QStringList removeLoad(const QString &database, qint64 load, Progress &progress);

/// Without an id: the latest finished load that has open rejects, if there is one.
std::optional<LoadRecord> loadWithRejects(const QString &database, std::optional<qint64> id);
std::vector<RejectRecord> listRejects(const QString &database, qint64 load, int limit);
qint64 exportRejects(const QString &database, qint64 load, const QString &path);

} // namespace sluice
