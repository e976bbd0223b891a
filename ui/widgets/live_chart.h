#pragma once

#include "job/history.h"

#include <QFrame>

class QChart;
class QLabel;
class QLineSeries;
class QValueAxis;

namespace sluice::ui {

/// A value over time. The only place that knows Qt Charts.
class LiveChart : public QFrame {
    Q_OBJECT

public:
    enum class Keeps { Peaks, PeaksAndDips };

    /// Values are drawn in multiples of `unit`, with `axisFormat` as in printf.
    LiveChart(const QString &title, double unit, const QString &axisFormat, Keeps keeps);

    void clear();
    void add(double seconds, double value) { m_history.add(seconds, value); }
    void redraw(const QString &figure);
    const History &history() const { return m_history; }

protected:
    void changeEvent(QEvent *event) override;

private:
    void applyPalette();

    double m_unit;
    Keeps m_keeps;
    History m_history;
    QLabel *m_figure;
    QChart *m_chart;
    QLineSeries *m_line;
    QValueAxis *m_timeAxis;
    QValueAxis *m_valueAxis;
};

} // namespace sluice::ui
