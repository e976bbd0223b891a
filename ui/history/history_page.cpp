#include "history/history_page.h"

#include "job/loads.h"
#include "widgets/background.h"
#include "widgets/reject_export.h"

#include <QDateTime>
#include <QFileDialog>
#include <QMessageBox>
#include <QTableWidget>

namespace sluice::ui {

HistoryPage::HistoryPage()
    : m_subtitle(makeLabel({}, "quiet"))
    , m_banner(new Banner("historyMessage"))
    , m_table(makeTable("loads", tr("Loads")))
    , m_empty(makeLabel(tr("This database has no loads yet. Drop a file on the window to make the first."), "quiet"))
    , m_resume(makeButton(tr("Re&sume"), "resumeLoad"))
    , m_export(makeButton(tr("&Export rejects…"), "exportLoadRejects"))
    , m_remove(makeButton(tr("&Remove…"), "removeLoad"))
{
    setObjectName("historyPage");
    const QStringList headings{tr("Load"),       tr("Status"),  tr("Loaded"), tr("Rejected"),
                               tr("Still open"), tr("Started"), tr("Source")};
    m_table->setColumnCount(static_cast<int>(headings.size()));
    m_table->setHorizontalHeaderLabels(headings);
    for (const int numeric : {0, 2, 3, 4})
        m_table->horizontalHeaderItem(numeric)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_empty->setAlignment(Qt::AlignCenter);
    auto *other = makeButton(tr("Another &database…"), "otherDatabase");
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton *button : {m_resume, m_export, m_remove})
        buttons->addWidget(button);

    QVBoxLayout *layout = pageLayout(this);
    layout->addLayout(pageHeader(makeLabel(tr("Loads"), "title"), m_subtitle, {other}));
    layout->addWidget(m_banner);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_empty, 1);
    layout->addLayout(buttons);
    setFocusProxy(m_table);

    connect(m_table, &QTableWidget::currentCellChanged, this, &HistoryPage::updateButtons);
    connect(m_resume, &QPushButton::clicked, this, [this] { emit resumeWanted(*chosen()); });
    connect(m_export, &QPushButton::clicked, this, [this] { exportRejectsOf(m_database, chosen()->id, m_banner); });
    connect(m_remove, &QPushButton::clicked, this, &HistoryPage::confirmRemoval);
    connect(other, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Open a database"), m_database);
        if (!path.isEmpty())
            emit databaseChosen(path);
    });
}

void HistoryPage::showDatabase(const QString &database)
{
    m_database = database;
    m_subtitle->setText(tr("Database: %1").arg(database));
    m_banner->hide();
    showLoads({});
    refresh();
}

void HistoryPage::refresh()
{
    if (!QFileInfo::exists(m_database))
        return;
    m_empty->hide();
    m_table->show();
    inBackground(
        this, [database = m_database] { return listLoads(database); },
        [this, database = m_database](const std::vector<LoadRecord> &loads) {
            if (database == m_database)
                showLoads({loads.rbegin(), loads.rend()});
        },
        [this](const QString &why) { m_banner->tell(Banner::Error, why); });
}

void HistoryPage::showLoads(std::vector<LoadRecord> loads)
{
    m_table->setRowCount(0);
    m_loads = std::move(loads);
    m_table->setRowCount(static_cast<int>(m_loads.size()));
    int row = 0;
    for (const LoadRecord &load : m_loads) {
        setCell(*m_table, row, 0, QString::number(load.id), true);
        setCell(*m_table, row, 1, load.statusText());
        m_table->item(row, 1)->setToolTip(load.error.isEmpty() ? QString() : plainToolTip(load.error));
        setCell(*m_table, row, 2, formatCount(load.loaded), true);
        setCell(*m_table, row, 3, formatCount(load.rejected), true);
        setCell(*m_table, row, 4, formatCount(load.openRejects), true);
        setCell(*m_table, row, 5,
                QDateTime::fromString(load.started, Qt::ISODate).toLocalTime().toString("yyyy-MM-dd hh:mm"));
        setCell(*m_table, row++, 6, load.source);
    }
    fitColumns(*m_table);
    m_table->setCurrentCell(0, 0);
    m_table->setVisible(row > 0);
    m_empty->setVisible(row == 0);
    updateButtons();
}

const LoadRecord *HistoryPage::chosen() const
{
    return m_table->currentRow() < 0 ? nullptr : &m_loads.at(static_cast<size_t>(m_table->currentRow()));
}

void HistoryPage::updateButtons()
{
    const LoadRecord *load = chosen();
    m_resume->setEnabled(load && load->canResume());
    m_export->setEnabled(load && load->status == LoadStatus::Done && load->openRejects > 0);
    m_remove->setEnabled(load && load->status != LoadStatus::Running);
}

void HistoryPage::confirmRemoval()
{
    const LoadRecord &load = *chosen();
    auto *question =
        new QMessageBox(QMessageBox::NoIcon, tr("Remove a load"),
                        tr("Remove load %1, with its %2 records and any corrections?\nThe source file is not touched.")
                            .arg(QString::number(load.id), formatCount(load.loaded + load.rejected)),
                        QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton *confirm = question->addButton(tr("Remove"), QMessageBox::DestructiveRole);
    confirm->setObjectName("confirm");
    connect(confirm, &QPushButton::clicked, this, [this, id = load.id] { remove(id); });
    question->open();
}

void HistoryPage::remove(qint64 load)
{
    m_banner->tell(Banner::Info, tr("Removing load %1…").arg(load));
    m_remove->setEnabled(false);
    inBackground(
        this,
        [database = m_database, load] {
            Progress progress;
            return removeLoad(database, load, progress);
        },
        [this, load](const QStringList &notes) {
            m_banner->tell(Banner::Info, (QStringList{tr("Removed load %1.").arg(load)} + notes.mid(0, 3)).join('\n'));
            refresh();
        },
        [this](const QString &why) {
            m_banner->tell(Banner::Error, why);
            updateButtons();
        });
}

} // namespace sluice::ui
