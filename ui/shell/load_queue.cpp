#include "shell/load_queue.h"

#include <QDir>

using namespace std::chrono_literals;

namespace sluice::ui {

QString nameOfSources(const QStringList &sources)
{
    const QString first = QFileInfo(QDir::cleanPath(sources.value(0))).fileName();
    return sources.size() > 1 ? LoadQueue::tr("%1 and %2 more").arg(first, formatCount(sources.size() - 1)) : first;
}

LoadQueue::LoadQueue()
{
    m_poll.setInterval(10ms);
    m_redraw.setInterval(250ms); // Drawing takes its time from the load.
    connect(&m_poll, &QTimer::timeout, this, &LoadQueue::poll);
    connect(&m_redraw, &QTimer::timeout, this, &LoadQueue::progressed);
}

void LoadQueue::add(const LoadOptions &options)
{
    LoadOptions one = options;
    one.waitSeconds = Database::untilCancelled; // The window says what it waits for, and has a Cancel button.
    const QStringList sources = options.sources;
    if (!isBusy()) {
        m_items.clear();
        m_current = 0;
    }
    for (const QString &source : sources) {
        one.sources = QStringList{source};
        m_items.push_back({one});
    }
    if (!isBusy() && !m_items.empty())
        startCurrent();
    emit changed();
}

void LoadQueue::startCurrent()
{
    m_job = std::make_unique<LoadJob>(m_items.at(static_cast<size_t>(m_current)).options);
    m_job->setPaused(m_isPaused);
    m_poll.start();
    m_redraw.start();
}

void LoadQueue::poll()
{
    if (!m_job->waitFor(0ms))
        return;
    const int ended = m_current;
    // A folder with chunks in it gives a load for each source that they came from.
    Item item = m_items.at(static_cast<size_t>(ended));
    const Report report = std::exchange(m_job, nullptr)->report();
    m_items.erase(m_items.begin() + ended);
    for (const LoadReport &load : report.loads) {
        item.report.emplace(report).loads = {load};
        m_items.insert(m_items.begin() + m_current++, item);
    }
    m_isCancelling = false;
    if (m_current < std::ssize(m_items)) {
        startCurrent();
    } else {
        m_poll.stop();
        m_redraw.stop();
        m_isPaused = false;
    }
    if (report.loads.size() > 1)
        emit changed();
    emit itemEnded(ended);
    if (isBusy())
        return;
    Report all;
    for (const Item &item : m_items) {
        if (item.report)
            all.loads.insert(all.loads.end(), item.report->loads.begin(), item.report->loads.end());
    }
    emit finished(all.exitStatus());
}

void LoadQueue::setPaused(bool paused)
{
    if (!isBusy())
        return;
    m_job->setPaused(m_isPaused = paused);
    emit progressed();
}

void LoadQueue::cancelCurrent()
{
    if (!isBusy())
        return;
    m_job->cancel();
    m_isCancelling = true;
    m_isPaused = false;
    emit progressed();
}

void LoadQueue::cancelAll()
{
    if (!isBusy())
        return;
    m_items.erase(m_items.begin() + m_current + 1, m_items.end());
    cancelCurrent();
    emit changed();
}

void LoadQueue::removeWaiting(int index)
{
    if (index <= m_current || index >= std::ssize(m_items))
        return;
    m_items.erase(m_items.begin() + index);
    emit changed();
}

} // namespace sluice::ui
