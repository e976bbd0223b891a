#pragma once

#include "base/failure.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <optional>

namespace sluice {

enum class Phase {
    Starting,
    Hashing,
    WaitingForLoad,
    WaitingForDatabase,
    Reconnecting,
    Resuming,
    Splitting,
    Loading,
    Paused,
    Finishing,
    FilingAway,
    Finished
};

enum class Stage { Hash, Source, Cut, Read, Write, Commit };
inline constexpr std::array stageNames{"hash", "source", "cut", "read", "write", "commit"};

/// What the threads of a job share with whoever watches it.
struct Progress {
    std::atomic<Phase> phase = Phase::Starting;
    std::atomic<qint64> sourceBytes = 0; ///< Of the source in hand, as it is stored; 0 where that is not known.
    std::atomic<qint64> sourceBytesRead = 0;
    std::atomic<qint64> textBytes = 0;
    std::atomic<qint64> records = 0;
    std::atomic<qint64> recordsRead = 0; ///< Without those that a resumed load starts with.
    std::atomic<qint64> rejects = 0;
    std::array<std::atomic<qint64>, stageNames.size()> stageNanoseconds{};
    std::atomic<qint64> pausedNanoseconds = 0;
    std::atomic<double> fraction = -1; ///< Of work that is not a load; negative while it is not known.
    std::atomic<bool> cancelRequested = false;
    std::atomic<bool> pauseRequested = false;
    std::atomic<bool> commitWanted = false; ///< By the writer, of the cutter, which alone knows where to resume.

    std::optional<double> shareOfSourceRead() const
    {
        const auto total = static_cast<double>(sourceBytes);
        return total > 0 ? std::optional(std::min(1.0, static_cast<double>(sourceBytesRead) / total)) : std::nullopt;
    }

    void throwIfCancelled() const
    {
        if (cancelRequested)
            throw Cancelled{};
    }
};

/// Books the time of a scope to a stage, less that of the timers inside it on the same thread.
class StageTimer {
public:
    StageTimer(Progress &progress, Stage stage)
        : StageTimer(progress.stageNanoseconds.at(static_cast<size_t>(stage)))
    {
    }

    explicit StageTimer(std::atomic<qint64> &totalNanoseconds)
        : m_total(totalNanoseconds)
        , m_outer(std::exchange(s_innermost, this))
    {
    }

    ~StageTimer()
    {
        const qint64 spent = std::chrono::nanoseconds(Clock::now() - m_start).count();
        m_total += spent - m_spentInside;
        if (m_outer)
            m_outer->m_spentInside += spent;
        s_innermost = m_outer;
    }

    Q_DISABLE_COPY_MOVE(StageTimer)

private:
    using Clock = std::chrono::steady_clock;
    static inline thread_local StageTimer *s_innermost = nullptr;

    std::atomic<qint64> &m_total;
    StageTimer *m_outer;
    Clock::time_point m_start = Clock::now();
    qint64 m_spentInside = 0;
};

} // namespace sluice
