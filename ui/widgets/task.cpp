#include "widgets/task.h"

#include "job/load_job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace sluice::ui {
namespace {

/// Tasks mostly wait, and a long one must never keep a page of rows in the queue.
QThreadPool *pool()
{
    constexpr int mostThreads = 64;
    QThreadPool::globalInstance()->setMaxThreadCount(mostThreads);
    return QThreadPool::globalInstance();
}

QList<const Task *> allTasks;

} // namespace

Task::Task(QString loss)
    : m_loss(std::move(loss))
{
    allTasks << this;
}

QStringList Task::losses()
{
    QStringList losses;
    for (const Task *task : std::as_const(allTasks)) {
        if (task->isRunning() && !task->m_loss.isEmpty())
            losses << task->m_loss;
    }
    return losses;
}

Task::~Task()
{
    allTasks.removeOne(this);
    if (m_progress)
        m_progress->cancelRequested = true;
}

void Task::cancel()
{
    if (!m_progress)
        return;
    std::exchange(m_progress, nullptr)->cancelRequested = true;
    emit runningChanged();
}

void Task::run(std::function<std::function<void()>(Progress &)> work, Failed failed)
{
    using Continuation = std::function<void()>;
    if (m_progress)
        m_progress->cancelRequested = true;
    m_progress = std::make_shared<Progress>();
    auto *watcher = new QFutureWatcher<Continuation>(this);
    connect(watcher, &QFutureWatcherBase::finished, this,
            [this, watcher, progress = m_progress, failed = std::move(failed)] {
                watcher->deleteLater();
                if (progress != m_progress)
                    return;
                m_progress.reset();
                emit runningChanged();
                try {
                    watcher->result()();
                } catch (const Failure &failure) {
                    failed(failure);
                } catch (const std::exception &unexpected) {
                    failed(Failure(QString::fromUtf8(unexpected.what())));
                }
            });
    watcher->setFuture(QtConcurrent::run(pool(), [work = std::move(work), progress = m_progress]() -> Continuation {
        const Wording wording(Wording::User);
        try {
            return work(*progress);
        } catch (...) {
            return [thrown = std::current_exception()] { std::rethrow_exception(thrown); };
        }
    }));
    emit runningChanged();
}

void discard(std::unique_ptr<LoadJob> job)
{
    if (!job)
        return;
    job->cancel();
    pool()->start([ending = job.release()] { delete ending; });
}

} // namespace sluice::ui
