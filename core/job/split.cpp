#include "job/split.h"

#include "base/output_file.h"
#include "chunks/chunk_sets.h"
#include "chunks/chunk_writer.h"
#include "job/feed.h"
#include "job/tally.h"
#include "store/load_lock.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRandomGenerator>

namespace sluice {
namespace {

/// Each entry is a file only while it is being split.
class Unpacker {
public:
    Unpacker(const QString &folder, Progress &progress)
        : m_folder(platform::OpenFolder::created(folder))
        , m_progress(progress)
    {
    }
    ~Unpacker() { QDir(m_folder.path()).removeRecursively(); }
    Q_DISABLE_COPY_MOVE(Unpacker)

    std::optional<CutterEntry> next(Source &source)
    {
        m_folder.remove(m_name);
        std::optional<Entry> entry = source.next();
        if (entry && entry->stream)
            unpack(*entry);
        return entry ? std::optional(CutterEntry{std::move(*entry)}) : std::nullopt;
    }

private:
    void unpack(Entry &entry)
    {
        m_name = QByteArray::number(entry.number) + '_' + QFile::encodeName(entry.name.section('/', -1).right(50));
        const QByteArray temporary = m_name + ".tmp";
        m_folder.remove(temporary);
        try {
            for (std::string part; !(part = readUpTo(*entry.stream, megabyte)).empty(); m_progress.throwIfCancelled())
                m_folder.append(temporary, part);
        } catch (const BadInput &failure) {
            entry.kind = Entry::Kind::Failed;
            entry.reason = failure.cause();
            return;
        }
        m_folder.append(temporary, {});
        m_folder.remove(m_name);
        m_folder.move(temporary, m_folder, m_name);
        const auto file = std::make_shared<RandomFile>(m_folder.path() + '/' + QFile::decodeName(m_name));
        entry.stream = std::make_unique<PeekStream>(Content::ofFile(file).stream);
    }

    platform::OpenFolder m_folder;
    Progress &m_progress;
    QByteArray m_name = "none";
};

void undo(const QString &manifest)
{
    try {
        removeChunks(manifest);
    } catch (const BadSource &) { // It was killed before it had listed any file.
    }
    QFile::remove(manifest);
    QFile::remove(QFileInfo(manifest).dir().filePath(ChunkWriter::temporaryName));
}

/// The folder is locked, so a split that is unfinished is dead.
void undoEarlierSplits(const platform::OpenFolder &folder, const QString &hash)
{
    QStringList manifests;
    folder.list([&](const char *name, bool) {
        if (Manifest::isName(name) || Manifest::isUnfinishedName(name))
            manifests << folder.path() + '/' + QFile::decodeName(name);
    });
    for (const QString &manifest : manifests) {
        if (!Manifest::isAt(manifest) || ManifestReader(manifest).manifest().hash == hash)
            undo(manifest);
    }
}

} // namespace

Split::Result Split::run(Progress &progress) const
try {
    QElapsedTimer clock;
    clock.start();
    Result result;
    LoadRecord &load = result.report.load;
    const std::unique_ptr<Input> input =
        openInput(reading.sources.value(0), reading, passwordsFrom(reading.askPassword), progress);
    load.source = reading.sourceName.isEmpty() ? input->displayName() : reading.sourceName;
    if (input->isFolder() && (QFileInfo(folder).absoluteFilePath() + '/').startsWith(input->displayName() + '/'))
        throw Failure(Tr::tr("The chunks cannot go into the folder that is being split."), {.file = folder});
    progress.sourceBytes = input->size();
    progress.phase = Phase::Hashing;
    load.hash = input->isPipe() ? QString() : input->contentHash();

    const auto target = platform::OpenFolder::created(folder);
    const LoadLock lock(Manifest::lockIn(folder), progress);
    undoEarlierSplits(target, load.hash);
    std::optional<Unpacker> unpacker;
    Feed::Extras extras{.knownRoles = knownRoles, .knownLayouts = knownLayouts, .holdsRecordsWhole = true};
    if (!stagingFolder.isEmpty()) {
        unpacker.emplace(stagingFolder, progress);
        extras.nextEntry = [&](Source &source) { return unpacker->next(source); };
    }
    Feed feed(*input, reading, extras, progress);
    const QString id = QString::number(QRandomGenerator::system()->generate64(), 16).rightJustified(16, '0');
    ManifestWriter manifest(folder, {load.source, reading.thatShapeResult(), id});
    try {
        progress.phase = Phase::Splitting;
        ChunkWriter writer(target, manifest, feed.paths(), perFile, reading.limits);
        Tally tally(result.report);
        // One thread is enough: making a file takes twenty times as long as reading its record.
        const Pipeline::Reader read = feed.makeReader(BlockReader::Profiling::Off);
        Block block;
        for (Batch batch; feed.cutter().next(block); progress.throwIfCancelled()) {
            read(block, batch);
            writer.write(block, batch);
            tally.add(batch, progress);
        }
        writer.finish();
        input->throwIfChanged();
        tally.requireSomething(feed.cutter().plan(), reading);
        if (writer.records() < load.loaded && tally.entriesThatFailedLate().isEmpty()) {
            if (writer.records() == 0 && !unpacker)
                throw BadInput(Tr::tr("Only XML can be split. convert writes CSV and JSON in other formats."));
            result.report.notes << Tr::tr("Only XML is split. The records of CSV and JSON files are in the manifest.");
        }
        result.files = writer.files();
        if (const QSet<qint64> &failed = tally.entriesThatFailedLate(); !failed.isEmpty())
            result.files -= removeChunks(manifest.path(), [&](qint64 entry) { return failed.contains(entry); });
        manifest.seal(input->isPipe() ? input->contentHash() : load.hash, writer.records(), result.files);
        if (unpacker)
            target.syncEverything();
        manifest.publish();
    } catch (...) {
        undo(manifest.path());
        throw;
    }
    result.manifest = manifest.path();
    load.status = LoadStatus::Done;
    result.report.run.seconds = static_cast<double>(clock.elapsed()) / 1000;
    return result;
} catch (Failure &failure) {
    failure.placeIn(reading.sources.value(0));
    throw;
}

QString Split::describe(const Result &result) const
{
    const LoadRecord &load = result.report.load;
    return Tr::tr("Split into %1 in %2. Files: %3. Found %4 = %5 written + %6 rejected.")
        .arg(folder, formatDuration(result.report.run.seconds), formatCount(result.files),
             formatCount(load.loaded + load.rejected), formatCount(load.loaded), formatCount(load.rejected));
}

} // namespace sluice
