#include "main_window.h"

#include "demo/demo_page.h"
#include "history/history_page.h"
#include "load/load_page.h"
#include "preview/preview_page.h"
#include "recipe/recipe_page.h"
#include "rejects/rejects_page.h"
#include "server/server_page.h"
#include "shell/connection_dialog.h"
#include "shell/rail.h"
#include "sql/sql_page.h"
#include "start/start_page.h"
#include "tables/tables_page.h"
#include "transfer/transfer_page.h"
#include "widgets/busy_bar.h"
#include "widgets/dialogs.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QProgressBar>
#include <QStackedWidget>
#include <QStatusBar>

namespace sluice::ui {
namespace {

constexpr int widestPath = 560;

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

template <typename Kind>
Kind &MainWindow::page(PageId id)
{
    if (!m_pages.contains(id))
        m_stack->addWidget(m_pages[id] = makePage(id));
    return static_cast<Kind &>(*m_pages[id]);
}

MainWindow::MainWindow(LoadOptions defaults)
    : m_bench(std::move(defaults), this)
    , m_rail(new Rail)
    , m_stack(new QStackedWidget)
{
    setWindowTitle(tr("Sluice"));
    setWindowIcon(appIcon());
    setAcceptDrops(true);
    resize(1280, 720);
    setCentralWidget(widgetOf(row({m_rail, stretched(m_stack)}, 0)));
    makeFileMenu();
    makeViewMenu();
    makeStatusBar();
    connectBench();
    showPage(PageId::Start);
}

MainWindow::~MainWindow()
{
    delete m_stack; // The pages refer to the workbench.
}

Page *MainWindow::makePage(PageId id)
{
    switch (id) {
    case PageId::Start:
        return new StartPage(m_bench);
    case PageId::Load:
        return new LoadPage(m_bench);
    case PageId::Tables:
        return new TablesPage(m_bench);
    case PageId::Sql:
        return new SqlPage(m_bench);
    case PageId::Recipe:
        return new RecipePage(m_bench);
    case PageId::Rejects:
        return new RejectsPage(m_bench);
    case PageId::History:
        return new HistoryPage(m_bench);
    case PageId::Server:
        return new ServerPage(m_bench);
    case PageId::Transfer:
        return new TransferPage(m_bench);
    case PageId::Demo:
        return new DemoPage(m_bench);
    case PageId::Preview:
        break;
    }
    auto *preview = new PreviewPage(m_bench);
    connect(preview, &PreviewPage::closed, this, [this] { m_hasPreview = false; });
    return preview;
}

void MainWindow::makeFileMenu()
{
    auto *start = &page<StartPage>(PageId::Start);
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open…"), QKeySequence::Open, start, &StartPage::chooseFiles);
    file->addAction(tr("Open a &folder…"), start, &StartPage::chooseFolder);
    QMenu *recent = file->addMenu(tr("Open &recent"));
    recent->setObjectName("recentMenu");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        const QStringList paths = m_bench.setting(Workbench::recentFilesKey).toStringList();
        for (const QString &path : paths)
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { open({path}); });
        recent->addSeparator();
        recent
            ->addAction(tr("&Clear the list"), this,
                        [this] { m_bench.remember(Workbench::recentFilesKey, QStringList()); })
            ->setEnabled(!paths.isEmpty());
    });
    file->addSeparator();
    file->addAction(tr("Choose the &database…"), Qt::CTRL | Qt::Key_D, this, &MainWindow::chooseDatabase);
    file->addAction(tr("Connect to &PostgreSQL…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, this,
                    &MainWindow::connectToServer);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::makeViewMenu()
{
    QMenu *view = menuBar()->addMenu(tr("&View"));
    view->addActions(m_rail->pageActions());
    view->addSeparator();
    view->addAction(tr("&Refresh"), Qt::Key_F5, &m_bench, &Workbench::changed);
    QAction *dark = view->addAction(tr("&Dark theme"));
    dark->setObjectName("darkTheme");
    dark->setCheckable(true);
    dark->setChecked(themeIsDark());
    connect(dark, &QAction::toggled, this, [this](bool isDark) {
        m_bench.remember("dark", isDark);
        applyTheme(isDark);
    });
    makeLanguageMenu(*view->addMenu(tr("&Language")));
}

void MainWindow::makeLanguageMenu(QMenu &menu)
{
    auto *choices = new QActionGroup(&menu);
    for (const QString &language : QStringList{QString()} + languages()) {
        // QLocale would say "American English".
        QString name = language.isEmpty() ? tr("That of the system")
                       : language == "en" ? "English"
                                          : QLocale(language).nativeLanguageName();
        name[0] = name[0].toUpper();
        QAction *choice = choices->addAction(menu.addAction(name, this, [this, language] {
            m_bench.remember(Workbench::languageKey, language);
            inform(this, tr("Sluice will speak that language from its next start."));
        }));
        choice->setObjectName("language_" + language);
        choice->setCheckable(true);
        choice->setChecked(language == m_bench.setting(Workbench::languageKey).toString());
    }
}

void MainWindow::makeStatusBar()
{
    QPushButton *database = makeButton({}, "currentDatabase", "link");
    QPushButton *activity = makeButton({}, "currentLoad", "link");
    QProgressBar *bar = makeProgressBar(tr("Progress of the load"));
    bar->setFixedWidth(140);
    database->setToolTip(tr("Choose another database"));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(widgetOf(row({database, freeSpace, activity, bar})), 1);
    statusBar()->setContentsMargins(4, 0, 14, 0);
    connect(database, &QPushButton::clicked, this,
            [this] { isPostgresAddress(m_bench.database()) ? connectToServer() : chooseDatabase(); });
    connect(activity, &QPushButton::clicked, this, [this] { showPage(PageId::Load); });

    const auto fitted = [this](const QString &text, int width) {
        return fontMetrics().elidedText(text, Qt::ElideMiddle, width).replace('&', "&&");
    };
    const auto showState = [=, this] {
        const LoadQueue &queue = m_bench.queue();
        database->setText(
            tr("Database: %1").arg(m_bench.database().isEmpty() ? tr("none") : fitted(m_bench.database(), widestPath)));
        activity->setVisible(queue.isBusy());
        bar->setVisible(queue.isBusy());
        if (!queue.isBusy())
            return;
        const Snapshot now = queue.job().snapshot();
        activity->setText((queue.isPaused() ? tr("Paused: %1") : tr("Loading %1"))
                              .arg(fitted(nameOfSources({now.source}), widestPath / 2)));
        showFraction(*bar, now.phase == Phase::Hashing ? 0 : now.fraction.value_or(0));
    };
    connect(&m_bench, &Workbench::changed, this, showState);
    connect(&m_bench.queue(), &LoadQueue::changed, this, showState);
    connect(&m_bench.queue(), &LoadQueue::progressed, this, showState);
    showState();
}

void MainWindow::connectBench()
{
    connect(m_rail, &Rail::chosen, this,
            [this](PageId id) { showPage(id == PageId::Start && m_hasPreview ? PageId::Preview : id); });
    connect(&m_bench, &Workbench::troubled, this,
            [this](const QString &message) { inform(this, translated(message)); });
    connect(&m_bench, &Workbench::pageWanted, this, &MainWindow::showPage);
    connect(&m_bench, &Workbench::filesWanted, this, &MainWindow::open);
    connect(&m_bench, &Workbench::tableWanted, this, [this](const QString &table) {
        page<TablesPage>(PageId::Tables).want(table);
        showPage(PageId::Tables);
    });
    connect(&m_bench, &Workbench::rulesWanted, this, [this](const QString &table, const QString &column) {
        showPage(PageId::Recipe);
        page<RecipePage>(PageId::Recipe).editRules(table, column);
    });
    connect(&m_bench, &Workbench::rejectsWanted, this, [this](qint64 load) {
        page<RejectsPage>(PageId::Rejects).want(load);
        showPage(PageId::Rejects);
    });
    connect(&m_bench, &Workbench::reportWanted, this, [this](qint64 load) {
        page<LoadPage>(PageId::Load).reopen(load);
        showPage(PageId::Load);
    });
    connect(&m_bench.queue(), &LoadQueue::finished, this, [this] {
        if (m_closesWhenStopped)
            close();
    });
}

void MainWindow::showPage(PageId id)
{
    m_stack->setCurrentWidget(&page(id));
    m_rail->setCurrent(id);
    page(id).takeFocus();
}

void MainWindow::open(const QStringList &paths)
{
    if (paths.size() == 1 && hasDatabaseName(paths.first()) && QFileInfo(paths.first()).isFile()) {
        m_bench.useDatabase(paths.first());
        showPage(PageId::Tables);
    } else if (paths.size() == 1 && QStringList{"yaml", "yml"}.contains(QFileInfo(paths.first()).suffix().toLower())) {
        showPage(PageId::Recipe);
        page<RecipePage>(PageId::Recipe).open(paths.first());
    } else if (!paths.isEmpty()) {
        m_hasPreview = true;
        page<PreviewPage>(PageId::Preview).preview(m_bench.optionsFor(paths));
        showPage(PageId::Preview);
    }
}

void MainWindow::connectToServer()
{
    (new ConnectionDialog(
         m_bench, m_bench.database(), [this](const QString &address) { m_bench.useDatabase(address); }, this))
        ->open();
}

void MainWindow::chooseDatabase()
{
    askDatabase(this, m_bench.database(), [this](const QString &path) { m_bench.useDatabase(path); });
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (localFiles(*event->mimeData()).isEmpty())
        return;
    // Never the proposed action: after a move, the file manager would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    page<StartPage>(PageId::Start).setDragActive(true);
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent * /*event*/)
{
    page<StartPage>(PageId::Start).setDragActive(false);
}

void MainWindow::dropEvent(QDropEvent *event)
{
    dragLeaveEvent(nullptr);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(localFiles(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    LoadQueue &queue = m_bench.queue();
    QStringList losses = Task::losses();
    if (m_pages.contains(PageId::Recipe) && page<RecipePage>(PageId::Recipe).hasUnsavedChanges())
        losses << tr("The recipe has changes that are not saved.");
    if (queue.isBusy())
        losses << tr("A load is running. Loading the file again goes on from its last commit.");
    if (queue.waiting() > 0)
        losses << tr("Files that are still waiting, and will not be loaded: %1.").arg(formatCount(queue.waiting()));
    if (losses.isEmpty() || (m_closesWhenStopped && !queue.isBusy()))
        return;
    event->ignore();
    confirm(this, tr("Stop and close?"), losses.join('\n'), tr("Stop and close"), tr("Keep working"), [this] {
        m_closesWhenStopped = true;
        m_bench.queue().cancelAll();
        if (!m_bench.queue().isBusy())
            close();
    });
}

} // namespace sluice::ui
