#pragma once

#include <QString>

#include <optional>

namespace sluice {

inline constexpr qint64 kilobyte = 1000;
inline constexpr qint64 megabyte = 1000 * kilobyte;

// Each gives the separators of wordingLocale().

/// "31.5 MB". Sizes are decimal everywhere in Sluice.
QString formatBytes(qint64 bytes);
/// "1,460,000".
QString formatCount(qint64 count);
/// "1,234.50".
QString formatNumber(double number, int decimals);
/// "1 row", "1,200 rows".
QString formatRows(qint64 count);
QString formatRecords(qint64 count);
/// "12.5%". Only none and all are 0% and 100%.
QString formatShare(double share);
/// "0.9 s", "3 min 20 s".
QString formatDuration(double seconds);
/// Reads "500MB", "1.5 GB" or a plain number of bytes.
std::optional<qint64> parseBytes(const QString &text);

} // namespace sluice
