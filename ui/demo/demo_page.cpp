#include "demo/demo_page.h"

#include "charts/chart_saver.h"
#include "charts/chart_view.h"
#include "widgets/busy_bar.h"
#include "widgets/dialogs.h"
#include "widgets/figures.h"

#include <QButtonGroup>
#include <QDir>
#include <QProgressBar>

#include <cmath>

namespace sluice::ui {
namespace {

constexpr std::array sizes{50 * megabyte, 500 * megabyte, 5000 * megabyte};

QFileInfoList demoFiles()
{
    return QDir(demoFolder()).entryInfoList({"catalog-*"}, QDir::Files);
}

} // namespace

DemoPage::DemoPage(Workbench &bench)
    : Page(bench, "demoPage")
    , m_sizes(new QButtonGroup(this))
    , m_start(makeButton(tr("&Run the demo"), "runDemo", "primary"))
    , m_stop(makeButton(tr("&Stop"), "stopDemo"))
    , m_browse(makeButton(tr("&Browse its tables"), "browseDemo", "link"))
    , m_delete(makeButton({}, "deleteDemo", "link"))
    , m_step(new ElidedLabel("quiet", "demoStep",
                             tr("The same file, read in two ways. Every point is measured on this machine.")))
    , m_bar(makeProgressBar(tr("Progress")))
    , m_ofSluice(new Figures({"sluiceMemory", "sluiceTime", "sluiceRecords"}))
    , m_ofDom(new Figures({"domMemory", "domTime", "domRead"}))
    , m_chart(new ChartView("demoChart"))
    , m_save(new ChartSaver([this] { return std::vector{m_chart->chart()}; }, &banner()))
    , m_empty(new EmptyState(
          "empty", tr("Choose a size, and run the demo"),
          tr("Sluice writes a made-up book catalog of that size and loads it. Then libxml2 reads the same file the "
             "usual way,\nas one tree in memory, in a process of its own that is stopped at a memory cap.")))
{
    QList<Part> choices;
    for (const qint64 size : sizes) {
        QPushButton *button = makeButton(formatBytes(size), "", "segment");
        button->setObjectName("size:" + button->text());
        button->setCheckable(true);
        m_sizes->addButton(button, static_cast<int>(choices.size()));
        choices << button;
    }
    m_sizes->button(1)->setChecked(true);
    m_results = widgetOf(column({row({stretched(m_ofSluice), stretched(m_ofDom)}, 12), stretched(m_chart)}, 12));
    layOutPage(this,
               {pageHeader(makeLabel(tr("Flat memory, shown"), "title"), m_step, {row(choices, 0), m_start, m_stop}),
                m_bar, &banner(), stretched(m_results), stretched(m_empty),
                row({m_delete, freeSpace, m_browse, m_save})});
    setUsualFocus(m_start);

    m_poll.setInterval(std::chrono::milliseconds(100));
    connect(&m_poll, &QTimer::timeout, this, &DemoPage::showState);
    connect(&m_task, &Task::runningChanged, this, &DemoPage::refresh);
    connect(m_start, &QPushButton::clicked, this, &DemoPage::start);
    connect(m_stop, &QPushButton::clicked, &m_task, &Task::cancel);
    connect(m_delete, &QPushButton::clicked, this, &DemoPage::deleteFiles);
    connect(m_browse, &QPushButton::clicked, this, [this] {
        this->bench().showDatabase(m_run->database());
        emit this->bench().tableWanted({});
    });
}

void DemoPage::refresh()
{
    const bool isRunning = m_task.isRunning();
    const bool hadFocus = m_start->hasFocus() || m_stop->hasFocus();
    m_start->setVisible(!isRunning);
    m_stop->setVisible(isRunning);
    setUsualFocus(isRunning ? m_stop : m_start);
    if (hadFocus)
        takeFocus();
    m_bar->setVisible(isRunning);
    for (QAbstractButton *size : m_sizes->buttons())
        size->setEnabled(!isRunning || size->isChecked());
    m_results->setVisible(m_run != nullptr);
    m_save->setVisible(m_run != nullptr);
    m_empty->setVisible(!m_run);
    m_browse->setVisible(m_run && m_run->state().step >= DemoRun::Step::Parsing && !isRunning
                         && QFileInfo::exists(m_run->database()));
    qint64 bytes = 0;
    for (const QFileInfo &file : demoFiles())
        bytes += file.size();
    m_delete->setText(tr("&Delete the demo's files (%1)…").arg(formatBytes(bytes)));
    m_delete->setVisible(bytes > 0 && !isRunning);
    if (isRunning)
        m_poll.start();
    else
        m_poll.stop();
    if (m_run)
        showState();
}

void DemoPage::start()
{
    if (bench().queue().isBusy())
        return banner().tell(Banner::Warning,
                             tr("A load is running, and its memory would be in the chart. Wait for it to end."));
    banner().hide();
    m_run = std::make_shared<DemoRun>(demoFolder(), sizes.at(static_cast<size_t>(m_sizes->checkedId())), usualDomCap());
    m_task.start(
        [run = m_run](Progress &progress) {
            run->run(progress);
            return true;
        },
        [this](bool) {
            m_earlier[m_run->xmlBytes()] = m_run->state().load.memory;
            emit bench().changed();
        },
        banner().tellingFailures());
}

void DemoPage::showState()
{
    using Step = DemoRun::Step;
    const DemoRun::State state = m_run->state();
    const QString size = formatBytes(m_run->xmlBytes());
    const bool reachedCap = state.dom.status == DomState::Status::ReachedCap;
    const QString read = formatShare(std::min(
        1.0, static_cast<double>(state.dom.xmlBytes) / static_cast<double>(std::max<qint64>(1, state.load.textBytes))));
    m_step->setText(
        state.step == Step::Done
            ? (reachedCap
                   ? tr("Sluice loaded all %1. The whole-document parse reached its cap of %2 after %3 of the file.")
                         .arg(size, formatBytes(m_run->capBytes()), read)
                   : tr("For %1 of XML, the whole-document parse took %2 times the memory, and stored nothing.")
                         .arg(size)
                         .arg(formatNumber(state.domMemory.greatest() / state.load.memory.greatest(), 1)))
        : !m_task.isRunning()         ? tr("Stopped.")
        : state.step == Step::Writing ? tr("Step 1 of 3: writing %1 of XML into a ZIP file").arg(size)
        : state.step == Step::Loading
            ? tr("Step 2 of 3: Sluice loads it into typed tables")
            : tr("Step 3 of 3: libxml2 parses it as one tree, under a cap of %1").arg(formatBytes(m_run->capBytes())));
    showFraction(*m_bar, state.fraction);
    const auto orDash = [](const History &measured, const QString &figure) {
        return measured.points().empty() ? QStringLiteral("–") : figure;
    };
    const History &memory = state.load.memory;
    m_ofSluice->setFigures(
        {{tr("Sluice, with this window"), orDash(memory, formatBytes(std::llround(memory.greatest())))},
         {tr("Time"), orDash(memory, formatDuration(state.load.seconds))},
         {tr("Records in tables"), orDash(memory, formatCount(std::llround(state.load.records.greatest())))}});
    m_ofDom->setFigures(
        {{tr("Whole-document parse"), orDash(state.domMemory, formatBytes(std::llround(state.domMemory.greatest())))},
         {tr("Time"), orDash(state.domMemory, formatDuration(state.dom.seconds))},
         {reachedCap ? tr("Read before the cap") : tr("Read"), orDash(state.domMemory, read)}});
    showChart(state);
}

void DemoPage::showChart(const DemoRun::State &state)
{
    const auto nameAt = [](qint64 size) { return tr("Sluice, %1").arg(formatBytes(size)); };
    const bool reachedCap = state.dom.status == DomState::Status::ReachedCap;
    Chart chart{tr("Memory while reading %1 of XML").arg(formatBytes(m_run->xmlBytes())),
                Chart::Unit::Bytes,
                {{nameAt(m_run->xmlBytes()), peaksOf(state.load.memory), 0},
                 {reachedCap ? tr("libxml2 DOM, stopped at the cap") : tr("libxml2 DOM"), peaksOf(state.domMemory), 1},
                 {tr("XML read by Sluice"), peaksOf(state.load.textRead), -1}}};
    for (const auto &[size, memory] : m_earlier) {
        if (size != m_run->xmlBytes())
            chart.lines.push_back({nameAt(size), peaksOf(memory), static_cast<int>(chart.lines.size()) - 1});
    }
    m_chart->setChart(chart);
}

void DemoPage::deleteFiles()
{
    confirm(window(), tr("Delete the demo's files"), tr("Delete the catalogs and databases in %1?").arg(demoFolder()),
            tr("Delete"), tr("Keep them"), [this] {
                m_tidying.start(
                    [](Progress &) {
                        for (const QFileInfo &file : demoFiles())
                            QFile::remove(file.filePath());
                        return true;
                    },
                    [this](bool) { emit bench().changed(); }, banner().tellingFailures());
            });
}

} // namespace sluice::ui
