#pragma once

#include "job/load_options.h"
#include "store/reader.h"

/// What can be done with the rejects of a load. Every error throws Failure.
namespace sluice {

/// The latest finished load that has open rejects, if there is one.
std::optional<LoadRecord> latestWithRejects(Reader &reader);
qint64 exportRejects(Reader &reader, qint64 load, const QString &path);
/// Loads `text` in the place of one reject, with the database and limits of `options`. A text that is still broken
/// is refused with the reason, and leaves no trace.
void correctReject(LoadOptions options, const LoadRecord &load, const RejectRecord &reject, const QString &text,
                   Progress &progress);

} // namespace sluice
