#pragma once

#include "convert/record.h"
#include "job/feed.h"
#include "job/tally.h"

#include <condition_variable>
#include <thread>

namespace sluice {

/// The records of a source, one at a time. Another thread reads a little ahead, and stops when the stream goes.
class RecordStream {
public:
    /// `report` counts what has been read.
    RecordStream(const LoadOptions &options, LoadReport &report, Progress &progress);
    ~RecordStream();
    Q_DISABLE_COPY_MOVE(RecordStream)

    /// Waits for the first batch.
    void start();
    /// Valid until the next call. Throws Failure or Cancelled.
    const Record *next();
    /// It is called whenever the next record is not there yet.
    void setBeforeWaiting(std::function<void()> call) { m_beforeWaiting = std::move(call); }

    const Paths &paths() const { return m_paths; }
    /// Where the source is one CSV file, and so no other field can come.
    const std::optional<QStringList> &headings() const { return m_headings; }
    /// On what the records leave out or mix.
    QStringList notes() const;

private:
    void readAhead();
    bool nextBatch();

    const LoadOptions &m_options;
    Progress &m_progress;
    Progress m_reading;
    std::unique_ptr<Input> m_input;
    Feed m_feed;
    Tally m_tally;
    Paths m_paths;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::unique_ptr<Batch>> m_ready;
    std::vector<std::unique_ptr<Batch>> m_spare;
    bool m_hasEnded = false;
    bool m_isOneFile = false;
    std::exception_ptr m_failure;

    std::unique_ptr<Batch> m_batch = std::make_unique<Batch>();
    size_t m_at = 0;
    Record m_record;
    std::function<void()> m_beforeWaiting;
    std::optional<QStringList> m_headings;
    std::set<PathId> m_kinds;
    bool m_hasValuesOutside = false;
    std::jthread m_thread;
};

} // namespace sluice
