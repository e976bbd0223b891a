#pragma once

#include "widgets/task.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace sluice::ui {

/// Shows how a task stands, with a button to cancel it. It appears only once the task has taken a noticeable time.
class BusyBar : public QWidget {
    Q_OBJECT

public:
    BusyBar(Task &task, const QString &activity, const char *cancelName);

    void setActivity(const QString &activity) { m_activity = activity; }

signals:
    void cancelled();

private:
    void showProgress();

    Task &m_task;
    QString m_activity;
    QLabel *m_text;
    QProgressBar *m_bar;
    QTimer m_poll;
};

/// A thin bar for a fraction from 0 to 1, which moves by itself where that is negative.
QProgressBar *makeProgressBar(const QString &accessibleName);
void showFraction(QProgressBar &bar, double fraction);

} // namespace sluice::ui
