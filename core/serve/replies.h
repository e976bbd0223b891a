#pragma once

#include "serve/intake.h"

/// The bodies of replies, as the contract describes them. None names a path on the server.
namespace sluice {

QJsonObject loadedJson(const LoadReport &report);
QJsonObject jobJson(const Arrival &arrival);
/// One page. Nothing where there is no such load.
std::optional<QJsonObject> rejectsJson(const QString &database, qint64 load, qint64 afterId, Progress &progress);
QByteArray metricsText(const Intake::Totals &totals, const std::map<int, qint64> &repliesByStatus,
                       qint64 bytesReceived);

} // namespace sluice
