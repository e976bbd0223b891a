#pragma once

#include "browse/tables.h"
#include "job/report.h"

#include <QTreeWidget>

namespace sluice::ui {

/// Tables under their parents, with their rows. Those of records are in bold.
class TableTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit TableTree(const char *name);

    /// `mayGrow`: there will be more rows than these.
    void setTables(const std::vector<TableInfo> &tables, bool mayGrow = false);
    /// The table with the most records, where none has that name. It gives the one that it chose, and sends no signal.
    QString choose(const QString &name);

signals:
    void chosen(const QString &name);

private:
    QHash<QString, QTreeWidgetItem *> m_items;
    QString m_main;
};

std::vector<TableInfo> tablesOf(const std::vector<TableReport> &reports);
/// The second line of each column's heading.
QStringList summariesOf(const TableInfo &table, bool withEmpties);

} // namespace sluice::ui
