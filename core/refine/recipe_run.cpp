#include "refine/recipe_run.h"

#include "base/output_file.h"
#include "base/platform.h"
#include "job/load_job.h"
#include "refine/nested_output.h"
#include "refine/refinery.h"
#include "refine/trial.h"
#include "shape/naming.h"
#include "store/postgres.h"
#include "store/store.h"
#include "transfer/transfer.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QUrl>

namespace sluice {
namespace {

using StepKind = StepReport::Kind;
using StepState = StepReport::State;

TransferOptions::Destination destinationOf(const RecipeOutput &output)
{
    return TransferOptions::destinationOf(output.to, output.format);
}

StepReport stepOf(const RecipeOutput &output)
{
    const bool isFile = destinationOf(output) == TransferOptions::Destination::File;
    QStringList reads = output.rows.tablesRead();
    reads.removeDuplicates();
    return {StepKind::Output, TransferOptions::shownDestination(output.to, output.format), reads,
            !isFile ? Tr::tr("Transferred block by block.")
            : output.rows.lists.empty()
                ? Tr::tr("Streamed to the file.")
                : Tr::tr("Each table is sorted once by its key, on disk, and merged while it is written.")};
}

Report loadWith(const LoadOptions &options, Progress &progress)
{
    LoadJob job(options);
    while (!job.waitFor(std::chrono::milliseconds(20))) {
        const Snapshot now = job.snapshot();
        progress.phase = now.phase;
        progress.records = now.records;
        if (progress.cancelRequested)
            job.cancel();
    }
    return job.report();
}

/// Each CSV or JSON source has a table of its own, and the files of a pattern share that of its fixed part.
QString tableFor(const QString &pattern, const QFileInfo &file)
{
    static const QRegularExpression varying(R"([\W_\d]*[*?].*)");
    const bool isOneTable =
        file.isFile()
        && QStringList{"csv", "tsv", "txt", "json", "jsonl", "ndjson"}.contains(suffixOf(file.fileName(), true));
    return !isOneTable ? QString() : pattern.isEmpty() ? stemOf(file.fileName()) : stemOf(pattern).remove(varying);
}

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
            LoadOptions &options = m_sources.emplace_back(Source{source.options, source.line}).options;
            options.sources = QStringList{file.filePath()};
            options.text.impliedTable = tableFor(isPattern ? named.fileName() : QString(), file);
            options.database = m_options.database;
            options.waitSeconds = m_options.waitSeconds;
            options.askPassword = m_options.askPassword;
        }
    }
}

void RecipeRun::checkOutput(const RecipeOutput &output) const
{
    if (destinationOf(output) == TransferOptions::Destination::Database
        && databaseAddress(output.to) == m_options.database)
        throw Failure(Tr::tr("That is the recipe's own database, where a Gold step makes a table."));
    if (destinationOf(output) == TransferOptions::Destination::Http || isPostgresAddress(output.to))
        return;
    QStringList inUse{m_options.database, m_recipe.path};
    for (const RecipeSource &source : m_recipe.sources) {
        const QFileInfo named(source.file);
        if (output.to.startsWith(source.file + '/')
            || (QFileInfo(output.to).dir() == named.dir()
                && QDir::match(named.fileName(), QFileInfo(output.to).fileName())))
            throw Failure(Tr::tr("%1 is among the sources, so the next run would load it.").arg(output.to));
        inUse << source.file;
    }
    requireOtherThan(output.to, inUse);
    if (!QFileInfo(QFileInfo(output.to).path()).isWritable() || QFileInfo(output.to).isDir())
        throw Failure(Tr::tr("%1 cannot be written. Does its folder exist?").arg(output.to));
}

/// On empty tables, with the columns that the start of each source shows.
void RecipeRun::check(Progress &progress)
{
    findSources();
    std::vector<StepReport> steps;
    std::vector<SilverTable> previewed;
    QJsonArray layouts;
    bool knowsAllColumns = true;
    bool knowsAllTypes = true;
    for (const Source &source : m_sources) {
        LoadOptions options = source.options;
        options.previewOnly = true;
        const Report preview = loadWith(options, progress);
        progress.throwIfCancelled();
        StepReport &step = steps.emplace_back(
            StepReport{StepKind::Source,
                       options.sources[0],
                       {},
                       options.replacesEarlier ? Tr::tr("Streamed into Bronze, in place of its earlier content.")
                                               : Tr::tr("Streamed into Bronze, unless it is loaded already.")});
        for (const LoadReport &load : preview.loads) {
            if (load.failure)
                throw Failure(load.failure->describe(), {.file = m_recipe.path, .line = source.line});
            const bool isCsv = load.firstEntries.size() == 1 && load.unreadEntries.names.isEmpty()
                               && load.firstEntries[0].layout["format"] == "csv";
            for (const EntryState &entry : load.firstEntries)
                layouts << entry.layout;
            knowsAllColumns &= !load.isPartial || isCsv;
            knowsAllTypes &= !load.isPartial && !options.replacesEarlier;
        }
        for (TableReport &table : preview.tables()) {
            for (SilverColumn &column : table.table.columns) {
                column.isMasked |= m_recipe.maskedColumns().contains(maskName(table.table.name, column.name));
                if (column.isMasked)
                    column.profile.conceal();
            }
            // Each is looked at alone, so one of these may get another name when they are loaded together.
            knowsAllColumns &= std::none_of(previewed.begin(), previewed.end(), [&](const SilverTable &other) {
                return other.name == table.table.name && other.path != table.table.path;
            });
            step.reads << table.table.name;
            addTable(previewed, table.table);
        }
    }
    TrialDatabase trial(m_options.database, progress);
    for (const SilverTable &table : trial.loadedTables(m_recipe))
        addTable(previewed, table);
    addHeadingsOnly(previewed, layouts);
    RecipeSession session(trial.database(), m_recipe, previewed, RecipeSession::Mode::Check);
    for (const RecipeOutput &output : m_recipe.outputs)
        session.at(output.rows.line, [&] { checkOutput(output); });
    for (const SqlText *sql : m_recipe.allSql())
        session.requireSyntax(*sql);
    std::vector<StepReport> inDatabase;
    try {
        Refinery refinery(session, [](const StepReport &) {});
        inDatabase = refinery.steps();
        refinery.runAll(true);
        for (size_t index = 0; index < inDatabase.size(); ++index)
            inDatabase[index].how = refinery.steps()[index].how;
        for (const RecipeOutput &output : m_recipe.outputs)
            NestPlan::of(session, output.rows);
    } catch (const ConnectionLost &) {
        throw;
    } catch (const NotThere &missing) {
        if (knowsAllColumns && (knowsAllTypes || !missing.cause().contains(QRegularExpression("operator|function")))
            && !missing.cause().contains("sluice_"))
            throw;
    } catch (const Failure &) { // A type that is in the way now may not be, once all is loaded.
        if (knowsAllTypes)
            throw;
    }
    steps.insert(steps.end(), inDatabase.begin(), inDatabase.end());
    std::transform(m_recipe.outputs.begin(), m_recipe.outputs.end(), std::back_inserter(steps), stepOf);
    const std::lock_guard lock(m_mutex);
    m_report.steps = steps;
}

std::vector<StepReport> RecipeRun::explain(Progress &progress)
{
    check(progress);
    return m_report.steps;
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

void RecipeRun::load(const Source &source, StepReport &step, Progress &progress)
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

void RecipeRun::write(const RecipeOutput &output, const NestPlan &plan, StepReport &step, Progress &progress)
{
    if (destinationOf(output) == TransferOptions::Destination::File) {
        const OutputTarget target{
            output.to, output.format.value_or(OutputTarget::formatOf(output.to).value_or(OutputFormat::Csv))};
        const std::unique_ptr<RecordWriter> writer =
            RecordWriter::create(target, target.canNest() ? "rows" : plan.table);
        const WrittenRows written = writeNested(m_options.database, plan, *writer, progress);
        writer->commit();
        step.rows = written.rows;
        for (auto list = written.withoutParent.begin(); list != written.withoutParent.end(); ++list)
            m_report.notes << Tr::tr("Rows of %1 that belong to no parent, and so are not in %2: %3.")
                                  .arg(list.key(), QFileInfo(output.to).fileName(), formatCount(list.value()));
        return;
    }
    QStringList columns;
    for (const TypedColumn &column : plan.columns)
        columns << Database::quoted(column.name);
    TransferOptions options;
    options.from = m_options.database;
    options.query = plan.isAbsent ? "SELECT NULL AS " + columns.join(", NULL AS ") + " LIMIT 0"
                                  : "SELECT " + columns.join(", ") + " FROM " + Database::quoted(plan.table);
    options.knownColumns = plan.columns;
    options.to = output.to;
    options.into.name = output.into.isEmpty() ? plan.table : output.into;
    options.format = output.format;
    options.token = qEnvironmentVariable("SLUICE_DESTINATION_TOKEN");
    options.stateFile = QFileInfo(m_recipe.path).dir().filePath(options.stateFile);
    options.again = true;
    options.replacesRows = output.replacesRows.value_or(false);
    const TransferReport sent = transfer(options, progress);
    step.rows = sent.transferred;
    step.rejected = sent.rejected;
    if (sent.rejected > 0)
        m_report.notes << sent.describe();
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
            session.at(output.rows.line, [&] { write(output, plans[index], step, progress); });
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
    QElapsedTimer clock;
    clock.start();
    try {
        check(progress);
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
