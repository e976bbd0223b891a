#include "base/limits.h"

#include "base/text.h"

namespace sluice {

QList<LimitSetting> limitSettings()
{
    constexpr qint64 largestRecord = 900 * megabyte; // SQLite holds no row over 1 GB.
    return {
        {"max-record-size", &Limits::recordBytes, true, 1, largestRecord,
         Tr::tr("Reject larger records (default: %1).")},
        {"max-depth", &Limits::depth, false, 2, Limits::deepestAllowed,
         Tr::tr("Reject records that nest deeper (default: %1).")},
        {"max-entity-size", &Limits::entityBytes, true, 1, largestRecord,
         Tr::tr("Reject records whose entities expand further (default: %1).")},
        {"max-archive-depth", &Limits::archiveDepth, false, 1, Limits::deepestArchiveAllowed,
         Tr::tr("Open archives inside archives this deep (default: %1).")},
        {"max-paths", &Limits::paths, false, 1, 100'000'000,
         Tr::tr("Refuse a source with more different paths (default: %1).")},
        {"max-tables", &Limits::tables, false, 1, 1'000'000,
         Tr::tr("Refuse a source that needs more tables (default: %1).")},
    };
}

} // namespace sluice
