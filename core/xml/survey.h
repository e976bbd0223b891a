#pragma once

#include "cut/plan.h"

namespace sluice {

/// How much text a survey sees. An element that is not known as a record is surveyed again when it passes this.
inline constexpr size_t surveyBytes = 1'000'000;

/// Decides which elements are records, from `text` that starts at an unknown child of `parent`.
/// `afterRecords` says that records of `parent` came before. Roles that are already settled stay.
void survey(PlanNode &parent, std::string_view parentName, std::string_view text, bool afterRecords,
            const PlanHints &hints);

/// Whether a whole document is itself a record, where it is one of many.
bool isOneRecord(std::string_view document);

/// Whether the element that `text` starts with, a record of `parent`, is large only because of a list in it.
bool isMostlyAList(const PlanNode &parent, std::string_view text);

} // namespace sluice
