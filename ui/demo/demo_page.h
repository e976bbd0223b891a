#pragma once

#include "demo/demo_run.h"
#include "shell/page.h"
#include "widgets/task.h"

class QButtonGroup;
class QProgressBar;

namespace sluice::ui {

class ChartView;
class Figures;

/// Runs the demo, and draws Sluice's memory beside that of a whole-document parse as both are measured.
class DemoPage : public Page {
    Q_OBJECT

public:
    explicit DemoPage(Workbench &bench);

protected:
    void refresh() override;

private:
    void start();
    void showState();
    void showChart(const DemoRun::State &state);
    void deleteFiles();

    std::shared_ptr<DemoRun> m_run;
    std::map<qint64, History> m_earlier; ///< Sluice's memory at the sizes that have been run, by size.
    Task m_task;
    Task m_tidying;
    QTimer m_poll;

    QButtonGroup *m_sizes;
    QPushButton *m_start;
    QPushButton *m_stop;
    QPushButton *m_browse;
    QPushButton *m_delete;
    QLabel *m_step;
    QProgressBar *m_bar;
    Figures *m_ofSluice;
    Figures *m_ofDom;
    ChartView *m_chart;
    QPushButton *m_save;
    QWidget *m_results = nullptr;
    EmptyState *m_empty;
};

} // namespace sluice::ui
