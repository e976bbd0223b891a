#pragma once

#include "job/report.h"
#include "refine/step_report.h"

namespace sluice {

/// What became of a run of a recipe.
struct RecipeReport {
    QString recipe;
    Report loads; ///< With the database, and the time and memory of the whole run.
    std::vector<StepReport> steps;
    QStringList notes;
    std::optional<Failure> failure;
    bool isCancelled = false;
    bool isCommitted = false; ///< Silver and Gold are those of this run.

    /// 0 all is in Silver, 3 with rejects or quarantined rows, 1 failed or cancelled.
    int exitStatus() const;
    QStringList allNotes() const;
    /// "Nothing was changed" and the like, for a run that did not end well.
    QString whatStands() const;
    QJsonObject toJson() const;
};

} // namespace sluice
