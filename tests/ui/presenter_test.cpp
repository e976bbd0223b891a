#include "charts/chart_view.h"
#include "job/history.h"
#include "ui/driver.h"

#include <QApplication>
#include <QGraphicsView>
#include <QImage>
#include <QMouseEvent>

using namespace sluice;
using namespace sluice::test;

/// From the demo to a picture for a slide.
class PresenterTest : public QObject, Driver {
    Q_OBJECT

    const Chart &chart(const QString &name) const { return find<ui::ChartView>(name)->chart(); }

    static double peakOf(const Chart::Line &line)
    {
        return std::max_element(line.points.begin(), line.points.end(),
                                [](QPointF a, QPointF b) { return a.y() < b.y(); })
            ->y();
    }

private slots:
    void initTestCase() { prepareApplication(); }
    void init() { start(); }
    void cleanup() { stop(); }

    void theDemoDrawsBothParsesAsMeasured()
    {
        click("show:demo");
        click("size:50 MB");
        click("runDemo");
        click("saveCharts"); // While it runs.
        answer(space->path("early.svg"));
        QTRY_VERIFY_WITH_TIMEOUT(shows("runDemo"), 280'000);
        QCOMPARE(textOf("message"), "Saved " + space->path("early.svg") + '.');
        const std::vector<Chart::Line> &lines = chart("demoChart").lines;
        QCOMPARE(lines.size(), 3);
        QVERIFY(peakOf(lines[1]) > lines[1].points.first().y() + 100e6);
        QVERIFY(std::abs(peakOf(lines[2]) - 50e6) < 1e6);

        auto *plot = find("demoChart")->findChild<QGraphicsView *>();
        const QPointF near(90, 100);
        QMouseEvent hover(QEvent::MouseMove, near, near, Qt::NoButton, {}, {});
        QApplication::sendEvent(plot->viewport(), &hover);
        VERIFY_CONTAINS(textOf("chartValues"), QRegularExpression("libxml2 DOM.*: [0-9.]+ MB"));

        click("saveCharts");
        answer(space->path("demo.png"));
        AWAIT_TEXT("message", "demo.png");
        QCOMPARE(QImage(space->path("demo.png")).width(), 1800);

        const QString records = textOf("sluiceRecords");
        click("browseDemo");
        AWAIT_TEXT("rowCount", records + " rows");
        // The demo's database is thrown away by its next run, so it must not become the destination.
        drop({space->write("in.xml", notes({"1", "2"}))});
        QCOMPARE(textOf("database"), space->options.database);
    }

    void eachLoadKeepsItsChartsForLayingOverOthers()
    {
        space->cli({"load", space->write("<b>a.xml", notes(numbers(5000))), "--to", space->options.database});
        drop({space->write("b.xml", notes(numbers(300)))});
        click("load");
        awaitLoads();
        QCOMPARE(peakOf(chart("recordsChart").lines.at(0)), 300);
        QCOMPARE(chart("memoryChart").lines.at(1).name, "Text read");
        VERIFY_CONTAINS(find("stages")->accessibleDescription(), "Write rows");
        click("withInput");
        QCOMPARE(chart("memoryChart").lines.size(), 1);

        restart();
        click("show:history");
        for (const int row : {0, 1}) {
            clickCell("loads", row, 1);
            press(Qt::Key_Space);
        }
        AWAIT_EQUAL(chart("recordsChart").lines.size(), 2);
        QCOMPARE(peakOf(chart("recordsChart").lines[0]), 5000);
        QVERIFY(peakOf(chart("memoryChart").lines[0]) > 5e6);
        find("memoryChart")->findChild<QGraphicsView *>()->setFocus();
        VERIFY_CONTAINS(textOf("chartValues"), "Load 1: <b>a.xml");
        click("saveCharts");
        answer(space->path("runs.svg"));
        AWAIT_TEXT("message", "Saved");
        VERIFY_CONTAINS(space->read("runs.svg"), "Load 1: &lt;b&gt;a.xml: up to 5,000");
    }

    void aLongHistoryIsBoundedAndKeepsItsSpikes()
    {
        History history;
        for (int sample = 0; sample < 100'000; ++sample)
            history.add(sample, sample == 12'345 ? 900 : sample == 54'321 ? 1 : 50);
        const History stored = History::fromJson(history.toJson());
        QVERIFY(stored.points().size() <= History::capacity);
        const Chart::Line speed = speedChart({{"", {.recordsPerSecond = stored}}}).lines.at(0);
        QCOMPARE(peakOf(speed), 900);
        QVERIFY(std::any_of(speed.points.begin(), speed.points.end(), [](QPointF point) { return point.y() == 1; }));
    }
};

QTEST_MAIN(PresenterTest)
#include "presenter_test.moc"
