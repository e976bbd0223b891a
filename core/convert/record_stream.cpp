#include "convert/record_stream.h"

namespace sluice {
namespace {

constexpr size_t batchesAhead = 3;

} // namespace

RecordStream::RecordStream(const LoadOptions &options, LoadReport &report, Progress &progress)
    : m_options(options)
    , m_progress(progress)
    , m_input(openInput(options.sources.value(0), options, passwordsFrom(options.askPassword), m_reading, true))
    , m_feed(*m_input, options, {.holdsRecordsWhole = true}, m_reading)
    , m_tally(report)
    , m_paths(m_feed.paths())
    , m_thread([this] { readAhead(); })
{
    report.load.source = m_input->displayName();
    progress.sourceBytes = m_input->size();
}

RecordStream::~RecordStream()
{
    const std::lock_guard lock(m_mutex);
    m_reading.cancelRequested = true;
    m_changed.notify_all();
}

void RecordStream::readAhead()
{
    std::exception_ptr failure;
    try {
        const Pipeline::Reader read = m_feed.makeReader(BlockReader::Profiling::Off);
        Block block;
        for (auto batch = std::make_unique<Batch>(); m_feed.cutter().next(block); m_reading.throwIfCancelled()) {
            read(block, *batch);
            std::unique_lock lock(m_mutex);
            m_isOneFile = m_feed.source().isOneFile();
            m_ready.push_back(std::move(batch));
            m_changed.notify_all();
            m_changed.wait(lock, [this] { return m_ready.size() < batchesAhead || m_reading.cancelRequested; });
            if (m_spare.empty())
                m_spare.push_back(std::make_unique<Batch>());
            batch = std::move(m_spare.back());
            m_spare.pop_back();
        }
        m_input->throwIfChanged();
    } catch (...) {
        failure = std::current_exception();
    }
    const std::lock_guard lock(m_mutex);
    m_failure = failure;
    m_hasEnded = true;
    m_changed.notify_all();
}

bool RecordStream::nextBatch()
{
    using namespace std::chrono_literals;
    m_progress.throwIfCancelled();
    std::unique_lock lock(m_mutex);
    while (!m_changed.wait_for(lock, 20ms, [this] { return !m_ready.empty() || m_hasEnded; })) {
        lock.unlock();
        m_progress.throwIfCancelled();
        if (m_beforeWaiting)
            m_beforeWaiting();
        lock.lock();
    }
    if (m_ready.empty()) {
        if (m_failure)
            std::rethrow_exception(m_failure);
        m_tally.requireSomething(m_feed.cutter().plan(), m_options);
        return false;
    }
    m_spare.push_back(std::exchange(m_batch, std::move(m_ready.front())));
    m_ready.pop_front();
    m_changed.notify_all();
    const bool isOneFile = m_isOneFile;
    lock.unlock();

    const EntryState &entry = m_batch->news.entries.front();
    if (entry.status == EntryState::Status::Failed && entry.continued) // What has been written cannot be taken back.
        throw BadInput(entry.reason, {m_input->displayName(), entry.name, entry.line});
    if (isOneFile && !m_headings && entry.layout["format"] == QLatin1String("csv"))
        m_headings = entry.layout["fields"].toVariant().toStringList();
    m_progress.sourceBytesRead = m_reading.sourceBytesRead.load();
    m_tally.add(*m_batch, m_progress);
    m_paths.follow(*m_batch);
    m_at = 0;
    return true;
}

void RecordStream::start()
{
    nextBatch();
}

const Record *RecordStream::next()
{
    do {
        for (const std::span<const Cell> cells = m_batch->cells; m_at < cells.size();) {
            const Cell &cell = cells[m_at++];
            m_hasValuesOutside |= cell.kind == Cell::TextElement
                                  || (cell.kind == Cell::Attribute && m_paths[cell.path].label.uri.empty());
            if (cell.kind != Cell::Record)
                continue;
            if (m_kinds.empty() || *m_kinds.begin() != cell.path)
                m_kinds.insert(cell.path);
            const size_t first = std::exchange(m_at, m_paths.endOf(cells, m_at));
            m_record = {cells.subspan(first, m_at - first), m_batch->texts.data(), m_batch->attributes.data()};
            return &m_record;
        }
    } while (nextBatch());
    return nullptr;
}

QStringList RecordStream::notes() const
{
    QStringList kinds;
    for (const PathId kind : m_kinds)
        kinds << toQString(m_paths[kind].label.name);
    QStringList notes;
    if (kinds.size() > 1)
        notes << Tr::tr("Records of several kinds were written together: %1. --record picks one.")
                     .arg(kinds.mid(0, 10).join(", "));
    if (m_hasValuesOutside)
        notes << Tr::tr("Values that stand outside the records were not written. A load keeps those too.");
    return notes;
}

} // namespace sluice
