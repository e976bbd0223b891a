#pragma once

#include "recipe/recipe.h"
#include "refine/trial.h"

namespace sluice::ui {

/// A recipe as it stands in the window, for a task to take along.
struct RecipeDraft {
    QString text;
    QString path;
    QStringList settings; ///< NAME=VALUE.

    Recipe parsed() const { return Recipe::parse(text, path, Recipe::settingsFrom(settings)); }
    TablePreview tryOut(const QString &table, Progress &progress) const
    {
        const Recipe recipe = parsed();
        return TablePreview::ofTrial(databaseAddress(recipe.database), recipe, table, progress);
    }
};

} // namespace sluice::ui
