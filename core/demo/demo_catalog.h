#pragma once

#include <QString>

#include <functional>

namespace sluice {

/// What a correct load of a demo catalog must give.
struct DemoTotals {
    qint64 books = 0;
    qint64 tags = 0;
    qint64 priceCents = 0;
    qint64 xmlBytes = 0;
};

/// Writes a made-up book catalog of about `xmlBytes`, zipped if `path` ends in .zip. The same seed gives the same
/// bytes. `onProgress` gets the fraction done, and may throw Cancelled. The file appears whole or not at all.
DemoTotals writeDemoCatalog(const QString &path, qint64 xmlBytes, quint32 seed,
                            const std::function<void(double)> &onProgress = {});

} // namespace sluice
