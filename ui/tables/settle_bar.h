#pragma once

#include "browse/tables.h"
#include "shell/workbench.h"
#include "widgets/parts.h"
#include "widgets/task.h"

namespace sluice::ui {

/// Says why a column has stayed text where one click would give it a type, and takes that click back too.
class SettleBar : public QFrame {
    Q_OBJECT

public:
    SettleBar(Workbench &bench, Banner &banner);

    /// It speaks of the current column if that is open or settled, and else of the table's first open one.
    void setColumn(const TableInfo &table, int current);

private:
    void settle(const std::vector<Settlement> &settlements);

    Workbench &m_bench;
    Banner &m_banner;
    QString m_table;
    ColumnInfo m_column;
    Task m_task;
    QLabel *m_why;
    std::array<QPushButton *, 3> m_offers;
    QPushButton *m_undo;
};

} // namespace sluice::ui
