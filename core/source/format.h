#pragma once

#include <QStringList>

#include <optional>
#include <string_view>

namespace sluice {

enum class Format { Xml, Csv, Json };

/// As users type them, in the order of Format.
inline const QStringList formatNames{"xml", "csv", "json"};

inline constexpr QLatin1StringView standardInputName("standard input");

/// In lower case. `a.csv.gz` gives `csv` where `unpacked`.
QString suffixOf(const QString &name, bool unpacked = false);
/// `data/a.csv.gz` gives `a`.
QString stemOf(const QString &name);
/// Whether a file of this name has failed, rather than been skipped, if it cannot be read.
bool promisesData(const QString &name);

/// Of a file with these first bytes, unpacked. Its name decides only where they cannot.
std::optional<Format> formatOf(const QString &name, std::string_view head, bool mustLoad);

} // namespace sluice
