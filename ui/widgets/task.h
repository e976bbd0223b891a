#pragma once

#include "base/progress.h"

#include <QObject>

#include <functional>
#include <memory>

namespace sluice {
class LoadJob;
}

namespace sluice::ui {

/// Work off the window's thread, one piece at a time: a new start cancels the one before, whose result is dropped.
class Task : public QObject {
    Q_OBJECT

public:
    using Failed = std::function<void(const Failure &)>;

    /// `loss` says what closing the window would cut short, if that is worth a question.
    explicit Task(QString loss = {});
    ~Task() override;

    /// Of all the tasks that run.
    static QStringList losses();

    /// `work` takes a Progress, and must hold copies of all that it uses. `done` and `failed` run on this thread.
    template <typename Work, typename Done>
    void start(Work work, Done done, const Failed &failed)
    {
        run(
            [work, done](Progress &progress) -> std::function<void()> {
                return [done, result = work(progress)] { done(result); };
            },
            failed);
    }

    void cancel();
    bool isRunning() const { return m_progress != nullptr; }
    /// Only while it runs.
    const Progress &progress() const { return *m_progress; }

signals:
    void runningChanged();

private:
    void run(std::function<std::function<void()>(Progress &)> work, Failed failed);

    QString m_loss;
    std::shared_ptr<Progress> m_progress;
};

/// Ending a job waits for its threads, which the window must not do.
void discard(std::unique_ptr<LoadJob> job);

} // namespace sluice::ui
