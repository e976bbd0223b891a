#pragma once

#include <QString>

#include <functional>
#include <string_view>

namespace sluice {

/// "PostTypeId" gives "post_type_id". Letters of any script stay. Never empty; no underscore leads or doubles.
QString snakeCase(std::string_view name);

/// Names such as `row` and `item`, which say that something is a record but not of what.
bool isGenericName(std::string_view name);

/// `wanted`, cut in the middle to `maxBytes` of UTF-8, and numbered from 2 while that is taken.
QString freeName(const QString &wanted, qsizetype maxBytes, const std::function<bool(const QString &)> &isTaken);

/// Without letter case, spaces and underscores.
QString looseName(const QString &name);

/// How a masked column is known, also before a load has made it.
QString maskName(const QString &table, const QString &column);

} // namespace sluice
