#include "job/load.h"

#include "base/files.h"
#include "base/output_file.h"
#include "job/known_records.h"
#include "job/load_summary.h"
#include "job/preview_sampler.h"
#include "job/tally.h"
#include "store/postgres.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>

namespace sluice {
namespace {

constexpr int leastSecondsToReconnect = 60;

/// When to offer the writer a commit: after so much input, and sooner where the input is slow or a reader waits.
class CommitSchedule {
public:
    CommitSchedule(qint64 bytes, Progress &progress)
        : m_bytes(bytes)
        , m_progress(progress)
    {
    }

    bool isDueAfter(const Block &block)
    {
        m_bytesSince += block.weight();
        if (!m_progress.commitWanted.exchange(false) && m_bytesSince < m_bytes && !m_deadline.hasExpired())
            return false;
        m_bytesSince = 0;
        m_deadline.setRemainingTime(longestTransaction);
        return true;
    }

private:
    static constexpr std::chrono::seconds longestTransaction{2};

    qint64 m_bytes;
    Progress &m_progress;
    qint64 m_bytesSince = 0;
    QDeadlineTimer m_deadline{longestTransaction};
};

} // namespace

Load::Load(QString source, LoadOptions options, PasswordSource password, Progress &progress, Recorder &recorder)
    : m_source(std::move(source))
    , m_options(std::move(options))
    , m_password(std::move(password))
    , m_progress(progress)
    , m_recorder(recorder)
{
    m_load.source = m_source;
}

LoadReport Load::run()
{
    m_recorder.restart();
    m_recordsBefore = m_progress.records;
    m_rejectsBefore = m_progress.rejects;
    try {
        attemptUntilConnected();
    } catch (const Cancelled &) {
        setAside(LoadStatus::Cancelled, std::nullopt, true);
    } catch (const BadInput &failure) {
        setAside(LoadStatus::Failed, failure, false);
    } catch (const BadSource &failure) {
        setAside(LoadStatus::Failed, failure, false);
    } catch (const Failure &failure) {
        setAside(LoadStatus::Failed, failure, true);
    } catch (const std::bad_alloc &) {
        setAside(LoadStatus::Failed,
                 Failure(Tr::tr("There is not enough memory. --max-record-size bounds what a record may take.")), true);
    } catch (const std::exception &unexpected) {
        setAside(LoadStatus::Failed, Failure(QString::fromUtf8(unexpected.what())), true);
    }
    if (m_options.previewOnly)
        m_load.id = 0;
    m_recorder.fill(m_report.run);
    return m_report;
}

/// Once a server has been reached, a lost connection is made again, and the load goes on from its checkpoint.
void Load::attemptUntilConnected()
{
    const std::chrono::seconds patience(std::max(m_options.waitSeconds, leastSecondsToReconnect));
    QDeadlineTimer giveUp(0);
    for (qint64 reached = -1;;) {
        try {
            attempt();
            m_report.alreadyLoaded &= m_load.id != m_begunId; // Only the answer to its last commit was lost.
            return;
        } catch (const ConnectionLost &) {
            if (m_store && std::exchange(reached, m_load.loaded + m_load.rejected) != reached)
                giveUp.setRemainingTime(patience);
            if (giveUp.hasExpired() || m_input->isPipe() || m_options.previewOnly)
                throw;
        }
        m_corrections.reset();
        m_chunks.reset();
        m_store.reset();
        m_report = {};
        m_load.source = m_source;
        m_progress.phase = Phase::Reconnecting;
        for (const QDeadlineTimer pause(500); !pause.hasExpired(); m_progress.throwIfCancelled())
            QThread::msleep(20);
    }
}

void Load::attempt()
{
    m_progress.phase = Phase::Starting;
    m_progress.throwIfCancelled();
    m_input = openInput(m_source, m_options, m_password, m_progress);
    if (Manifest::isAt(m_source))
        m_chunks.emplace(m_source, m_options.limits, m_progress);
    m_load.source = !m_options.sourceName.isEmpty() ? m_options.sourceName
                    : m_chunks                      ? m_chunks->manifest().source
                                                    : m_input->displayName();
    m_progress.sourceBytes = m_report.run.sourceBytes = m_input->size();
    if (isSameFile(m_source, m_options.database))
        throw BadInput(Tr::tr("The source and the database are the same file."));

    if (m_options.previewOnly)
        openPreview();
    else
        openStore();
    if (m_corrections) {
        m_load.corrects = m_corrections->correctedLoad().id;
        m_options.adopt(m_corrections->correctedLoad().options);
    } else if (m_chunks) {
        m_options.adopt(m_chunks->manifest().options);
    }
    m_load.options = m_options.thatShapeResult();
    if (recognise())
        return settleLoaded();
    if (m_store->catalog.exists() && !m_options.previewOnly)
        m_knownLayouts = m_store->catalog.layouts(m_options.again ? m_load.hash : QString());
    begin();
    read();
}

void Load::openStore()
{
    const bool isCorrections = Corrections::isCorrectionsFile(m_source);
    // These may touch what another load is writing.
    const bool isAlone = isCorrections || m_input->isFolder() || m_options.again || m_options.replacesEarlier;
    const auto open = [&] {
        m_store.emplace(m_options.database, Database::Access::Create, m_progress, m_options.waitSeconds,
                        isAlone ? Store::Turn::Alone : Store::Turn::BesideOthers);
    };
    if (m_options.part.of > 1 && (isCorrections || m_chunks || m_input->isFolder() || m_input->isPipe()))
        throw BadInput(Tr::tr("Only an archive in a file can be loaded in parts."));
    m_progress.phase = Phase::Hashing;
    if (m_input->isFolder()) {
        open();
        const Transaction reading(m_store->database, Transaction::Reading);
        const bool hasLoads = m_store->catalog.exists();
        m_load.hash = m_input->contentHash([&](const QString &name, const QString &hash) {
            return hasLoads
                   && m_store->catalog.hasLoadedFile(hash, m_options.areChunks ? name : QString(), replacedPath());
        });
        return;
    }
    if (!m_input->isPipe())
        m_load.hash = m_chunks ? m_chunks->manifest().hash : m_input->contentHash();
    open();
    if (!m_input->isPipe())
        m_store->claimContent(std::exchange(m_load.hash, m_load.hash + m_options.part.suffix()),
                              m_options.part.suffix());
    if (isCorrections)
        m_corrections.emplace(m_source, m_store->catalog);
}

void Load::openPreview()
{
    m_store.emplace(m_options.database, m_progress);
    m_options.into = {};
    const bool isCorrections = Corrections::isCorrectionsFile(m_source);
    if (!isCorrections && (!mayExist(m_options.database) || LoadLock::isHeld(m_options.database)))
        return;
    Database real(m_options.database, Database::Access::Read, m_progress, m_options.waitSeconds);
    m_store->imitate(real);
    Catalog catalog(real);
    m_knownLayouts = catalog.exists() ? catalog.layouts() : QJsonArray();
    if (isCorrections)
        m_corrections.emplace(m_source, catalog);
    if (const auto earlier =
            catalog.exists() ? catalog.loads("source = ?", {m_load.source}) : std::vector<LoadRecord>();
        !earlier.empty())
        m_report.earlier = earlier.back();
}

/// How to read a column can be said without loading its file again.
void Load::settleLoaded()
{
    if (m_options.settlements.empty())
        return;
    Store::Change transaction(*m_store);
    const Profiles profiles = m_store->catalog.profiles(m_load.id);
    m_store->settle(profiles, m_options.settlements);
    m_report.notes = m_report.notes.mid(0, 1) + m_store->publish({});
    m_report.tables.clear();
    summarise(m_store->catalog, m_store->shape, m_report, profiles);
    transaction.commit();
}

void Load::begin()
{
    Store::Change transaction(*m_store);
    if (!m_store->catalog.exists())
        m_store->catalog.create();
    requireSameParts();
    if ((m_options.again || m_startsOver) && !m_load.hash.isEmpty()) {
        const std::vector<LoadRecord> unfinished =
            m_store->catalog.loads("hash = ? AND status <> 'done'", {m_load.hash});
        for (const LoadRecord &load : unfinished)
            m_store->remove(load.id);
        if (!unfinished.empty())
            m_store->tidy();
    }
    if (m_load.id > 0 && m_report.resumedAfter < 0)
        m_store->catalog.clearLoad(m_load.id);
    m_store->catalog.writeLoad(m_load);
    m_store->claimLoad(m_load.id);
    transaction.commit();
    m_begunId = m_load.id;
}

void Load::read()
{
    Feed::Extras extras{
        knownRoles(m_store->shape, m_store->finishedProfiles(m_options.again ? m_load.hash : QString())),
        m_knownLayouts};
    const bool isShared = m_store->database.postgres() != nullptr;
    extras.holdsRecordsWhole = !m_options.into.name.isEmpty();
    extras.keepsBlocks = isShared || !m_options.into.name.isEmpty();
    if (m_corrections)
        extras.nextEntry = [this](Source &) { return m_corrections->next(); };
    Feed feed(*m_input, m_options, extras, m_progress);
    BlockSource &blocks = m_chunks ? static_cast<BlockSource &>(*m_chunks) : feed.cutter();
    const auto reread = [read = feed.makeReader(BlockReader::Profiling::On)](Batch &batch,
                                                                             const std::vector<Refusal> &refusals) {
        for (const Refusal &refusal : refusals)
            batch.block->refuse(refusal.entry, refusal.offset, refusal.reason);
        read(*batch.block, batch);
    };
    LoadWriter writer(*m_store, m_load, feed.paths(),
                      {m_options.writer, m_options.limits, m_options.previewOnly ? UsersTable() : m_options.into,
                       !m_load.hash.isEmpty(), reread, m_options.settlements});
    if (!writer.resumePoint().isEmpty()) {
        m_progress.phase = Phase::Resuming;
        blocks.resume(writer.resumePoint());
    }

    PreviewSampler sampler(blocks, feed);
    CommitSchedule commits(m_options.checkpointBytes, m_progress);
    const auto cut = [&](Block &block) {
        const bool hasBlock = m_options.previewOnly ? sampler.next(block) : blocks.next(block);
        block.news.isDueToCommit = hasBlock && commits.isDueAfter(block);
        // Beside other loads it must be able to commit before any batch that changes the shape.
        if (block.news.isDueToCommit || (hasBlock && isShared))
            block.news.resumePoint = blocks.resumePoint();
        return hasBlock;
    };
    bool hasAskedToCommit = false;
    const auto write = [&](Batch &batch) {
        writer.write(batch);
        m_report.run.textBytes += batch.inputBytes;
        m_report.run.readRecords += batch.records;
        m_report.run.fastRecords += batch.fastRecords;
        m_progress.recordsRead += batch.records + batch.news.earlierRecords;
        m_progress.textBytes += batch.inputBytes;
        m_progress.records = m_recordsBefore + m_load.loaded;
        m_progress.rejects = m_rejectsBefore + m_load.rejected;
        if (writer.isDueToCommit(batch)) {
            const StageTimer timer(m_progress, Stage::Commit);
            if (!m_input->isFolder()) // Looking at all its files again is left to the end.
                m_input->throwIfChanged();
            writer.checkpoint();
            hasAskedToCommit = false;
            pauseWhileAsked();
        } else if (!hasAskedToCommit && (m_progress.pauseRequested || writer.holdsOthersUp())) {
            m_progress.commitWanted = hasAskedToCommit = true;
        }
    };
    m_progress.phase = Phase::Loading;
    feed.run(cut, write);

    m_report.isPartial = sampler.leftSomethingOut();
    if (m_report.isPartial)
        m_report.unreadEntries = sampler.unreadEntries();
    m_progress.phase = Phase::Finishing;
    const StageTimer timer(m_progress, Stage::Commit);
    m_input->throwIfChanged();
    if (m_input->isPipe() && !m_options.previewOnly) {
        const QString hash = m_input->contentHash();
        m_store->claimContent(hash, {});
        m_load.hash = hash;
    }
    writer.holdAlone();
    summariseEntries(m_store->catalog, m_report);
    requireSomethingRead(m_report, feed.cutter().plan(), m_options,
                         m_corrections || m_report.isPartial || m_input->metKnownFile() || m_options.part.of > 1);
    if (!m_chunks)
        noteChoices(m_report, m_options, feed.cutter().plan(), feed.paths().skipsUsed());
    finish(writer);
}

/// Called between transactions, so that a paused load leaves the database free.
void Load::pauseWhileAsked()
{
    for (; m_progress.pauseRequested; m_progress.throwIfCancelled()) {
        m_progress.phase = Phase::Paused;
        const StageTimer timer(m_progress.pausedNanoseconds);
        QThread::msleep(5);
    }
    m_progress.phase = Phase::Loading;
}

void Load::storeRun()
{
    m_recorder.fill(m_report.run);
    QJsonObject run = m_report.run.toJson();
    run["notes"] = QJsonArray::fromStringList(m_report.notes);
    m_store->catalog.writeRun(m_load.id, run);
}

/// They go with a load that is replaced, and those that were typed in the window are nowhere else.
void Load::saveCorrectionsOf(const LoadRecord &replaced)
{
    QSet<qint64> corrections;
    for (const LoadRecord &correction : m_store->catalog.loads("corrects = ? AND status = 'done'", {replaced.id}))
        corrections << correction.id;
    if (corrections.isEmpty())
        return;
    const QString path =
        QStringLiteral("%1.corrections-%2.xml")
            .arg(m_store->database.either(m_store->database.address(), QFileInfo("sluice").absoluteFilePath()),
                 QString::number(replaced.id));
    OutputFile::save(path, correctionFile(m_store->catalog, replaced, corrections));
    m_report.notes
        << Tr::tr(
               "The corrections went with the earlier load. They are saved in %1: load that file to make them again.")
               .arg(path);
}

void Load::finish(LoadWriter &writer)
{
    const qint64 id = m_load.id;
    const std::vector<LoadRecord> replaced =
        m_store->catalog.loads("(hash = ? OR source = ?) AND id <> ?", {m_load.hash, replacedPath(), id});
    // Only now is the content of a pipe known.
    if (m_input->isPipe() && ((!m_options.again && reportIfLoaded(replaced)) || reportIfInFolder())) {
        writer.abandon(); // Which takes back what went into a user's table.
        Store::Change change(*m_store);
        m_store->remove(id);
        m_store->tidy();
        return change.commit();
    }
    for (const LoadRecord &load : replaced) {
        if (load.status == LoadStatus::Done && load.loaded > 0 && load.options.contains("into")
            && load.options["into"] == m_load.options.value("into"))
            throw BadInput(Tr::tr("Load %1 has appended these records to %2, and Sluice never takes rows out of your "
                                  "table. Delete them "
                                  "there, remove that load, and load again.")
                               .arg(QString::number(load.id), m_options.into.name));
    }

    m_load.status = LoadStatus::Done;
    if (m_chunks && m_chunks->hadGaps())
        m_report.notes << (m_load.error = Tr::tr(
                               "Some chunk files were missing. A load of their source takes the place of this one."));
    Profiles profiles = writer.profiles();
    for (auto &entry : profiles)
        entry.second.holdToPlainDecimals();
    m_store->catalog.writeLoad(m_load);
    m_store->catalog.writeState(id, profiles, {});
    m_store->catalog.resolveRejects(id);
    m_store->shape.freeze();
    m_store->settle(profiles, m_options.settlements);
    for (const LoadRecord &load : replaced) {
        saveCorrectionsOf(load);
        m_store->remove(load.id,
                        m_options.replacesEarlier ? RefinedTable::Rows::GoWithNextRun : RefinedTable::Rows::GoNow);
        if (load.status == LoadStatus::Done)
            m_report.notes << Tr::tr("It replaces load %1.").arg(load.id);
    }
    m_report.notes += writer.notes();
    // An entry that failed half-way may have left tables or columns that nothing uses.
    m_report.notes += replaced.empty() && (m_report.entriesFailed == 0 || m_options.previewOnly)
                          ? m_store->publish(profiles)
                          : m_store->tidy();
    summarise(m_store->catalog, m_store->shape, m_report, profiles);
    if (m_options.previewOnly)
        summarisePreview(*m_store, m_report, profiles, m_options.sampleRows);
    storeRun();
    m_store->database.setCancellable(false);
    writer.commit();
}

void Load::setAside(LoadStatus status, std::optional<Failure> failure, bool canResume)
{
    if (failure)
        failure->placeIn(m_load.source);
    m_report.failure = failure;
    m_report.inputIsAtFault = !canResume;
    m_report.tables.clear();
    m_report.notes.clear();
    m_report.firstRejects.clear();
    m_report.alreadyLoaded = false;
    m_report.canResume = m_begunId > 0 && !m_store; // Its server has gone.
    m_load.id = m_begunId;
    m_load.status = status;
    m_load.loaded = m_load.rejected = 0;
    if (m_begunId == 0 || m_options.previewOnly || !m_store)
        return;
    try {
        m_store->database.setCancellable(false);
        LoadRecord stored = m_store->catalog.load(m_load.id);
        m_report.canResume = canResume && stored.hasCheckpoint;
        if (m_report.canResume) {
            m_load.loaded = stored.loaded;
            m_load.rejected = stored.rejected;
        }
        Store::Change transaction(*m_store);
        stored.status = status;
        stored.error = failure ? failure->describe() : QString();
        m_store->catalog.writeLoad(stored);
        if (!m_report.canResume) {
            m_store->readShape();
            m_store->clear(m_load.id);
            m_store->tidy();
            std::vector<EntryState> entries = m_report.firstEntries;
            std::erase_if(entries, [](const EntryState &entry) { return entry.status == EntryState::Status::Done; });
            m_store->catalog.addEntries(m_load.id, entries);
        }
        storeRun();
        transaction.commit();
    } catch (const Failure &) { // On a full disk the load stays `running`, and the next one to come settles it.
    }
}

} // namespace sluice
