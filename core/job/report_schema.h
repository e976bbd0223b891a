#pragma once

#include "job/check.h"

#include <QJsonObject>

namespace sluice {

/// Validates `report` against resources/schemas/report.schema.json: one check for each of its properties, and one for
/// those that it must have.
std::vector<Check> checkAgainstReportSchema(const QJsonObject &report);

} // namespace sluice
