#pragma once

#include <QJsonObject>
#include <QStringList>

namespace sluice {

/// How `report` breaks resources/schemas/report.schema.json; empty where it does not.
QStringList checkAgainstReportSchema(const QJsonObject &report);

} // namespace sluice
