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
    bool isMasked = false;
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

    QMap<QString, QString> links{}; ///< The table that each such column points to.
    bool isInOrder = false;         ///< _load never falls as _id rises.

    /// Of a CSV source with no rows. The database has no such table, but a recipe can name it.
    bool isOnlyHeadings() const { return element == 0; }
    QString roleName() const;
};

/// The tables and typed columns that loads with these profiles give.
std::vector<SilverTable> describeSilver(const Shape &shape, const Profiles &profiles);

/// Adds those of the `layouts` that have given no table.
void addHeadingsOnly(std::vector<SilverTable> &tables, const QJsonArray &layouts);

enum class Masking { On, Off };
/// SQL for a column's typed value in the Bronze row `b`. A masked one is NULL.
QString typedValue(const Database &database, const SilverColumn &column, Masking masking = Masking::On);
inline constexpr QLatin1StringView isOfFinishedLoad("b._load IN (SELECT id FROM sluice_loads WHERE status = 'done')");

/// Makes the views, sluice_tables and sluice_columns say that, but for the tables that a recipe keeps. Gives a note for
/// each column whose type changed.
QStringList publishSilver(Database &database, const std::vector<SilverTable> &tables);

/// How the SQL of a view is known to be Sluice's.
inline constexpr QLatin1StringView viewMarker("/* Sluice keeps this view up to date. */");

} // namespace sluice
