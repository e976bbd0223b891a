#pragma once

#include "base/progress.h"

#include <QLockFile>

namespace sluice {

/// Held for the life of a load, so that loads into one file take turns, and a `running` load that is found
/// while holding it is known to be dead.
class LoadLock {
public:
    /// Waits for as long as another load runs.
    LoadLock(const QString &database, Progress &progress);

    static bool isHeld(const QString &database);

private:
    QLockFile m_file;
};

} // namespace sluice
