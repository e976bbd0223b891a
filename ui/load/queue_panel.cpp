#include "load/queue_panel.h"

#include "widgets/parts.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace sluice::ui {
namespace {

QString outcomeOf(const LoadReport &report)
{
    if (report.load.status != LoadStatus::Done)
        return report.load.statusText();
    if (report.alreadyLoaded)
        return QueuePanel::tr("known");
    return (report.load.rejected + report.entriesFailed > 0 ? "⚠ " : "✓ ") + formatCount(report.load.loaded);
}

} // namespace

QueuePanel::QueuePanel(LoadQueue &queue)
    : m_queue(queue)
    , m_title(makeLabel({}, "heading", "queueTitle"))
    , m_list(new QTreeWidget)
    , m_cancelAll(makeButton(tr("Cancel all"), "cancelAll", "link"))
{
    setProperty("role", "card");
    setFixedWidth(250);
    m_list->setObjectName("queue");
    m_list->setAccessibleName(tr("Queue"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, fontMetrics().horizontalAdvance("✓ 00,000,000") + 8);
    setLayout(column({row({m_title, freeSpace, m_cancelAll}), stretched(m_list)}));
    layout()->setContentsMargins(12, 10, 8, 10);

    connect(m_cancelAll, &QPushButton::clicked, &queue, &LoadQueue::cancelAll);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        if (item)
            emit chosen(m_list->indexOfTopLevelItem(item));
    });
    connect(&queue, &LoadQueue::changed, this, &QueuePanel::showItems);
    connect(&queue, &LoadQueue::itemEnded, this, [this](int index) {
        showItem(index);
        showItem(index + 1);
    });
    showItems();
}

void QueuePanel::showItems()
{
    const QSignalBlocker quiet(this);
    m_list->clear();
    for (const LoadQueue::Item &item : m_queue.items()) {
        auto *line = new QTreeWidgetItem(m_list, {nameOfSources(item.options.sources)});
        line->setToolTip(0, plainToolTip(item.options.sources.value(0)));
        line->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        showItem(m_list->topLevelItemCount() - 1);
    }
    setHidden(m_queue.items().size() < 2);
}

void QueuePanel::showItem(int index)
{
    m_title->setText(tr("Queue: %1 of %2 done").arg(m_queue.current()).arg(m_queue.items().size()));
    m_cancelAll->setVisible(m_queue.waiting() > 0);
    if (QTreeWidgetItem *line = m_list->topLevelItem(index)) {
        const std::optional<Report> &report = m_queue.items().at(static_cast<size_t>(index)).report;
        line->setText(1, report                       ? outcomeOf(report->loads.at(0))
                         : index == m_queue.current() ? tr("loading")
                                                      : tr("waiting"));
    }
}

void QueuePanel::mark(int index)
{
    const QSignalBlocker quiet(this);
    m_list->setCurrentItem(m_list->topLevelItem(index));
}

} // namespace sluice::ui
