#pragma once

#include "report/chart.h"
#include "widgets/parts.h"
#include "widgets/task.h"

namespace sluice::ui {

/// The button that saves charts as PNG or SVG, and says in `banner` how it went.
class ChartSaver : public QPushButton {
    Q_OBJECT

public:
    ChartSaver(std::function<std::vector<Chart>()> charts, Banner *banner);

private:
    Task m_task;
};

} // namespace sluice::ui
