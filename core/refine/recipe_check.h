#pragma once

#include "recipe/recipe.h"
#include "refine/step_report.h"

namespace sluice {

/// Tries a recipe on empty tables, with the columns that the start of each of `files` shows, and gives its steps.
/// Nothing is written. It throws Failure only for what is certain to fail the run.
std::vector<StepReport> checkRecipe(const Recipe &recipe, const QString &database,
                                    const std::vector<RecipeSource> &files, Progress &progress);

} // namespace sluice
