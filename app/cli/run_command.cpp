#include "cli/commands.h"
#include "cli/console.h"
#include "cli/report_text.h"
#include "cli/source_options.h"
#include "refine/recipe_run.h"

#include <QJsonDocument>

namespace sluice::cli {
namespace {

void printPlan(const RecipeReport &plan)
{
    QList<QStringList> rows{{Tr::tr("Layer"), Tr::tr("Step"), Tr::tr("Tables"), Tr::tr("How")}};
    for (const StepReport &step : plan.steps)
        rows.append({step.layerTitle(), step.title(), step.reads.join(", "), step.how});
    print(alignedTable(rows));
}

void printRun(const RecipeReport &report)
{
    QList<QStringList> rows{{Tr::tr("Layer"), Tr::tr("Step"), Tr::tr("Rows"), Tr::tr("Time"), {}}};
    for (const StepReport &step : report.steps) {
        if (step.state != StepReport::State::Done)
            continue;
        rows.append(
            {step.layerTitle(), step.title(), formatCount(step.rows), formatDuration(step.seconds), step.remark()});
        for (auto rule = step.quarantinedByRule.begin(); rule != step.quarantinedByRule.end(); ++rule)
            rows.append({{}, {}, {}, {}, Tr::tr("  %1 by %2").arg(formatCount(rule.value()), rule.key())});
    }
    if (rows.size() > 1)
        print(alignedTable(rows, {2, 3}));
    if (!report.allNotes().isEmpty())
        print(asNotes(report.allNotes()));
    if (report.exitStatus() != Failed)
        print(Tr::tr("Ran into %1 in %2, with a peak of %3.")
                  .arg(report.loads.database, formatDuration(report.loads.elapsedSeconds),
                       formatBytes(report.loads.peakMemoryBytes)));
}

} // namespace

int runRecipe(const QStringList &words)
{
    CommandLine line(
        "run", words,
        Tr::tr("Loads a recipe's sources, cleans and merges what is new into Silver, computes Gold and writes the\n"
               "outputs. Paths in a recipe are relative to it.\n\n"
               "Exit status: 0 done, 3 done with rejects or quarantined rows, 1 failed, 2 wrong usage."));
    line.addArgument("RECIPE.yaml", Tr::tr("The window writes one, or see resources/examples."));
    line.addOption("to", Tr::tr("A database in place of the recipe's."), "DB");
    line.addOption("set", Tr::tr("Gives a parameter a value. Can be repeated."), "NAME=VALUE");
    line.addOption("explain", Tr::tr("Check the recipe and show its plan. Nothing is written."));
    line.addOption("rebuild", Tr::tr("Make Silver anew from Bronze, not only from the new loads."));
    line.addOption("json", Tr::tr("Print the report as JSON, also when the command fails."));
    const QString path = line.parse(1, 1)[0];

    RecipeReport report;
    report.recipe = path;
    try {
        RecipeRun::Options options{line.text("to"), line.isSet("rebuild")};
        const Recipe recipe = Recipe::read(path, Recipe::settingsFrom(line.values("set")));
        runWithProgress(
            true,
            [&](Progress &progress) {
                RecipeRun run(recipe, options);
                if (line.isSet("explain"))
                    report.steps = run.explain(progress);
                else
                    report = run.run(progress);
            },
            &options.askPassword);
    } catch (const Failure &failure) {
        report.failure = failure;
    }
    if (line.isSet("json"))
        printJson(QJsonDocument(report.toJson()));
    else if (!line.isSet("explain"))
        printRun(report);
    else if (!report.failure)
        printPlan(report);
    std::erase_if(report.loads.loads, [](const LoadReport &load) { return load.load.status != LoadStatus::Done; });
    sayProblems(report.loads, false);
    if (report.exitStatus() == Failed)
        say((report.failure ? Tr::tr("Error: %1").arg(report.failure->describe()) : Tr::tr("Cancelled.")) + '\n'
            + report.whatStands());
    return report.exitStatus();
}

} // namespace sluice::cli
