#include "rejects/rejects_page.h"

#include "job/loads.h"
#include "job/rejects.h"
#include "rejects/correction_panel.h"
#include "widgets/dialogs.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSplitter>
#include <QTableWidget>

namespace sluice::ui {
namespace {

constexpr int groupsListed = 200;
constexpr int rejectsPerStep = 200;

} // namespace

RejectsPage::RejectsPage(Workbench &bench)
    : Page(bench, "rejectsPage")
    , m_subtitle(new ElidedLabel("quiet", "rejectsSummary"))
    , m_loads(new QComboBox)
    , m_exportAll(makeButton(tr("&Export all…"), "exportRejects"))
    , m_groups(makeTable("reasons", tr("Reasons"), {tr("Open"), tr("Corrected"), tr("Reason")}, {0, 1}))
    , m_rejects(
          makeTable("rejects", tr("Rejects with the chosen reason"), {tr("Status"), tr("Line"), tr("Entry")}, {1}))
    , m_more(makeButton(tr("Show &more"), "moreRejects", "link"))
    , m_correction(new CorrectionPanel(bench))
    , m_empty(makeEmptyState(
          tr("There are no rejects"),
          tr("A broken record never stops a load. It is kept here with its reason, for you to correct.")))
{
    wrapCells(*m_groups);
    m_loads->setObjectName("rejectsOf");
    m_loads->setAccessibleName(tr("Load"));
    m_loads->setFixedWidth(280);
    m_exportAll->setToolTip(tr("To correct many at once in a text editor"));
    QSplitter *lists =
        makeSplitter(Qt::Vertical, {m_groups, widgetOf(column({stretched(m_rejects), m_more}, 2))}, {270, 280});
    m_body = makeSplitter(Qt::Horizontal, {lists, m_correction}, {560, 590});
    layOutPage(this, {pageHeader(makeLabel(tr("Rejects"), "title"), m_subtitle, {m_loads, m_exportAll}), &banner(),
                      stretched(m_body), stretched(m_empty)});
    m_empty->hide();
    setUsualFocus(m_rejects);

    connect(m_loads, &QComboBox::activated, this, [this](int index) {
        want(m_overview.loads.at(static_cast<size_t>(index)).id);
        refresh();
    });
    connect(m_groups, &QTableWidget::currentCellChanged, this, [this](int row, int, int before) {
        if (row < 0 || row == before)
            return;
        m_kind = m_overview.groups.at(static_cast<size_t>(row)).kind;
        readRejects(0, rejectsPerStep);
    });
    connect(m_rejects, &QTableWidget::currentCellChanged, this, [this](int row, int, int before) {
        if (row >= 0 && row != before)
            m_correction->showReject(m_overview.load, m_reject = m_listed.at(row));
    });
    connect(m_more, &QPushButton::clicked, this, [this] { readRejects(m_listed.last(), rejectsPerStep); });
    connect(m_exportAll, &QPushButton::clicked, this, &RejectsPage::exportAll);
    connect(m_correction, &CorrectionPanel::corrected, this, [this] {
        banner().flash(tr("The correction is in the tables."));
        m_movesOn = true;
        emit this->bench().changed();
    });
}

void RejectsPage::want(qint64 load)
{
    m_load = load;
    m_kind.clear();
    m_reject = 0;
    banner().hide();
}

void RejectsPage::refresh()
{
    if (!m_database.isEmpty() && m_database != bench().database())
        m_kind.clear();
    m_database = bench().database();
    m_reading.cancel();
    if (!bench().hasDatabase())
        return showOverview({});
    m_reading.start(
        bench().reading([wanted = m_load](Reader &reader) {
            Overview overview;
            for (const LoadRecord &load : listLoads(reader)) {
                if (load.rejected == 0)
                    continue;
                overview.loads.insert(overview.loads.begin(), load);
                if (overview.load.id != wanted || wanted == 0)
                    overview.load = load;
            }
            if (!overview.loads.empty())
                overview.groups = reader.catalog.rejectGroups(overview.load.id, groupsListed);
            return overview;
        }),
        [this](const Overview &overview) { showOverview(overview); }, banner().tellingFailures());
}

void RejectsPage::showOverview(const Overview &overview)
{
    const QSignalBlocker quiet(m_groups);
    m_overview = overview;
    const LoadRecord &load = overview.load;
    const bool hasRejects = !overview.groups.empty();
    for (QWidget *part : std::initializer_list<QWidget *>{m_body, m_loads, m_exportAll})
        part->setVisible(hasRejects);
    m_empty->setVisible(!hasRejects);
    m_subtitle->setText(
        !hasRejects ? tr("Records that could not be read")
                    : tr("%1 rejected, %2 still open").arg(formatCount(load.rejected), formatCount(load.openRejects)));
    m_exportAll->setEnabled(load.status == LoadStatus::Done && load.openRejects > 0);
    m_loads->clear();
    for (const LoadRecord &one : overview.loads)
        m_loads->addItem(one.title(), one.id);
    m_loads->setCurrentIndex(m_loads->findData(load.id));
    if (!hasRejects)
        return;

    m_groups->setRowCount(0);
    int chosen = -1;
    int firstOpen = -1;
    for (const RejectGroup &group : overview.groups) {
        const bool isOpen = group.resolved < group.count;
        if (group.kind == m_kind && (isOpen || !m_movesOn || load.openRejects == 0))
            chosen = m_groups->rowCount();
        if (isOpen && firstOpen < 0)
            firstOpen = m_groups->rowCount();
        addRow(*m_groups,
               {formatCount(group.count - group.resolved), formatCount(group.resolved), translated(group.kind)});
    }
    fitColumns(*m_groups);
    m_groups->resizeRowsToContents();
    const int row = chosen >= 0 ? chosen : std::max(0, firstOpen);
    m_groups->setCurrentCell(row, 0);
    m_kind = overview.groups.at(static_cast<size_t>(row)).kind;
    readRejects(0, chosen >= 0 ? std::max(rejectsPerStep, static_cast<int>(m_listed.size()) + (m_movesOn ? 1 : 0))
                               : rejectsPerStep);
}

void RejectsPage::readRejects(qint64 afterId, int count)
{
    m_listing.start(
        bench().reading([=, load = m_overview.load.id, kind = m_kind](Reader &reader) {
            return reader.catalog.rejects(load, afterId, count + 1, 0, kind);
        }),
        [this, afterId, count](std::vector<RejectRecord> rejects) {
            if (afterId == 0) {
                const QSignalBlocker quiet(m_rejects);
                m_rejects->setRowCount(0);
                m_listed.clear();
            }
            const bool areMore = std::ssize(rejects) > count;
            rejects.resize(rejects.size() - (areMore ? 1 : 0));
            addRejects(rejects, areMore);
        },
        banner().tellingFailures());
}

void RejectsPage::addRejects(const std::vector<RejectRecord> &rejects, bool areMore)
{
    QList<int> open;
    for (const RejectRecord &reject : rejects) {
        if (reject.resolvedBy == 0)
            open << m_rejects->rowCount();
        m_listed << reject.id;
        addRow(*m_rejects,
               {reject.resolvedBy > 0 ? tr("✓ Corrected") : tr("Open"), formatCount(reject.line), reject.entry});
    }
    fitColumns(*m_rejects);
    m_more->setVisible(areMore);
    int row = static_cast<int>(m_listed.indexOf(m_reject));
    if ((std::exchange(m_movesOn, false) || row < 0) && !open.isEmpty()) {
        const auto next = std::upper_bound(open.cbegin(), open.cend(), row);
        row = next == open.cend() ? open.first() : *next;
    }
    m_rejects->setCurrentCell(std::max(0, row), 0);
}

void RejectsPage::exportAll()
{
    const qint64 load = m_overview.load.id;
    askSavePath(
        window(), tr("Export the open rejects"), bench().besideDatabase(QStringLiteral("rejects-%1.xml").arg(load)),
        {tr("XML (*.xml)")}, [this, load](const QString &path) {
            m_export.start(
                bench().reading([=](Reader &reader) { return exportRejects(reader, load, path); }),
                [this, path](qint64 count) {
                    banner().tell(
                        Banner::Info,
                        tr("Exported to %1: %2. Correct them in a text editor, then drop that file on this window.")
                            .arg(path, formatCount(count)));
                },
                banner().tellingFailures());
        });
}

} // namespace sluice::ui
