#pragma once

#include "refine/step_report.h"

#include <QScrollArea>

class QButtonGroup;

namespace sluice::ui {

/// A recipe's steps as boxes in four columns, with a line to each from what it reads.
class FlowView : public QScrollArea {
    Q_OBJECT

public:
    FlowView();

    /// Rows that are negative are not known. The boxes stay while the steps are the same ones.
    void setSteps(std::vector<StepReport> steps);
    void choose(const QString &table);

signals:
    void chosen(const QString &table);

private:
    class Box;
    class Canvas;

    Canvas *m_canvas;
    QButtonGroup *m_group;
    QString m_chosen;
};

} // namespace sluice::ui
