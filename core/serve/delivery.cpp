#include "serve/delivery.h"

#include "base/output_file.h"
#include "base/platform_files.h"
#include "chunks/manifest.h"
#include "job/corrections.h"
#include "job/known_records.h"
#include "job/split.h"
#include "store/reader.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace sluice {

QString newDeliveryId()
{
    return QDateTime::currentDateTimeUtc().toString("yyyyMMdd-hhmmsszzz-")
           + QString::number(QRandomGenerator::system()->generate64(), 16).rightJustified(16, '0');
}

std::optional<Failure> unattendedFailure(const LoadReport &report)
{
    if (report.failure || report.load.loaded > 0 || report.firstRejects.empty())
        return report.failure;
    const Reject &first = report.firstRejects.front();
    return Failure(first.reason, {.entry = first.entry, .line = first.line});
}

void movePath(const QString &from, const QString &to)
{
    const QFileInfo source(from);
    const QFileInfo target(to);
    const auto folder = platform::OpenFolder::created(target.path());
    if (source.isDir() && !source.isSymLink()) {
        if (!target.exists() && QDir().rename(from, to))
            return;
        platform::OpenFolder(from).list([&](const char *name, bool) {
            movePath(from + '/' + QFile::decodeName(name), to + '/' + QFile::decodeName(name));
        });
        QDir().rmdir(from);
    } else if (!platform::OpenFolder(source.path())
                    .move(QFile::encodeName(source.fileName()), folder, QFile::encodeName(target.fileName()))) {
        throw Failure(Tr::tr("The file has gone, or its name is taken in %1.").arg(target.path()), {.file = from});
    }
}

void saveReason(const QString &failedPath, const Failure &failure)
{
    platform::OpenFolder::created(QFileInfo(failedPath).path());
    QString name = QFileInfo(failedPath).fileName();
    while (QFile::encodeName(name).size()
           > 230) // With its ending, and that of its temporary file, a name has 255 bytes.
        name.chop(1);
    OutputFile::save(QFileInfo(failedPath).path() + '/' + name + ".reason.json",
                     QJsonDocument(failure.toJson()).toJson());
}

FileDelivery::FileDelivery(const ServerConfig &config, const QString &id, Places places)
    : m_places(std::move(places))
    , m_id(id)
    , m_processedFolder(config.processedFolder)
    , m_isStaged(config.isStaged)
    , m_unpackingFolder(config.uncompressedFolder + '/' + id)
    , m_chunksFolder(config.chunksFolder + '/' + id)
    , m_processedChunks(config.processedFolder + '/' + id + "_chunks")
{
}

void FileDelivery::prepare(LoadOptions &options, Progress &progress)
{
    options.sources = QStringList{m_places.waiting};
    options.sourceName = m_places.processed; // Where its raw text will be.
    options.fileName = m_places.fileName;
    options.dtdFolder = m_places.watchedFolder;
    if (m_isStaged && !QFileInfo::exists(m_processedChunks) && !Corrections::isCorrectionsFile(m_places.waiting))
        options.sources = QStringList{stage(options, progress)};
}

/// Gives the manifest.
QString FileDelivery::stage(const LoadOptions &options, Progress &progress) const
{
    QString finished;
    platform::OpenFolder::created(m_chunksFolder).list([&](const char *name, bool) {
        if (Manifest::isName(name))
            finished = m_chunksFolder + '/' + QFile::decodeName(name);
    });
    if (!finished.isEmpty())
        return finished;
    Split split{options, m_chunksFolder, 1, m_unpackingFolder};
    if (const QString database = databaseAddress(options.database); mayExist(database)) {
        if (Reader reader(database, progress); reader.catalog.exists()) {
            split.knownRoles = knownRoles(reader.shape(), reader.catalog.profiles(Catalog::finishedLoads));
            split.knownLayouts = reader.catalog.layouts();
        }
    }
    return split.run(progress).manifest;
}

void FileDelivery::fileAway(const LoadReport &report, Progress & /*progress*/)
{
    const bool isWatched = !m_places.watchedFolder.isEmpty();
    if (isWatched && report.failure && !report.inputIsAtFault)
        return;
    const std::optional<Failure> failure = isWatched ? unattendedFailure(report) : report.failure;
    QDir(m_unpackingFolder).removeRecursively();
    if (failure) {
        QDir(m_chunksFolder).removeRecursively();
        saveReason(m_places.failed, *failure);
    } else if (QFileInfo::exists(m_chunksFolder)) {
        movePath(m_chunksFolder, m_processedChunks);
    }
    // A load of the whole folder leaves a hidden one out, and would otherwise count both copies.
    const bool isRepeat = !report.earlierSource.isEmpty() && report.earlierSource != m_places.processed
                          && QFileInfo(report.earlierSource).isFile()
                          && report.earlierSource.startsWith(m_processedFolder + '/');
    movePath(m_places.waiting, failure    ? m_places.failed
                               : isRepeat ? m_processedFolder + "/.repeats/" + m_id + '/' + m_places.fileName
                                          : m_places.processed);
}

void FileDelivery::discard()
{
    QDir(m_chunksFolder).removeRecursively();
    QFile::remove(m_places.waiting);
}

} // namespace sluice
