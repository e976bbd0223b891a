#include "charts/bars.h"

#include "widgets/parts.h"
#include "widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace sluice::ui {

Bars::Bars(Kind kind, const char *name, const QString &accessibleName)
    : m_kind(kind)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
}

void Bars::setBars(std::vector<Bar> bars)
{
    m_bars = std::move(bars);
    QStringList lines;
    for (const Bar &bar : m_bars)
        lines << tr("%1: %2").arg(bar.label, bar.figure);
    setAccessibleDescription(lines.join('\n'));
    updateGeometry();
    update();
}

QSize Bars::minimumSizeHint() const
{
    const int line = fontMetrics().height() + 6;
    return {120, m_kind == Kind::List ? line * static_cast<int>(m_bars.size()) : line * 4};
}

double Bars::pitch() const
{
    const double count = std::max(1.0, static_cast<double>(m_bars.size()));
    return m_kind == Kind::List ? std::min(height() / count, fontMetrics().height() * 2.2) : width() / count;
}

bool Bars::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const auto index = static_cast<size_t>((m_kind == Kind::List ? help->y() : help->x()) / pitch());
    QToolTip::showText(help->globalPos(),
                       index < m_bars.size() ? plainToolTip(tr("%1: %2").arg(m_bars[index].label, m_bars[index].figure))
                                             : QString(),
                       this);
    return true;
}

void Bars::paintEvent(QPaintEvent * /*event*/)
{
    double greatest = 0;
    for (const Bar &bar : m_bars)
        greatest = std::max(greatest, bar.amount);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_kind == Kind::List)
        paintList(painter, greatest > 0 ? greatest : 1);
    else if (greatest > 0)
        paintHistogram(painter, greatest);
}

void Bars::paintList(QPainter &painter, double greatest) const
{
    QRectF line(0, 1.5, width(), pitch() - 3);
    for (const Bar &bar : m_bars) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(themeColour("selection"));
        painter.drawRoundedRect(QRectF(line.topLeft(), QSizeF(line.width() * bar.amount / greatest, line.height())), 3,
                                3);
        const QRectF inside = line.adjusted(6, 0, -6, 0);
        const int room = static_cast<int>(inside.width()) - fontMetrics().horizontalAdvance(bar.figure) - 10;
        painter.setPen(themeColour("text"));
        painter.drawText(inside, Qt::AlignVCenter,
                         fontMetrics().elidedText(bar.label.simplified(), Qt::ElideRight, room));
        painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, bar.figure);
        line.translate(0, pitch());
    }
}

void Bars::paintHistogram(QPainter &painter, double greatest) const
{
    const double base = height() - 1;
    double left = 0;
    for (const Bar &bar : m_bars) {
        const double height =
            bar.amount > 0 ? std::max(1.5, base * bar.amount / greatest) : 0; // An outlier stays visible.
        painter.fillRect(QRectF(left + 1, base - height, pitch() - 2, height), themeColour("accent"));
        left += pitch();
    }
    painter.fillRect(QRectF(0, base, width(), 1), themeColour("outline"));
}

} // namespace sluice::ui
