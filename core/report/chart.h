#pragma once

#include "job/run.h"
#include "store/reader.h"

#include <QPointF>

namespace sluice {

/// The first of 1, 2, 5, 10, 20 and so on that is not less, at any power of ten.
double roundStep(double least);

/// Round ticks from 0 to at least some value.
struct Axis {
    double step = 1;
    int steps = 1;
    double unit = 1; ///< Labels are in multiples of it.
    QString suffix{};

    double end() const { return step * steps; }
};

/// Lines over time, however they are drawn.
struct Chart {
    enum class Unit { Bytes, Count };

    struct Line {
        QString name;
        QList<QPointF> points; ///< In seconds and in the chart's unit.
        int colour = 0;        ///< Of the chart colours; negative for a line that is there only for scale.
    };

    QString title;
    Unit unit = Unit::Count;
    std::vector<Line> lines{};

    QString format(double value) const;
    Axis timeAxis() const;
    Axis valueAxis() const;

    /// As "#rrggbb". Each can be told from the others with the common kinds of colour blindness.
    static QString colourOf(const Line &line, bool onDark);
};

struct NamedRun {
    QString name;
    Run run;
};

std::vector<NamedRun> runsOf(Reader &reader, const QList<qint64> &loads);
QList<QPointF> peaksOf(const History &history);
/// `withInput` adds the XML that the first run had read by then.
Chart memoryChart(const std::vector<NamedRun> &runs, bool withInput);
Chart recordsChart(const std::vector<NamedRun> &runs);
Chart speedChart(const std::vector<NamedRun> &runs);
std::vector<Chart> chartsOf(const std::vector<NamedRun> &runs);

} // namespace sluice
