#pragma once

#include "shape/shape.h"
#include "store/relation.h"

#include <QJsonObject>

namespace sluice {

/// A table that the user already has, and which field goes to which of its columns.
struct UsersTable {
    QString name{};
    QMap<QString, QString> fieldsByColumn{}; ///< Beside those that have the same name.

    bool operator==(const UsersTable &) const = default;

    /// Each is FIELD=COLUMN. Throws Failure.
    void addMappings(const QStringList &typed);
    QStringList mappings() const;
    void addTo(QJsonObject &stored) const;
    static UsersTable from(const QJsonObject &stored);
};

/// Copies a load's records from Bronze into the user's table, as they are written.
class Appender {
public:
    /// Throws Failure where the table or a column is not there.
    Appender(Database &database, UsersTable table, qint64 load, std::vector<Settlement> settlements);

    /// The rows of `records` after `afterId`. Throws Refused for a row that the table does not take.
    void append(const Table &records, qint64 afterId, const Profiles &soFar);
    /// Throws BadInput for a mapping that never applied. Gives notes on the fields that went nowhere.
    QStringList finish() const;

private:
    Profile spellingOf(const Column &field, Profile profile);
    QString valueFor(const TableColumn &column, const Column &field, const Profile &soFar);

    Database &m_database;
    UsersTable m_table;
    qint64 m_load;
    std::vector<Settlement> m_settlements;
    QSet<QString> m_hadPlainDecimals;
    Relation m_relation;
    qint64 m_element = 0;
    QSet<QString> m_mapped;
    QSet<QString> m_filled;
    QStringList m_unmapped;
};

} // namespace sluice
