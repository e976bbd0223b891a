#pragma once

#include "report/chart.h"

namespace sluice {

/// One picture with the charts below each other, on white. It needs no display, and can stand inside an HTML page.
QByteArray chartsAsSvg(const std::vector<Chart> &charts);

} // namespace sluice
