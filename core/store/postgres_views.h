#pragma once

#include "store/database.h"

#include <QMap>

namespace sluice {

/// Makes Sluice's views those that `wanted` creates, by name. PostgreSQL binds a user's view to ours, so where ours
/// cannot be changed in place theirs are made anew, with their owners, rights and comments. Throws Failure, with
/// `changes` as the cause, where one no longer fits.
void replacePostgresViews(Database &database, const QMap<QString, QString> &wanted, const QStringList &changes);

/// Drops one table or view of ours, if it is there, and has `create` make the next. Its rights and the views on it
/// stay.
void replacePostgresRelation(Database &database, const QString &name, const std::function<void()> &create);

} // namespace sluice
