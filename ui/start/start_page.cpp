#include "start/start_page.h"

#include "demo/demo_run.h"
#include "widgets/busy_bar.h"
#include "widgets/dialogs.h"
#include "widgets/theme.h"

#include <QDir>
#include <QHeaderView>
#include <QTreeWidget>

namespace sluice::ui {

StartPage::StartPage(Workbench &bench)
    : Page(bench, "startPage")
    , m_dropZone(new QFrame)
    , m_recent(new QTreeWidget)
{
    layOutDropZone();
    m_recent->setObjectName("recentFiles");
    m_recent->setAccessibleName(tr("Recent files"));
    m_recent->setColumnCount(2);
    m_recent->setHeaderHidden(true);
    m_recent->setRootIsDecorated(false);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_recent->setCursor(Qt::PointingHandCursor);
    QPushButton *clear = makeButton(tr("&Clear"), "clearRecent", "link");
    m_recentCard =
        makeCard(column({row({makeLabel(tr("Recent files"), "heading"), freeSpace, clear}), stretched(m_recent)}));
    layOutPage(this, {&banner(), stretched(row({stretched(m_dropZone, 2), stretched(m_recentCard)}, 16))});
    layout()->setContentsMargins(20, 20, 20, 20);

    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_recent, signal, this, [this](const QTreeWidgetItem *item) {
            if (isVisible())
                emit this->bench().filesWanted({item->data(0, Qt::UserRole).toString()});
        });
    }
    connect(clear, &QPushButton::clicked, this,
            [this] { this->bench().remember(Workbench::recentFilesKey, QStringList()); });
    connect(&bench, &Workbench::remembered, this, &StartPage::showRecentFiles);
    showRecentFiles();
}

void StartPage::layOutDropZone()
{
    m_dropZone->setObjectName("dropZone");
    auto *icon = new QLabel;
    icon->setPixmap(appIcon().pixmap(72));
    QPushButton *open = makeButton(tr("&Open files…"), "open", "primary");
    QPushButton *folder = makeButton(tr("Open a fo&lder…"), "openFolder");
    QPushButton *sample = makeButton(tr("&Try it with sample data"), "sample");
    QLabel *title = makeLabel(tr("Drop a ZIP of XML, CSV or JSON here"), "title");
    QLabel *promise = makeParagraph(
        tr("However large it is, it becomes typed, related tables.\nYou see them before anything is written."),
        "quiet");
    QLabel *formats =
        makeParagraph(tr("Also plain files, gzip, tar, 7z, bzip2, xz and zstd. Several files make a queue."), "quiet");
    for (QLabel *label : {icon, title, promise, formats})
        label->setAlignment(Qt::AlignCenter);
    auto *busy = new BusyBar(m_sample, tr("Writing the sample…"), "cancelSample");
    m_dropZone->setLayout(column({freeSpace, icon, title, promise, row({freeSpace, open, folder, sample, freeSpace}),
                                  row({freeSpace, stretched(busy, 2), freeSpace}), freeSpace, formats},
                                 16));
    m_dropZone->layout()->setContentsMargins(20, 20, 20, 20);
    setUsualFocus(open);

    connect(open, &QPushButton::clicked, this, &StartPage::chooseFiles);
    connect(folder, &QPushButton::clicked, this, &StartPage::chooseFolder);
    connect(sample, &QPushButton::clicked, this, &StartPage::makeSample);
}

void StartPage::showRecentFiles()
{
    m_recent->clear();
    const QStringList paths = bench().setting(Workbench::recentFilesKey).toStringList();
    for (const QString &path : paths) {
        auto *item = new QTreeWidgetItem(m_recent, {QFileInfo(path).fileName(), QFileInfo(path).path()});
        item->setData(0, Qt::UserRole, path);
        item->setForeground(1, QColor(0x78, 0x85, 0x8C)); // Legible on light and on dark.
        for (const int column : {0, 1})
            item->setToolTip(column, plainToolTip(path));
    }
    m_recentCard->setVisible(!paths.isEmpty());
}

void StartPage::setDragActive(bool active)
{
    restyle(*m_dropZone, "active", active);
}

void StartPage::chooseFiles()
{
    askFiles(window(), tr("Open"),
             tr("Data, archives and databases (*.xml *.csv *.tsv *.txt *.json *.jsonl *.ndjson *.zip *.gz *.tgz *.tar "
                "*.7z *.bz2 *.xz *.zst *.osm *.gpx *.sqlite "
                "*.db);;All files (*)"),
             [this](const QStringList &paths) { emit bench().filesWanted(paths); });
}

void StartPage::chooseFolder()
{
    askFolder(window(), tr("Open a folder"), [this](const QString &folder) { emit bench().filesWanted({folder}); });
}

void StartPage::makeSample()
{
    if (m_sample.isRunning())
        return;
    banner().hide();
    m_sample.start(
        [folder = demoFolder()](Progress &progress) {
            return DemoRun::catalogIn(folder, 50 * megabyte, [&](double fraction) {
                progress.throwIfCancelled();
                progress.fraction = fraction;
            });
        },
        [this](const QString &path) {
            if (isVisible())
                emit bench().filesWanted({path});
        },
        banner().tellingFailures());
}

} // namespace sluice::ui
