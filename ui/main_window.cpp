#include "main_window.h"

#include "history/history_page.h"
#include "load/load_page.h"
#include "preview/preview_page.h"
#include "start/start_page.h"
#include "widgets/parts.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>

namespace sluice::ui {
namespace {

constexpr int rowsShown = 100;

QStringList localFiles(const QMimeData &data)
{
    QStringList files;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            files << url.toLocalFile();
    }
    return files;
}

} // namespace

MainWindow::MainWindow(LoadOptions defaults)
    : m_defaults(std::move(defaults))
    , m_pages(new QStackedWidget)
    , m_start(new StartPage)
    , m_preview(new PreviewPage)
    , m_load(new LoadPage)
    , m_history(new HistoryPage)
{
    if (!m_defaults.database.contains("://"))
        m_defaults.database = QFileInfo(m_defaults.database).absoluteFilePath();
    m_defaults.sampleRows = rowsShown;
    setWindowTitle(tr("Sluice"));
    setWindowIcon(appIcon());
    setAcceptDrops(true);
    resize(1180, 720);
    for (QWidget *page : std::initializer_list<QWidget *>{m_start, m_preview, m_load, m_history})
        m_pages->addWidget(page);
    setCentralWidget(m_pages);
    makeMenus();
    menuBar()->setCornerWidget(makeBar());
    connectPages();
    showPage(m_start);
}

void MainWindow::makeMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    m_idleOnly << file->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseFiles);
    m_idleOnly << file->addAction(tr("Open a &folder…"), this, &MainWindow::chooseFolder);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu *view = menuBar()->addMenu(tr("&View"));
    m_idleOnly << view->addAction(tr("&Start page"), Qt::CTRL | Qt::Key_1, this, [this] { showPage(m_start); });
    m_idleOnly << view->addAction(tr("&Loads"), Qt::CTRL | Qt::Key_2, this, &MainWindow::showHistory);
    view->addSeparator();
    QAction *dark = view->addAction(tr("&Dark theme"));
    dark->setObjectName("darkTheme");
    dark->setCheckable(true);
    dark->setChecked(desktopIsDark());
    connect(dark, &QAction::toggled, this, [](bool isDark) {
        QSettings().setValue("dark", isDark);
        applyTheme(isDark);
    });
}

QWidget *MainWindow::makeBar()
{
    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(0, 2, 8, 0);
    row->setSpacing(0);
    QPushButton *start = makeButton(tr("Start"), "showStart", "link");
    QPushButton *history = makeButton(tr("Loads"), "showHistory", "link");
    row->addWidget(start);
    row->addWidget(history);
    m_idleOnly << start << history;
    connect(start, &QPushButton::clicked, this, [this] { showPage(m_start); });
    connect(history, &QPushButton::clicked, this, &MainWindow::showHistory);
    return bar;
}

void MainWindow::connectPages()
{
    connect(m_start, &StartPage::fileWanted, this, &MainWindow::chooseFiles);
    connect(m_start, &StartPage::folderWanted, this, &MainWindow::chooseFolder);
    connect(m_start, &StartPage::sampleReady, this, [this](const QString &path) { preview({path}); });
    connect(m_preview, &PreviewPage::loadWanted, this, &MainWindow::start);
    connect(m_load, &LoadPage::anotherWanted, this, [this] { showPage(m_start); });
    connect(m_load, &LoadPage::restarted, this, &MainWindow::updateActions);
    connect(m_load, &LoadPage::finished, this, [this](const Report &report) {
        updateActions();
        emit loadFinished(report);
        if (m_closesWhenStopped)
            close();
    });
    connect(m_history, &HistoryPage::databaseChosen, this, [this](const QString &database) {
        m_defaults.database = database;
        showHistory();
    });
    connect(m_history, &HistoryPage::resumeWanted, this, [this](const LoadRecord &load) {
        LoadOptions options = optionsFor({load.source});
        options.adopt(load.options);
        start(options);
    });
}

LoadOptions MainWindow::optionsFor(const QStringList &sources)
{
    m_passwords.reset();
    LoadOptions options = m_defaults;
    options.sources = sources;
    options.askPassword = m_passwords.asker();
    return options;
}

void MainWindow::preview(const QStringList &sources)
{
    if (sources.isEmpty())
        return;
    m_preview->preview(optionsFor(sources));
    showPage(m_preview);
}

void MainWindow::load(const QStringList &sources)
{
    start(optionsFor(sources));
}

void MainWindow::start(const LoadOptions &options)
{
    m_defaults.database = options.database;
    m_pages->setCurrentWidget(m_load);
    m_load->start(options);
    updateActions();
}

void MainWindow::showPage(QWidget *page)
{
    m_pages->setCurrentWidget(page);
    page->setFocus();
}

void MainWindow::showHistory()
{
    m_history->showDatabase(m_defaults.database);
    showPage(m_history);
}

void MainWindow::updateActions()
{
    for (QObject *control : std::as_const(m_idleOnly))
        control->setProperty("enabled", !m_load->isRunning());
}

void MainWindow::chooseFiles()
{
    preview(QFileDialog::getOpenFileNames(
        this, tr("Open"), {},
        tr("XML and archives (*.xml *.zip *.gz *.tgz *.tar *.7z *.bz2 *.xz *.zst *.osm *.gpx);;All files (*)")));
}

void MainWindow::chooseFolder()
{
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a folder")); !folder.isEmpty())
        preview({folder});
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (m_load->isRunning() || localFiles(*event->mimeData()).isEmpty())
        return;
    // Never the proposed action: after a move, the file manager would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_start->setDragActive(true);
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent * /*event*/)
{
    m_start->setDragActive(false);
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_start->setDragActive(false);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    preview(localFiles(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_load->isRunning())
        return;
    event->ignore();
    auto *question =
        new QMessageBox(QMessageBox::NoIcon, tr("A load is running"),
                        tr("Stop the load and close? Loading the file again goes on from its last commit."),
                        QMessageBox::NoButton, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->addButton(tr("Keep loading"), QMessageBox::RejectRole);
    QPushButton *stop = question->addButton(tr("Stop and close"), QMessageBox::AcceptRole);
    stop->setObjectName("confirm");
    connect(stop, &QPushButton::clicked, this, [this] {
        m_closesWhenStopped = true;
        m_load->cancel();
        if (!m_load->isRunning())
            close();
    });
    question->open();
}

} // namespace sluice::ui
