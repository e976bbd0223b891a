#pragma once

#include "report/chart.h"
#include "shell/workbench.h"
#include "widgets/parts.h"
#include "widgets/task.h"

#include <QTabWidget>

namespace sluice::ui {

class ChartView;

/// The charts of some loads, laid over each other, and the differences between two.
class ComparePanel : public QTabWidget {
    Q_OBJECT

public:
    ComparePanel(Workbench &bench, Banner &banner);

    /// Oldest first.
    void showLoads(const std::vector<LoadRecord> &loads);

private:
    Workbench &m_bench;
    Banner &m_banner;
    Task m_task;
    std::vector<Chart> m_charts;
    std::array<ChartView *, 3> m_views;
    QTableWidget *m_differences;
    EmptyState *m_hint;
};

} // namespace sluice::ui
