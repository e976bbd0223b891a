#include "widgets/busy_bar.h"

#include "widgets/parts.h"

#include <QProgressBar>

namespace sluice::ui {

BusyBar::BusyBar(Task &task, const QString &activity, const char *cancelName)
    : m_task(task)
    , m_activity(activity)
    , m_text(makeLabel({}, "quiet"))
    , m_bar(makeProgressBar(activity))
{
    QPushButton *cancel = makeButton(tr("Cancel"), cancelName, "link");
    QBoxLayout *layout = row({m_text, stretched(m_bar), cancel});
    setLayout(layout);
    hide();
    connect(cancel, &QPushButton::clicked, this, [this] {
        m_task.cancel();
        emit cancelled();
    });
    connect(&m_poll, &QTimer::timeout, this, &BusyBar::showProgress);
    connect(&task, &Task::runningChanged, this, [this] {
        if (m_task.isRunning())
            return m_poll.start(std::chrono::milliseconds(200));
        m_poll.stop();
        hide();
    });
}

void BusyBar::showProgress()
{
    const Progress &progress = m_task.progress();
    const bool waits = progress.phase == Phase::WaitingForDatabase || progress.phase == Phase::WaitingForLoad;
    m_text->setText(waits ? tr("Waiting for the database…") : m_activity);
    showFraction(*m_bar, progress.fraction);
    show();
}

QProgressBar *makeProgressBar(const QString &accessibleName)
{
    auto *bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(accessibleName);
    return bar;
}

void showFraction(QProgressBar &bar, double fraction)
{
    constexpr int steps = 1000;
    bar.setMaximum(fraction < 0 ? 0 : steps);
    bar.setValue(static_cast<int>(std::max(0.0, fraction) * steps));
}

} // namespace sluice::ui
