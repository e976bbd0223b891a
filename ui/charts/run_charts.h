#pragma once

#include "report/chart.h"

#include <QWidget>

namespace sluice::ui {

class Bars;
class ChartView;

/// The charts of one run, and its time by stage.
class RunCharts : public QWidget {
    Q_OBJECT

public:
    RunCharts();

    void setRun(const Run &run, bool isLive);
    void setInputShown(bool isShown);
    std::vector<Chart> charts() const;

private:
    Run m_run;
    bool m_isLive = false;
    int m_turn = 0;
    bool m_showsInput = true;
    ChartView *m_memory;
    ChartView *m_records;
    ChartView *m_speed;
    Bars *m_stages;
};

} // namespace sluice::ui
