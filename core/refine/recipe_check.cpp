#include "refine/recipe_check.h"

#include "job/load_job.h"
#include "refine/outputs.h"
#include "refine/refinery.h"
#include "refine/trial.h"
#include "shape/naming.h"
#include "store/postgres.h"

namespace sluice {
namespace {

/// The tables that there will be, as far as that can be known before the sources are loaded.
struct Outlook {
    std::vector<SilverTable> tables;
    QJsonArray layouts;
    bool knowsAllColumns = true;
    bool knowsAllTypes = true;
};

/// Two sources may each bring other columns of one table.
void addTable(std::vector<SilverTable> &tables, const SilverTable &added)
{
    const auto known =
        std::find_if(tables.begin(), tables.end(), [&](const SilverTable &table) { return table.name == added.name; });
    if (known == tables.end())
        return tables.push_back(added);
    for (const SilverColumn &column : added.columns) {
        const auto same = std::find_if(known->columns.begin(), known->columns.end(),
                                       [&](const SilverColumn &one) { return one.name == column.name; });
        if (same == known->columns.end())
            known->columns.push_back(column);
        else
            same->profile.merge(column.profile);
    }
}

StepReport lookAt(const Recipe &recipe, const RecipeSource &source, Outlook &outlook, Progress &progress)
{
    LoadOptions options = source.options;
    options.previewOnly = true;
    const Report preview = loadWith(options, progress);
    progress.throwIfCancelled();
    for (const LoadReport &load : preview.loads) {
        if (load.failure)
            throw Failure(load.failure->describe(), {.file = recipe.path, .line = source.line});
        const bool isCsv = load.firstEntries.size() == 1 && load.unreadEntries.names.isEmpty()
                           && load.firstEntries[0].layout["format"] == "csv";
        for (const EntryState &entry : load.firstEntries)
            outlook.layouts << entry.layout;
        outlook.knowsAllColumns &= !load.isPartial || isCsv;
        outlook.knowsAllTypes &= !load.isPartial && !options.replacesEarlier;
    }
    StepReport step{.name = source.file,
                    .how = options.replacesEarlier ? Tr::tr("Streamed into Bronze, in place of its earlier content.")
                                                   : Tr::tr("Streamed into Bronze, unless it is loaded already.")};
    const QStringList masked = recipe.maskedColumns();
    for (TableReport &seen : preview.tables()) {
        SilverTable &table = seen.table;
        for (SilverColumn &column : table.columns) {
            column.isMasked |= masked.contains(maskName(table.name, column.name));
            if (column.isMasked)
                column.profile.conceal();
        }
        // Each is looked at alone, so one of these may get another name when they are loaded together.
        outlook.knowsAllColumns &=
            std::none_of(outlook.tables.begin(), outlook.tables.end(), [&](const SilverTable &other) {
                return other.name == table.name && other.path != table.path;
            });
        step.reads << table.name;
        addTable(outlook.tables, table);
    }
    return step;
}

std::vector<StepReport> tryOnEmptyTables(RecipeSession &session, const Outlook &outlook)
{
    std::vector<StepReport> steps;
    try {
        Refinery refinery(session, [](const StepReport &) {});
        steps = refinery.steps();
        refinery.runAll(true);
        for (size_t index = 0; index < steps.size(); ++index)
            steps[index].how = refinery.steps()[index].how;
        for (const RecipeOutput &output : session.recipe.outputs)
            NestPlan::of(session, output.rows);
    } catch (const ConnectionLost &) {
        throw;
    } catch (const NotThere &missing) {
        // The start of a source does not show all of its columns and types, and the catalog comes with the first load.
        const bool isAboutTypes = dynamic_cast<const NotForTheseTypes *>(&missing) != nullptr;
        if (outlook.knowsAllColumns && (outlook.knowsAllTypes || !isAboutTypes) && !missing.cause().contains("sluice_"))
            throw;
    } catch (const Failure &) { // A type that is in the way now may not be, once all is loaded.
        if (outlook.knowsAllTypes)
            throw;
    }
    return steps;
}

} // namespace

std::vector<StepReport> checkRecipe(const Recipe &recipe, const QString &database,
                                    const std::vector<RecipeSource> &files, Progress &progress)
{
    Outlook outlook;
    std::vector<StepReport> steps(files.size());
    std::transform(files.begin(), files.end(), steps.begin(),
                   [&](const RecipeSource &file) { return lookAt(recipe, file, outlook, progress); });
    TrialDatabase trial(database, progress);
    for (const SilverTable &table : trial.loadedTables(recipe))
        addTable(outlook.tables, table);
    addHeadingsOnly(outlook.tables, outlook.layouts);

    RecipeSession session(trial.database(), recipe, outlook.tables, RecipeSession::Mode::Check);
    for (const RecipeOutput &output : recipe.outputs)
        session.at(output.rows.line, [&] { checkOutput(recipe, database, output); });
    for (const SqlText *sql : recipe.allSql())
        session.requireSyntax(*sql);
    const std::vector<StepReport> inDatabase = tryOnEmptyTables(session, outlook);
    steps.insert(steps.end(), inDatabase.begin(), inDatabase.end());
    std::transform(recipe.outputs.begin(), recipe.outputs.end(), std::back_inserter(steps), stepOf);
    return steps;
}

} // namespace sluice
