#include "store/store.h"

#include "store/postgres.h"

namespace sluice {
namespace {

std::optional<LoadLock> lockFor(const QString &path, Progress &progress)
{
    if (isPostgresAddress(path))
        return std::nullopt;
    return std::optional<LoadLock>(std::in_place, path, progress);
}

} // namespace

Store::Store(const QString &address, Database::Access access, Progress &progress, int waitSeconds, Turn turn)
    : m_lock(lockFor(address, progress))
    , database(address, access, progress, waitSeconds)
    , catalog(database)
    , shape(Bronze::rulesFor(address))
{
    Postgres *server = database.postgres();
    if (server)
        server->lockUntilClosed("loads", turn == Turn::Alone ? Postgres::Share::Alone : Postgres::Share::With);
    if (!catalog.exists())
        return; // The first load creates it, in its own first transaction.
    readShape();
    for (const LoadRecord &running : catalog.loads("status = 'running'")) {
        if (server && catalog.isAlive(running.id))
            continue;
        Change change(*this);
        for (LoadRecord load : catalog.loads("id = ? AND status = 'running'", {running.id})) {
            if (server && catalog.isAlive(load.id))
                continue;
            load.markInterrupted();
            catalog.writeLoad(load);
            if (!load.hasCheckpoint && load.loaded + load.rejected > 0) {
                clear(load.id);
                tidy();
            }
        }
        change.commit();
    }
}

Store::Store(const QString &likeAddress, Progress &progress)
    : database({}, Database::Access::Create, progress, 0)
    , catalog(database)
    , shape(Bronze::rulesFor(likeAddress))
{
}

Store::Change::Change(Store &store, Purpose purpose)
    : Transaction(store.database, purpose)
{
    const bool exists = store.m_revision >= 0 || store.catalog.exists();
    if (exists && store.database.postgres() && store.catalog.shapeRevision() != store.m_revision)
        store.readShape();
}

void Store::readShape()
{
    m_revision = catalog.readShape(shape);
    ++m_shapeReadings;
}

void Store::claimContent(const QString &hash, const QString &part)
{
    Postgres *server = database.postgres();
    if (server)
        server->lockUntilClosed(hash, part.isEmpty() ? Postgres::Share::Alone : Postgres::Share::With);
    if (server && !part.isEmpty())
        server->lockUntilClosed(hash + part, Postgres::Share::Alone);
}

void Store::claimLoad(qint64 load)
{
    shape.beginLoad(load);
    if (Postgres *server = database.postgres()) {
        server->lockUntilClosed("load " + QString::number(load), Postgres::Share::Alone);
        shape.isInterleaved |= !catalog.loads("(status = 'running' AND id < ?) OR id > ?", {load, load}).empty();
        saveShape();
    }
}

void Store::clear(qint64 load, RefinedTable::Rows inSilver)
{
    for (const LoadRecord &correction : catalog.loads("corrects = ?", {load}))
        remove(correction.id, inSilver);
    RefinedTable::removeLoad(database, load, inSilver);
    bronze.deleteLoad(load);
    catalog.clearLoad(load);
}

void Store::remove(qint64 load, RefinedTable::Rows inSilver)
{
    clear(load, inSilver);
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
    const std::vector<std::unique_ptr<Table>> unused = shape.prune(used);
    QStringList notes = publishAll(finished);
    for (const std::unique_ptr<Table> &table : unused)
        bronze.drop(*table);
    return notes;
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
    // PostgreSQL drops no column that a view still shows.
    QStringList notes = publishSilver(database, describeSilver(shape, profiles));
    bronze.dropRetiredColumns(true);
    saveShape();
    catalog.writeState(Catalog::finishedLoads, profiles, {});
    return notes;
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
    for (const QString &name : other.namesInUse() - ours) {
        if (!name.startsWith("sqlite") && !name.startsWith("sluice") && !name.startsWith("pg_")
            && !name.startsWith('_'))
            database.run(QStringLiteral("CREATE TABLE IF NOT EXISTS %1 (taken)").arg(Database::quoted(name)));
    }
    shape.freeze();
    bronze.sync();
}

} // namespace sluice
