#include "job/feed.h"

#include "store/address.h"

#include <QThread>

namespace sluice {
namespace {

constexpr qint64 blocksInQueue = 8;

std::vector<PathPattern> patterns(const QStringList &typed)
{
    return {typed.begin(), typed.end()};
}

/// Each block costs a server several round trips, in which it has nothing to do.
qint64 blockBytesFor(const LoadOptions &options)
{
    return options.blockBytes * (isPostgresAddress(options.database) ? 4 : 1);
}

} // namespace

Feed::Feed(Input &input, const LoadOptions &options, Extras extras, Progress &progress)
    : m_options(options)
    , m_progress(progress)
    , m_keepsBlocks(extras.keepsBlocks)
    , m_surroundings(input, options.dtdFolder)
    , m_source(input.open())
    , m_cutter(
          [this, nextEntry = extras.nextEntry]() -> std::optional<CutterEntry> {
              if (nextEntry)
                  return nextEntry(*m_source);
              std::optional<Entry> entry = m_source->next();
              while (entry && !m_options.part.takes(entry->number))
                  entry = m_source->next();
              return entry ? std::optional(CutterEntry{std::move(*entry)}) : std::nullopt;
          },
          settingsFor(extras), extras.knownLayouts, progress)
    , m_paths(options.limits.paths, patterns(options.skips))
{
}

CutSettings Feed::settingsFor(Extras &extras)
{
    const PlanHints hints{
        patterns(m_options.records), patterns(m_options.skips), std::move(extras.knownRoles),
        [this](std::string_view root) { return m_options.areChunks || m_surroundings.hasSeveralDocuments(root); }};
    return {m_options.limits,
            static_cast<size_t>(blockBytesFor(m_options)),
            hints,
            m_options.schemaFile,
            [this](const QString &entry, const QString &name) { return m_surroundings.dtdFile(entry, name); },
            extras.holdsRecordsWhole,
            m_options.text};
}

Pipeline::Reader Feed::makeReader(BlockReader::Profiling profiling)
{
    return [reader = std::make_shared<BlockReader>(m_paths, m_options.reader, m_options.limits, profiling)](
               Block &block, Batch &batch) { reader->read(block, batch); };
}

void Feed::run(std::function<bool(Block &)> cut, std::function<void(Batch &)> write)
{
    // Cutting and writing each take one thread at a time, so more than a few only cost memory.
    const int threads = m_options.threads > 0 ? m_options.threads : std::clamp(QThread::idealThreadCount(), 2, 4);
    const auto makeKeepingReader = [this]() -> Pipeline::Reader {
        return [this, read = makeReader(BlockReader::Profiling::On)](Block &block, Batch &batch) {
            read(block, batch);
            if (m_keepsBlocks)
                std::swap(block, *(batch.block ? batch.block : batch.block = std::make_shared<Block>()));
        };
    };
    const Pipeline pipeline{std::move(cut), makeKeepingReader, std::move(write)};
    pipeline.run(threads, std::max(blocksInQueue * m_options.blockBytes, 4 * blockBytesFor(m_options)), m_progress);
}

std::unique_ptr<Input> openInput(const QString &source, const LoadOptions &options, PasswordSource password,
                                 Progress &progress, bool isEager)
{
    return std::make_unique<Input>(
        source, Folder::Options{options.database, options.areChunks, options.isInChunkSet},
        Source::Options{options.limits, std::move(password), {}, options.fileName, options.text.format, isEager},
        progress);
}

} // namespace sluice
