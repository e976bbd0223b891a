#include "history/history_page.h"

#include "history/compare_panel.h"
#include "job/loads.h"
#include "widgets/busy_bar.h"
#include "widgets/dialogs.h"

#include <QDateTime>
#include <QSplitter>
#include <QTableWidget>

namespace sluice::ui {
namespace {

constexpr size_t loadsListed = 500;

} // namespace

HistoryPage::HistoryPage(Workbench &bench)
    : Page(bench, "historyPage")
    , m_subtitle(new ElidedLabel("quiet"))
    , m_open(makeButton(tr("&Open"), "openLoad", "primary"))
    , m_resume(makeButton(tr("Re&sume"), "resumeLoad"))
    , m_remove(makeButton(tr("&Remove…"), "removeLoad"))
    , m_table(makeTable(
          "loads", tr("Loads"),
          {tr("Load"), tr("Status"), tr("Loaded"), tr("Rejected"), tr("Still open"), tr("Started"), tr("Folder")},
          {2, 3, 4}))
    , m_comparison(new ComparePanel(bench, banner()))
    , m_empty(makeEmptyState(tr("This database has no loads yet"),
                             tr("Each load is kept here with its charts and its report.")))
{
    m_table->setAccessibleDescription(tr("Space ticks a load for comparison. Enter opens it."));
    m_body = makeSplitter(Qt::Vertical, {m_table, m_comparison}, {230, 320});
    layOutPage(this, {pageHeader(makeLabel(tr("History"), "title"), m_subtitle, {m_remove, m_resume, m_open}),
                      &banner(), new BusyBar(m_removal, tr("Removing the load…"), "cancelRemoval"), stretched(m_body),
                      stretched(m_empty)});
    m_empty->hide();
    setUsualFocus(m_table);

    m_table
        ->addAction({}, Qt::Key_Space, this,
                    [this] {
                        if (QTableWidgetItem *item = m_table->item(m_table->currentRow(), 0))
                            item->setCheckState(item->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
                    })
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(m_table, &QTableWidget::currentCellChanged, this, &HistoryPage::showChoice);
    connect(m_table, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem *item) {
        const qint64 load = m_loads.at(static_cast<size_t>(item->row())).id;
        if (item->checkState() == Qt::Checked)
            m_ticked.insert(load);
        else
            m_ticked.remove(load);
        showChoice();
    });
    connect(m_table, &QTableWidget::activated, m_open, &QPushButton::click);
    connect(m_open, &QPushButton::clicked, this, [this] { emit this->bench().reportWanted(chosen().id); });
    connect(m_resume, &QPushButton::clicked, this, [this] { this->bench().resume(m_database, chosen()); });
    connect(m_remove, &QPushButton::clicked, this, &HistoryPage::confirmRemoval);
}

void HistoryPage::hideEvent(QHideEvent * /*event*/)
{
    banner().hide();
}

void HistoryPage::refresh()
{
    if (std::exchange(m_database, bench().database()) != m_database) {
        m_ticked.clear();
        banner().hide();
        showLoads({});
        m_empty->setHidden(bench().hasDatabase());
    }
    m_listing.cancel();
    if (bench().hasDatabase())
        m_listing.start(
            bench().reading(listLoads), [this](const std::vector<LoadRecord> &loads) { showLoads(loads); },
            banner().tellingFailures());
}

void HistoryPage::showLoads(const std::vector<LoadRecord> &oldestFirst)
{
    const qint64 before = m_loads.empty() ? 0 : chosen().id;
    const bool appears = m_body->isHidden() && !oldestFirst.empty();
    QSignalBlocker quiet(m_table);
    m_table->setRowCount(0);
    m_loads.assign(oldestFirst.rbegin(),
                   oldestFirst.rbegin() + static_cast<qsizetype>(std::min(oldestFirst.size(), loadsListed)));
    int current = 0;
    for (const LoadRecord &load : m_loads) {
        const int row = m_table->rowCount();
        const QString started =
            QDateTime::fromString(load.started, Qt::ISODate).toLocalTime().toString("yyyy-MM-dd hh:mm");
        addRow(*m_table, {load.title(), load.statusText(), formatCount(load.loaded), formatCount(load.rejected),
                          formatCount(load.openRejects), started, load.source.section('/', 0, -2)});
        m_table->item(row, 0)->setCheckState(m_ticked.contains(load.id) ? Qt::Checked : Qt::Unchecked);
        m_table->item(row, 1)->setToolTip(load.error.isEmpty() ? QString() : plainToolTip(translated(load.error)));
        current = load.id == before ? row : current;
    }
    fitColumns(*m_table);
    m_table->setCurrentCell(current, 0);
    quiet.unblock();
    m_subtitle->setText(
        oldestFirst.size() > loadsListed
            ? tr("The latest %1 of %2 loads. Tick some to compare them.").arg(loadsListed).arg(oldestFirst.size())
            : tr("Tick loads to lay their charts over each other, and two to see how they differ."));
    for (QWidget *part : std::initializer_list<QWidget *>{m_body, m_open, m_resume, m_remove})
        part->setVisible(!m_loads.empty());
    m_empty->setVisible(m_loads.empty());
    if (appears)
        takeFocus();
    showChoice();
}

const LoadRecord &HistoryPage::chosen() const
{
    return m_loads.at(static_cast<size_t>(std::max(0, m_table->currentRow())));
}

void HistoryPage::showChoice()
{
    if (m_loads.empty())
        return;
    m_open->setEnabled(chosen().status != LoadStatus::Running);
    m_resume->setEnabled(chosen().canResume());
    m_remove->setEnabled(chosen().status != LoadStatus::Running);
    std::vector<LoadRecord> ticked;
    std::copy_if(m_loads.rbegin(), m_loads.rend(), std::back_inserter(ticked),
                 [&](const LoadRecord &load) { return m_ticked.contains(load.id); });
    m_comparison->showLoads(ticked.empty() ? std::vector{chosen()} : ticked);
}

void HistoryPage::confirmRemoval()
{
    if (m_removal.isRunning())
        return;
    const LoadRecord &load = chosen();
    confirm(window(), tr("Remove a load"),
            tr("Remove load %1, with its %2 record(s) and any corrections?\nThe source file is not touched.", nullptr,
               plural(load.loaded + load.rejected))
                .arg(QString::number(load.id), formatCount(load.loaded + load.rejected)),
            tr("Remove"), tr("Keep it"), [this, id = load.id] { remove(id); });
}

void HistoryPage::remove(qint64 load)
{
    banner().hide();
    m_removal.start([database = m_database, load](Progress &progress) { return removeLoad(database, load, progress); },
                    [this, load](const QStringList &notes) {
                        banner().tell(Banner::Info,
                                      (QStringList{tr("Removed load %1.").arg(load)} + notes.mid(0, 3)).join('\n'));
                        emit bench().changed();
                    },
                    banner().tellingFailures());
}

} // namespace sluice::ui
