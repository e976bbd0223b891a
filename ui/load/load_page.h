#pragma once

#include "shell/page.h"
#include "widgets/task.h"

class QProgressBar;

namespace sluice::ui {

class Figures;
class QueuePanel;
class ResultTabs;

/// Watches the load that runs, and shows the result of one that has ended, now or long ago.
class LoadPage : public Page {
    Q_OBJECT

public:
    explicit LoadPage(Workbench &bench);

    void reopen(qint64 load);

protected:
    void refresh() override;

private:
    void connectButtons();
    void showItem(int index);
    void showOnly(const QList<QWidget *> &parts);
    void showProgress();
    void showReport(const Report &report);
    void tellOf(const LoadReport &report);
    void reconcile();
    void retry();
    const LoadReport &shown() const { return m_report.loads.at(0); }

    int m_index = -1; ///< In the queue; negative for a load that was reopened.
    Report m_report;
    Task m_reading;
    Task m_checking;
    Task m_saving{tr("A report is being saved.")};

    QueuePanel *m_queue;
    QLabel *m_title;
    QLabel *m_subtitle;
    QPushButton *m_pause;
    QPushButton *m_cancel;
    QPushButton *m_unqueue;
    QPushButton *m_retry;
    QPushButton *m_rejects;
    QPushButton *m_save;
    QPushButton *m_browse;
    QProgressBar *m_bar;
    Banner *m_verdict;
    Figures *m_figures;
    ResultTabs *m_tabs;
    EmptyState *m_empty;
};

} // namespace sluice::ui
