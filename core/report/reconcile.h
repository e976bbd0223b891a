#pragma once

#include "job/check.h"
#include "store/reader.h"

namespace sluice {

/// The figures of a finished load, held against rows that are counted in the database now.
struct Reconciliation {
    qint64 recordRows = 0;
    qint64 rejectRows = 0;
    std::vector<Check> checks;

    static Reconciliation of(Reader &reader, qint64 load);
};

} // namespace sluice
