#pragma once

#include "serve/server.h"
#include "shell/page.h"
#include "widgets/task.h"

class QLineEdit;

namespace sluice::ui {

class Figures;
class RunCharts;

/// Switches the HTTP server on and off, and shows what arrives.
class ServerPage : public Page {
    Q_OBJECT

public:
    explicit ServerPage(Workbench &bench);

protected:
    void refresh() override;

private:
    QWidget *makeRunningView();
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
    Task m_counting;
    Task m_charting;
    QTimer m_poll;

    QLabel *m_subtitle;
    QLineEdit *m_port;
    QPushButton *m_configure;
    QWidget *m_settings = nullptr;
    QPushButton *m_switch;
    QLineEdit *m_curl;
    Figures *m_folders;
    QTableWidget *m_list;
    RunCharts *m_charts;
    EmptyState *m_noCharts;
    QWidget *m_running = nullptr;
    EmptyState *m_empty;
};

} // namespace sluice::ui
