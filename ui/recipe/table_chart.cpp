#include "recipe/table_chart.h"

#include "report/chart.h"
#include "widgets/parts.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

#include <cmath>

namespace sluice::ui {

/// Painted here, because Qt Charts would take a label for rich text, and merge equal ones.
class TableChart::Plot : public QWidget {
public:
    struct Point {
        QString label;
        QString value; ///< Empty for NULL, which leaves a gap.
    };

    QList<Point> points;
    bool isLine = false;

protected:
    bool event(QEvent *event) override
    {
        if (event->type() != QEvent::ToolTip || points.isEmpty())
            return QWidget::event(event);
        const auto *help = static_cast<QHelpEvent *>(event);
        const Point point = points.value(static_cast<qsizetype>(std::floor((help->x() - m_area.left()) / pitch())));
        QToolTip::showText(help->globalPos(),
                           point.value.isEmpty() ? QString() : plainToolTip(point.label + ": " + point.value), this);
        return true;
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setPen(themeColour("quiet"));
        if (points.isEmpty())
            return painter.drawText(rect(), Qt::AlignCenter,
                                    TableChart::tr("A chart needs rows with a column of numbers."));
        drawAxes(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath line;
        for (qsizetype index = 0; index < points.size(); ++index) {
            if (points[index].value.isEmpty())
                continue;
            const QPointF top(m_area.left() + pitch() * (static_cast<double>(index) + 0.5),
                              heightOf(points[index].value.toDouble()));
            const double half = std::clamp(pitch() * 0.36, 0.5, 40.0);
            index == 0 || points[index - 1].value.isEmpty() ? line.moveTo(top) : line.lineTo(top);
            painter.setPen(Qt::NoPen);
            painter.setBrush(themeColour("accent"));
            if (!isLine)
                painter.drawRect(QRectF(top - QPointF(half, 0), QPointF(top.x() + half, heightOf(0))).normalized());
            else
                painter.drawEllipse(top, std::min(3.0, half + 0.5), std::min(3.0, half + 0.5));
        }
        if (isLine)
            painter.strokePath(line, QPen(themeColour("accent"), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }

private:
    double pitch() const { return m_area.width() / static_cast<double>(points.size()); }
    double heightOf(double value) const
    {
        return m_area.bottom() - m_area.height() * (value - m_least) / (m_greatest - m_least);
    }

    void drawAxes(QPainter &painter)
    {
        m_least = m_greatest = 0;
        int widest = 0;
        for (const Point &point : std::as_const(points)) {
            if (const double value = point.value.toDouble(); std::isfinite(value))
                std::tie(m_least, m_greatest) = std::minmax({m_least, m_greatest, value});
            widest = std::max(widest, fontMetrics().horizontalAdvance(point.label));
        }
        const double step = roundStep(m_greatest > m_least ? (m_greatest - m_least) / 6 : 1);
        const int first = static_cast<int>(std::floor(m_least / step));
        const int last = std::max(first + 1, static_cast<int>(std::ceil(m_greatest / step)));
        m_least = first * step;
        m_greatest = last * step;
        const auto tick = [&](int index) {
            return locale().toString(index * step, 'f', std::max(0, -static_cast<int>(std::floor(std::log10(step)))));
        };
        const double line = fontMetrics().height();
        const double left =
            std::max(fontMetrics().horizontalAdvance(tick(first)), fontMetrics().horizontalAdvance(tick(last))) + 10;
        m_area = QRectF(rect()).adjusted(left, line / 2, -4, -line - 6);
        for (int index = first; index <= last; ++index) {
            const double y = heightOf(index * step);
            painter.fillRect(QRectF(left, y, m_area.width(), 1), themeColour(index == 0 ? "outline" : "border"));
            painter.drawText(QRectF(0, y - line / 2, left - 8, line), Qt::AlignRight, tick(index));
        }
        const double every = std::ceil(std::min(widest + 10, points.size() > 20 ? 110 : 50) / pitch());
        for (qsizetype index = static_cast<qsizetype>(every) / 2; index < points.size();
             index += static_cast<qsizetype>(every)) {
            const QRectF room(left + pitch() * (static_cast<double>(index) + 0.5 - every / 2), m_area.bottom() + 5,
                              pitch() * every, line);
            if (room.right() <= width())
                painter.drawText(room, Qt::AlignHCenter,
                                 fontMetrics().elidedText(points[index].label.simplified(), Qt::ElideRight,
                                                          static_cast<int>(room.width()) - 4));
        }
    }

    QRectF m_area;
    double m_least = 0;
    double m_greatest = 1;
};

TableChart::TableChart()
    : m_kind(new QComboBox)
    , m_values(new QComboBox)
    , m_labels(new QComboBox)
    , m_plot(new Plot)
{
    m_kind->addItems({tr("Bars"), tr("A line")});
    m_kind->setObjectName("chartKind");
    m_kind->setAccessibleName(tr("Kind of chart"));
    m_plot->setObjectName("tableChart");
    m_plot->setAccessibleName(tr("Chart"));
    m_plot->setMinimumHeight(70);
    for (QComboBox *choice : {m_kind, m_values, m_labels}) {
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->setMinimumContentsLength(choice == m_kind ? 5 : 12);
        connect(choice, &QComboBox::currentIndexChanged, this, &TableChart::draw);
    }
    const QList<Part> choices =
        QList<Part>{m_kind} + labelled(tr("of"), m_values, "chartValues") + labelled(tr("by"), m_labels, "chartLabels");
    setLayout(column({stretched(makeCard(column({row(choices + QList{freeSpace}), stretched(m_plot)})))}));
}

void TableChart::setTable(const TablePreview &table)
{
    const QString values = table.step.name == m_table.step.name ? m_values->currentText() : QString();
    const QString labels = table.step.name == m_table.step.name ? m_labels->currentText() : QString();
    m_table = table;
    m_values->clear();
    m_labels->clear();
    for (const TypedColumn &column : table.columns) {
        if (column.type == ColumnType::Integer || column.type == ColumnType::Decimal)
            m_values->addItem(column.name, m_labels->count());
        m_labels->addItem(column.name);
    }
    // The first column is mostly what the rows were grouped by, also where it is a year.
    m_values->setCurrentIndex(std::max(
        m_values->findText(values), m_values->count() > 1 && m_values->itemData(0) == 0 && values.isEmpty() ? 1 : 0));
    m_labels->setCurrentIndex(std::max(0, m_labels->findText(labels)));
    draw();
}

void TableChart::draw()
{
    m_plot->isLine = m_kind->currentIndex() == 1;
    m_plot->points.clear();
    QStringList lines;
    for (const QStringList &row : m_values->currentIndex() < 0 ? QList<QStringList>() : m_table.rows) {
        const Plot::Point &point = m_plot->points.emplace_back(
            Plot::Point{row.value(m_labels->currentIndex()), row.value(m_values->currentData().toInt())});
        lines << tr("%1: %2").arg(point.label, point.value);
    }
    m_plot->setAccessibleDescription(lines.join('\n'));
    m_plot->update();
}

} // namespace sluice::ui
