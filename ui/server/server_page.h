#pragma once

#include "serve/server.h"
#include "shell/page.h"
#include "widgets/task.h"

#include <QDeadlineTimer>

class QCheckBox;
class QLineEdit;

namespace sluice::ui {

class Figures;
class RunCharts;

/// Switches uploads and the watched folder on and off, and shows what arrives.
class ServerPage : public Page {
    Q_OBJECT

public:
    explicit ServerPage(Workbench &bench);

protected:
    void refresh() override;

private:
    QWidget *makeRunningView();
    QWidget *makeSettings();
    void split();
    void start();
    void stop();
    void poll();
    void showArrivals(const std::vector<Arrival> &arrivals);
    void showCharts();
    void countFiles();

    std::shared_ptr<Server> m_server;
    QString m_configFile;
    std::vector<Arrival> m_arrivals;
    QString m_chosen; ///< Empty: whichever came last.
    QString m_charted;
    qint64 m_ended = 0;
    Task m_switching;
    Task m_splitting{tr("A split is under way, and will leave no files.")};
    Task m_counting;
    QDeadlineTimer m_nextCount;
    Task m_charting;
    QTimer m_poll;

    QLabel *m_subtitle;
    QCheckBox *m_takesUploads;
    QLineEdit *m_port;
    QCheckBox *m_watches;
    QLineEdit *m_watched;
    QCheckBox *m_staged;
    QCheckBox *m_runsRecipe;
    QLineEdit *m_recipe;
    QPushButton *m_configure;
    QWidget *m_settings = nullptr;
    QPushButton *m_switch;
    QLineEdit *m_curl;
    QWidget *m_curlLine = nullptr;
    Figures *m_folders;
    QTableWidget *m_list;
    RunCharts *m_charts;
    EmptyState *m_noCharts;
    QWidget *m_running = nullptr;
    EmptyState *m_empty;
};

} // namespace sluice::ui
