#include "report/chart_svg.h"

#include "base/language.h"
#include "report/xml_writer.h"

#include <QRectF>

namespace sluice {
namespace {

constexpr int width = 900;
constexpr int plotHeight = 190;
constexpr int margin = 24;
constexpr int lineHeight = 20;
constexpr int longestName = 90;
const QString quiet = "#5b686f";

QString number(double value)
{
    return QString::number(value, 'f', 1);
}

void text(XmlWriter &svg, QPointF at, const QString &words, XmlWriter::Attributes attributes)
{
    svg.element("text", words, attributes << std::pair("x", number(at.x())) << std::pair("y", number(at.y())));
}

void stroke(XmlWriter &svg, const QList<QPointF> &points, const QString &colour, int thickness, bool isDashed = false)
{
    QStringList coordinates;
    for (const QPointF &point : points)
        coordinates << number(point.x()) + ',' + number(point.y());
    svg.element("polyline", {},
                {{"points", coordinates.join(' ')},
                 {"fill", "none"},
                 {"stroke", colour},
                 {"stroke-width", QString::number(thickness)},
                 {"stroke-linejoin", "round"},
                 {"stroke-dasharray", isDashed ? "6,4" : "none"}});
}

int heightOf(const Chart &chart)
{
    return 2 * margin + plotHeight + lineHeight * (2 + static_cast<int>(chart.lines.size()));
}

void draw(XmlWriter &svg, const Chart &chart, int top)
{
    const QRectF plot(84, top + margin + lineHeight + 4, width - 84 - 2 * margin, plotHeight);
    const Axis time = chart.timeAxis();
    const Axis values = chart.valueAxis();
    const auto place = [&](double seconds, double value) {
        return QPointF(plot.left() + plot.width() * seconds / time.end(),
                       plot.bottom() - plot.height() * value / values.end());
    };
    const auto label = [](const Axis &axis, int tick) {
        return wordingLocale().toString(tick * axis.step / axis.unit) + axis.suffix;
    };

    text(svg, QPointF(margin, top + margin + 6), chart.title, {{"font-size", "16"}, {"font-weight", "bold"}});
    for (int tick = 0; tick <= values.steps; ++tick) {
        const QPointF left = place(0, tick * values.step);
        stroke(svg, {left, {plot.right(), left.y()}}, "#e0e5e8", 1);
        text(svg, left + QPointF(-8, 4), label(values, tick), {{"text-anchor", "end"}, {"fill", quiet}});
    }
    for (int tick = 0; tick <= time.steps; ++tick)
        text(svg, place(tick * time.step, 0) + QPointF(0, 18), label(time, tick),
             {{"text-anchor", "middle"}, {"fill", quiet}});

    QPointF key = plot.bottomLeft() + QPointF(0, lineHeight);
    for (const Chart::Line &line : chart.lines) {
        QList<QPointF> points;
        double greatest = 0;
        for (const QPointF &point : line.points) {
            points << place(point.x(), point.y());
            greatest = std::max(greatest, point.y());
        }
        const QString colour = Chart::colourOf(line, false);
        key.ry() += lineHeight;
        stroke(svg, points, colour, 2, line.colour < 0);
        stroke(svg, {key, key + QPointF(22, 0)}, colour, 2, line.colour < 0);
        text(svg, key + QPointF(30, 4), Tr::tr("%1: up to %2").arg(line.name.left(longestName), chart.format(greatest)),
             {});
    }
}

} // namespace

QByteArray chartsAsSvg(const std::vector<Chart> &charts)
{
    int height = 0;
    QStringList titles;
    for (const Chart &chart : charts) {
        height += heightOf(chart);
        titles << chart.title;
    }
    const XmlWriter::Attributes size{{"width", QString::number(width)}, {"height", QString::number(height)}};
    XmlWriter svg;
    svg.open("svg", size
                        + XmlWriter::Attributes{{"xmlns", "http://www.w3.org/2000/svg"},
                                                {"viewBox", QStringLiteral("0 0 %1 %2").arg(width).arg(height)},
                                                {"font-family", "sans-serif"},
                                                {"font-size", "12"},
                                                {"fill", "#1b2428"},
                                                {"role", "img"}});
    svg.element("title", titles.join(", "));
    svg.element("rect", {}, size + XmlWriter::Attributes{{"fill", "#ffffff"}});
    int top = 0;
    for (const Chart &chart : charts) {
        draw(svg, chart, top);
        top += heightOf(chart);
    }
    return svg.finish();
}

} // namespace sluice
