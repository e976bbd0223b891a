#pragma once

#include "recipe/recipe.h"
#include "refine/recipe_report.h"

#include <mutex>

namespace sluice {

/// One run of a recipe: it is tried on empty tables, its sources are loaded, Silver and Gold change in one transaction,
/// and then the outputs are written.
class RecipeRun {
public:
    struct Options {
        QString database{}; ///< In place of the recipe's.
        bool rebuilds = false;
        bool loadsSources = true;
        int waitSeconds = Database::usualWaitSeconds;
        PasswordAsker askPassword{};
    };

    RecipeRun(Recipe recipe, Options options);

    /// The steps that a run would take. Nothing is written. Throws Failure.
    std::vector<StepReport> explain(Progress &progress);
    /// Whatever goes wrong is in the report.
    RecipeReport run(Progress &progress);
    /// For any thread, while it runs.
    std::vector<StepReport> stepsSoFar(const Progress &progress) const;

    /// From here on, no load shows the values that the recipe masks.
    void claimMasks(Progress &progress) const;

private:
    void findSources();
    void load(const RecipeSource &source, StepReport &step, Progress &progress);
    void refine(Progress &progress);
    void timed(StepReport step, Progress &progress, const std::function<void(StepReport &)> &work);
    void tell(const StepReport &step);

    const Recipe m_recipe;
    Options m_options;
    std::vector<RecipeSource> m_sources; ///< One for each file.
    mutable std::mutex m_mutex;          ///< For the steps of the report.
    RecipeReport m_report;
};

} // namespace sluice
