#pragma once

#include "job/report.h"

namespace sluice::cli {

void printSummary(const Report &report);
/// A line for each.
QString asNotes(QStringList notes);
void printNotes(const Report &report);
void printPreview(const Report &report);
/// Failures, failed entries and the first rejects, on standard error.
void sayProblems(const Report &report, bool withAdvice);

} // namespace sluice::cli
