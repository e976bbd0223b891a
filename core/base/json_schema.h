#pragma once

#include <QJsonObject>
#include <QMap>

namespace sluice {

/// The first and most particular fault under each property of `value`. Those of the whole have an empty name.
QMap<QString, QString> faultsAgainstSchema(const QJsonObject &rules, const QJsonObject &value);

} // namespace sluice
