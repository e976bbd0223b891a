#pragma once

#include "shape/shape.h"
#include "store/database.h"

namespace sluice {

struct SilverColumn {
    QString name;
    QString path;
    Profile profile;
    bool overflow = false;
    qint64 node = 0;
};

struct SilverTable {
    enum class Role { Record, Enclosing, Child };

    qint64 element = 0;
    QString name;
    QString path;
    QString parent;
    Role role = Role::Child;
    qint64 rows = 0;
    QStringList ownColumns{}; ///< _load, _id and the like.
    std::vector<SilverColumn> columns{};

    QString roleName() const;
};

/// The tables and typed columns that loads with these profiles give.
std::vector<SilverTable> describeSilver(const Shape &shape, const Profiles &profiles);

/// Makes the views, sluice_tables and sluice_columns say that. Gives a note for each column whose type changed.
QStringList publishSilver(Database &database, const std::vector<SilverTable> &tables);

/// How the SQL of a view is known to be Sluice's.
inline constexpr QLatin1StringView viewMarker("/* Sluice keeps this view up to date. */");

} // namespace sluice
