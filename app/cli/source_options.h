#pragma once

#include "cli/command_line.h"
#include "job/load_options.h"

namespace sluice::cli {

/// Splitting takes only XML, and leaves nothing out.
enum class SourceUse { Read, Split };

/// The options of every command that reads a source.
void addSourceOptions(CommandLine &line, SourceUse use);
LoadOptions sourceOptions(const CommandLine &line, const QStringList &sources, SourceUse use);

std::vector<Settlement> settlementsNamed(const QStringList &typed);

/// Runs `work` on another thread, shows its progress, and lets Ctrl+C cancel it. Rethrows what it throws.
/// `asker` is set to ask on the terminal meanwhile.
void runWithProgress(bool showsProgress, const std::function<void(Progress &)> &work, PasswordAsker *asker = nullptr);

} // namespace sluice::cli
