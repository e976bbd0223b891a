#include "job/load_summary.h"

namespace sluice {
namespace {

constexpr int entriesListed = 100;
constexpr int rejectsListed = 100;
constexpr int skipsListed = 5;
constexpr qint64 rawBytesShown = 2000;
constexpr size_t columnsSampled = 200;

void sample(Database &database, TableReport &report, qint64 load, int rows)
{
    const SilverTable &table = report.table;
    QStringList selected;
    for (const QString &own : {QStringLiteral("_id"), QStringLiteral("_parent")}) {
        if (table.ownColumns.contains(own)) {
            report.sampleColumns << own;
            selected << own;
        }
    }
    for (size_t index = 0; index < std::min(table.columns.size(), columnsSampled); ++index) {
        const SilverColumn &column = table.columns[index];
        const QString name = Database::quoted(column.name);
        report.sampleColumns << column.name;
        selected << (column.profile.type() == ColumnType::Text ? "substr(" + name + ", 1, 300)" : name);
    }
    // The load's rows are most likely the last, and then this finds them without a pass over the earlier ones.
    const QString bronze = Database::quoted(Bronze::tableName(table.name));
    const qint64 before = database.value("SELECT max(_id) FROM " + bronze).toLongLong() - table.rows;
    const QVariant loadBefore =
        database.value("SELECT _load FROM " + bronze + " WHERE _id <= ? ORDER BY _id DESC LIMIT 1", {before});
    const bool areLast = loadBefore.toLongLong() < load
                         && database.value("SELECT _load FROM " + bronze + " WHERE _id = ?", {before + 1}) == load
                         && database.value("SELECT max(id) FROM sluice_loads") == load;
    report.sampleRows =
        database.rows(QStringLiteral("SELECT %1 FROM %2 WHERE _load = ? AND _id > ? ORDER BY _id LIMIT ?")
                          .arg(selected.join(", "), Database::quoted(table.name)),
                      {load, areLast ? before : 0, std::min<qint64>(rows, table.rows)});
}

} // namespace

void summariseEntries(Catalog &catalog, LoadReport &report)
{
    const qint64 load = report.load.id;
    report.entriesDone = catalog.countEntries(load, EntryState::Status::Done);
    report.entriesSkipped = catalog.countEntries(load, EntryState::Status::Skipped);
    report.entriesFailed = catalog.countEntries(load, EntryState::Status::Failed);
    report.firstEntries = catalog.entries(load, std::nullopt, entriesListed);
    report.firstFailedEntries = catalog.entries(load, EntryState::Status::Failed, entriesListed);
}

void summarise(Store &store, LoadReport &report, const Profiles &profiles, int sampleRows)
{
    const qint64 load = report.load.id;
    summariseEntries(store.catalog, report);
    report.firstRejects = store.catalog.rejects(load, 0, rejectsListed, rawBytesShown);
    if (report.resumedAfter >= 0)
        report.notes.prepend(Tr::tr("Resumed after record %1.").arg(formatCount(report.resumedAfter)));
    if (report.load.corrects > 0) {
        report.notes << Tr::tr("Rejects of load %1 that are now resolved: %2.")
                            .arg(QString::number(report.load.corrects), formatCount(report.entriesDone));
    }
    for (const EntryState &entry : store.catalog.entries(load, EntryState::Status::Skipped, skipsListed))
        report.notes << Tr::tr("Skipped %1. %2").arg(entry.name, entry.reason);
    if (report.entriesSkipped > skipsListed) {
        report.notes << Tr::tr("Skipped %1 more, which sluice_entries lists.")
                            .arg(formatCount(report.entriesSkipped - skipsListed));
    }

    for (SilverTable &table : describeSilver(store.shape, store.finishedProfiles())) {
        const auto own = profiles.find(table.element);
        if (own == profiles.end())
            continue;
        table.rows = own->second.count();
        if (std::any_of(table.columns.begin(), table.columns.end(),
                        [](const auto &column) { return column.overflow; })) {
            report.notes << Tr::tr("%1 has more fields than a table can have columns. The rest are in %2, by name.")
                                .arg(table.name, Bronze::overflowName(table.name));
        }
        report.tables.push_back({std::move(table)});
        if (sampleRows > 0)
            sample(store.database, report.tables.back(), load, sampleRows);
    }
}

void noteChoices(LoadReport &report, const LoadOptions &options, const PlanNode &plan, const QStringList &skipsUsed)
{
    if (report.load.corrects > 0)
        return;
    // A resumed run cannot know what an earlier one met.
    const bool sawAll = !report.isPartial && report.resumedAfter < 0;
    const auto isInPlan = [&](const QString &typed) {
        const PathPattern pattern(typed);
        return !plan.pathsWhere([&](const PlanNode &node) { return pattern.matches(node.path); }).isEmpty();
    };
    for (const QString &skip : options.skips) {
        const bool matched = !sawAll || skipsUsed.contains(skip.trimmed()) || isInPlan(skip);
        report.notes << (matched ? Tr::tr("Left out %1, as asked.")
                                 : Tr::tr("Nothing is at %1, so nothing was left out."))
                            .arg(skip);
    }
    for (const QString &record : options.records) {
        if (!report.isPartial && !isInPlan(record))
            report.notes << Tr::tr("No record is at %1.").arg(record);
    }
}

} // namespace sluice
