#include "load/load_page.h"

#include "job/loads.h"
#include "load/queue_panel.h"
#include "load/result_tabs.h"
#include "report/html_report.h"
#include "report/reconcile.h"
#include "widgets/busy_bar.h"
#include "widgets/dialogs.h"
#include "widgets/figures.h"

#include <QApplication>
#include <QFileInfo>
#include <QProgressBar>

#include <cmath>

namespace sluice::ui {
namespace {

QList<Figures::Figure> figuresOf(qint64 loaded, qint64 rejected, qint64 textBytes, double seconds,
                                 bool isResumed = false)
{
    const qint64 perSecond = seconds > 0 ? std::llround(static_cast<double>(textBytes) / seconds) : 0;
    return {{LoadPage::tr("Records found"), formatCount(loaded + rejected)},
            {LoadPage::tr("Loaded"), formatCount(loaded)},
            {LoadPage::tr("Rejected"), formatCount(rejected)},
            {isResumed ? LoadPage::tr("Text since resuming") : LoadPage::tr("Text read"), formatBytes(textBytes)},
            {LoadPage::tr("Speed"), LoadPage::tr("%1 MB/s").arg(formatNumber(static_cast<double>(perSecond) / megabyte,
                                                                             perSecond < 10 * megabyte ? 1 : 0))},
            {isResumed ? LoadPage::tr("Time since resuming") : LoadPage::tr("Time"), formatDuration(seconds)}};
}

} // namespace

LoadPage::LoadPage(Workbench &bench)
    : Page(bench, "loadPage")
    , m_queue(new QueuePanel(bench.queue()))
    , m_title(new ElidedLabel("title", "loadTitle"))
    , m_subtitle(new ElidedLabel("quiet", "loadSummary"))
    , m_pause(makeButton({}, "pause"))
    , m_cancel(makeButton(tr("&Cancel"), "cancel"))
    , m_unqueue(makeButton(tr("Take out of the &queue"), "unqueue"))
    , m_retry(makeButton({}, "retry", "primary"))
    , m_rejects(makeButton(tr("See the &rejects"), "seeRejects"))
    , m_save(makeButton(tr("Save r&eport…"), "saveReport"))
    , m_browse(makeButton(tr("&Browse the tables"), "browse", "primary"))
    , m_bar(makeProgressBar(tr("Progress")))
    , m_verdict(new Banner("verdict"))
    , m_figures(new Figures({"found", "loaded", "rejected", "xml", "speed", "time"}))
    , m_tabs(new ResultTabs(&banner()))
    , m_empty(makeEmptyState({}, {}))
{
    QLayout *header =
        pageHeader(m_title, m_subtitle, {m_pause, m_cancel, m_unqueue, m_rejects, m_save, m_retry, m_browse});
    layOutPage(this,
               {header,
                stretched(row({m_queue, stretched(column({m_bar, &banner(),
                                                          new BusyBar(m_saving, tr("Saving the report…"), "cancelSave"),
                                                          m_figures, m_verdict, stretched(m_tabs), stretched(m_empty)},
                                                         10))},
                              12))});
    connectButtons();

    LoadQueue &queue = bench.queue();
    connect(m_queue, &QueuePanel::chosen, this, &LoadPage::showItem);
    connect(&queue, &LoadQueue::changed, this, [this, &queue] { showItem(queue.current()); });
    connect(&queue, &LoadQueue::progressed, this, [this, &queue] {
        if (m_index == queue.current() && isVisible())
            showProgress();
    });
    connect(&queue, &LoadQueue::itemEnded, this, [this, &queue](int index) {
        // It goes on with the queue, unless the user has turned to another load.
        if (m_index == index || m_index == queue.current())
            showItem(queue.isBusy() ? queue.current() : index);
    });
    showItem(queue.isBusy() ? queue.current() : queue.current() - 1);
}

void LoadPage::connectButtons()
{
    LoadQueue &queue = bench().queue();
    const auto showTable = [this](const QString &name) {
        bench().showDatabase(m_report.database);
        emit bench().tableWanted(name);
    };
    connect(m_pause, &QPushButton::clicked, this, [&queue] { queue.setPaused(!queue.isPaused()); });
    connect(m_cancel, &QPushButton::clicked, &queue, &LoadQueue::cancelCurrent);
    connect(m_unqueue, &QPushButton::clicked, this, [this, &queue] { queue.removeWaiting(m_index); });
    connect(m_retry, &QPushButton::clicked, this, &LoadPage::retry);
    connect(m_tabs, &ResultTabs::tableWanted, this, showTable);
    connect(m_browse, &QPushButton::clicked, this, [this, showTable] {
        const auto weight = [](const TableReport &report) {
            return std::pair(report.table.role == SilverTable::Role::Record, report.table.rows);
        };
        const std::vector<TableReport> &tables = shown().tables;
        const auto main = std::max_element(tables.begin(), tables.end(),
                                           [&](const auto &a, const auto &b) { return weight(a) < weight(b); });
        showTable(main == tables.end() ? QString() : main->table.name);
    });
    connect(m_rejects, &QPushButton::clicked, this, [this] {
        bench().showDatabase(m_report.database);
        emit bench().rejectsWanted(shown().load.id);
    });
    connect(m_save, &QPushButton::clicked, this, [this] {
        const qint64 load = shown().load.id;
        askSavePath(window(), tr("Save the report"), bench().besideDatabase(QStringLiteral("load-%1.html").arg(load)),
                    {tr("Web page (*.html)")}, [this, load, database = m_report.database](const QString &path) {
                        m_saving.start(
                            [=](Progress &progress) {
                                Reader reader(database, progress);
                                return saveHtmlReport(reader, load, path);
                            },
                            [this, path](qint64) { banner().tell(Banner::Info, tr("Saved %1.").arg(path)); },
                            banner().tellingFailures());
                    });
    });
}

void LoadPage::showOnly(const QList<QWidget *> &parts)
{
    const bool hadFocus =
        !isVisible() || !QApplication::focusWidget() || !m_queue->isAncestorOf(QApplication::focusWidget());
    for (QWidget *part : std::initializer_list<QWidget *>{m_pause, m_cancel, m_unqueue, m_retry, m_rejects, m_save,
                                                          m_browse, m_bar, m_verdict, m_figures, m_tabs, m_empty})
        part->setVisible(parts.contains(part));
    setUsualFocus(parts.first() == m_empty ? m_empty->findChild<QPushButton *>() : parts.first());
    if (hadFocus && isVisible())
        takeFocus();
    banner().hide();
}

void LoadPage::showItem(int index)
{
    const LoadQueue &queue = bench().queue();
    m_reading.cancel();
    m_checking.cancel();
    m_index = index;
    m_queue->mark(index);
    if (index < 0 || index >= std::ssize(queue.items())) {
        m_title->setText(tr("Load"));
        m_subtitle->setText(tr("Progress, charts and checks"));
        m_empty->setTexts(tr("Nothing is loading"),
                          tr("Drop a file on the window to watch it load. Earlier loads are in History."));
        return showOnly({m_empty});
    }
    const LoadQueue::Item &item = queue.items()[static_cast<size_t>(index)];
    if (item.report)
        return showReport(*item.report);
    if (index == queue.current()) {
        m_title->setText(tr("Loading %1").arg(nameOfSources(item.options.sources)));
        showOnly({m_pause, m_cancel, m_bar, m_figures, m_tabs});
        return showProgress();
    }
    m_title->setText(nameOfSources(item.options.sources));
    m_subtitle->setText(item.options.sources.value(0));
    m_empty->setTexts(tr("Waiting for its turn"), tr("It starts when the loads before it have ended."));
    showOnly({m_unqueue, m_empty});
}

void LoadPage::refresh()
{
    if (m_save->isHidden())
        return;
    m_checking.start(
        [database = m_report.database, load = shown().load.id](Progress &progress) {
            return mayExist(database) && !Reader(database, progress).catalog.loads("id = ?", {load}).empty();
        },
        [this, load = shown().load.id](bool isThere) {
            if (isThere)
                return;
            showItem(-1);
            m_empty->setTexts(tr("Load %1 has been removed").arg(load),
                              tr("Drop a file on the window to load another."));
        },
        banner().tellingFailures());
}

void LoadPage::reopen(qint64 load)
{
    showItem(-1);
    m_empty->setTexts(tr("Opening load %1…").arg(load), {});
    m_reading.start(
        bench().reading([load](Reader &reader) { return reopenLoad(reader, load); }),
        [this](const Report &report) { showReport(report); }, banner().tellingFailures());
}

void LoadPage::showProgress()
{
    const LoadQueue &queue = bench().queue();
    const Snapshot now = queue.job().snapshot();
    const bool isPausing = queue.isPaused() && now.phase == Phase::Loading;
    const bool isReading = now.phase == Phase::Loading || now.phase == Phase::Paused;
    m_subtitle->setText(
        dotted({queue.isCancelling() ? tr("Cancelling")
                : isPausing          ? tr("Pausing")
                                     : now.activity(),
                isReading && now.fraction ? tr("%1%").arg(static_cast<int>(*now.fraction * 100)) : QString(),
                now.secondsLeft ? tr("%1 left").arg(formatDuration(*now.secondsLeft)) : QString()}));
    m_pause->setText(queue.isPaused() ? tr("C&ontinue") : tr("&Pause"));
    m_pause->setEnabled(!queue.isCancelling());
    m_cancel->setEnabled(!queue.isCancelling());
    showFraction(*m_bar, now.phase == Phase::Hashing || now.phase == Phase::Starting ? 0 : now.fraction.value_or(-1));
    m_figures->setFigures(figuresOf(now.records, now.rejects, now.textBytes, now.seconds));
    m_tabs->showLive(queue.job().runSoFar());
}

void LoadPage::showReport(const Report &report)
{
    m_report = report;
    const LoadRecord &load = shown().load;
    const bool isDone = load.status == LoadStatus::Done;
    const QString title = load.status == LoadStatus::Cancelled ? tr("Cancelled: %1")
                          : !isDone                            ? tr("Could not load %1")
                          : shown().alreadyLoaded              ? tr("Already loaded: %1")
                                                               : tr("Loaded %1");
    m_title->setText(title.arg(nameOfSources({load.source})));
    m_subtitle->setText(load.id > 0 ? tr("Load %1 in %2").arg(QString::number(load.id), report.database) : load.source);
    m_retry->setText(shown().canResume ? tr("Re&sume") : tr("&Try again"));
    m_figures->setFigures(
        figuresOf(load.loaded, load.rejected, report.textBytes(), report.elapsedSeconds, shown().run.isResumed));
    m_tabs->showReport(report);
    QList<QWidget *> parts{isDone ? m_browse : m_retry, m_figures, m_tabs};
    if (load.id > 0)
        parts << m_save;
    if (isDone && load.rejected > 0)
        parts << m_rejects;
    showOnly(parts);
    tellOf(shown());
    if (isDone)
        reconcile();
}

void LoadPage::tellOf(const LoadReport &report)
{
    QStringList lines;
    if (report.failure)
        lines << report.failure->describe();
    if (report.canResume)
        lines << tr("%1 record(s) kept, out of sight until the load finishes. Resume goes on from there.", nullptr,
                    plural(report.load.loaded + report.load.rejected))
                     .arg(formatCount(report.load.loaded + report.load.rejected));
    else if (report.load.status != LoadStatus::Done)
        lines << tr("Nothing was added to the database.");
    if (report.alreadyLoaded)
        lines << tr("The same content is in the database as load %1, so nothing was added.").arg(report.load.id);
    const bool lacksEntries = report.load.status == LoadStatus::Done && report.entriesFailed > 0;
    if (lacksEntries)
        lines << tr("Entries that could not be loaded: %1. The tab Entries says why.")
                     .arg(formatCount(report.entriesFailed));
    banner().tell(report.load.status == LoadStatus::Failed ? Banner::Error
                  : lacksEntries                           ? Banner::Warning
                                                           : Banner::Info,
                  lines.join('\n'));
}

void LoadPage::reconcile()
{
    m_verdict->tell(Banner::Info, tr("Counting the rows in the database…"));
    m_reading.start(
        [database = m_report.database, load = shown().load.id](Progress &progress) {
            Reader reader(database, progress);
            return Reconciliation::of(reader, load);
        },
        [this](const Reconciliation &result) {
            m_tabs->showCounts(result.checks);
            const QString sum = tr("%1 found = %2 loaded + %3 rejected")
                                    .arg(result.checks.front().expected, formatCount(result.recordRows),
                                         formatCount(result.rejectRows));
            if (countFailed(result.checks) > 0)
                m_verdict->tell(
                    Banner::Error,
                    tr("✗ The database does not hold what this load reported. The tab Checks says where they differ."));
            else
                m_verdict->tell(result.rejectRows > 0 ? Banner::Warning : Banner::Info,
                                tr("✓ %1, as counted in the database.").arg(sum));
        },
        m_verdict->tellingFailures());
}

void LoadPage::retry()
{
    if (m_index < 0)
        return bench().resume(m_report.database, shown().load);
    LoadOptions options = bench().queue().items().at(static_cast<size_t>(m_index)).options;
    options.again = options.again && !shown().canResume;
    bench().queue().add(options);
}

} // namespace sluice::ui
