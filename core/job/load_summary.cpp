#include "job/load_summary.h"

namespace sluice {
namespace {

constexpr int entriesListed = 100;
constexpr int rejectsListed = 100;
constexpr int openColumnsListed = 8;
constexpr int skipsListed = 5;
constexpr qint64 rawBytesShown = 2000;
constexpr size_t columnsSampled = 200;

void sample(Database &database, TableReport &report, int rows)
{
    const SilverTable &table = report.table;
    QStringList selected;
    for (size_t index = 0; index < std::min(table.columns.size(), columnsSampled); ++index) {
        const SilverColumn &column = table.columns[index];
        const QString name = Database::quoted(column.name);
        report.sampleColumns << column.name;
        selected << (column.profile.type() == ColumnType::Text ? "substr(" + name + ", 1, 300)" : name);
    }
    for (const QString &own : {QStringLiteral("_id"), QStringLiteral("_parent")}) {
        if (table.ownColumns.contains(own)) {
            report.sampleColumns << own;
            selected << own;
        }
    }
    report.sampleRows = database.rows(
        QStringLiteral("SELECT %1 FROM %2 ORDER BY _id LIMIT ?").arg(selected.join(", "), Database::quoted(table.name)),
        {rows});
}

void listPaths(const ShapeNode &parent, const Profiles &profiles, std::vector<PathReport> &paths)
{
    for (const ShapeNode *node : parent.children) {
        const auto profile = profiles.find(node->id);
        if (profile == profiles.end() || node->step.kind == PathKind::Text || node->step.name == "text()")
            continue;
        paths.push_back({node->path(), profile->second.count(), profile->second.hasRole(Profile::Record)});
        listPaths(*node, profiles, paths);
    }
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

void summarise(Catalog &catalog, const Shape &shape, LoadReport &report, const Profiles &profiles)
{
    const qint64 load = report.load.id;
    summariseEntries(catalog, report);
    report.firstRejects = catalog.rejects(load, 0, rejectsListed, rawBytesShown);
    if (report.resumedAfter >= 0)
        report.notes.prepend(Tr::tr("Resumed after record %1.").arg(formatCount(report.resumedAfter)));
    if (report.load.corrects > 0) {
        report.notes << Tr::tr("Rejects of load %1 that are now resolved: %2.")
                            .arg(QString::number(report.load.corrects), formatCount(report.entriesDone));
    }
    for (const EntryState &entry : catalog.entries(load, EntryState::Status::Skipped, skipsListed))
        report.notes << Tr::tr("Skipped %1. %2").arg(entry.name, entry.reason);
    if (report.entriesSkipped > skipsListed) {
        report.notes << Tr::tr("Skipped %1 more, which sluice_entries lists.")
                            .arg(formatCount(report.entriesSkipped - skipsListed));
    }

    int openColumns = 0;
    for (SilverTable &table : describeSilver(shape, catalog.profiles(Catalog::finishedLoads))) {
        const auto own = profiles.find(table.element);
        if (own == profiles.end())
            continue;
        table.rows = own->second.count();
        if (std::any_of(table.columns.begin(), table.columns.end(),
                        [](const auto &column) { return column.overflow; })) {
            report.notes << Tr::tr("%1 has more fields than a table can have columns. The rest are in %2, by name.")
                                .arg(table.name, Bronze::overflowName(table.name));
        }
        for (const SilverColumn &column : table.columns) {
            QStringList names;
            for (const Settlement &offer : column.profile.offers())
                names << "--read-as " + offer.name();
            if (!names.isEmpty() && ++openColumns <= openColumnsListed) {
                report.notes << Tr::tr("%1.%2 stays text. %3 Settle it in the window, or with %4.")
                                    .arg(table.name, column.name, column.profile.whyOpen(), names.join(" | "));
            }
        }
        report.tables.push_back({std::move(table)});
    }
    if (openColumns > openColumnsListed)
        report.notes
            << Tr::tr("More columns stay text for such reasons: %1.").arg(formatCount(openColumns - openColumnsListed));
}

void summarisePreview(Store &store, LoadReport &report, const Profiles &profiles, int sampleRows)
{
    listPaths(store.shape.document(), profiles, report.paths);
    for (TableReport &table : report.tables)
        sample(store.database, table, sampleRows);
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
