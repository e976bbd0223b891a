#include "server/server_page.h"

#include "base/platform_files.h"
#include "charts/run_charts.h"
#include "job/split.h"
#include "widgets/busy_bar.h"
#include "widgets/dialogs.h"
#include "widgets/figures.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDesktopServices>
#include <QElapsedTimer>
#include <QIntValidator>
#include <QJsonDocument>
#include <QLineEdit>
#include <QSplitter>
#include <QTableWidget>
#include <QUrl>

namespace sluice::ui {
namespace {

constexpr size_t arrivalsListed = 50;

/// In and below it, but for those in `others`.
qint64 filesIn(const QString &path, const QStringList &others, const Progress &progress)
{
    qint64 count = 0;
    try {
        platform::OpenFolder(path).list([&](const char *bytes, bool isFolder) {
            progress.throwIfCancelled();
            const std::string_view name = bytes;
            if (const QString inner = isFolder ? path + '/' + QFile::decodeName(bytes) : QString();
                isFolder && !others.contains(inner))
                count += filesIn(inner, others, progress);
            else if (!isFolder && !name.starts_with('.') && !name.ends_with(".reason.json"))
                ++count;
        });
    } catch (const Failure &) { // It has been moved on meanwhile, or is not needed yet.
    }
    return count;
}

QString statusOf(const Arrival &arrival)
{
    if (arrival.status == Arrival::Status::Running
        && (arrival.phase == Phase::Splitting || arrival.phase == Phase::FilingAway))
        return arrival.phase == Phase::Splitting ? ServerPage::tr("splitting") : ServerPage::tr("moving");
    return QStringList{ServerPage::tr("queued"), ServerPage::tr("loading"), ServerPage::tr("done"),
                       ServerPage::tr("failed"), ServerPage::tr("cancelled")}
        .at(static_cast<int>(arrival.status));
}

} // namespace

ServerPage::ServerPage(Workbench &bench)
    : Page(bench, "serverPage")
    , m_subtitle(new ElidedLabel("quiet", "serverStatus"))
    , m_takesUploads(new QCheckBox(tr("Take &uploads at POST /dhw, on port")))
    , m_port(new QLineEdit(QString::number(ServerConfig().port)))
    , m_watches(new QCheckBox(tr("&Watch the folder")))
    , m_watched(new QLineEdit)
    , m_staged(new QCheckBox(tr(
          "Sta&ged: unpack each file, and split it into a file per record on its way. Slower, with the same tables.")))
    , m_runsRecipe(new QCheckBox(tr("After each load, run the &recipe")))
    , m_recipe(makeField("serverRecipe", tr("Its own sources are left out")))
    , m_configure(makeButton({}, "configure", "link"))
    , m_switch(makeButton({}, "switchServer", "primary"))
    , m_curl(new QLineEdit)
    , m_folders(new Figures({"watched", "compressed", "uncompressed", "chunks", "processed", "failed"}))
    , m_list(makeTable("arrivals", tr("Arrivals"), {tr("Status"), tr("Records"), tr("File")}, {1}))
    , m_charts(new RunCharts)
    , m_noCharts(new EmptyState("noCharts", {}, {}))
    , m_empty(new EmptyState("empty", tr("The server is off"),
                             tr("Start it, and other programs can post a ZIP, or put files in a folder.\nEach is "
                                "loaded once, and then kept in a folder beside the database.")))
{
    m_settings = makeSettings();
    QPushButton *split = makeButton(tr("S&plit a file…"), "split");
    split->setToolTip(tr("Write each record of an XML file as a file of its own"));
    connect(split, &QPushButton::clicked, this, &ServerPage::split);
    m_running = makeRunningView();
    layOutPage(this, {pageHeader(makeLabel(tr("Server"), "title"), m_subtitle, {m_configure, split, m_switch}),
                      &banner(), new BusyBar(m_splitting, tr("Splitting…"), "cancelSplit"), m_settings,
                      stretched(m_running), stretched(m_empty)});
    m_running->hide();
    setUsualFocus(m_switch);

    m_poll.setInterval(std::chrono::milliseconds(250));
    connect(&m_poll, &QTimer::timeout, this, &ServerPage::poll);
    connect(m_switch, &QPushButton::clicked, this, [this] { m_server ? stop() : start(); });
    connect(m_configure, &QPushButton::clicked, this, [this] {
        if (!std::exchange(m_configFile, {}).isEmpty())
            return refresh();
        askFile(window(), tr("Choose a configuration"), {}, tr("YAML (*.yaml *.yml)"), [this](const QString &path) {
            m_configFile = path;
            refresh();
        });
    });
}

QWidget *ServerPage::makeSettings()
{
    m_takesUploads->setObjectName("takesUploads");
    m_takesUploads->setChecked(true);
    m_port->setObjectName("port");
    m_port->setAccessibleName(tr("Port"));
    m_port->setValidator(new QIntValidator(0, 65535, this));
    m_port->setFixedWidth(70);
    m_watches->setObjectName("watches");
    m_watched->setObjectName("watchedFolder");
    m_watched->setAccessibleName(tr("The folder to watch"));
    m_watched->setPlaceholderText(tr("Its files are moved out of it once they are loaded"));
    m_staged->setObjectName("staged");
    m_staged->setToolTip(tr("Much slower, and the tables are the same"));
    QPushButton *choose = makeButton(tr("Choose…"), "chooseWatched");
    connect(choose, &QPushButton::clicked, this, [this] {
        askFolder(window(), tr("Watch a folder"), [this](const QString &path) { m_watched->setText(path); });
    });
    connect(m_watched, &QLineEdit::textChanged, this,
            [this](const QString &path) { m_watches->setChecked(!path.isEmpty()); });
    m_recipe->setAccessibleName(tr("The recipe to run"));
    QPushButton *chooseRecipe = makeButton(tr("Choose…"), "chooseRecipe");
    connect(chooseRecipe, &QPushButton::clicked, this, [this] {
        askFile(window(), tr("Open a recipe"), {}, tr("Recipes (*.yaml *.yml)"),
                [this](const QString &path) { m_recipe->setText(path); });
    });
    connect(m_recipe, &QLineEdit::textChanged, this,
            [this](const QString &path) { m_runsRecipe->setChecked(!path.isEmpty()); });
    return makeCard(column({row({m_takesUploads, m_port, freeSpace}), row({m_watches, stretched(m_watched), choose}),
                            row({m_runsRecipe, stretched(m_recipe), chooseRecipe}), m_staged},
                           10));
}

void ServerPage::split()
{
    askFile(window(), tr("Split a file"), {}, {}, [this](const QString &source) {
        askFolder(window(), tr("The folder for the chunks"), [this, source](const QString &folder) {
            const Split split{bench().optionsFor({source}), folder};
            m_splitting.start([split](Progress &progress) { return split.run(progress); },
                              [this, split](const Split::Result &result) {
                                  const bool isWhole = result.report.load.rejected + result.report.entriesFailed == 0;
                                  banner().tell(isWhole ? Banner::Info : Banner::Warning, split.describe(result));
                              },
                              banner().tellingFailures());
        });
    });
}

QWidget *ServerPage::makeRunningView()
{
    m_curl->setObjectName("curl");
    m_curl->setAccessibleName(tr("A command that uploads a file"));
    m_curl->setReadOnly(true);
    QPushButton *copy = makeButton(tr("&Copy"), "copyCurl");
    QPushButton *console = makeButton(tr("Open the &API console"), "openConsole");
    connect(copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_curl->text()); });
    connect(console, &QPushButton::clicked, this, [this] { QDesktopServices::openUrl(QUrl(m_server->url())); });
    connect(m_list, &QTableWidget::currentCellChanged, this, [this](int row) {
        m_chosen = row > 0 ? m_arrivals.at(static_cast<size_t>(row)).id : QString();
        showCharts();
    });
    QWidget *charts = widgetOf(column({stretched(m_charts), stretched(m_noCharts)}));
    m_curlLine = widgetOf(row({stretched(m_curl), copy, console}));
    return widgetOf(
        column({m_curlLine, m_folders, stretched(makeSplitter(Qt::Horizontal, {m_list, charts}, {330, 820}))}, 12));
}

void ServerPage::refresh()
{
    const bool isOn = m_server != nullptr;
    m_running->setVisible(isOn);
    m_empty->setVisible(!isOn);
    m_configure->setVisible(!isOn);
    m_settings->setVisible(!isOn && m_configFile.isEmpty());
    m_configure->setText(m_configFile.isEmpty() ? tr("Use a &configuration file…")
                                                : tr("Do not use the &configuration file"));
    m_switch->setText(isOn ? tr("&Stop the server") : tr("&Start the server"));
    if (!isOn)
        return m_subtitle->setText(m_configFile.isEmpty() ? tr("Takes files over HTTP, or from a folder")
                                                          : tr("With the settings of %1").arg(m_configFile));
    const ServerConfig &config = m_server->config();
    m_subtitle->setText(
        dotted({config.takesUploads ? tr("Listening on %1").arg(m_server->url()) : QString(),
                config.watchedFolder.isEmpty() ? QString() : tr("Watching %1").arg(config.watchedFolder),
                tr("Loading into %1").arg(config.load.database)}));
    m_curlLine->setVisible(config.takesUploads);
    m_curl->setText(config.takesUploads ? m_server->curlLine() : QString());
    showArrivals(m_server->intake().latest(arrivalsListed));
    countFiles();
}

void ServerPage::start()
{
    if (m_switching.isRunning())
        return;
    ServerConfig config;
    config.load = bench().optionsFor({});
    config.port = m_port->text().isEmpty() ? config.port : m_port->locale().toInt(m_port->text());
    config.putFoldersIn(bench().besideDatabase("sluice-work"));
    if (m_configFile.isEmpty()) {
        config.takesUploads = m_takesUploads->isChecked();
        config.watchedFolder = m_watches->isChecked() ? m_watched->text().trimmed() : QString();
        config.recipeFile = m_runsRecipe->isChecked() ? m_recipe->text().trimmed() : QString();
        config.isStaged = m_staged->isChecked();
    }
    if (config.watchedFolder.isEmpty() && m_configFile.isEmpty() && (m_watches->isChecked() || !config.takesUploads))
        return banner().tell(Banner::Warning, tr("Choose a folder to watch, or take only uploads."));
    banner().hide();
    m_switching.start(
        [config, file = m_configFile](Progress &) {
            ServerConfig complete = config;
            if (!file.isEmpty())
                complete.read(file);
            // In a box, so that the page alone ends up with it, and decides on which thread it stops.
            return std::make_shared<std::unique_ptr<Server>>(std::make_unique<Server>(complete));
        },
        [this](const std::shared_ptr<std::unique_ptr<Server>> &started) {
            m_server = std::move(*started);
            m_ended = 0;
            m_poll.start();
            bench().showDatabase(m_server->config().load.database);
            refresh();
        },
        banner().tellingFailures());
}

void ServerPage::stop()
{
    m_poll.stop();
    m_switching.start(
        [stopping = std::make_shared<std::shared_ptr<Server>>(std::move(m_server))](Progress &) {
            stopping->reset();
            return true;
        },
        [this](bool) { emit bench().changed(); }, banner().tellingFailures());
    refresh();
}

void ServerPage::poll()
{
    qint64 ended = 0;
    for (const auto &byStatus : m_server->intake().totals().ended)
        ended += byStatus.second;
    if (std::exchange(m_ended, ended) != ended)
        emit bench().changed();
    if (!isVisible())
        return;
    showArrivals(m_server->intake().latest(arrivalsListed));
    countFiles();
}

void ServerPage::showArrivals(const std::vector<Arrival> &arrivals)
{
    const auto isSame = [](const Arrival &a, const Arrival &b) {
        return a.id == b.id && a.status == b.status && a.phase == b.phase && a.loaded == b.loaded;
    };
    if (!std::equal(arrivals.begin(), arrivals.end(), m_arrivals.begin(), m_arrivals.end(), isSame)) {
        const QSignalBlocker quiet(m_list);
        m_arrivals = arrivals;
        m_list->setRowCount(0);
        int current = 0;
        for (const Arrival &arrival : arrivals) {
            if (arrival.id == m_chosen || (m_chosen.isEmpty() && arrival.status == Arrival::Status::Running))
                current = m_list->rowCount();
            addRow(*m_list, {statusOf(arrival), formatCount(arrival.loaded + arrival.rejected), arrival.fileName});
        }
        fitColumns(*m_list);
        m_list->setCurrentCell(current, 0);
    }
    showCharts();
}

void ServerPage::showCharts()
{
    const Arrival arrival =
        m_list->currentRow() < 0 ? Arrival() : m_arrivals.at(static_cast<size_t>(m_list->currentRow()));
    const bool isLoading = arrival.status == Arrival::Status::Running && m_server->intake().runSoFar();
    const bool hasCharts = isLoading || arrival.status == Arrival::Status::Done;
    m_charts->setVisible(hasCharts);
    m_noCharts->setVisible(!hasCharts);
    if (arrival.id.isEmpty())
        m_noCharts->setTexts(tr("Nothing has arrived yet"),
                             m_server->config().takesUploads
                                 ? tr("Copy the line above into a terminal, with the name of your file.")
                                 : tr("Put a file in the watched folder."));
    else
        m_noCharts->setTexts(tr("%1: %2").arg(arrival.fileName, statusOf(arrival)),
                             translated(QJsonDocument::fromJson(arrival.outcome)["cause"].toString()));
    if (isLoading) {
        m_charting.cancel();
        m_charted.clear();
        if (const std::optional<Run> run = m_server->intake().runSoFar())
            m_charts->setRun(*run, true);
    } else if (hasCharts && std::exchange(m_charted, arrival.id) != arrival.id) {
        m_charting.start(
            [database = m_server->config().load.database, load = arrival.load](Progress &progress) {
                return Run::fromJson(Reader(database, progress).catalog.run(load));
            },
            [this](const Run &run) { m_charts->setRun(run, false); }, banner().tellingFailures());
    }
}

void ServerPage::countFiles()
{
    if (m_counting.isRunning() || !m_nextCount.hasExpired())
        return;
    const ServerConfig &config = m_server->config();
    const QStringList captions{tr("Watched"), tr("Uploads"),   tr("Unpacked"),
                               tr("Chunks"),  tr("Processed"), tr("Failed")};
    const QStringList folders{config.watchedFolder,
                              config.takesUploads ? config.compressedFolder : QString(),
                              config.isStaged ? config.uncompressedFolder : QString(),
                              config.isStaged ? config.chunksFolder : QString(),
                              config.processedFolder,
                              config.failedFolder};
    QElapsedTimer clock;
    clock.start();
    m_counting.start(
        [=](Progress &progress) {
            QList<Figures::Figure> figures;
            for (qsizetype index = 0; index < folders.size(); ++index) {
                const QString count =
                    !folders[index].isEmpty() ? formatCount(filesIn(folders[index], folders, progress)) : QString();
                figures.append({captions[index], count, folders[index]});
            }
            return figures;
        },
        [this, clock](const QList<Figures::Figure> &figures) {
            m_folders->setFigures(figures);
            m_nextCount.setRemainingTime(10 * clock.elapsed()); // Counting a million files must not slow their load.
        },
        banner().tellingFailures());
}

} // namespace sluice::ui
