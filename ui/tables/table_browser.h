#pragma once

#include "browse/export.h"
#include "shell/workbench.h"
#include "widgets/parts.h"
#include "widgets/task.h"

namespace sluice::ui {

class BusyBar;
class Exporter;
class RowGrid;

/// The rows of one table, under the filters and the sort of its headings.
class TableBrowser : public QWidget {
    Q_OBJECT

public:
    /// Says what goes wrong in `banner`.
    TableBrowser(Workbench &bench, Banner &banner);

    /// Goes to the row at `place` once that has been found.
    void open(const TableInfo &table, const RowQuery &query, qint64 place, int column);
    const TableInfo &table() const { return m_table; }
    RowGrid &grid() const { return *m_grid; }
    void exportRows();

signals:
    /// How many rows there are, in words.
    void counted(const QString &count);

private:
    void addCommands();
    void search();
    void showRows();
    void showFound();

    Workbench &m_bench;
    Banner &m_banner;
    TableInfo m_table;
    RowQuery m_query;
    std::shared_ptr<Selection> m_selection;
    std::optional<std::pair<qint64, int>> m_wantedCell;
    Task m_search;
    QTimer m_poll;
    RowGrid *m_grid;
    Exporter *m_exporter;
    BusyBar *m_busy;
};

} // namespace sluice::ui
