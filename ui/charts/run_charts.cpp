#include "charts/run_charts.h"

#include "base/units.h"
#include "charts/bars.h"
#include "charts/chart_view.h"
#include "widgets/parts.h"

#include <QGridLayout>

#include <cmath>

namespace sluice::ui {

RunCharts::RunCharts()
    : m_memory(new ChartView("memoryChart"))
    , m_records(new ChartView("recordsChart"))
    , m_speed(new ChartView("speedChart"))
    , m_stages(new Bars(Bars::Kind::List, "stages", tr("Time by stage")))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(12);
    grid->addWidget(m_memory, 0, 0);
    grid->addWidget(m_speed, 0, 1);
    grid->addWidget(m_records, 1, 0);
    grid->addWidget(makeCard(column({row({makeLabel(tr("Time by stage"), "heading"), freeSpace,
                                          makeLabel(tr("summed over all threads"), "quiet")}),
                                     stretched(m_stages)})),
                    1, 1);
    for (const int index : {0, 1}) {
        grid->setColumnStretch(index, 1);
        grid->setRowStretch(index, index == 0 ? 6 : 5);
    }
}

void RunCharts::setRun(const Run &run, bool isLive)
{
    m_run = run;
    m_isLive = isLive;
    m_turn = 1 - m_turn; // All three at once would hold the window up while the load has both cores.
    const std::vector<NamedRun> runs{{"Sluice", run}};
    const auto latest = [](const History &history) {
        return history.points().empty() ? 0 : std::llround(history.points().back().greatest);
    };
    const auto average = run.seconds > 0 ? std::llround(static_cast<double>(run.readRecords) / run.seconds) : 0;
    m_memory->setChart(memoryChart(runs, m_showsInput),
                       tr("%1 at most, for the whole process").arg(formatBytes(std::llround(run.memory.greatest()))));
    if (!isLive || m_turn == 1 || m_records->chart().lines.empty())
        m_records->setChart(recordsChart(runs), formatCount(latest(run.records)));
    if (!isLive || m_turn == 0 || m_speed->chart().lines.empty())
        m_speed->setChart(speedChart(runs), isLive ? formatCount(latest(run.recordsPerSecond))
                                                   : tr("%1 on average").arg(formatCount(average)));
    std::vector<Bars::Bar> stages;
    stages.reserve(run.stageSeconds.size());
    for (const double seconds : run.stageSeconds)
        stages.push_back({stageTitle(static_cast<Stage>(stages.size())), seconds, formatDuration(seconds)});
    m_stages->setBars(stages);
}

void RunCharts::setInputShown(bool isShown)
{
    m_showsInput = isShown;
    setRun(m_run, m_isLive);
}

std::vector<Chart> RunCharts::charts() const
{
    return {m_memory->chart(), m_records->chart(), m_speed->chart()};
}

} // namespace sluice::ui
