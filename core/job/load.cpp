#include "job/load.h"

#include "base/files.h"
#include "base/output_file.h"
#include "job/known_records.h"
#include "job/load_summary.h"
#include "job/pipeline.h"
#include "job/preview_sampler.h"
#include "job/surroundings.h"

#include <QFileInfo>
#include <QThread>

namespace sluice {
namespace {

constexpr qint64 blocksInQueue = 8;

std::vector<PathPattern> patterns(const QStringList &typed)
{
    return {typed.begin(), typed.end()};
}

int threadCount(const LoadOptions &options)
{
    // Cutting and writing each take one thread at a time, so more than a few only cost memory.
    return options.threads > 0 ? options.threads : std::clamp(QThread::idealThreadCount(), 2, 4);
}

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
    try {
        attempt();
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

void Load::attempt()
{
    m_progress.phase = Phase::Starting;
    m_progress.throwIfCancelled();
    m_input.emplace(m_source, m_options.database, Source::Options{m_options.limits, m_password, {}, m_options.fileName},
                    m_progress);
    m_load.source = m_options.sourceName.isEmpty() ? m_input->displayName() : m_options.sourceName;
    m_progress.sourceBytes = m_report.run.sourceBytes = m_input->size();
    if (isSameFile(m_source, m_options.database))
        throw BadInput(Tr::tr("The source and the database are the same file."));

    if (m_options.previewOnly) {
        openPreview();
    } else {
        if (!m_input->isPipe()) {
            m_progress.phase = Phase::Hashing;
            m_load.hash = m_input->contentHash();
        }
        m_store.emplace(m_options.database, Database::Access::Create, m_progress, m_options.waitSeconds);
        if (Corrections::isCorrectionsFile(m_source))
            m_corrections.emplace(m_source, m_store->catalog);
    }
    if (m_corrections) {
        m_load.corrects = m_corrections->correctedLoad().id;
        m_options.adopt(m_corrections->correctedLoad().options);
    }
    m_load.options = m_options.thatShapeResult();
    if (recognise())
        return;
    begin();
    read();
}

void Load::openPreview()
{
    m_store.emplace(QString(), Database::Access::Create, m_progress, 0);
    const bool isCorrections = Corrections::isCorrectionsFile(m_source);
    if (!isCorrections && (!QFileInfo(m_options.database).isFile() || LoadLock::isHeld(m_options.database)))
        return;
    Database real(m_options.database, Database::Access::Read, m_progress, m_options.waitSeconds);
    m_store->imitate(real);
    Catalog catalog(real);
    if (isCorrections)
        m_corrections.emplace(m_source, catalog);
    if (const auto earlier =
            catalog.exists() ? catalog.loads("source = ?", {m_load.source}) : std::vector<LoadRecord>();
        !earlier.empty())
        m_report.earlier = earlier.back();
}

bool Load::reportIfLoaded(const std::vector<LoadRecord> &sameContent)
{
    const auto done = std::find_if(sameContent.begin(), sameContent.end(),
                                   [](const LoadRecord &load) { return load.status == LoadStatus::Done; });
    if (done == sameContent.end())
        return false;
    if (done->options != m_load.options)
        throw BadInput(
            Tr::tr("Load %1 has the same content, with other options. Use --again to replace it.").arg(done->id));
    const QString source = m_load.source;
    m_load = *done;
    m_load.source = source;
    m_report.alreadyLoaded = true;
    m_report.notes =
        QStringList{Tr::tr("Already loaded, as load %1 from %2. Nothing was added; --again replaces that load.")
                        .arg(QString::number(done->id), done->source)};
    summarise(m_store->catalog, m_store->shape, m_report, m_store->catalog.profiles(m_load.id));
    if (m_load.rejected + m_report.entriesFailed > 0)
        m_report.notes << Tr::tr("The problems are those of that load. A new password, limit or schema needs --again.");
    return true;
}

bool Load::reportIfInFolder()
{
    const std::vector<LoadRecord> folders = m_store->catalog.foldersHolding(m_load.hash);
    if (folders.empty())
        return false;
    const QString known =
        Tr::tr("Already loaded, as a part of load %1 from %2.").arg(QString::number(folders[0].id), folders[0].source);
    if (m_options.again)
        throw BadInput(Tr::tr("%1 --again replaces only a whole load: use it on that folder.").arg(known));
    m_load = {.id = folders[0].id, .source = m_load.source, .status = LoadStatus::Done};
    m_report.alreadyLoaded = true;
    m_report.notes = QStringList{Tr::tr("%1 Nothing was added.").arg(known)};
    return true;
}

/// A folder stays the same source while its files come and go, so --again goes by its path.
QString Load::replacedFolder() const
{
    return m_options.again && m_input->isFolder() ? m_load.source : QString();
}

bool Load::recognise()
{
    // Each reject can be resolved only once, which is all the guard that corrections need.
    if (m_corrections)
        m_load.hash.clear();
    if (m_load.hash.isEmpty() || !m_store->catalog.exists())
        return false;
    if (const bool isInFolder = reportIfInFolder(); isInFolder || m_options.again)
        return isInFolder;
    const std::vector<LoadRecord> sameContent = m_store->catalog.loads("hash = ?", {m_load.hash});
    if (sameContent.empty())
        return false;
    const LoadRecord &latest = sameContent.back();
    if (latest.hasCheckpoint && latest.options == m_load.options) {
        m_load.loaded = latest.loaded;
        m_load.rejected = latest.rejected;
        m_report.resumedAfter = latest.loaded + latest.rejected;
        m_report.run.isResumed = true;
    } else if (reportIfLoaded(sameContent)) {
        return true;
    } else if (latest.hasCheckpoint) {
        throw BadInput(Tr::tr("Load %1 began on the same content with other options. Give those to resume it, "
                              "or use --again to start over.")
                           .arg(latest.id));
    }
    m_load.id = latest.id;
    return false;
}

void Load::begin()
{
    Transaction transaction(m_store->database);
    if (!m_store->catalog.exists())
        m_store->catalog.create();
    if (m_options.again && !m_load.hash.isEmpty()) {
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
    m_store->shape.beginLoad(m_load.id);
    transaction.commit();
    m_begunId = m_load.id;
}

void Load::read()
{
    Surroundings surroundings(*m_input);
    const PlanHints hints{
        patterns(m_options.records), patterns(m_options.skips),
        knownRoles(m_store->shape, m_store->finishedProfiles(m_options.again ? m_load.hash : QString())),
        [&](std::string_view root) { return surroundings.hasSeveralDocuments(root); }};
    const CutSettings settings{
        m_options.limits, static_cast<size_t>(m_options.blockBytes), hints, m_options.schemaFile,
        [&](const QString &entry, const QString &name) { return surroundings.dtdFile(entry, name); }};
    const KnownFiles known = m_input->isFolder() ? m_store->catalog.loadedFiles(replacedFolder()) : KnownFiles();
    const std::unique_ptr<Source> source = m_input->open(known);
    const auto nextEntry = [&]() -> std::optional<CutterEntry> {
        if (m_corrections)
            return m_corrections->next();
        std::optional<Entry> entry = source->next();
        return entry ? std::optional(CutterEntry{std::move(*entry)}) : std::nullopt;
    };
    Cutter cutter(nextEntry, settings, m_options.checkpointBytes, m_progress);
    PathTable paths(m_options.limits.paths, patterns(m_options.skips));
    LoadWriter writer(*m_store, m_load, paths, m_options.writer, m_options.limits);
    if (!writer.resumePoint().isEmpty()) {
        m_progress.phase = Phase::Resuming;
        cutter.resume(writer.resumePoint());
    }

    Pipeline pipeline;
    PreviewSampler sampler(cutter, *source);
    pipeline.cut = [&](Block &block) { return m_options.previewOnly ? sampler.next(block) : cutter.next(block); };
    pipeline.makeReader = [&] {
        return [reader = std::make_shared<BlockReader>(paths, m_options.reader, m_options.limits)](
                   Block &block, Batch &batch) { reader->read(block, batch); };
    };
    const qint64 recordsBefore = m_progress.records;
    const qint64 rejectsBefore = m_progress.rejects;
    bool hasAskedToCommit = false;
    pipeline.write = [&](Batch &batch) {
        writer.write(batch);
        m_report.run.xmlBytes += batch.inputBytes;
        m_report.run.readRecords += batch.records;
        m_report.run.fastRecords += batch.fastRecords;
        m_progress.recordsRead += batch.records + batch.news.earlierRecords;
        m_progress.xmlBytes += batch.inputBytes;
        m_progress.records = recordsBefore + m_load.loaded;
        m_progress.rejects = rejectsBefore + m_load.rejected;
        if (batch.news.resumePoint) {
            const StageTimer timer(m_progress, Stage::Commit);
            if (!m_input->isFolder()) // Looking at all its files again is left to the end.
                m_input->throwIfChanged();
            writer.checkpoint(m_load.hash.isEmpty() ? QJsonObject() : *batch.news.resumePoint);
            hasAskedToCommit = false;
            pauseWhileAsked();
        } else if (!hasAskedToCommit && (m_progress.pauseRequested || writer.holdsReadersUp())) {
            m_progress.commitWanted = hasAskedToCommit = true;
        }
    };
    m_progress.phase = Phase::Loading;
    pipeline.run(threadCount(m_options), blocksInQueue * m_options.blockBytes, m_progress);

    m_report.isPartial = sampler.leftSomethingOut();
    if (m_report.isPartial)
        m_report.unreadEntries = sampler.unreadEntries();
    m_progress.phase = Phase::Finishing;
    const StageTimer timer(m_progress, Stage::Commit);
    m_input->throwIfChanged();
    writer.requireTransaction();
    requireSomethingLoaded(cutter.plan());
    noteChoices(m_report, m_options, cutter.plan(), paths.skipsUsed());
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

void Load::requireSomethingLoaded(const PlanNode &plan)
{
    summariseEntries(m_store->catalog, m_report);
    if (m_report.entriesDone == 0 && !m_report.firstFailedEntries.empty()) {
        const EntryState &entry = m_report.firstFailedEntries.front();
        throw BadInput(entry.reason, {m_load.source, entry.name, entry.line});
    }
    if (m_report.entriesDone == 0 && !m_corrections && !m_report.isPartial && !m_input->metKnownFile())
        throw BadInput(m_report.entriesSkipped == 0 ? Tr::tr("It is empty.") : Tr::tr("It holds no XML file."));
    const QStringList others = plan.pathsWhere([](const PlanNode &node) { return node.passedOver; });
    if (m_load.loaded + m_load.rejected == 0 && !others.isEmpty() && !m_report.isPartial && !m_corrections) {
        throw BadInput(Tr::tr("No element is at %1. The records seem to be at %2.")
                           .arg(m_options.records.join(", "), others.mid(0, 5).join(", ")));
    }
}

/// They go with a load that is replaced, and those that were typed in the window are nowhere else.
void Load::saveCorrectionsOf(const LoadRecord &replaced)
{
    QSet<qint64> corrections;
    for (const LoadRecord &correction : m_store->catalog.loads("corrects = ? AND status = 'done'", {replaced.id}))
        corrections << correction.id;
    if (corrections.isEmpty())
        return;
    const QString path = QStringLiteral("%1.corrections-%2.xml")
                             .arg(QFileInfo(m_store->database.path()).absoluteFilePath(), QString::number(replaced.id));
    OutputFile::save(path, correctionFile(m_store->catalog, replaced, corrections));
    m_report.notes
        << Tr::tr(
               "The corrections went with the earlier load. They are saved in %1: load that file to make them again.")
               .arg(path);
}

void Load::finish(LoadWriter &writer)
{
    if (m_input->isPipe() && !m_options.previewOnly)
        m_load.hash = m_input->contentHash();
    const qint64 id = m_load.id;
    const std::vector<LoadRecord> replaced =
        m_store->catalog.loads("(hash = ? OR source = ?) AND id <> ?", {m_load.hash, replacedFolder(), id});
    // Only now is the content of a pipe known.
    if (m_input->isPipe() && ((!m_options.again && reportIfLoaded(replaced)) || reportIfInFolder())) {
        m_store->remove(id);
        m_store->tidy();
        writer.commit();
        return;
    }

    m_load.status = LoadStatus::Done;
    const Profiles &profiles = writer.profiles();
    m_store->catalog.writeLoad(m_load);
    m_store->catalog.writeState(id, profiles, {});
    m_store->catalog.resolveRejects(id);
    m_store->shape.freeze();
    for (const LoadRecord &load : replaced) {
        saveCorrectionsOf(load);
        m_store->remove(load.id);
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
    if (failure && failure->place().file.isEmpty())
        failure = Failure(failure->cause(), {m_load.source, failure->place().entry, failure->place().line});
    m_report.failure = failure;
    m_report.inputIsAtFault = !canResume;
    m_report.tables.clear();
    m_report.notes.clear();
    m_report.firstRejects.clear();
    m_report.alreadyLoaded = false;
    m_load.id = m_begunId;
    m_load.status = status;
    m_load.loaded = m_load.rejected = 0;
    if (m_begunId == 0 || m_options.previewOnly)
        return;
    try {
        m_store->database.setCancellable(false);
        LoadRecord stored = m_store->catalog.load(m_load.id);
        m_report.canResume = canResume && stored.hasCheckpoint;
        if (m_report.canResume) {
            m_load.loaded = stored.loaded;
            m_load.rejected = stored.rejected;
        }
        Transaction transaction(m_store->database);
        stored.status = status;
        stored.error = failure ? failure->describe() : QString();
        m_store->catalog.writeLoad(stored);
        if (!m_report.canResume) {
            m_store->catalog.readShape(m_store->shape);
            m_store->clear(m_load.id);
            m_store->tidy();
            for (const EntryState &entry : m_report.firstEntries) {
                if (entry.status != EntryState::Status::Done)
                    m_store->catalog.addEntry(m_load.id, entry);
            }
        }
        storeRun();
        transaction.commit();
    } catch (const Failure &) { // On a full disk the load stays `running`, and the next one to come settles it.
    }
}

} // namespace sluice
