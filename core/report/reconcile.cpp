#include "report/reconcile.h"

#include "base/units.h"
#include "store/bronze.h"

namespace sluice {
namespace {

Check equalCounts(const QString &subject, qint64 reported, qint64 counted)
{
    return {subject, formatCount(reported), formatCount(counted), reported == counted};
}

struct RowCounts {
    qint64 all = 0;
    qint64 withOffset = 0;
};

RowCounts countRows(Reader &reader, const Table &table, qint64 load)
{
    const QString name = Database::quoted(Bronze::tableName(table.name));
    RowCounts counts;
    const Reader::Ids ids = reader.idsOf(table.name);
    reader.inSlices(ids.first, ids.last, [&](qint64 first, qint64 last) {
        const QVariantList row =
            reader.database
                .rows(QStringLiteral("SELECT count(*), %1 FROM %2 WHERE _id BETWEEN ? AND ? AND _load = ?")
                          .arg(table.isRecord && table.isEnclosing ? "count(_offset)" : "0", name),
                      {first, last, load})
                .at(0);
        counts.all += row[0].toLongLong();
        counts.withOffset += row[1].toLongLong();
    });
    return counts;
}

} // namespace

Reconciliation Reconciliation::of(Reader &reader, qint64 id)
{
    const LoadRecord load = reader.catalog.load(id);
    if (load.status != LoadStatus::Done)
        throw Failure(Tr::tr("Load %1 is not finished, so its figures cannot be checked.").arg(id));
    Reconciliation result;
    result.rejectRows = reader.database.value("SELECT count(*) FROM sluice_rejects WHERE load = ?", {id}).toLongLong();
    const qint64 inEntries =
        reader.database.value("SELECT sum(count) FROM sluice_entries WHERE load = ?", {id}).toLongLong();

    const Profiles profiles = reader.catalog.profiles(id);
    std::vector<Check> ofTables;
    for (const Table *table : reader.shape().tables()) {
        const auto found = profiles.find(table->element->id);
        if (found == profiles.end() || !found->second.hasRole(Profile::Table))
            continue;
        const Profile &profile = found->second;
        const RowCounts counts = countRows(reader, *table, id);
        // A root can be a record in one document and a list in the next.
        if (profile.hasRole(Profile::Record))
            result.recordRows += profile.hasRole(Profile::Enclosing) ? counts.withOffset : counts.all;
        ofTables.push_back(equalCounts(Tr::tr("Rows in %1").arg(table->name), profile.count(), counts.all));
    }

    const qint64 found = load.loaded + load.rejected;
    result.checks = {equalCounts(Tr::tr("Found = loaded + rejected"), found, result.recordRows + result.rejectRows),
                     equalCounts(Tr::tr("Loaded: rows in the tables of records"), load.loaded, result.recordRows),
                     equalCounts(Tr::tr("Rejected: rows in sluice_rejects"), load.rejected, result.rejectRows),
                     equalCounts(Tr::tr("Found: the sum over all entries"), found, inEntries)};
    result.checks.insert(result.checks.end(), ofTables.begin(), ofTables.end());
    return result;
}

} // namespace sluice
