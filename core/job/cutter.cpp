#include "job/cutter.h"

#include "text/decoder.h"

namespace sluice {

Cutter::Cutter(Entries entries, CutSettings settings, const QJsonArray &knownLayouts, Progress &progress)
    : m_entries(std::move(entries))
    , m_progress(progress)
    , m_context{std::move(settings), progress}
{
    for (const QJsonValue layout : knownLayouts)
        m_context.tables.learn(layout.toObject());
}

void Cutter::fail(const BadInput &failure)
{
    m_entry->status = EntryState::Status::Failed;
    m_entry->reason = failure.cause();
    m_entry->line = failure.place().line;
}

void Cutter::startCutting(CutterEntry next)
{
    Entry &entry = next.entry;
    m_entry = {.number = entry.number,
               .name = entry.name,
               .reason = entry.reason,
               .corrects = next.corrects,
               .fileHash = entry.fileHash,
               .correction = next.correction};
    if (entry.kind != Entry::Kind::Data) {
        m_entry->status = entry.kind == Entry::Kind::Failed ? EntryState::Status::Failed : EntryState::Status::Skipped;
        return;
    }
    const std::string_view head = entry.stream->head();
    const std::string encoding = next.corrects > 0 ? std::string(utf8Name)
                                 : entry.format == Format::Xml
                                     ? encodingOf(head)
                                     : encodingOfText(head, m_context.settings.text.encoding.toStdString());
    m_pieces = std::array<EntryCutter *, 3>{&m_xml, &m_csv, &m_json}.at(static_cast<size_t>(entry.format));
    m_pieces->open(entry.name, decodeToUtf8(std::move(entry.stream), encoding), encoding);
    if (next.corrects > 0)
        m_pieces->enter(next.context, next.parentRow);
}

bool Cutter::openNextEntry()
{
    m_progress.throwIfCancelled();
    const StageTimer timer(m_progress, Stage::Source);
    std::optional<CutterEntry> next = m_entries();
    if (!next)
        return false;
    m_entryIsSmall = true;
    try {
        startCutting(std::move(*next));
        m_entryIsSmall =
            m_entry->status != EntryState::Status::Open || m_entry->corrects > 0 || m_pieces->fitsInOneBlock();
    } catch (const BadInput &failure) {
        fail(failure);
    }
    return true;
}

void Cutter::cutEntry(Block &block)
{
    block.news.entries.push_back(*m_entry);
    const auto before = std::tuple(block.text.size(), block.pieces.size(), block.sections.size());
    try {
        if (m_entry->status == EntryState::Status::Open) {
            if (m_pieces->cutInto(block, m_entryIsSmall))
                m_entry->status = EntryState::Status::Done;
            m_pieces->describe(*m_entry);
        }
    } catch (const BadInput &failure) {
        fail(failure);
        block.text.resize(std::get<0>(before));
        block.pieces.resize(std::get<1>(before));
        block.sections.resize(std::get<2>(before));
    }
    block.news.entries.back() = *m_entry;
    m_entry->continued = true;
    if (m_entry->status != EntryState::Status::Open) {
        m_entriesDone = m_entry->number;
        m_lastEntryDone = m_entry->name;
        m_entry.reset();
    }
}

bool Cutter::next(Block &block)
{
    const StageTimer timer(m_progress, Stage::Cut);
    block.clear();
    do {
        // An entry that can fail after some of it has been written starts a block, so that it can be taken back alone.
        if ((!m_entry && !openNextEntry()) || (!m_entryIsSmall && !block.news.entries.empty()))
            break;
        cutEntry(block);
    } while (!m_entry && block.weight() < static_cast<qint64>(m_context.settings.blockBytes));

    return !block.news.entries.empty();
}

void Cutter::leaveEntry()
{
    if (m_entry && m_entry->continued)
        m_entry.reset();
}

QJsonObject Cutter::resumePoint()
{
    QJsonObject point{{"entries_done", m_entriesDone},
                      {"last_entry", m_lastEntryDone},
                      {"plan", m_context.plan.toJson()},
                      {"tables", m_context.tables.toJson()}};
    if (m_entry && m_entry->continued)
        point["position"] = m_pieces->position();
    return point;
}

void Cutter::resume(const QJsonObject &resumePoint)
{
    const StageTimer timer(m_progress, Stage::Source);
    m_context.plan.read(resumePoint["plan"].toArray());
    for (const QJsonValue layout : resumePoint["tables"].toArray())
        m_context.tables.learn(layout.toObject());
    for (const qint64 done = resumePoint["entries_done"].toInteger(); m_entriesDone < done;) {
        m_progress.throwIfCancelled();
        const std::optional<CutterEntry> passed = m_entries();
        m_entriesDone = passed ? passed->entry.number : done;
        m_lastEntryDone = passed ? passed->entry.name : QString();
    }
    if (m_lastEntryDone != resumePoint["last_entry"].toString()) {
        throw Failure(Tr::tr("The load cannot resume, because other entries open now than before. "
                             "Give the same password and limits, or use --again."));
    }
    if (!resumePoint.contains("position"))
        return;
    std::optional<CutterEntry> next = m_entries();
    if (next)
        startCutting(std::move(*next));
    // Not BadInput: a forgotten password must not cost what has been loaded.
    if (!next || m_entry->status != EntryState::Status::Open)
        throw Failure(Tr::tr("The load cannot resume. %1").arg(m_entry ? m_entry->reason : QString()));
    m_entry->continued = true;
    m_entryIsSmall = false;
    m_pieces->resume(resumePoint["position"].toObject());
}

} // namespace sluice
