#include "report/chart.h"

#include "base/text.h"
#include "base/units.h"

#include <cmath>

namespace sluice {
namespace {

Axis axisUpTo(double greatest, double mostSteps)
{
    const double step = roundStep(greatest / mostSteps);
    return {step, static_cast<int>(std::ceil(greatest / step))};
}

double greatestOf(const Chart &chart, qreal (QPointF::*coordinate)() const)
{
    double greatest = 0;
    for (const Chart::Line &line : chart.lines) {
        for (const QPointF &point : line.points)
            greatest = std::max(greatest, (point.*coordinate)());
    }
    return greatest;
}

/// A stall matters as much as a spike.
QList<QPointF> peaksAndDipsOf(const History &history)
{
    QList<QPointF> points;
    for (const History::Point &point : history.points()) {
        if (point.least < point.greatest)
            points.append({point.seconds, point.least});
        points.append({point.seconds, point.greatest});
    }
    return points;
}

Chart withLines(Chart chart, const std::vector<NamedRun> &runs, History Run::*history,
                QList<QPointF> (*pointsOf)(const History &))
{
    for (const NamedRun &named : runs)
        chart.lines.push_back({named.name, pointsOf(named.run.*history), static_cast<int>(chart.lines.size())});
    return chart;
}

} // namespace

QString Chart::format(double value) const
{
    return unit == Unit::Bytes ? formatBytes(std::llround(value)) : formatCount(std::llround(value));
}

Axis Chart::timeAxis() const
{
    Axis axis = axisUpTo(std::max(greatestOf(*this, &QPointF::x), 0.01), 6);
    axis.suffix = Tr::tr(" s");
    return axis;
}

Axis Chart::valueAxis() const
{
    Axis axis = axisUpTo(std::max(greatestOf(*this, &QPointF::y) * 1.02, 4.0), 5);
    const int power = std::clamp(static_cast<int>(std::log10(axis.end()) / 3), 0, 3);
    axis.unit = std::pow(1000, power);
    const QString size = power == 0 ? " B" : ' ' + formatBytes(std::llround(axis.unit)).section(' ', -1);
    axis.suffix = unit == Unit::Bytes ? size : QStringList{"", " k", " M", " G"}[power];
    return axis;
}

QString Chart::colourOf(const Line &line, bool onDark)
{
    static const QStringList onLights{"#0f766e", "#d9600b", "#2f5fd0", "#b0368c", "#8a6d00", "#1b2428"};
    static const QStringList onDarks{"#3cc5b5", "#f79a4b", "#7fa6ff", "#ec8ad0", "#e0c341", "#e6ebee"};
    return line.colour < 0 ? "#8a969d" : (onDark ? onDarks : onLights)[line.colour % onLights.size()];
}

std::vector<NamedRun> runsOf(Reader &reader, const QList<qint64> &loads)
{
    std::vector<NamedRun> runs;
    for (const qint64 id : loads) {
        const Run run = Run::fromJson(reader.catalog.run(id));
        const QString title = reader.catalog.load(id).title();
        runs.push_back({run.isResumed ? Tr::tr("%1, since resuming").arg(title) : title, run});
    }
    return runs;
}

QList<QPointF> peaksOf(const History &history)
{
    QList<QPointF> points;
    for (const History::Point &point : history.points())
        points.append({point.seconds, point.greatest});
    return points;
}

Chart memoryChart(const std::vector<NamedRun> &runs, bool withInput)
{
    Chart chart = withLines({Tr::tr("Memory"), Chart::Unit::Bytes}, runs, &Run::memory, peaksOf);
    if (withInput && !runs.empty())
        chart.lines.push_back({Tr::tr("Text read"), peaksOf(runs.front().run.textRead), -1});
    return chart;
}

Chart recordsChart(const std::vector<NamedRun> &runs)
{
    return withLines({Tr::tr("Records loaded")}, runs, &Run::records, peaksOf);
}

Chart speedChart(const std::vector<NamedRun> &runs)
{
    return withLines({Tr::tr("Records per second")}, runs, &Run::recordsPerSecond, peaksAndDipsOf);
}

std::vector<Chart> chartsOf(const std::vector<NamedRun> &runs)
{
    return {memoryChart(runs, runs.size() == 1), recordsChart(runs), speedChart(runs)};
}

double roundStep(double least)
{
    const double decade = std::pow(10, std::floor(std::log10(least)));
    return decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
}

} // namespace sluice
