#include "job/split.h"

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

/// Gives how many of its files stay, because they were edited or are no longer there.
qint64 undo(const QString &manifest)
{
    qint64 left = 0;
    try {
        left = ManifestReader(manifest).manifest().files - removeChunks(manifest);
    } catch (const BadSource &) { // It was killed before it had listed any file.
    }
    QFile::remove(manifest);
    QFile::remove(QFileInfo(manifest).dir().filePath(ChunkWriter::temporaryName));
    return left;
}

QStringList filesIn(const platform::OpenFolder &folder, bool (*isWanted)(std::string_view))
{
    QStringList paths;
    folder.list([&](const char *name, bool) {
        if (isWanted(name))
            paths << folder.path() + '/' + QFile::decodeName(name);
    });
    return paths;
}

void replaceEarlierSplits(const platform::OpenFolder &folder, LoadReport &report)
{
    for (const QString &manifest : filesIn(folder, Manifest::isName)) {
        if (ManifestReader(manifest).manifest().hash == report.load.hash && undo(manifest) > 0)
            report.notes << Tr::tr("Some chunks of the earlier split were edited or gone. Those that were edited are "
                                   "still there, and would load as documents of their own.");
    }
}

} // namespace

Split::Result Split::run(Progress &progress) const
try {
    const Wording wording(Wording::Record);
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
    for (const QString &dead : filesIn(target, Manifest::isUnfinishedName))
        undo(dead);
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
        bool hasRecords = false;
        for (Batch batch; feed.cutter().next(block); progress.throwIfCancelled()) {
            read(block, batch);
            if (batch.records > 0 && !std::exchange(hasRecords, true))
                replaceEarlierSplits(target, result.report);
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
