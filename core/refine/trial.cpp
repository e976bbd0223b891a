#include "refine/trial.h"

#include "base/units.h"
#include "refine/refinery.h"
#include "refine/silver_builder.h"
#include "rows/typed_rows.h"
#include "store/bronze.h"

namespace sluice {
namespace {

constexpr size_t bytesShownInCell = 300;

void readFirstRows(RecipeSession &session, TablePreview &preview)
{
    Database &database = session.database;
    const RefinedTable table = session.describe(preview.step.name);
    const QString limit = " LIMIT " + QString::number(TablePreview::rowsShown);
    std::copy_if(table.columns.begin(), table.columns.end(), std::back_inserter(preview.columns),
                 [](const TypedColumn &column) { return !isOwnColumn(column.name); });
    if (!preview.columns.empty()) {
        readTypedRows(database, table.name, preview.columns, (table.isGold ? "" : "ORDER BY _id") + limit,
                      [&](std::span<const Datum> row) {
                          QStringList &cells = preview.rows.emplace_back();
                          for (const Datum &datum : row)
                              cells << (datum.kind == Datum::Null
                                            ? QString()
                                            : QString("") + toQString(datum.text.substr(0, bytesShownInCell)));
                      });
    }
    for (const QVariantList &row : database.rows(
             "SELECT row_id, load, rule FROM sluice_set_aside WHERE table_name = ? AND rule NOTNULL ORDER BY row_id"
                 + limit,
             {table.name}))
        preview.quarantined.push_back({row[0].toLongLong(), row[1].toLongLong(), row[2].toString()});
}

} // namespace

TrialDatabase::TrialDatabase(const QString &address, Progress &progress)
    : m_database(std::in_place, mayExist(address) ? address : QString(),
                 mayExist(address) ? Database::Access::Read : Database::Access::Create, progress,
                 Database::usualWaitSeconds)
{
    if (!database().postgres())
        database().run("PRAGMA query_only = OFF");
    if (!mayExist(address))
        Catalog(database()).create();
    m_transaction.emplace(database(), Transaction::Reading);
}

std::vector<SilverTable> TrialDatabase::loadedTables(const Recipe &recipe)
{
    Catalog catalog(database());
    if (!catalog.exists())
        return {};
    Shape shape(Bronze::rulesFor(database().address()));
    catalog.readShape(shape);
    for (const QString &column : recipe.maskedColumns())
        shape.masks[column] = recipe.path;
    return tablesForRecipes(shape, catalog);
}

TablePreview TablePreview::ofTrial(const QString &address, const Recipe &recipe, const QString &name,
                                   Progress &progress)
{
    TrialDatabase trial(address, progress);
    RecipeSession session(trial.database(), recipe, trial.loadedTables(recipe), RecipeSession::Mode::Trial);
    TablePreview preview{Refinery(session, [](const StepReport &) {}).runUpTo(name, rowsTried)};
    preview.isSample = preview.step.hasRules && preview.step.bronzeRows < session.requireLoaded(name).rows;
    readFirstRows(session, preview);
    return preview;
}

TablePreview TablePreview::ofStored(const QString &address, const Recipe &recipe, const QString &name,
                                    Progress &progress)
{
    TrialDatabase trial(address, progress);
    RecipeSession session(trial.database(), recipe, trial.loadedTables(recipe), RecipeSession::Mode::Run);
    const RefinedTable table = session.describe(name);
    TablePreview preview{{table.isGold ? StepReport::Kind::Gold : StepReport::Kind::Silver, name}};
    StepReport &step = preview.step;
    preview.isStored = true;
    step.rows = table.rows;
    step.hasRules = !table.isGold && session.refined.contains(name);
    if (step.hasRules)
        SilverBuilder::count(trial.database(), step);
    step.bronzeRows = step.rows + step.duplicates + step.quarantined();
    readFirstRows(session, preview);
    return preview;
}

QString TablePreview::describe() const
{
    QStringList rules;
    for (auto rule = step.quarantinedByRule.begin(); rule != step.quarantinedByRule.end(); ++rule)
        rules << Tr::tr("%1 by %2").arg(formatCount(rule.value()), rule.key());
    QString all = step.hasRules ? step.sum() + (rules.isEmpty() ? QString() : " (" + rules.join(", ") + ')')
                  : step.rows > rows.size()
                      ? Tr::tr("The first %1 of %2 rows").arg(formatCount(rows.size()), formatCount(step.rows))
                      : formatRows(step.rows);
    if (isStored || (!step.hasRules && step.kind == StepReport::Kind::Silver))
        return all;
    return (isSample ? Tr::tr("Preview of the first rows: %1") : Tr::tr("Preview: %1")).arg(all);
}

void fillInStoredRows(const QString &address, const Recipe &recipe, std::vector<StepReport> &steps, Progress &progress)
{
    TrialDatabase trial(address, progress);
    const RecipeSession session(trial.database(), recipe, trial.loadedTables(recipe), RecipeSession::Mode::Run);
    for (StepReport &step : steps) {
        const SilverTable *loaded = session.findLoaded(step.name);
        step.bronzeRows = loaded ? loaded->rows : 0;
        step.rows = session.refined.contains(step.name) ? session.refined[step.name].rows : loaded ? loaded->rows : -1;
    }
}

} // namespace sluice
