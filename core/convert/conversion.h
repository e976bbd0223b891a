#pragma once

#include "convert/record_query.h"

namespace sluice {

/// From any source to any output format, with no database and in bounded memory.
struct Conversion {
    LoadOptions reading; ///< With one source.
    OutputTarget target;
    Clauses clauses{};
    std::optional<qint64> limit{};

    struct Step {
        QString name;
        QString how; ///< It streams, spills, or runs in the database.
        QString why;
    };
    /// Reads the start of the source, and writes nothing.
    std::vector<Step> explain(Progress &progress) const;

    struct Result {
        qint64 rows = 0;
        LoadReport report; ///< Of what was read.
    };
    /// Throws Failure or Cancelled.
    Result run(Progress &progress) const;
};

} // namespace sluice
