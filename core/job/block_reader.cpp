#include "job/block_reader.h"

namespace sluice {

BlockReader::BlockReader(PathTable &paths, ReaderChoice choice, const Limits &limits, Profiling profiling)
    : m_profiling(profiling)
    , m_shredder(limits.depth)
    , m_xml(paths, m_shredder, choice, limits)
    , m_csv(paths, m_shredder)
    , m_json(paths, m_shredder)
{
}

SectionReader &BlockReader::readerFor(const Section &section)
{
    if (section.layout.isEmpty())
        return m_xml;
    return section.layout["format"] == QLatin1String("csv") ? static_cast<SectionReader &>(m_csv) : m_json;
}

void BlockReader::read(const Block &block, Batch &batch)
{
    m_shredder.begin(batch);
    batch.news = block.news;
    batch.inputBytes = block.inputBytes;

    Shredder::Savepoint entryStart{};
    for (const Section &section : block.sections) {
        if (&section == &block.sections.front() || (&section - 1)->entry != section.entry)
            entryStart = m_shredder.savepoint();
        readerFor(section).read(block, section, batch);

        // A correction loads whole or not at all, so that its reject is either resolved or still open.
        EntryState &entry = batch.news.entries[section.entry];
        if (entry.corrects > 0 && !batch.rejects.empty() && entry.status != EntryState::Status::Failed) {
            entry.status = EntryState::Status::Failed;
            entry.reason = batch.rejects.front().reason;
            entry.line = batch.rejects.front().line;
        }
        if (entry.corrects > 0 && entry.status == EntryState::Status::Failed) {
            batch.rejects.clear();
            m_shredder.rollBack(entryStart);
        }
    }
    if (m_profiling == Profiling::On)
        m_shredder.profile();
    else
        batch.records = std::count_if(batch.cells.begin(), batch.cells.end(),
                                      [](const Cell &cell) { return cell.kind == Cell::Record; });
}

} // namespace sluice
