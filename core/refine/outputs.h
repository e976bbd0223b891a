#pragma once

#include "refine/nest_plan.h"
#include "refine/step_report.h"

/// Where the results of a recipe go. Every error throws Failure.
namespace sluice {

StepReport stepOf(const RecipeOutput &output);
/// That it can be written, and would destroy nothing that the recipe needs.
void checkOutput(const Recipe &recipe, const QString &database, const RecipeOutput &output);
/// Gives notes.
QStringList writeOutput(const Recipe &recipe, const QString &database, const RecipeOutput &output, const NestPlan &plan,
                        StepReport &step, Progress &progress);

} // namespace sluice
