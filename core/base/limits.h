#pragma once

#include "base/units.h"

#include <QList>

namespace sluice {

/// What Sluice refuses, so that no input can exhaust the machine. File size has no limit.
struct Limits {
    qint64 recordBytes = 256 * megabyte;
    qint64 depth = 1000;
    qint64 entityBytes = 16 * megabyte;
    qint64 archiveDepth = 4;
    qint64 paths = 20'000;
    qint64 tables = 2000;

    /// The fast reader recurses once for each level, so the setting itself has a ceiling.
    static constexpr qint64 deepestAllowed = 10'000;
    static constexpr qint64 deepestArchiveAllowed = 100;
};

/// A limit as an option or a configuration file sets it.
struct LimitSetting {
    QString name;
    qint64 Limits::*limit;
    bool isSize;
    qint64 least;
    qint64 most;
    QString help; ///< With %1 for its default.
};

QList<LimitSetting> limitSettings();

} // namespace sluice
