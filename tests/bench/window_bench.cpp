// Works the real window on a large source, and prints how quickly it answered, as JSON. benchmark.py runs it:
//   window_bench SOURCE DATABASE COLUMN FILTER SECOND_SOURCE
// STARTED_NS is the monotonic clock at the start of the process.

#include "base/platform.h"
#include "grid/row_grid.h"
#include "ui/driver.h"

#include <QApplication>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTableView>

#include <iostream>

using namespace sluice;

namespace {

using Clock = std::chrono::steady_clock;

double millisecondsSince(Clock::time_point start)
{
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

class Bench : public QObject, test::Driver {
public:
    explicit Bench(const QStringList &arguments)
        : m_arguments(arguments)
    {
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        m_heartbeat.callOnTimeout(
            [this] { m_stall = std::max(m_stall, millisecondsSince(std::exchange(m_lastBeat, Clock::now()))); });
    }

    QJsonObject run()
    {
        LoadOptions options;
        options.database = m_arguments.at(2);
        window = std::make_unique<ui::MainWindow>(options);
        window->installEventFilter(this);
        window->show();
        timeUntil([this] { return m_figures.contains("first_paint"); });
        m_figures["preview"] =
            timeUntil([this] { return cell("rows", 0, 0) != ""; }, [this] { window->open({m_arguments.at(1)}); });
        click("load");
        watchStalls();
        m_figures["load"] = timeUntil([this] { return !window->bench().queue().isBusy(); });
        m_figures["load_peak"] = platform::peakResidentBytes();
        m_figures["reconcile"] = timeUntil([this] { return textOf("verdict").startsWith("✓"); });
        m_figures["load_stall"] = m_stall;
        watchStalls();
        browse();
        m_figures["browse_stall"] = m_stall;
        m_figures["peak"] = platform::peakResidentBytes();
        window->bench().queue().add(window->bench().optionsFor({m_arguments.at(5)}));
        timeUntil([this] {
            return !window->bench().queue().isBusy() || window->bench().queue().job().snapshot().records > 0;
        });
        m_figures["page_during_load"] = slowestPage();
        if (!window->bench().queue().isBusy())
            qFatal("The second source is too small.");
        return m_figures;
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Paint && !m_figures.contains("first_paint")) {
            QTimer::singleShot(0, this, [this] {
                m_figures["first_paint"] =
                    millisecondsSince(Clock::time_point(std::chrono::nanoseconds(qgetenv("STARTED_NS").toLongLong())));
            });
        }
        return false;
    }

private:
    ui::RowGrid &grid() const { return *find<ui::RowGrid>("grid"); }

    void watchStalls()
    {
        m_stall = 0;
        m_lastBeat = Clock::now();
        m_heartbeat.start(4);
    }

    static double timeUntil(
        const std::function<bool()> &isDone, const std::function<void()> &act = [] {})
    {
        const Clock::time_point start = Clock::now();
        act();
        QEventLoop loop;
        QTimer poll;
        poll.callOnTimeout([&] { loop.exit(isDone() ? 0 : 1); });
        for (poll.start(2); loop.exec() != 0;) {
            if (millisecondsSince(start) > 180'000)
                qFatal("The window did not get there.");
            poll.setInterval(millisecondsSince(start) < 1000 ? 2 : 25);
        }
        return millisecondsSince(start);
    }

    bool isViewFilled() const
    {
        const auto *view = grid().findChild<QTableView *>();
        for (int row = view->rowAt(0); row >= 0 && row <= view->rowAt(view->viewport()->height() - 1); ++row) {
            if (!grid().model().rowAt(grid().model().base() + row))
                return false;
        }
        return grid().currentRow() != nullptr;
    }

    /// Of jumps to random rows, until they have been read.
    double slowestPage()
    {
        double slowest = 0;
        for (int jump = 0; jump < 40; ++jump) {
            slowest =
                std::max(slowest, timeUntil([this] { return isViewFilled(); },
                                            [this] { grid().goTo(m_random.bounded(grid().model().total()), 0); }));
            timeUntil([rest = QDeadlineTimer(30)] { return rest.hasExpired(); });
        }
        return slowest;
    }

    void browse()
    {
        const auto isFound = [this] {
            return textOf("rowCount").contains(QRegularExpression("^[\\d,]+ (of [\\d,]+ )?rows?  "))
                   && grid().currentRow();
        };
        m_figures["open"] = timeUntil([&] { return shows("grid") && isFound(); }, [this] { click("browse"); });
        m_figures["rows"] = grid().model().total();
        m_figures["page"] = slowestPage();
        grid().goTo(0, 0);
        timeUntil([this] { return textOf("rawPlace").contains(QRegularExpression("byte \\d{1,3}$")); });
        m_figures["last_raw"] =
            timeUntil([this, first = textOf("rawPlace")] { return shows("rawPlace") && textOf("rawPlace") != first; },
                      [this] { grid().goTo(grid().model().total(), 0); });

        const std::vector<ColumnInfo> &columns = grid().model().source().columns;
        const int column = TableInfo{.name = {}, .columns = columns}.indexOf(m_arguments.at(3));
        grid().goTo(0, column);
        m_figures["profile"] =
            timeUntil([this] { return shows("profileScope"); }, [this] { clickTab("inspector", "Column"); });
        m_figures["filter"] = timeUntil(isFound, [&] { grid().header().setFilter(column, m_arguments.at(4)); });
        grid().header().setFilter(column, {});
        m_figures["sort"] = timeUntil(isFound, [&] { grid().header().cycleSort(column); });
        m_figures["sorted_page"] = slowestPage();
    }

    QStringList m_arguments;
    QJsonObject m_figures;
    QRandomGenerator m_random{1};
    QTimer m_heartbeat;
    Clock::time_point m_lastBeat;
    double m_stall = 0;
};

} // namespace

int main(int argc, char **argv)
{
    platform::prepareProcess();
    const QApplication application(argc, argv);
    test::Driver::prepareApplication();
    std::cout << QJsonDocument(Bench(QApplication::arguments()).run()).toJson().toStdString();
}
