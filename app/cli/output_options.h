#pragma once

#include "cli/command_line.h"
#include "output/record_writer.h"

namespace sluice::cli {

/// The options of every command that writes rows to OUT.
void addOutputOptions(CommandLine &line);
void addVerbatimOption(CommandLine &line);
QString describeOut();
/// Throws Failure where `out` exists and may not be replaced.
OutputTarget outputTarget(const CommandLine &line, const QString &out, bool willWrite = true);
void sayWritten(qint64 rows, const QString &out);

} // namespace sluice::cli
