#pragma once

#include "base/platform_files.h"

#include <chrono>

namespace sluice {

enum class Readiness {
    NotYet,
    File,
    Chunk ///< A small XML file that is one record.
};

/// Whether a file that has turned up in a folder is still being copied. `now` is by the folder's clock.
Readiness readinessOf(const platform::OpenFolder &folder, const char *name, qint64 nowNanoseconds,
                      std::chrono::nanoseconds settle);

/// The least time for which anything must have been left alone.
inline constexpr std::chrono::nanoseconds briefQuiet = std::chrono::milliseconds(300);

} // namespace sluice
