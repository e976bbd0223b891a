#pragma once

#include "job/report.h"

class QTableWidget;

namespace sluice::ui {

/// The files of an archive or folder, and what became of each.
QTableWidget *makeEntryList();
/// Gives the title for its tab.
QString showEntries(QTableWidget &list, const std::vector<LoadReport> &loads);

} // namespace sluice::ui
