#pragma once

#include "job/load_job.h"

#include <QTimer>
#include <QWidget>

#include <deque>

class QLabel;
class QProgressBar;
class QPushButton;

namespace sluice::ui {

class Banner;
class LiveChart;
class ResultPanel;

/// Watches one job, and then shows its result under the charts.
class LoadPage : public QWidget {
    Q_OBJECT

public:
    LoadPage();

    void start(const LoadOptions &options);
    bool isRunning() const { return m_poll.isActive(); }
    void cancel();

signals:
    void finished(const sluice::Report &report);
    void restarted();
    void anotherWanted();

private:
    enum Figure { Found, Loaded, Rejected, Xml, Time, FigureCount };

    QWidget *makeFigures();
    void poll();
    double sample(const Snapshot &now);
    void showFigures(qint64 loaded, qint64 rejected, qint64 xmlBytes, double seconds);
    void showResult(const Report &report);
    void tellOf(const Report &report);

    LoadOptions m_options;
    std::unique_ptr<LoadJob> m_job;
    QTimer m_poll;
    int m_polls = 0;
    std::deque<Snapshot> m_recent; ///< The speed is taken over these, since records arrive a block at a time.
    qint64 m_loadWithRejects = 0;

    QLabel *m_title;
    QLabel *m_subtitle;
    QPushButton *m_cancel;
    QPushButton *m_retry;
    QPushButton *m_export;
    QPushButton *m_another;
    QProgressBar *m_bar;
    Banner *m_banner;
    std::array<QLabel *, FigureCount> m_figures{};
    LiveChart *m_memory;
    LiveChart *m_speed;
    ResultPanel *m_result;
};

} // namespace sluice::ui
