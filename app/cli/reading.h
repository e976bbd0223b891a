#pragma once

#include "base/platform.h"
#include "cli/command_line.h"
#include "store/reader.h"

namespace sluice::cli {

/// The database of --from, open for reading until the command ends or Ctrl+C cancels it.
struct Reading {
    explicit Reading(const CommandLine &line)
        : reader(line.database(), progress)
    {
    }

    Progress progress;
    platform::InterruptGuard guard{progress.cancelRequested};
    Reader reader;
};

} // namespace sluice::cli
