#include "job/loads.h"

#include "job/load_summary.h"
#include "store/refined.h"
#include "store/store.h"

namespace sluice {
namespace {

LoadRecord settled(LoadRecord load, Reader &reader)
{
    if (load.status == LoadStatus::Running && !reader.catalog.isAlive(load.id))
        load.markInterrupted();
    return load;
}

} // namespace

std::vector<LoadRecord> listLoads(Reader &reader)
{
    std::vector<LoadRecord> loads = reader.catalog.exists() ? reader.catalog.loads() : std::vector<LoadRecord>();
    for (LoadRecord &load : loads)
        load = settled(load, reader);
    return loads;
}

Report reopenLoad(Reader &reader, qint64 load)
{
    LoadReport report;
    report.load = settled(reader.catalog.load(load), reader);
    if (report.load.status == LoadStatus::Running)
        throw Failure(Tr::tr("Load %1 is still running.").arg(load));
    if (report.load.status == LoadStatus::Done)
        summarise(reader.catalog, reader.shape(), report, reader.catalog.profiles(load));
    else
        summariseEntries(reader.catalog, report);
    if (!report.load.error.isEmpty() && report.load.status != LoadStatus::Done)
        report.failure = Failure(report.load.error);
    const QJsonObject run = reader.catalog.run(load);
    report.run = Run::fromJson(run);
    report.notes = run["notes"].toVariant().toStringList();
    report.canResume = report.load.canResume();
    return {reader.database.address(), {report}, report.run.seconds, static_cast<qint64>(report.run.memory.greatest())};
}

QStringList removeLoad(const QString &database, qint64 load, Progress &progress)
{
    Store store(databaseAddress(database), Database::Access::Write, progress, Database::usualWaitSeconds);
    Store::Change transaction(store);
    const LoadRecord removed = store.catalog.load(load);
    store.remove(removed.id);
    QStringList notes = store.tidy();
    if (!RefinedTable::all(store.database).isEmpty())
        notes << Tr::tr(
            "Run the recipe again: Gold still counts those rows, and Silver lacks any that they had replaced.");
    if (removed.options.contains("into") && removed.status == LoadStatus::Done)
        notes << Tr::tr("The rows that it appended to %1 are still there.").arg(removed.options["into"].toString());
    transaction.commit();
    return notes;
}

QStringList settleColumn(const QString &database, const QString &table, const QString &column,
                         const std::vector<Settlement> &settlements, Progress &progress)
{
    Store store(databaseAddress(database), Database::Access::Write, progress, Database::usualWaitSeconds);
    Store::Change transaction(store);
    for (const SilverTable &silver : describeSilver(store.shape, store.finishedProfiles())) {
        for (SilverColumn found : silver.name == table ? silver.columns : std::vector<SilverColumn>()) {
            if (found.name != column)
                continue;
            Settlement &settled = store.shape.node(found.node).settlement;
            settled = settlements.empty() ? Settlement() : settled;
            for (const Settlement &settlement : settlements)
                settled.add(settlement);
            const QString odd = found.profile.keptTextBy();
            found.profile.settle(settled);
            if (!found.profile.fitsSettlement())
                throw Failure(
                    Tr::tr("Not all values of %1.%2 can be read that way. Nothing was changed.").arg(table, column)
                    + (odd.isEmpty() ? QString() : ' ' + Tr::tr("It was kept as text by the value \"%1\".").arg(odd)));
        }
    }
    QStringList notes = store.publish({});
    transaction.commit();
    return notes;
}

} // namespace sluice
