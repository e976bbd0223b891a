#pragma once

#include "base/text.h"

#include <algorithm>
#include <vector>

namespace sluice {

/// One thing that was verified of a load.
struct Check {
    QString subject;
    QString expected;
    QString found;
    bool passed = true;

    QString verdict() const { return passed ? Tr::tr("✓ Passed") : Tr::tr("✗ Failed"); }
};

inline qint64 countFailed(const std::vector<Check> &checks)
{
    return std::count_if(checks.begin(), checks.end(), [](const Check &check) { return !check.passed; });
}

} // namespace sluice
