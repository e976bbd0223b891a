#pragma once

#include "report/chart.h"

#include <QFrame>

class QChart;
class QLabel;
class QValueAxis;

namespace sluice::ui {

/// Draws a Chart, and tells its values under the pointer or at the place that the arrow keys choose.
/// The only widget that knows Qt Charts.
class ChartView : public QFrame {
    Q_OBJECT

public:
    explicit ChartView(const char *name);

    /// `figure` stands beside the title.
    void setChart(Chart chart, const QString &figure = {});
    const Chart &chart() const { return m_chart; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    class Legend;
    class Plot;

    void draw();
    void pointAt(std::optional<double> seconds);

    Chart m_chart;
    std::optional<double> m_pointedAt;
    QLabel *m_title;
    QLabel *m_figure;
    QChart *m_drawing;
    QValueAxis *m_timeAxis;
    QValueAxis *m_valueAxis;
    Plot *m_plot;
    Legend *m_legend;
    QLabel *m_values;
};

} // namespace sluice::ui
