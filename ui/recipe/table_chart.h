#pragma once

#include "refine/trial.h"

#include <QWidget>

class QComboBox;

namespace sluice::ui {

/// One column of a table as bars or a line, over another.
class TableChart : public QWidget {
    Q_OBJECT

public:
    TableChart();

    void setTable(const TablePreview &table);

private:
    class Plot;

    void draw();

    TablePreview m_table;
    QComboBox *m_kind;
    QComboBox *m_values;
    QComboBox *m_labels;
    Plot *m_plot;
};

} // namespace sluice::ui
