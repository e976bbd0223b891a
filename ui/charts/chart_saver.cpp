#include "charts/chart_saver.h"

#include "base/output_file.h"
#include "report/chart_svg.h"
#include "widgets/dialogs.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgRenderer>

namespace sluice::ui {
namespace {

QByteArray asPng(const QByteArray &svg)
{
    QSvgRenderer renderer(svg);
    QImage image(renderer.defaultSize() * 2, QImage::Format_RGB32); // Sharp on a slide.
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

} // namespace

ChartSaver::ChartSaver(std::function<std::vector<Chart>()> charts, Banner *banner)
    : QPushButton(tr("Save c&harts…"))
{
    setObjectName("saveCharts");
    setProperty("role", "link");
    setAutoDefault(true);
    connect(this, &QPushButton::clicked, this, [this, charts = std::move(charts), banner] {
        askSavePath(window(), tr("Save the charts"), "charts.png",
                    {tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)")},
                    [this, shown = charts(), banner](const QString &path) {
                        m_task.start(
                            [=](Progress &) {
                                const bool isSvg = path.endsWith(".svg", Qt::CaseInsensitive);
                                if (!isSvg && !path.endsWith(".png", Qt::CaseInsensitive))
                                    throw Failure(tr("The name must end in .png or .svg."), {.file = path});
                                OutputFile::save(path, isSvg ? chartsAsSvg(shown) : asPng(chartsAsSvg(shown)));
                                return path;
                            },
                            [banner](const QString &saved) { banner->tell(Banner::Info, tr("Saved %1.").arg(saved)); },
                            banner->tellingFailures());
                    });
    });
}

} // namespace sluice::ui
