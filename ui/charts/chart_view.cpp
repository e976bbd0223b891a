#include "charts/chart_view.h"

#include "base/units.h"
#include "widgets/parts.h"
#include "widgets/theme.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QKeyEvent>
#include <QLineSeries>
#include <QValueAxis>

namespace sluice::ui {
namespace {

constexpr int keySteps = 40;
constexpr int longestName = 40;

QPen penOf(const Chart::Line &line)
{
    return {QColor(Chart::colourOf(line, themeIsDark())), 2, line.colour < 0 ? Qt::DashLine : Qt::SolidLine,
            Qt::FlatCap, Qt::BevelJoin};
}

void setAxis(QValueAxis &drawn, const Axis &axis)
{
    drawn.setRange(0, axis.end() / axis.unit);
    drawn.setTickCount(axis.steps + 1);
    drawn.setLabelFormat("%.6g" + axis.suffix); // With local numbers and no precision, Qt Charts draws no labels.
    drawn.setLabelsColor(themeColour("quiet"));
    drawn.setGridLineColor(themeColour("border"));
}

/// The greatest of the points that are nearest in time. Nothing after the line has ended.
std::optional<QPointF> pointNear(const Chart::Line &line, double seconds, double tolerance)
{
    if (line.points.isEmpty() || seconds > line.points.last().x() + tolerance)
        return std::nullopt;
    return *std::min_element(line.points.begin(), line.points.end(), [&](const QPointF &a, const QPointF &b) {
        return std::pair(std::abs(a.x() - seconds), -a.y()) < std::pair(std::abs(b.x() - seconds), -b.y());
    });
}

} // namespace

/// With a rule and dots where the user points.
class ChartView::Plot : public QChartView {
public:
    using QChartView::QChartView;

    std::optional<double> rule;
    QList<std::pair<QPointF, QColor>> dots;

protected:
    void drawForeground(QPainter *painter, const QRectF & /*exposed*/) override
    {
        const QRectF area = chart()->plotArea();
        painter->setPen(themeColour("outline"));
        if (rule)
            painter->drawLine(QPointF(*rule, area.top()), QPointF(*rule, area.bottom()));
        painter->setPen(QPen(themeColour("surface"), 2));
        for (const auto &[place, colour] : std::as_const(dots)) {
            painter->setBrush(colour);
            painter->drawEllipse(place, 4.5, 4.5);
        }
    }
};

/// Qt's own legend would take a file's name for rich text.
class ChartView::Legend : public QWidget {
public:
    explicit Legend(const Chart &chart)
        : m_chart(chart)
    {
        setFixedHeight(fontMetrics().height() + 2);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        constexpr int sample = 16;
        constexpr int gaps = sample + 18;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        int left = 1;
        int remaining = static_cast<int>(m_chart.lines.size());
        for (const Chart::Line &line : m_chart.lines) {
            const QString name =
                fontMetrics().elidedText(line.name, Qt::ElideRight, (width() - left) / remaining-- - gaps + 12);
            painter.setPen(penOf(line));
            painter.drawLine(left, height() / 2, left + sample, height() / 2);
            painter.setPen(themeColour("quiet"));
            painter.drawText(rect().adjusted(left + sample + 5, 0, 0, 0), Qt::AlignVCenter, name);
            left += gaps + fontMetrics().horizontalAdvance(name);
        }
    }

private:
    const Chart &m_chart;
};

ChartView::ChartView(const char *name)
    : m_title(makeLabel({}, "heading"))
    , m_figure(new ElidedLabel("quiet"))
    , m_drawing(new QChart)
    , m_timeAxis(new QValueAxis)
    , m_valueAxis(new QValueAxis)
    , m_plot(new Plot(m_drawing))
    , m_legend(new Legend(m_chart))
    , m_values(makeLabel({}, "", "chartValues"))
{
    setObjectName(name);
    setProperty("role", "card");
    m_figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_drawing->setLocalizeNumbers(true);
    m_drawing->legend()->hide();
    m_drawing->setBackgroundVisible(false);
    m_drawing->setMargins({0, 2, 4, 0});
    m_drawing->layout()->setContentsMargins(0, 0, 0, 0);
    m_drawing->addAxis(m_timeAxis, Qt::AlignBottom);
    m_drawing->addAxis(m_valueAxis, Qt::AlignLeft);
    for (QValueAxis *axis : {m_timeAxis, m_valueAxis}) {
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
    }
    m_timeAxis->setGridLineVisible(false);

    m_plot->setAccessibleName(tr("Chart"));
    m_plot->setRenderHint(QPainter::Antialiasing);
    m_plot->setFocusPolicy(Qt::TabFocus);
    m_plot->setMinimumHeight(60);
    m_plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_plot->installEventFilter(this);
    m_plot->viewport()->installEventFilter(this);
    setLayout(column({row({m_title, stretched(m_figure)}), stretched(m_plot), m_legend}, 2));
    layout()->setContentsMargins(14, 10, 14, 6);
    m_values->setParent(this);
    m_values->setProperty("tone", "info");
    m_values->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_values->hide();
}

void ChartView::setChart(Chart chart, const QString &figure)
{
    m_chart = std::move(chart);
    m_title->setText(m_chart.title);
    m_figure->setText(figure);
    m_plot->setAccessibleName(m_chart.title);
    m_plot->setAccessibleDescription(figure);
    m_legend->setVisible(m_chart.lines.size() > 1);
    draw();
}

void ChartView::draw()
{
    const Axis values = m_chart.valueAxis();
    setAxis(*m_timeAxis, m_chart.timeAxis());
    setAxis(*m_valueAxis, values);
    if (m_drawing->series().size() != std::ssize(m_chart.lines))
        m_drawing->removeAllSeries();
    qsizetype index = 0;
    for (const Chart::Line &line : m_chart.lines) {
        if (index == m_drawing->series().size()) {
            auto *added = new QLineSeries;
            m_drawing->addSeries(added);
            added->attachAxis(m_timeAxis);
            added->attachAxis(m_valueAxis);
        }
        auto *series = static_cast<QLineSeries *>(m_drawing->series().at(index++));
        QList<QPointF> points = line.points;
        for (QPointF &point : points)
            point.ry() /= values.unit;
        series->setPen(penOf(line));
        series->replace(points);
    }
    m_legend->update();
    if (m_pointedAt)
        pointAt(m_pointedAt);
}

void ChartView::pointAt(std::optional<double> seconds)
{
    const QRectF area = m_drawing->plotArea();
    const double end = m_chart.timeAxis().end();
    const auto place = [&](QPointF point) {
        return QPointF(area.left() + area.width() * point.x() / end,
                       area.bottom() - area.height() * point.y() / m_chart.valueAxis().end());
    };
    m_pointedAt = seconds;
    m_plot->dots.clear();
    m_plot->rule.reset();
    QStringList lines;
    if (seconds) {
        const double at = std::clamp(*seconds, 0.0, end);
        m_pointedAt = at;
        m_plot->rule = place({at, 0}).x();
        lines << tr("At %1").arg(formatDuration(at));
        for (const Chart::Line &line : m_chart.lines) {
            if (const std::optional<QPointF> point = pointNear(line, at, end / keySteps)) {
                m_plot->dots.append({place(*point), penOf(line).color()});
                lines << tr("%1: %2").arg(line.name.left(longestName), m_chart.format(point->y()));
            }
        }
    }
    m_values->setText(lines.join('\n'));
    m_values->adjustSize();
    const int x = m_plot->x() + static_cast<int>(m_plot->rule.value_or(0));
    m_values->move(std::max(0, x > width() / 2 ? x - m_values->width() - 10 : x + 10),
                   m_plot->y() + static_cast<int>(area.center().y()) - m_values->height() / 2);
    m_values->setVisible(lines.size() > 1);
    m_values->raise();
    m_plot->viewport()->update();
}

bool ChartView::eventFilter(QObject *watched, QEvent *event)
{
    const double end = m_timeAxis->max();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (event->type() == QEvent::MouseMove) {
        const QRectF area = m_drawing->plotArea();
        pointAt(end * (static_cast<QMouseEvent *>(event)->position().x() - area.left()) / area.width());
    } else if (event->type() == QEvent::FocusIn) {
        pointAt(0.0);
    } else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) {
        pointAt(std::nullopt);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        pointAt(m_pointedAt.value_or(0) + (key == Qt::Key_Left ? -end : end) / keySteps);
        return true;
    }
    return QFrame::eventFilter(watched, event);
}

void ChartView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        draw();
    QFrame::changeEvent(event);
}

} // namespace sluice::ui
