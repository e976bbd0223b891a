#include "store/store.h"

namespace sluice {
namespace {

std::optional<LoadLock> lockFor(const QString &path, Progress &progress)
{
    if (path.isEmpty())
        return std::nullopt;
    return std::optional<LoadLock>(std::in_place, path, progress);
}

} // namespace

Store::Store(const QString &path, Database::Access access, Progress &progress, int waitSeconds)
    : m_lock(lockFor(path, progress))
    , database(path, access, progress, waitSeconds)
    , catalog(database)
{
    if (!catalog.exists())
        return; // The first load creates it, in its own first transaction.
    catalog.readShape(shape);
    for (LoadRecord load : catalog.loads("status = 'running'")) {
        Transaction transaction(database);
        load.markInterrupted();
        catalog.writeLoad(load);
        if (!load.hasCheckpoint && load.loaded + load.rejected > 0) {
            clear(load.id);
            tidy();
        }
        transaction.commit();
    }
}

void Store::clear(qint64 load)
{
    for (const LoadRecord &correction : catalog.loads("corrects = ?", {load}))
        remove(correction.id);
    bronze.deleteLoad(load);
    catalog.clearLoad(load);
}

void Store::remove(qint64 load)
{
    clear(load);
    catalog.deleteLoad(load);
}

QStringList Store::tidy()
{
    Profiles used;
    Profiles finished;
    for (const LoadRecord &load : catalog.loads()) {
        const Profiles profiles = catalog.profiles(load.id);
        mergeProfiles(used, profiles);
        if (load.status == LoadStatus::Done)
            mergeProfiles(finished, profiles);
    }
    for (const std::unique_ptr<Table> &table : shape.prune(used))
        bronze.drop(*table);
    return publishAll(finished);
}

QStringList Store::publish(const Profiles &finished)
{
    Profiles all = catalog.profiles(Catalog::finishedLoads);
    mergeProfiles(all, finished);
    return publishAll(all);
}

void Store::settle(const Profiles &finishing, const std::vector<Settlement> &settlements)
{
    if (settlements.empty())
        return;
    Profiles all = catalog.profiles(Catalog::finishedLoads);
    mergeProfiles(all, finishing);
    for (const auto &entry : finishing) {
        Settlement &settled = shape.node(entry.first).settlement;
        Profile &profile = all[entry.first];
        profile.settle(settled);
        for (const Settlement &offer : profile.offers()) {
            if (std::find(settlements.begin(), settlements.end(), offer) != settlements.end())
                settled.add(offer);
        }
    }
}

QStringList Store::publishAll(const Profiles &profiles)
{
    bronze.dropRetiredColumns(true);
    catalog.writeShape(shape);
    catalog.writeState(Catalog::finishedLoads, profiles, {});
    return publishSilver(database, describeSilver(shape, profiles));
}

Profiles Store::finishedProfiles(const QString &exceptHash)
{
    if (exceptHash.isEmpty())
        return catalog.profiles(Catalog::finishedLoads);
    Profiles profiles;
    for (const LoadRecord &load : catalog.loads("status = 'done' AND hash <> ?", {exceptHash}))
        mergeProfiles(profiles, catalog.profiles(load.id));
    return profiles;
}

void Store::imitate(Database &other)
{
    catalog.create();
    if (Catalog theirs(other); theirs.exists()) {
        theirs.readShape(shape);
        catalog.writeState(Catalog::finishedLoads, theirs.profiles(Catalog::finishedLoads), {});
    }
    QSet<QString> ours;
    for (Table *table : shape.tables()) {
        ours += {table->name, Bronze::tableName(table->name)};
        ours += {Bronze::overflowName(table->name), Bronze::tableName(Bronze::overflowName(table->name))};
        table->storedName.clear();
        table->overflowStored = false;
    }
    for (const QVariantList &row :
         other.rows("SELECT name FROM sqlite_master WHERE name NOT LIKE 'sqlite%' AND name NOT LIKE 'sluice%'")) {
        if (!ours.contains(row[0].toString()))
            database.run(
                QStringLiteral("CREATE TABLE IF NOT EXISTS %1 (taken)").arg(Database::quoted(row[0].toString())));
    }
    shape.freeze();
    bronze.sync();
}

} // namespace sluice
