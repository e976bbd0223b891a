#include "load/load_page.h"

#include "base/platform.h"
#include "load/result_panel.h"
#include "preview/preview_page.h"
#include "widgets/background.h"
#include "widgets/live_chart.h"
#include "widgets/reject_export.h"

#include <QProgressBar>

using namespace std::chrono_literals;

namespace sluice::ui {
namespace {

constexpr auto pollInterval = 25ms;
constexpr int pollsPerRedraw = 8; // Drawing takes its time from the load.
constexpr size_t pollsInSpeed = 10;
constexpr int barSteps = 1000;

} // namespace

LoadPage::LoadPage()
    : m_title(makeLabel({}, "title", "loadTitle"))
    , m_subtitle(makeLabel({}, "quiet", "loadSummary"))
    , m_cancel(makeButton(tr("&Cancel"), "cancel"))
    , m_retry(makeButton({}, "retry"))
    , m_export(makeButton(tr("&Export rejects…"), "exportRejects"))
    , m_another(makeButton(tr("Load &another file"), "another", "primary"))
    , m_bar(new QProgressBar)
    , m_banner(new Banner("loadMessage"))
    , m_memory(new LiveChart(tr("Memory of this process"), megabyte, tr("%g MB"), LiveChart::Keeps::Peaks))
    , m_speed(new LiveChart(tr("Records per second"), 1000, tr("%g k"), LiveChart::Keeps::PeaksAndDips))
    , m_result(new ResultPanel)
{
    setObjectName("loadPage");
    m_memory->setObjectName("memoryChart");
    m_speed->setObjectName("speedChart");
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));
    auto *charts = new QHBoxLayout;
    charts->setSpacing(12);
    charts->addWidget(m_memory, 1);
    charts->addWidget(m_speed, 1);

    QVBoxLayout *layout = pageLayout(this);
    layout->addLayout(pageHeader(m_title, m_subtitle, {m_cancel, m_export, m_retry, m_another}));
    layout->addWidget(m_bar);
    layout->addWidget(m_banner);
    layout->addWidget(makeFigures());
    layout->addLayout(charts, 2);
    layout->addWidget(m_result, 3);

    connect(&m_poll, &QTimer::timeout, this, &LoadPage::poll);
    connect(m_cancel, &QPushButton::clicked, this, &LoadPage::cancel);
    connect(m_another, &QPushButton::clicked, this, &LoadPage::anotherWanted);
    connect(m_export, &QPushButton::clicked, this,
            [this] { exportRejectsOf(m_options.database, m_loadWithRejects, m_banner); });
    connect(m_retry, &QPushButton::clicked, this, [this] {
        start(LoadOptions(m_options));
        emit restarted();
    });
}

QWidget *LoadPage::makeFigures()
{
    const std::array<std::pair<const char *, QString>, FigureCount> captions{{{"found", tr("Records found")},
                                                                              {"loaded", tr("Loaded")},
                                                                              {"rejected", tr("Rejected")},
                                                                              {"xml", tr("XML read")},
                                                                              {"time", tr("Time")}}};
    QFrame *card = makeCard();
    auto *grid = new QGridLayout(card);
    grid->setContentsMargins(14, 8, 14, 8);
    grid->setVerticalSpacing(0);
    for (int figure = 0; figure < FigureCount; ++figure) {
        const auto &[name, caption] = captions.at(figure);
        m_figures.at(figure) = makeLabel({}, "figure", name);
        m_figures.at(figure)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(makeLabel(caption, "quiet"), 0, figure);
        grid->addWidget(m_figures.at(figure), 1, figure);
        grid->setColumnStretch(figure, 1);
    }
    return card;
}

void LoadPage::start(const LoadOptions &options)
{
    m_options = options;
    m_title->setText(tr("Loading %1").arg(nameOfSources(options.sources)));
    m_subtitle->setText(Snapshot().activity());
    for (QWidget *later : std::initializer_list<QWidget *>{m_result, m_retry, m_export, m_another, m_banner})
        later->hide();
    m_cancel->show();
    m_cancel->setEnabled(true);
    m_cancel->setFocus();
    m_bar->show();
    m_bar->setRange(0, barSteps);
    m_bar->setValue(0);
    m_memory->clear();
    m_speed->clear();
    m_recent.clear();
    m_polls = 0;
    showFigures(0, 0, 0, 0);
    sample({});
    discard(std::exchange(m_job, std::make_unique<LoadJob>(options)));
    m_poll.start(pollInterval);
}

void LoadPage::cancel()
{
    m_job->cancel();
    m_cancel->setEnabled(false);
}

double LoadPage::sample(const Snapshot &now)
{
    m_recent.push_back(now);
    if (m_recent.size() > pollsInSpeed)
        m_recent.pop_front();
    const Snapshot &before = m_recent.front();
    const double perSecond = now.seconds > before.seconds ? static_cast<double>(now.recordsRead - before.recordsRead)
                                                                / (now.seconds - before.seconds)
                                                          : 0;
    m_memory->add(now.seconds, static_cast<double>(platform::residentBytes()));
    m_speed->add(now.seconds, perSecond);
    return perSecond;
}

void LoadPage::poll()
{
    const Snapshot now = m_job->snapshot();
    const double perSecond = sample(now);
    if (m_job->waitFor(0ms)) {
        m_poll.stop();
        showResult(m_job->report());
        emit finished(m_job->report());
        return;
    }
    if (++m_polls % pollsPerRedraw != 0)
        return;
    QStringList facts{m_cancel->isEnabled() ? now.activity() : tr("Cancelling")};
    if (m_options.sources.size() > 1)
        facts << nameOfSources({now.source});
    if (now.secondsLeft)
        facts << tr("%1 left").arg(formatDuration(*now.secondsLeft));
    m_subtitle->setText(facts.join("  ·  "));
    m_bar->setMaximum(now.fraction ? barSteps : 0);
    m_bar->setValue(static_cast<int>(now.fraction.value_or(0) * barSteps));
    showFigures(now.records, now.rejects, now.xmlBytes, now.seconds);
    m_memory->redraw(formatBytes(platform::residentBytes()));
    m_speed->redraw(formatCount(static_cast<qint64>(perSecond)));
}

void LoadPage::showFigures(qint64 loaded, qint64 rejected, qint64 xmlBytes, double seconds)
{
    m_figures[Found]->setText(formatCount(loaded + rejected));
    m_figures[Loaded]->setText(formatCount(loaded));
    m_figures[Rejected]->setText(formatCount(rejected));
    m_figures[Xml]->setText(formatBytes(xmlBytes));
    m_figures[Time]->setText(formatDuration(seconds));
}

void LoadPage::showResult(const Report &report)
{
    const LoadStatus status = report.status();
    const bool isRepeat =
        std::all_of(report.loads.begin(), report.loads.end(), std::mem_fn(&LoadReport::alreadyLoaded));
    const QString title = status == LoadStatus::Cancelled ? tr("Cancelled: %1")
                          : status == LoadStatus::Failed
                              ? (report.tables().empty() ? tr("Could not load %1") : tr("Loaded only part of %1"))
                          : isRepeat ? tr("Already loaded: %1")
                                     : tr("Loaded %1");
    m_title->setText(title.arg(nameOfSources(m_options.sources)));
    m_subtitle->setText(tr("Database: %1").arg(report.database));
    showFigures(report.loaded(), report.rejected(), report.xmlBytes(), report.elapsedSeconds);
    double peak = 0;
    for (const History::Point &point : m_memory->history().points())
        peak = std::max(peak, point.greatest);
    m_memory->redraw(tr("%1 at most").arg(formatBytes(static_cast<qint64>(peak))));
    m_speed->redraw(tr("%1 on average")
                        .arg(formatCount(static_cast<qint64>(static_cast<double>(m_recent.back().recordsRead)
                                                             / report.elapsedSeconds))));
    tellOf(report);
    m_result->setReport(report);
    m_result->show();
    m_another->show();
    m_another->setFocus();
    m_bar->hide();
    m_cancel->hide();
}

void LoadPage::tellOf(const Report &report)
{
    QStringList lines;
    bool canResume = false;
    m_loadWithRejects = 0;
    for (const LoadReport &load : report.loads) {
        if (load.failure)
            lines << load.failure->describe();
        if (load.canResume)
            lines << tr("%1 records are kept, out of sight until the load finishes. Resume goes on from there.")
                         .arg(formatCount(load.load.loaded + load.load.rejected));
        else if (load.load.status == LoadStatus::Cancelled)
            lines << tr("Nothing was added to the database.");
        if (load.alreadyLoaded)
            lines << tr("The same content is in the database as load %1, so nothing was added.").arg(load.load.id);
        if (load.load.status == LoadStatus::Done && load.load.rejected > 0 && m_loadWithRejects == 0)
            m_loadWithRejects = load.load.id;
        canResume |= load.canResume;
    }
    const bool isIncomplete = report.exitStatus() == 3;
    if (isIncomplete)
        lines << tr("Some of the input could not be loaded. The tab Rejects says what and why.");
    m_banner->tell(report.status() == LoadStatus::Failed ? Banner::Error
                   : isIncomplete                        ? Banner::Warning
                                                         : Banner::Info,
                   lines.mid(0, 4).join('\n'));
    m_export->setVisible(m_loadWithRejects > 0);
    m_retry->setText(canResume ? tr("Re&sume") : tr("&Try again"));
    m_retry->setVisible(report.status() != LoadStatus::Done);
    m_options.again = m_options.again && !canResume;
}

} // namespace sluice::ui
