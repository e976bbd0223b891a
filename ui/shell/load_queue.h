#pragma once

#include "job/load_job.h"

#include <QObject>
#include <QTimer>

namespace sluice::ui {

/// Loads sources one at a time, in the order in which they came. It keeps those that have ended until a new round.
class LoadQueue : public QObject {
    Q_OBJECT

public:
    struct Item {
        LoadOptions options; ///< With one source.
        std::optional<Report> report{};
    };

    LoadQueue();

    void add(const LoadOptions &options);
    const std::vector<Item> &items() const { return m_items; }
    bool isBusy() const { return m_job != nullptr; }
    /// Of the item that runs. Those before it have ended, and those after it wait.
    int current() const { return m_current; }
    int waiting() const { return isBusy() ? static_cast<int>(m_items.size()) - m_current - 1 : 0; }
    /// Only while it is busy.
    const LoadJob &job() const { return *m_job; }

    bool isPaused() const { return m_isPaused; }
    bool isCancelling() const { return m_isCancelling; }
    void setPaused(bool paused);
    void cancelCurrent();
    void cancelAll();
    void removeWaiting(int index);

signals:
    /// Items came, went or began.
    void changed();
    /// A few times a second, while it is busy.
    void progressed();
    void itemEnded(int index);
    /// With the exit status of sluice-cli for the whole round.
    void finished(int exitStatus);

private:
    void startCurrent();
    void poll();

    std::vector<Item> m_items;
    int m_current = 0;
    std::unique_ptr<LoadJob> m_job;
    bool m_isPaused = false;
    bool m_isCancelling = false;
    QTimer m_poll;
    QTimer m_redraw;
};

/// "books.zip", or "books.zip and 2 more".
QString nameOfSources(const QStringList &sources);

} // namespace sluice::ui
