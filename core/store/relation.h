#pragma once

#include "store/database.h"

namespace sluice {

struct TableColumn {
    QString name;
    QString
        type; ///< As the database spells it. On PostgreSQL it has no length, with which a cast would cut text short.
    bool isGenerated = false;

    /// In SQLite.
    bool turnsTextIntoNumbers() const;
};

/// A table or view by the name that a user gave, which on PostgreSQL can have a schema in front.
struct Relation {
    QString sql; ///< Its name, quoted.
    std::vector<TableColumn> columns{};
    QStringList primaryKey{};
    bool isView = false;
    QString identity{}; ///< The same however its name and its database are spelt.

    static std::optional<Relation> find(Database &database, const QString &name);
    /// Whatever its letter case, spaces or underscores.
    const TableColumn *column(const QString &name) const;
    static void requireNotOurs(const QString &name);
};

/// Whether SQLite takes the text for a number, and keeps all its digits.
bool survivesAsNumber(std::string_view text);

} // namespace sluice
