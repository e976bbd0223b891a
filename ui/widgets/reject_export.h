#pragma once

#include "widgets/parts.h"

namespace sluice::ui {

/// Asks where to, exports a load's open rejects off the window's thread, and says in `banner` how it went.
void exportRejectsOf(const QString &database, qint64 load, Banner *banner);

} // namespace sluice::ui
