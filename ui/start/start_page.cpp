#include "start/start_page.h"

#include "demo/demo_catalog.h"
#include "widgets/background.h"
#include "widgets/parts.h"
#include "widgets/theme.h"

#include <QDir>
#include <QStandardPaths>

namespace sluice::ui {

StartPage::StartPage()
    : m_dropZone(new QFrame)
    , m_sample(makeButton(tr("Try it with a 500 MB sample catalog"), "sample", "link"))
    , m_banner(new Banner("startMessage"))
{
    setObjectName("startPage");
    m_dropZone->setObjectName("dropZone");
    auto *icon = new QLabel;
    icon->setPixmap(appIcon().pixmap(72));
    auto *open = makeButton(tr("Open a file…"), "open", "primary");
    auto *folder = makeButton(tr("Open a folder…"), "openFolder");
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(open);
    buttons->addWidget(folder);
    buttons->addStretch();

    auto *zone = new QVBoxLayout(m_dropZone);
    zone->setSpacing(10);
    zone->addStretch();
    zone->addWidget(icon, 0, Qt::AlignCenter);
    zone->addSpacing(6);
    zone->addWidget(makeLabel(tr("Drop a ZIP of XML here"), "title"), 0, Qt::AlignCenter);
    zone->addWidget(
        makeLabel(tr("However large it is, it becomes typed, related tables. You see them before anything is written."),
                  "quiet"),
        0, Qt::AlignCenter);
    zone->addSpacing(12);
    zone->addLayout(buttons);
    zone->addWidget(m_sample, 0, Qt::AlignCenter);
    zone->addStretch();
    zone->addWidget(makeLabel(tr("Also plain XML, gzip, tar, 7z, bzip2, xz and zstd."), "quiet"), 0, Qt::AlignCenter);
    zone->addSpacing(12);

    QVBoxLayout *layout = pageLayout(this);
    layout->setContentsMargins(24, 24, 24, 24);
    layout->addWidget(m_banner);
    layout->addWidget(m_dropZone, 1);
    setFocusProxy(open);

    connect(open, &QPushButton::clicked, this, &StartPage::fileWanted);
    connect(folder, &QPushButton::clicked, this, &StartPage::folderWanted);
    connect(m_sample, &QPushButton::clicked, this, &StartPage::makeSample);
}

void StartPage::setDragActive(bool active)
{
    restyle(*m_dropZone, "active", active);
}

void StartPage::makeSample()
{
    m_sample->setEnabled(false);
    m_banner->tell(Banner::Info, tr("Writing the sample catalog…"));
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    inBackground(
        this,
        [folder] {
            QString path = folder + "/sample-catalog.zip";
            QDir().mkpath(folder);
            if (!QFileInfo::exists(path))
                writeDemoCatalog(path, 500 * megabyte, 1);
            return path;
        },
        [this](const QString &path) {
            m_sample->setEnabled(true);
            m_banner->hide();
            if (isVisible())
                emit sampleReady(path);
        },
        [this](const QString &why) {
            m_sample->setEnabled(true);
            m_banner->tell(Banner::Error, why);
        });
}

} // namespace sluice::ui
