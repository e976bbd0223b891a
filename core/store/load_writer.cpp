#include "store/load_writer.h"

namespace sluice {

LoadWriter::LoadWriter(Store &store, LoadRecord &load, const PathTable &paths, WriterChoice writer,
                       const Limits &limits)
    : m_store(store)
    , m_load(load)
    , m_follower(store.shape, store.bronze, paths, limits.tables)
    , m_rows(store.database, store.bronze, load.id, writer)
    , m_sync(store.database.path())
    , m_readers(store.database.path())
{
    const QJsonObject checkpoint = store.catalog.checkpoint(load.id);
    if (checkpoint.isEmpty())
        return;
    m_profiles = store.catalog.profiles(load.id);
    m_resumePoint = checkpoint["reading"].toObject();
    m_follower.resume(checkpoint["shape"].toObject());
    m_rows.resume(checkpoint["rows"].toObject());
    m_entryCount = checkpoint["entry_count"].toInteger();
    m_notes = checkpoint["notes"].toVariant().toStringList();
    const QJsonValue before = checkpoint["before_entry"];
    m_beforeEntry = {before[0].toInteger(), before[1].toInteger(), profilesFromJson(before[2].toObject())};
}

void LoadWriter::requireTransaction()
{
    if (m_transaction)
        return;
    m_readers.letIn();
    m_transaction.emplace(m_store.database);
    m_fairTurn.setRemainingTime(std::chrono::milliseconds(20));
}

bool LoadWriter::holdsReadersUp() const
{
    return m_fairTurn.hasExpired() && m_readers.areThere();
}

void LoadWriter::takeBackEntry(qint64 entry)
{
    m_store.bronze.deleteEntry(m_load.id, entry);
    m_store.catalog.deleteRejects(m_load.id, entry);
    m_load.loaded = m_beforeEntry.loaded;
    m_load.rejected = m_beforeEntry.rejected;
    m_profiles = m_beforeEntry.profiles;
    m_needsRoutes = true;
}

void LoadWriter::write(Batch &batch)
{
    requireTransaction();
    const EntryState &first = batch.news.entries.front();
    if (first.status == EntryState::Status::Open && !first.continued)
        m_beforeEntry = {m_load.loaded, m_load.rejected, m_profiles};
    if (first.status == EntryState::Status::Failed && first.continued)
        takeBackEntry(first.number);

    if (m_follower.follow(batch) || m_needsRoutes)
        m_rows.route(m_store.shape, m_follower);
    m_needsRoutes = false;
    m_rows.write(batch);
    if ((m_bytesSinceSync += batch.inputBytes) > 6 * megabyte) {
        m_sync.start();
        m_bytesSinceSync = 0;
    }

    for (const auto &[path, profile] : batch.profiles)
        m_profiles[m_follower.nodeOf(path).id].merge(profile);
    for (const Reject &reject : batch.rejects)
        m_store.catalog.addReject(m_load.id, reject);
    m_load.loaded += batch.records + batch.news.earlierRecords;
    m_load.rejected += std::ssize(batch.rejects);
    recordEntries(batch.news);
    m_notes += batch.news.notes;
    m_notes.removeDuplicates();
}

void LoadWriter::recordEntries(const BatchNews &news)
{
    for (const EntryState &entry : news.entries) {
        m_entryCount = (entry.continued ? m_entryCount : 0) + entry.count;
        if (&entry == &news.entries.back())
            m_entryCount += news.earlierRecords;
        if (entry.status == EntryState::Status::Open)
            continue;
        EntryState ended = entry;
        ended.count = entry.status == EntryState::Status::Done ? m_entryCount : 0;
        m_store.catalog.addEntry(m_load.id, ended);
    }
}

const Profiles &LoadWriter::profiles()
{
    for (const Table *table : m_store.shape.tables()) {
        if (const auto profile = m_profiles.find(table->element->id); profile != m_profiles.end())
            profile->second.addRole(Profile::Table);
    }
    return m_profiles;
}

void LoadWriter::checkpoint(const QJsonObject &resumePoint)
{
    QJsonObject checkpoint;
    if (!resumePoint.isEmpty()) {
        checkpoint = {
            {"reading", resumePoint},
            {"shape", m_follower.position()},
            {"rows", m_rows.position()},
            {"entry_count", m_entryCount},
            {"notes", QJsonArray::fromStringList(m_notes)},
            {"before_entry", QJsonArray{m_beforeEntry.loaded, m_beforeEntry.rejected, toJson(m_beforeEntry.profiles)}}};
    }
    requireTransaction();
    m_store.catalog.writeState(m_load.id, profiles(), checkpoint);
    m_store.catalog.writeShape(m_store.shape);
    m_store.catalog.writeLoad(m_load);
    commit();
}

void LoadWriter::commit()
{
    if (!m_sync.finish())
        throw Failure(Tr::tr("The database cannot be written. Is the disk full?"), {.file = m_store.database.path()});
    if (m_transaction)
        m_transaction->commit();
    m_transaction.reset();
}

QStringList LoadWriter::notes() const
{
    QStringList notes = m_notes;
    for (const qint64 id : m_follower.moved()) {
        const auto node = m_store.shape.nodes().find(id);
        if (node != m_store.shape.nodes().end() && node->second.table) {
            notes << (m_load.corrects > 0
                          ? Tr::tr("The values of %1, the earlier ones too, are now in the table %2.")
                          : Tr::tr("%1 turned out to repeat. Its values, the earlier ones too, moved to the table %2."))
                         .arg(node->second.path(), node->second.table->name);
        }
    }
    return notes;
}

} // namespace sluice
