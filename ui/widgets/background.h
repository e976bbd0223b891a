#pragma once

#include "base/failure.h"
#include "job/load_job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace sluice::ui {

/// Runs `work` on another thread. Then, if `context` is still there, calls `done` with its result or `failed` with why.
template <typename Work, typename Done>
void inBackground(QObject *context, Work work, Done done, std::function<void(const QString &)> failed)
{
    using Outcome = std::pair<std::optional<std::invoke_result_t<Work>>, QString>;
    auto *watcher = new QFutureWatcher<Outcome>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done, failed = std::move(failed)] {
        watcher->deleteLater();
        const Outcome outcome = watcher->result();
        if (outcome.first)
            done(*outcome.first);
        else
            failed(outcome.second);
    });
    watcher->setFuture(QtConcurrent::run([work]() -> Outcome {
        try {
            return {work(), {}};
        } catch (const Failure &failure) {
            return {std::nullopt, failure.describe()};
        }
    }));
}

/// Ending a job waits for its threads, which the window must not do.
inline void discard(std::unique_ptr<LoadJob> job)
{
    if (!job)
        return;
    job->cancel();
    QThreadPool::globalInstance()->start([ending = job.release()] { delete ending; });
}

} // namespace sluice::ui
