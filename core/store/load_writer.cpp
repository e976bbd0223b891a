#include "store/load_writer.h"

#include "store/postgres.h"

#include <QScopeGuard>

namespace sluice {

LoadWriter::LoadWriter(Store &store, LoadRecord &load, const PathTable &paths, Settings settings)
    : m_store(store)
    , m_load(load)
    , m_settings(std::move(settings))
    , m_follower(store.shape, store.bronze, paths, m_settings.limits.tables)
    , m_rows(store.database, store.bronze, load.id, m_settings.writer)
    , m_sync(store.database.postgres() ? QString() : store.database.address())
    , m_shapeReadings(store.shapeReadings())
    , m_readers(store.database.postgres() ? QString() : store.database.address())
{
    if (!m_settings.into.name.isEmpty())
        m_appender.emplace(store.database, m_settings.into, load.id, m_settings.settlements);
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

void LoadWriter::requireTransaction(Transaction::Purpose purpose)
{
    if (m_transaction)
        return;
    m_readers.letIn();
    m_isAlone = purpose == Transaction::Writing || m_appender || !m_store.database.postgres();
    m_transaction.emplace(m_store, m_isAlone ? Transaction::Writing : purpose);
    m_fairTurn.setRemainingTime(std::chrono::milliseconds(20));
    // Another load has changed the shape. It is as if this one had been interrupted, and resumed after that.
    if (std::exchange(m_shapeReadings, m_store.shapeReadings()) != m_shapeReadings) {
        m_follower.forgetNodes();
        m_needsRoutes = true;
    }
    if (m_isAlone)
        m_store.shape.beginLoad(m_load.id);
}

void LoadWriter::holdAlone()
{
    // Two that waited to go from sharing to holding alone would wait for each other.
    if (m_transaction && !m_isAlone)
        checkpoint();
    requireTransaction(Transaction::Writing);
}

bool LoadWriter::holdsOthersUp()
{
    Postgres *server = m_store.database.postgres();
    if (!m_fairTurn.hasExpired() || !server)
        return m_fairTurn.hasExpired() && m_readers.areThere();
    m_fairTurn.setRemainingTime(std::chrono::milliseconds(100));
    return server->isAwaited("shape");
}

bool LoadWriter::isDueToCommit(const Batch &batch) const
{
    // A pipe may fall silent for any time, and must not keep other loads out meanwhile.
    const bool isInTheWay = m_store.database.postgres() && (m_isAlone || !m_settings.canResume);
    return !m_appender && (batch.news.isDueToCommit || isInTheWay);
}

void LoadWriter::follow(const Batch &batch)
{
    std::optional<bool> hasChanged = m_isAlone ? std::nullopt : m_follower.followIfItFits(batch);
    if (!hasChanged) {
        m_needsRoutes |= !m_isAlone;
        holdAlone();
        hasChanged = m_follower.follow(batch);
    }
    m_needsRoutes |= *hasChanged;
}

void LoadWriter::tryWriting(Batch &batch, std::span<const Cell> cells)
{
    if (std::exchange(m_needsRoutes, false))
        m_rows.route(m_store.shape, m_follower);
    if (!batch.block)
        return m_rows.write(batch, cells);

    auto undo = qScopeGuard([this, before = m_rows.position()] {
        m_rows.resume(before);
        m_needsRoutes = true;
    });
    std::map<const Table *, qint64> lastIds;
    for (const Cell &cell : m_appender ? cells : std::span<const Cell>()) {
        if (const Table *table = cell.kind == Cell::Record ? m_follower.nodeOf(cell.path).table.get() : nullptr;
            table && !lastIds.contains(table))
            lastIds[table] = m_store.bronze.lastId(table->name);
    }
    Savepoint savepoint(m_store.database);
    m_rows.write(batch, cells);
    Profiles soFar = m_appender ? m_profiles : Profiles();
    for (const auto &[path, profile] : m_appender ? batch.profiles : decltype(batch.profiles)())
        soFar[m_follower.nodeOf(path).id].merge(profile);
    for (const auto &[table, lastId] : lastIds)
        m_appender->append(*table, lastId, soFar);
    savepoint.keep();
    undo.dismiss();
}

/// Halves the cells until each record that is at fault stands alone. The others stay written, since a record may be at
/// fault only for what came before it.
void LoadWriter::findRefusals(Batch &batch, std::span<const Cell> cells, std::vector<Refusal> &refusals)
{
    try {
        return tryWriting(batch, cells);
    } catch (const Refused &refused) {
        const auto isRecord = [](const Cell &cell) { return cell.kind == Cell::Record; };
        auto middle = std::find_if(cells.begin() + std::max<qint64>(1, std::ssize(cells) / 2), cells.end(), isRecord);
        middle = middle == cells.end() ? std::find_if(cells.begin() + 1, cells.end(), isRecord) : middle;
        if (middle == cells.end() && !isRecord(cells.front()))
            throw;
        if (middle == cells.end()) {
            const auto entry = std::find_if(std::make_reverse_iterator(cells.data()),
                                            std::make_reverse_iterator(std::as_const(batch).cells.data()),
                                            [](const Cell &cell) { return cell.kind == Cell::Entry; });
            return refusals.push_back({entry->number(), cells.front().number(), refused.cause()});
        }
        findRefusals(batch, {cells.begin(), middle}, refusals);
        findRefusals(batch, {middle, cells.end()}, refusals);
    }
}

void LoadWriter::writeRows(Batch &batch)
{
    constexpr int mostRounds = 4;
    for (int round = 1;; ++round) {
        try {
            return tryWriting(batch, batch.cells);
        } catch (const Refused &) {
            if (round == mostRounds || !batch.block)
                throw;
        }
        std::vector<Refusal> refusals;
        {
            const QJsonObject before = m_rows.position();
            const Savepoint trial(m_store.database);
            findRefusals(batch, batch.cells, refusals);
            m_rows.resume(before);
            m_needsRoutes = true;
        }
        m_settings.reread(batch, refusals);
    }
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
    requireTransaction(Transaction::Appending);
    const EntryState first = batch.news.entries.front();
    if (first.status == EntryState::Status::Open && !first.continued)
        m_beforeEntry = {m_load.loaded, m_load.rejected, m_profiles};
    if (first.status == EntryState::Status::Failed && first.continued && m_appender)
        throw BadInput(first.reason, {.entry = first.name, .line = first.line});
    if (first.status == EntryState::Status::Failed && first.continued)
        takeBackEntry(first.number);

    follow(batch);
    writeRows(batch);
    m_resumePoint = m_settings.canResume ? batch.news.resumePoint.value_or(QJsonObject()) : QJsonObject();
    if ((m_bytesSinceSync += batch.inputBytes) > 6 * megabyte) {
        m_sync.start();
        m_bytesSinceSync = 0;
    }

    for (const auto &[path, profile] : batch.profiles)
        m_profiles[m_follower.nodeOf(path).id].merge(profile);
    m_store.catalog.addRejects(m_load.id, batch.rejects);
    m_load.loaded += batch.records + batch.news.earlierRecords;
    m_load.rejected += std::ssize(batch.rejects);
    recordEntries(batch.news);
    m_notes += batch.news.notes;
    m_notes.removeDuplicates();
}

void LoadWriter::recordEntries(const BatchNews &news)
{
    std::vector<EntryState> ended;
    for (const EntryState &entry : news.entries) {
        m_entryCount = (entry.continued ? m_entryCount : 0) + entry.count;
        if (&entry == &news.entries.back())
            m_entryCount += news.earlierRecords;
        if (entry.status == EntryState::Status::Open)
            continue;
        ended.emplace_back(entry).count = entry.status == EntryState::Status::Done ? m_entryCount : 0;
    }
    m_store.catalog.addEntries(m_load.id, ended);
}

const Profiles &LoadWriter::profiles()
{
    for (const Table *table : m_store.shape.tables()) {
        if (const auto profile = m_profiles.find(table->element->id); profile != m_profiles.end())
            profile->second.addRole(Profile::Table);
    }
    return m_profiles;
}

void LoadWriter::checkpoint()
{
    QJsonObject checkpoint;
    if (!m_resumePoint.isEmpty()) {
        checkpoint = {
            {"reading", m_resumePoint},
            {"shape", m_follower.position()},
            {"rows", m_rows.position()},
            {"entry_count", m_entryCount},
            {"notes", QJsonArray::fromStringList(m_notes)},
            {"before_entry", QJsonArray{m_beforeEntry.loaded, m_beforeEntry.rejected, toJson(m_beforeEntry.profiles)}}};
    }
    requireTransaction(Transaction::Appending);
    m_store.catalog.writeState(m_load.id, profiles(), checkpoint);
    if (m_isAlone)
        m_store.saveShape();
    m_store.catalog.writeLoad(m_load);
    commit();
}

void LoadWriter::commit()
{
    if (!m_sync.finish())
        throw Failure(Tr::tr("The database cannot be written. Is the disk full?"),
                      {.file = m_store.database.address()});
    if (m_transaction)
        m_transaction->commit();
    m_transaction.reset();
}

void LoadWriter::abandon()
{
    m_transaction.reset();
    m_store.readShape();
}

QStringList LoadWriter::notes() const
{
    QStringList notes = m_notes + (m_appender ? m_appender->finish() : QStringList());
    for (const qint64 id : m_follower.moved()) {
        const auto node = m_store.shape.nodes().find(id);
        if (node != m_store.shape.nodes().end() && node->second.table) {
            notes << (m_load.corrects > 0
                          ? Tr::tr("The values of %1, the earlier ones too, are now in the table %2.")
                          : Tr::tr("%1 turned out to repeat. Its values, the earlier ones too, moved to the table %2."))
                         .arg(node->second.path(), node->second.table->name);
            const Table *above = node->second.table->parent();
            if (above && std::any_of(above->columns.begin(), above->columns.end(), [&](const Column &column) {
                    return column.role == Column::Role::Value && above->holdsFirstValue(column)
                           && column.source->path().startsWith(node->second.path());
                }))
                notes.last() += ' ' + Tr::tr("Its columns in %1 stay, and hold only the first value.").arg(above->name);
        }
    }
    return notes;
}

} // namespace sluice
