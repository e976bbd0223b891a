#pragma once

#include "refine/trial.h"
#include "shell/workbench.h"

#include <QWidget>

class QLabel;
class QTabWidget;
class QTableWidget;

namespace sluice::ui {

class RawPanel;
class RowGrid;
class TableChart;

/// The first rows of a step, its quarantined rows beside their raw text, and its chart.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    explicit PreviewPanel(Workbench &bench);

    void setTable(const TablePreview &table);
    /// In place of rows.
    void tell(const QString &text);
    const TablePreview &table() const { return m_table; }
    RowGrid &grid() const { return *m_grid; }
    QString currentColumn() const;
    void setTools(QWidget *tools);

private:
    TablePreview m_table;
    QTabWidget *m_tabs;
    RowGrid *m_grid;
    QTableWidget *m_quarantine;
    RawPanel *m_raw;
    TableChart *m_chart;
    QLabel *m_status;
};

} // namespace sluice::ui
