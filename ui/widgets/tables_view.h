#pragma once

#include "job/report.h"

#include <QSplitter>

class QTableWidget;
class QTreeWidget;

namespace sluice::ui {

/// The tables of a report as a tree, beside the first rows of the one that is chosen.
class TablesView : public QSplitter {
    Q_OBJECT

public:
    TablesView();

    /// `countsArePartial`: there will be more rows than the report has.
    void setTables(std::vector<TableReport> tables, bool countsArePartial);

private:
    void showRows(const TableReport &report);

    std::vector<TableReport> m_tables;
    QTreeWidget *m_tree;
    QTableWidget *m_rows;
};

} // namespace sluice::ui
