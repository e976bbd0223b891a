#include "server/server_page.h"

#include "charts/run_charts.h"
#include "widgets/dialogs.h"
#include "widgets/figures.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QDirIterator>
#include <QIntValidator>
#include <QJsonDocument>
#include <QLineEdit>
#include <QSplitter>
#include <QTableWidget>
#include <QUrl>

namespace sluice::ui {
namespace {

constexpr size_t arrivalsListed = 50;

qint64 uploadsIn(const QString &folder)
{
    qint64 count = 0;
    for (QDirIterator files(folder, QDir::Files); files.hasNext();)
        count += files.next().endsWith(".reason.json") ? 0 : 1;
    return count;
}

QString statusOf(const Arrival &arrival)
{
    return QStringList{ServerPage::tr("queued"), ServerPage::tr("loading"), ServerPage::tr("done"),
                       ServerPage::tr("failed"), ServerPage::tr("cancelled")}
        .at(static_cast<int>(arrival.status));
}

} // namespace

ServerPage::ServerPage(Workbench &bench)
    : Page(bench, "serverPage")
    , m_subtitle(new ElidedLabel("quiet", "serverStatus"))
    , m_port(new QLineEdit(QString::number(ServerConfig().port)))
    , m_configure(makeButton({}, "configure", "link"))
    , m_switch(makeButton({}, "switchServer", "primary"))
    , m_curl(new QLineEdit)
    , m_folders(new Figures({"compressed", "processed", "failed"}))
    , m_list(makeTable("arrivals", tr("Uploads"), {tr("Status"), tr("Records"), tr("File")}, {1}))
    , m_charts(new RunCharts)
    , m_noCharts(new EmptyState("noCharts", {}, {}))
    , m_empty(new EmptyState("empty", tr("The server is off"),
                             tr("Start it, and other programs on this machine can post a ZIP to /dhw.\nEach upload is "
                                "loaded once, and then kept in a folder beside the database.")))
{
    m_port->setObjectName("port");
    m_port->setAccessibleName(tr("Port"));
    m_port->setValidator(new QIntValidator(0, 65535, this));
    m_port->setFixedWidth(70);
    m_settings = widgetOf(row({makeLabel(tr("Port")), m_port}));
    m_running = makeRunningView();
    layOutPage(this, {pageHeader(makeLabel(tr("Server"), "title"), m_subtitle, {m_configure, m_settings, m_switch}),
                      &banner(), stretched(m_running), stretched(m_empty)});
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
    return widgetOf(column({row({stretched(m_curl), copy, console}), m_folders,
                            stretched(makeSplitter(Qt::Horizontal, {m_list, charts}, {330, 820}))},
                           12));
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
    m_subtitle->setText(
        isOn ? tr("Listening on %1, and loading into %2").arg(m_server->url(), m_server->config().load.database)
        : m_configFile.isEmpty() ? tr("Takes uploads over HTTP")
                                 : tr("With the settings of %1").arg(m_configFile));
    if (!isOn)
        return;
    m_curl->setText(m_server->curlLine());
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
    else if (isVisible())
        showArrivals(m_server->intake().latest(arrivalsListed));
}

void ServerPage::showArrivals(const std::vector<Arrival> &arrivals)
{
    const auto isSame = [](const Arrival &a, const Arrival &b) {
        return a.id == b.id && a.status == b.status && a.loaded == b.loaded;
    };
    if (!std::equal(arrivals.begin(), arrivals.end(), m_arrivals.begin(), m_arrivals.end(), isSame)) {
        const QSignalBlocker quiet(m_list);
        if (arrivals.size() != m_arrivals.size())
            countFiles();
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
    const bool hasCharts = arrival.status == Arrival::Status::Running || arrival.status == Arrival::Status::Done;
    m_charts->setVisible(hasCharts);
    m_noCharts->setVisible(!hasCharts);
    if (arrival.id.isEmpty())
        m_noCharts->setTexts(tr("Nothing has arrived yet"),
                             tr("Copy the line above into a terminal, with the name of your file."));
    else
        m_noCharts->setTexts(tr("%1: %2").arg(arrival.fileName, statusOf(arrival)),
                             QJsonDocument::fromJson(arrival.outcome)["cause"].toString());
    if (arrival.status == Arrival::Status::Running) {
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
    const ServerConfig &config = m_server->config();
    const QStringList folders{config.compressedFolder, config.processedFolder, config.failedFolder};
    m_counting.start(
        [folders](Progress &) {
            const QStringList captions{tr("Waiting in %1"), tr("Processed in %1"), tr("Failed in %1")};
            QList<Figures::Figure> figures;
            for (const QString &folder : folders)
                figures.append({captions[figures.size()].arg(folder), formatCount(uploadsIn(folder))});
            return figures;
        },
        [this](const QList<Figures::Figure> &figures) { m_folders->setFigures(figures); }, banner().tellingFailures());
}

} // namespace sluice::ui
