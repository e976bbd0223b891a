#pragma once

#include "browse/column_profile.h"
#include "shell/workbench.h"
#include "widgets/parts.h"
#include "widgets/task.h"

#include <QScrollArea>

class QFormLayout;

namespace sluice::ui {

class Bars;

/// Describes the chosen column over its whole table: its type and why, its empties, range, common values and spread.
class ProfilePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ProfilePanel(Workbench &bench);

    /// It reads only while it is in view.
    void setColumn(const TableInfo &table, int column);
    void forget() { m_shown.clear(); }

protected:
    void showEvent(QShowEvent *event) override;

private:
    void describe();
    void count(ColumnValues::Scope scope);
    void showValues(const ColumnValues &values);
    void setFact(QLabel *label, const QString &text);

    Workbench &m_bench;
    TableInfo m_table; ///< With just that column.
    QString m_shown;
    Task m_task;

    QLabel *m_name;
    QLabel *m_path;
    QFormLayout *m_facts;
    QLabel *m_type;
    QLabel *m_empties;
    QLabel *m_range;
    QLabel *m_sum;
    Banner *m_banner;
    QWidget *m_values = nullptr;
    QLabel *m_scope;
    QPushButton *m_countAll;
    QLabel *m_histogramTitle;
    Bars *m_histogram;
    QLabel *m_least;
    QLabel *m_greatest;
    QLabel *m_commonTitle;
    Bars *m_common;
};

} // namespace sluice::ui
