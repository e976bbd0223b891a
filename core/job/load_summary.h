#pragma once

#include "cut/plan.h"
#include "job/load_options.h"
#include "job/report.h"
#include "store/store.h"

/// Fills a load's report from what the database says of it.
namespace sluice {

void summariseEntries(Catalog &catalog, LoadReport &report);
/// For a finished load with these profiles.
void summarise(Catalog &catalog, const Shape &shape, LoadReport &report, const Profiles &profiles);
/// Adds the paths, and the first rows of each table.
void summarisePreview(Store &store, LoadReport &report, const Profiles &profiles, int sampleRows);
/// Says what --record and --skip did.
void noteChoices(LoadReport &report, const LoadOptions &options, const PlanNode &plan, const QStringList &skipsUsed);

} // namespace sluice
