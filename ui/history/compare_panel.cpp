#include "history/compare_panel.h"

#include "charts/chart_saver.h"
#include "charts/chart_view.h"
#include "report/comparison.h"
#include "widgets/theme.h"

#include <QTabBar>
#include <QTableWidget>

namespace sluice::ui {

ComparePanel::ComparePanel(Workbench &bench, Banner &banner)
    : m_bench(bench)
    , m_banner(banner)
    , m_views{new ChartView("memoryChart"), new ChartView("recordsChart"), new ChartView("speedChart")}
    , m_differences(makeTable("differences", tr("Differences"), {tr("What"), {}, {}, tr("Change")}, {1, 2}))
    , m_hint(new EmptyState("compareHint", tr("Tick two finished loads"),
                            tr("You will see how their counts, columns, types and empties differ.")))
{
    setObjectName("comparison");
    m_differences->hide();
    tabBar()->setDrawBase(false);
    addTab(widgetOf(row({stretched(m_views[0]), stretched(m_views[1]), stretched(m_views[2])}, 12)), tr("Charts"));
    addTab(widgetOf(column({stretched(m_differences), stretched(m_hint)})), tr("&Differences"));
    setCornerWidget(new ChartSaver([this] { return m_charts; }, &banner));
}

void ComparePanel::showLoads(const std::vector<LoadRecord> &loads)
{
    QList<qint64> ids;
    for (const LoadRecord &load : loads)
        ids << load.id;
    const bool isPair = loads.size() == 2 && loads[0].status == LoadStatus::Done && loads[1].status == LoadStatus::Done;
    using Found = std::pair<std::vector<NamedRun>, std::vector<Difference>>;
    m_task.start(
        m_bench.reading([ids, isPair](Reader &reader) {
            for (const qint64 id : ids) {
                if (reader.catalog.loads("id = ?", {id}).empty())
                    return Found{}; // It has just been removed, and the list is about to say so.
            }
            return Found{runsOf(reader, ids),
                         isPair ? compareLoads(reader, ids[0], ids[1]) : std::vector<Difference>()};
        }),
        [this, ids, isPair](const Found &found) {
            m_charts = chartsOf(found.first);
            for (size_t index = 0; index < m_views.size(); ++index)
                m_views[index]->setChart(m_charts.at(index));
            m_differences->setRowCount(0);
            int changes = 0;
            for (const Difference &difference : found.second) {
                addRow(*m_differences, {difference.subject, difference.before, difference.after, difference.change});
                const bool isWorrying =
                    difference.kind == Difference::Kind::Missing || difference.kind == Difference::Kind::Type;
                const bool isSame = difference.kind == Difference::Kind::Same;
                m_differences->item(m_differences->rowCount() - 1, 3)
                    ->setForeground(themeColour(isSame       ? "quiet"
                                                : isWorrying ? "danger"
                                                             : "accent"));
                changes += isSame ? 0 : 1;
            }
            for (int side = 0; isPair && side < 2; ++side)
                m_differences->horizontalHeaderItem(1 + side)->setText(tr("Load %1").arg(ids[side]));
            fitColumns(*m_differences);
            m_differences->setVisible(isPair);
            m_hint->setVisible(!isPair);
            setTabText(1, isPair ? tr("&Differences (%1)").arg(changes) : tr("&Differences"));
        },
        m_banner.tellingFailures());
}

} // namespace sluice::ui
