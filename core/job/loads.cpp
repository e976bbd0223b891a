#include "job/loads.h"

#include "base/files.h"
#include "job/corrections.h"
#include "job/load_options.h"
#include "store/store.h"

#include <QFileInfo>

namespace sluice {
namespace {

struct Reading {
    explicit Reading(const QString &path)
        : database(databasePath(path), Database::Access::Read, progress, LoadOptions().waitSeconds)
    {
    }

    Progress progress;
    Database database;
    Catalog catalog{database};
};

} // namespace

QString databasePath(const QString &named)
{
    // The address is not repeated, because it may hold a password.
    if (named.contains("://"))
        throw Failure(Tr::tr("This version of Sluice writes only to SQLite files. Give a file name as the database."));
    if (named.isEmpty())
        throw Failure(Tr::tr("The database has no name."));
    return QFileInfo(named).absoluteFilePath();
}

std::vector<LoadRecord> listLoads(const QString &database)
{
    Reading reading(database);
    std::vector<LoadRecord> loads = reading.catalog.exists() ? reading.catalog.loads() : std::vector<LoadRecord>();
    for (LoadRecord &load : loads) {
        if (load.status == LoadStatus::Running && !LoadLock::isHeld(database))
            load.markInterrupted();
    }
    return loads;
}

QStringList removeLoad(const QString &database, qint64 load, Progress &progress)
{
    Store store(databasePath(database), Database::Access::Write, progress, LoadOptions().waitSeconds);
    Transaction transaction(store.database);
    store.remove(store.catalog.load(load).id);
    QStringList notes = store.tidy();
    transaction.commit();
    return notes;
}

std::optional<LoadRecord> loadWithRejects(const QString &database, std::optional<qint64> id)
{
    if (id)
        return Reading(database).catalog.load(*id);
    const std::vector<LoadRecord> loads = listLoads(database);
    const auto latest = std::find_if(loads.rbegin(), loads.rend(), [](const LoadRecord &load) {
        return load.status == LoadStatus::Done && load.openRejects > 0;
    });
    return latest == loads.rend() ? std::nullopt : std::optional(*latest);
}

std::vector<RejectRecord> listRejects(const QString &database, qint64 load, int limit)
{
    return Reading(database).catalog.rejects(load, 0, limit, 2000);
}

qint64 exportRejects(const QString &database, qint64 load, const QString &path)
{
    Reading reading(database);
    const LoadRecord record = reading.catalog.load(load);
    if (isSameFile(path, database) || isSameFile(path, record.source))
        throw Failure(Tr::tr("That is the database or the source. Choose another name."), {.file = path});
    if (record.status != LoadStatus::Done)
        throw Failure(Tr::tr("Load %1 is not finished. Resume it first.").arg(load));
    return exportRejects(reading.catalog, record, path);
}

} // namespace sluice
