#pragma once

#include <QString>

#include <optional>

namespace sluice {

inline constexpr qint64 kilobyte = 1000;
inline constexpr qint64 megabyte = 1000 * kilobyte;

/// "31.5 MB". Sizes are decimal everywhere in Sluice.
QString formatBytes(qint64 bytes);
/// "1,460,000".
QString formatCount(qint64 count);
/// "12.5%". Only none and all are 0% and 100%.
QString formatShare(double share);
/// "0.9 s", "3 min 20 s".
QString formatDuration(double seconds);
/// Reads "500MB", "1.5 GB" or a plain number of bytes.
std::optional<qint64> parseBytes(const QString &text);

} // namespace sluice
