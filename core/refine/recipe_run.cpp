#include "refine/recipe_run.h"

#include "base/platform.h"
#include "job/load_job.h"
#include "refine/outputs.h"
#include "refine/recipe_check.h"
#include "refine/refinery.h"
#include "shape/naming.h"
#include "store/store.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRegularExpression>

namespace sluice {
namespace {

using StepKind = StepReport::Kind;
using StepState = StepReport::State;

/// Each CSV or JSON source has a table of its own, and the files of a pattern share that of its fixed part.
QString tableFor(const QString &pattern, const QFileInfo &file)
{
    static const QRegularExpression varying(R"([\W_\d]*[*?].*)");
    const bool isOneTable =
        file.isFile()
        && QStringList{"csv", "tsv", "txt", "json", "jsonl", "ndjson"}.contains(suffixOf(file.fileName(), true));
    return !isOneTable ? QString() : pattern.isEmpty() ? stemOf(file.fileName()) : stemOf(pattern).remove(varying);
}

void setMasks(Shape &shape, const Recipe &recipe, bool liftsOthers)
{
    const QStringList wanted = recipe.maskedColumns();
    for (const QString &column : shape.masks.keys()) {
        const bool isOurs = shape.masks[column] == recipe.path;
        if (!isOurs && QFileInfo::exists(shape.masks[column]) && !wanted.contains(column)
            && recipe.rulesOf(column.section('.', 0, 0)))
            throw Failure(Tr::tr("%1 masks %2, and this recipe would show it. Mask it here too, or take the mask out "
                                 "of that one and run it.")
                              .arg(shape.masks[column], column),
                          {.file = recipe.path});
        if (liftsOthers && (isOurs || recipe.rulesOf(column.section('.', 0, 0))))
            shape.masks.remove(column);
    }
    for (const QString &column : wanted)
        shape.masks[column] = recipe.path;
}

} // namespace

RecipeRun::RecipeRun(Recipe recipe, Options options)
    : m_recipe(std::move(recipe))
    , m_options(std::move(options))
{
    m_options.database = databaseAddress(m_options.database.isEmpty() ? m_recipe.database : m_options.database);
    m_report.recipe = m_recipe.path;
    m_report.loads.database = m_options.database;
}

void RecipeRun::findSources()
{
    for (const RecipeSource &source : m_options.loadsSources ? m_recipe.sources : std::vector<RecipeSource>()) {
        const QFileInfo named(source.file);
        const bool isPattern = !named.exists() && (named.fileName().contains('*') || named.fileName().contains('?'));
        const QFileInfoList files =
            isPattern ? named.dir().entryInfoList({named.fileName()}, QDir::Files, QDir::Name) : QFileInfoList{named};
        if (files.isEmpty())
            m_report.notes << Tr::tr("No file is named like %1.").arg(source.file);
        for (const QFileInfo &file : files) {
            if (!file.exists())
                throw Failure(Tr::tr("There is no file %1.").arg(source.file),
                              {.file = m_recipe.path, .line = source.line});
            LoadOptions &options =
                m_sources.emplace_back(RecipeSource{file.filePath(), source.line, source.options}).options;
            options.sources = QStringList{file.filePath()};
            options.text.impliedTable = tableFor(isPattern ? named.fileName() : QString(), file);
            options.database = m_options.database;
            options.waitSeconds = m_options.waitSeconds;
            options.askPassword = m_options.askPassword;
        }
    }
}

std::vector<StepReport> RecipeRun::explain(Progress &progress)
{
    findSources();
    const std::vector<StepReport> steps = checkRecipe(m_recipe, m_options.database, m_sources, progress);
    const std::lock_guard lock(m_mutex);
    return m_report.steps = steps;
}

void RecipeRun::claimMasks(Progress &progress) const
{
    if (m_recipe.maskedColumns().isEmpty())
        return;
    Store store(m_options.database, Database::Access::Create, progress, m_options.waitSeconds);
    Store::Change change(store);
    if (!store.catalog.exists())
        store.catalog.create();
    setMasks(store.shape, m_recipe, false);
    store.saveShape();
    change.commit();
}

void RecipeRun::tell(const StepReport &step)
{
    const std::lock_guard lock(m_mutex);
    std::vector<StepReport> &steps = m_report.steps;
    const auto same = std::find_if(steps.begin(), steps.end(), [&](const StepReport &one) {
        return one.kind == step.kind && one.name == step.name && one.state != StepState::Done;
    });
    if (same != steps.end())
        *same = step;
    else
        steps.insert(
            std::find_if(steps.begin(), steps.end(), [&](const StepReport &one) { return one.kind > step.kind; }),
            step);
}

std::vector<StepReport> RecipeRun::stepsSoFar(const Progress &progress) const
{
    const std::lock_guard lock(m_mutex);
    std::vector<StepReport> steps = m_report.steps;
    for (StepReport &step : steps) {
        if (step.state == StepState::Running && (step.kind == StepKind::Source || step.kind == StepKind::Output))
            step.rows = progress.records;
    }
    return steps;
}

void RecipeRun::load(const RecipeSource &source, StepReport &step, Progress &progress)
{
    Report report = loadWith(source.options, progress);
    if (!m_recipe.maskedColumns().isEmpty())
        std::for_each(report.loads.begin(), report.loads.end(), std::mem_fn(&LoadReport::concealValues));
    // That a column stays text is no news where the recipe gives it a type.
    for (LoadReport &load : report.loads) {
        load.notes.removeIf([this](const QString &note) {
            const TableRules *rules = m_recipe.rulesOf(note.section('.', 0, 0));
            return rules && std::any_of(rules->columns.begin(), rules->columns.end(), [&](const ColumnRules &column) {
                       return column.format
                              && looseName(column.column) == looseName(note.section('.', 1).section(' ', 0, 0));
                   });
        });
    }
    m_report.loads.loads.insert(m_report.loads.loads.end(), report.loads.begin(), report.loads.end());
    progress.throwIfCancelled();
    for (const LoadReport &load : report.loads) {
        if (load.failure)
            throw Failure(*load.failure);
        step.handledRows += load.alreadyLoaded ? 0 : load.load.loaded;
    }
    step.rows = report.loaded();
    step.rejected = report.rejected();
    step.reads.clear();
    for (const TableReport &table : report.tables())
        step.reads << table.table.name;
}

void RecipeRun::refine(Progress &progress)
{
    // It is held through the outputs, so that they all show one state.
    Store store(m_options.database, Database::Access::Create, progress, m_options.waitSeconds);
    Store::Change change(store);
    progress.phase = Phase::Finishing;
    if (!store.catalog.exists())
        store.catalog.create();
    setMasks(store.shape, m_recipe, true);
    RecipeSession session(store.database, m_recipe, tablesForRecipes(store.shape, store.catalog),
                          RecipeSession::Mode::Run);
    Refinery refinery(session, [this](const StepReport &step) { tell(step); });
    refinery.runAll(m_options.rebuilds);
    std::vector<NestPlan> plans;
    plans.reserve(m_recipe.outputs.size());
    for (const RecipeOutput &output : m_recipe.outputs)
        plans.push_back(NestPlan::of(session, output.rows));
    session.dropTemporaryTables();
    store.publish({});
    change.commit();
    m_report.isCommitted = true;
    m_report.notes += refinery.notes();

    for (size_t index = 0; index < plans.size(); ++index) {
        const RecipeOutput &output = m_recipe.outputs[index];
        timed(stepOf(output), progress, [&](StepReport &step) {
            session.at(output.rows.line, [&] {
                m_report.notes += writeOutput(m_recipe, m_options.database, output, plans[index], step, progress);
            });
        });
    }
}

void RecipeRun::timed(StepReport step, Progress &progress, const std::function<void(StepReport &)> &work)
{
    QElapsedTimer clock;
    clock.start();
    progress.records = 0;
    step.state = StepState::Running;
    tell(step);
    work(step);
    step.state = StepState::Done;
    step.seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    tell(step);
}

RecipeReport RecipeRun::run(Progress &progress)
{
    const Wording wording(Wording::Record);
    QElapsedTimer clock;
    clock.start();
    try {
        explain(progress);
        claimMasks(progress);
        for (size_t index = 0; index < m_sources.size(); ++index)
            timed(m_report.steps[index], progress, [&](StepReport &step) { load(m_sources[index], step, progress); });
        refine(progress);
    } catch (const Failure &failure) {
        m_report.failure = failure;
    } catch (const Cancelled &) {
        m_report.isCancelled = true;
    }
    const std::lock_guard lock(m_mutex);
    for (StepReport &step : m_report.steps) {
        const bool isTakenBack = !m_report.isCommitted && step.kind != StepKind::Source;
        step.state = step.state == StepState::Done && !isTakenBack ? step.state : StepState::Waiting;
    }
    if (m_report.isCommitted) // A table that only a preview saw has gone with the load that it came from.
        std::erase_if(m_report.steps, [](const StepReport &step) {
            return step.kind == StepKind::Silver && step.state == StepState::Waiting;
        });
    m_report.loads.elapsedSeconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    m_report.loads.peakMemoryBytes = platform::peakResidentBytes();
    return m_report;
}

} // namespace sluice
