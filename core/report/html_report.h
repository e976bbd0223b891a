#pragma once

#include "store/reader.h"

namespace sluice {

/// Saves the report of a load as one page that needs no other file, and has no script. Gives the number of its checks
/// that failed.
qint64 saveHtmlReport(Reader &reader, qint64 load, const QString &path);

} // namespace sluice
