#pragma once

#include "cut/entry_cutter.h"

namespace sluice {

/// Decides which elements are records, from `text` that starts at an unknown child of `parent`.
/// `afterRecords` says that records of `parent` came before. Roles that are already settled stay.
void survey(PlanNode &parent, std::string_view parentName, std::string_view text, bool afterRecords,
            const PlanHints &hints);

/// Whether something in `text` repeats that has fields, so that a survey need not wait for more.
bool showsRecords(std::string_view text);

/// Whether a whole document is itself a record, where it is one of many.
bool isOneRecord(std::string_view document);

/// Whether the element that `text` starts with, a record of `parent`, is large only because of a list in it.
bool isMostlyAList(const PlanNode &parent, std::string_view text);

} // namespace sluice
