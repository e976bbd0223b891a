#include "job/recorder.h"

#include "base/platform.h"

#include <condition_variable>

namespace sluice {
namespace {

constexpr std::chrono::milliseconds interval{25};
constexpr size_t samplesInSpeed = 10;

} // namespace

Recorder::Recorder(const Progress &progress)
    : m_progress(progress)
{
    m_clock.start();
    m_sampler = std::jthread([this](const std::stop_token &stop) {
        std::condition_variable_any stopped;
        std::unique_lock lock(m_mutex);
        while (!stopped.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
            if (m_progress.phase == Phase::Finished)
                return;
            if (m_progress.phase != Phase::Paused)
                sample();
        }
    });
}

double Recorder::seconds() const
{
    return static_cast<double>(m_clock.nsecsElapsed() - m_progress.pausedNanoseconds) / 1e9;
}

Recorder::Counters Recorder::counters() const
{
    Counters now{seconds(), m_progress.textBytes, m_progress.recordsRead};
    std::copy(m_progress.stageNanoseconds.begin(), m_progress.stageNanoseconds.end(), now.stageNanoseconds.begin());
    return now;
}

void Recorder::restart()
{
    const std::lock_guard lock(m_mutex);
    m_start = counters();
    m_recent.clear();
    m_run = {};
    sample();
}

void Recorder::sample()
{
    const Counters now = counters();
    m_recent.push_back(now);
    if (m_recent.size() > samplesInSpeed)
        m_recent.pop_front();
    const double span = now.seconds - m_recent.front().seconds;
    const auto recentRecords = static_cast<double>(now.recordsRead - m_recent.front().recordsRead);

    const double at = m_run.seconds = std::max(m_run.seconds, now.seconds - m_start.seconds);
    m_run.memory.add(at, static_cast<double>(platform::residentBytes()));
    m_run.textRead.add(at, static_cast<double>(now.textBytes - m_start.textBytes));
    m_run.records.add(at, static_cast<double>(now.recordsRead - m_start.recordsRead));
    m_run.recordsPerSecond.add(at, span > 0 ? recentRecords / span : 0);
    for (size_t stage = 0; stage < stageNames.size(); ++stage)
        m_run.stageSeconds[stage] =
            static_cast<double>(now.stageNanoseconds[stage] - m_start.stageNanoseconds[stage]) / 1e9;
}

void Recorder::peek(Run &run) const
{
    const std::lock_guard lock(m_mutex);
    run.seconds = m_run.seconds;
    run.stageSeconds = m_run.stageSeconds;
    run.memory = m_run.memory;
    run.textRead = m_run.textRead;
    run.records = m_run.records;
    run.recordsPerSecond = m_run.recordsPerSecond;
}

void Recorder::fill(Run &run)
{
    {
        const std::lock_guard lock(m_mutex);
        sample();
    }
    peek(run);
}

} // namespace sluice
