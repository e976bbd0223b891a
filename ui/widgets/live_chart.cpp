#include "widgets/live_chart.h"

#include "widgets/parts.h"

#include <QApplication>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace sluice::ui {
namespace {

/// Gives an axis round ticks from 0 to at least `greatest`.
void fitAxis(QValueAxis &axis, double greatest, double mostSteps)
{
    const double least = std::max(greatest / mostSteps, 0.01);
    const double decade = std::pow(10, std::floor(std::log10(least)));
    const double step = decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
    const double steps = std::max(1.0, std::ceil(greatest / step));
    axis.setRange(0, steps * step);
    axis.setTickCount(static_cast<int>(steps) + 1);
}

} // namespace

LiveChart::LiveChart(const QString &title, double unit, const QString &axisFormat, Keeps keeps)
    : m_unit(unit)
    , m_keeps(keeps)
    , m_figure(makeLabel({}, "quiet"))
    , m_chart(new QChart)
    , m_line(new QLineSeries)
    , m_timeAxis(new QValueAxis)
    , m_valueAxis(new QValueAxis)
{
    setProperty("role", "card");
    setAccessibleName(title);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({0, 2, 8, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->addSeries(m_line);
    m_chart->addAxis(m_timeAxis, Qt::AlignBottom);
    m_chart->addAxis(m_valueAxis, Qt::AlignLeft);
    for (QValueAxis *axis : {m_timeAxis, m_valueAxis}) {
        m_line->attachAxis(axis);
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
    }
    m_timeAxis->setLabelFormat(tr("%g s"));
    m_timeAxis->setGridLineVisible(false);
    m_valueAxis->setLabelFormat(axisFormat);

    auto *view = new QChartView(m_chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFocusPolicy(Qt::NoFocus);
    view->setMinimumHeight(110);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *heading = new QHBoxLayout;
    heading->addWidget(makeLabel(title, "heading"), 1);
    heading->addWidget(m_figure);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 4);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(view, 1);
    applyPalette();
}

void LiveChart::applyPalette()
{
    const QPalette colours = QApplication::palette();
    m_line->setPen(QPen(colours.link(), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (QValueAxis *axis : {m_timeAxis, m_valueAxis}) {
        axis->setLabelsColor(colours.placeholderText().color());
        axis->setGridLineColor(colours.midlight().color());
    }
}

void LiveChart::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        applyPalette();
    QFrame::changeEvent(event);
}

void LiveChart::clear()
{
    m_history = {};
    redraw({});
}

void LiveChart::redraw(const QString &figure)
{
    QList<QPointF> points;
    double greatest = 1;
    for (const History::Point &point : m_history.points()) {
        if (m_keeps == Keeps::PeaksAndDips && point.least < point.greatest)
            points.append({point.seconds, point.least / m_unit});
        points.append({point.seconds, point.greatest / m_unit});
        greatest = std::max(greatest, point.greatest / m_unit);
    }
    fitAxis(*m_timeAxis, points.isEmpty() ? 1 : points.last().x(), 8);
    fitAxis(*m_valueAxis, greatest * 1.2, 3);
    m_line->replace(points);
    m_figure->setText(figure);
}

} // namespace sluice::ui
