#pragma once

#include "cli/command_line.h"
#include "job/load_options.h"

namespace sluice::cli {

enum class Skipping { Offered, NotOffered };

/// The options of every command that reads a source.
void addSourceOptions(CommandLine &line, Skipping skipping);
LoadOptions sourceOptions(const CommandLine &line, const QStringList &sources, Skipping skipping);

/// Runs `work` on another thread, shows its progress, and lets Ctrl+C cancel it. Rethrows what it throws.
void runWithProgress(LoadOptions &options, const std::function<void(Progress &)> &work);

} // namespace sluice::cli
