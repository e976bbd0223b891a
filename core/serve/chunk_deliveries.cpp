#include "serve/chunk_deliveries.h"

#include "base/platform_files.h"
#include "chunks/chunk_sets.h"
#include "store/reader.h"

#include <QDir>

namespace sluice {
namespace {

/// Moving more one by one would take as long as loading them.
constexpr qsizetype mostMovedSingly = 100;

} // namespace

QStringList filesBelow(const QString &folder)
{
    QStringList names;
    platform::OpenFolder(folder).list([&](const char *bytes, bool isFolder) {
        const QString name = QFile::decodeName(bytes);
        if (!isFolder)
            names << name;
        for (const QString &inner : isFolder ? filesBelow(folder + '/' + name) : QStringList())
            names << name + '/' + inner;
    });
    names.sort();
    return names;
}

QString placeFor(const QStringList &names, const QString &folder, const QString &id)
{
    const auto isTaken = [&](const QString &name) {
        for (QString above = name.section('/', 0, -2); !above.isEmpty(); above = above.section('/', 0, -2)) {
            if (QFileInfo(folder + '/' + above).isFile())
                return true;
        }
        const QFileInfo info(folder + '/' + name);
        return info.exists() || info.isSymLink();
    };
    return names.size() > mostMovedSingly || std::any_of(names.begin(), names.end(), isTaken) ? folder + '/' + id
                                                                                              : folder;
}

ChunkSetDelivery::ChunkSetDelivery(const ServerConfig &config, QString manifest)
    : m_config(config)
    , m_manifest(std::move(manifest))
    , m_name(m_manifest.section('/', -1).mid(1).section('.', 0, 0))
{
    try {
        m_name = ManifestReader(m_manifest).manifest().source.section('/', -1).right(50) + '_' + m_name.right(8);
    } catch (const Failure &) { // Its load says what is wrong.
    }
}

void ChunkSetDelivery::prepare(LoadOptions &options, Progress & /*progress*/)
{
    if (!Manifest::isAt(m_manifest))
        throw BadInput(Tr::tr("The split that wrote these chunks was interrupted. Nothing was loaded: run it again."));
    options.sources = QStringList{m_manifest};
}

void ChunkSetDelivery::fileAway(const LoadReport &report, Progress &progress)
{
    if (report.failure && !report.inputIsAtFault)
        return;
    const QString target = (report.failure ? m_config.failedFolder : m_config.processedFolder) + '/' + m_name;
    if (report.failure)
        saveReason(target, *report.failure);
    moveChunks(m_manifest, target, progress);
    if (QFileInfo::exists(m_manifest)) // The same split has come twice.
        moveChunks(m_manifest, target + '_' + newDeliveryId(), progress);
}

BatchDelivery::BatchDelivery(const ServerConfig &config, QString id, QString folder, QString processedFolder)
    : m_config(config)
    , m_id(std::move(id))
    , m_folder(std::move(folder))
    , m_processedFolder(std::move(processedFolder))
{
}

void BatchDelivery::prepare(LoadOptions &options, Progress & /*progress*/)
{
    options.sources = QStringList{m_folder};
    options.sourceName = m_processedFolder;
    options.dtdFolder = m_config.watchedFolder;
    options.areChunks = true;
}

void BatchDelivery::setAside(const QString &name, const Failure &failure) const
{
    if (!QFileInfo::exists(m_folder + '/' + name))
        return;
    const QString target = placeFor({name}, m_config.failedFolder, m_id) + '/' + name;
    saveReason(target, failure);
    movePath(m_folder + '/' + name, target);
}

void BatchDelivery::moveFailedFiles(const LoadReport &report, Progress &progress) const
{
    Reader reader(databaseAddress(m_config.load.database), progress);
    const QList<QVariantList> failed = reader.database.rows(
        "SELECT name, reason, line FROM sluice_entries WHERE load = ? AND status = 'failed' UNION ALL"
        " SELECT entry, r.reason, r.line FROM sluice_rejects r JOIN sluice_entries e ON e.load = r.load"
        " AND e.number = entry_number WHERE r.id IN (SELECT min(id) FROM sluice_rejects WHERE load = ?"
        " GROUP BY entry_number HAVING count(*) = (SELECT count FROM sluice_entries WHERE load = ? AND number = "
        "entry_number))",
        QVariantList(3, report.load.id));
    reader.release();
    for (const QVariantList &file : failed)
        setAside(file[0].toString(), Failure(file[1].toString(), {.line = file[2].toLongLong()}));
}

void BatchDelivery::fileAway(const LoadReport &report, Progress &progress)
{
    if (!report.failure) {
        if (report.load.rejected + report.entriesFailed > 0)
            moveFailedFiles(report, progress);
        movePath(m_folder, m_processedFolder);
        return;
    }
    if (!report.inputIsAtFault)
        return;
    // One file can fail a whole load, by passing a limit. Halves are tried until it stands alone.
    const QStringList names = filesBelow(m_folder);
    if (names.size() == 1)
        return setAside(names.first(), *report.failure);
    const QString half = QFileInfo(m_folder).path() + '/' + newDeliveryId() + '.' + QFileInfo(m_folder).suffix();
    for (const QString &name : names.mid(names.size() / 2))
        movePath(m_folder + '/' + name, half + '/' + name);
}

} // namespace sluice
