#include "preview/structure_tree.h"

#include "base/units.h"
#include "widgets/parts.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace sluice::ui {
namespace {

enum Section { Name, Count, Role };

constexpr int mostPaths = 2000;

QString pathOf(const QTreeWidgetItem &item)
{
    return item.data(Name, Qt::UserRole).toString();
}

bool isWithin(const QString &path, const QString &outer)
{
    return (path + '/').startsWith(outer + '/');
}

/// Offers itself where a record is likely, and elsewhere only under the pointer or the keyboard.
class RecordOffer : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const QModelIndex element = index.siblingAtColumn(Name);
        const bool isLikely = element.model()->hasChildren(element) && element.parent().isValid();
        const bool isPointedAt = option->state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Selected);
        if (option->text.isEmpty() && !element.data().toString().startsWith('@') && (isLikely || isPointedAt))
            option->text = StructureTree::tr("Make record");
    }
};

} // namespace

StructureTree::StructureTree()
{
    setObjectName("structure");
    setProperty("folds", true);
    setAccessibleName(tr("Structure of the document"));
    setAccessibleDescription(tr("Space leaves a path out. Enter makes it the record."));
    setHeaderLabels({tr("Element"), tr("Seen"), {}});
    headerItem()->setTextAlignment(Count, Qt::AlignRight | Qt::AlignVCenter);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    header()->resizeSection(Count, fontMetrics().horizontalAdvance("000,000") + 14);
    header()->resizeSection(Role, fontMetrics().horizontalAdvance(tr("Make record")) + 22);
    setItemDelegateForColumn(Role, new RecordOffer(this));
    setUniformRowHeights(true);
    setIndentation(14);
    setAllColumnsShowFocus(true);
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem *item, int section) {
        if (section == Role)
            pickRecord(*item);
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *item) { toggleSkip(*item); });
}

void StructureTree::forget()
{
    clear();
    m_items.clear();
}

QTreeWidgetItem *StructureTree::itemAt(const QString &path)
{
    if (path.isEmpty())
        return invisibleRootItem();
    if (QTreeWidgetItem *known = m_items.value(path))
        return known;
    auto *item = new QTreeWidgetItem(itemAt(path.section('/', 0, -2)), {path.section('/', -1)});
    item->setData(Name, Qt::UserRole, path);
    item->setToolTip(Name, plainToolTip(path));
    item->setTextAlignment(Count, Qt::AlignRight | Qt::AlignVCenter);
    item->setTextAlignment(Role, Qt::AlignCenter);
    item->setExpanded(true);
    return m_items[path] = item;
}

void StructureTree::showPaths(const std::vector<PathReport> &paths, const QStringList &skips)
{
    const QSignalBlocker quiet(this);
    m_skips = skips;
    m_records.clear();
    QHash<QString, qint64> counts; // Paths that differ only in a namespace are picked together.
    for (const PathReport &report : paths) {
        if (report.isRecord && !m_records.contains(report.path))
            m_records << report.path;
        if (m_items.size() < mostPaths || m_items.contains(report.path) || report.isRecord)
            itemAt(report.path)->setText(Count, formatCount(counts[report.path] += report.count));
    }
    const std::vector<PathPattern> patterns(skips.begin(), skips.end());
    for (auto item = m_items.begin(); item != m_items.end(); ++item)
        mark(*item.value(), item.key(), patterns);
}

void StructureTree::mark(QTreeWidgetItem &item, const QString &path, const std::vector<PathPattern> &skips)
{
    const bool isInSkipped = item.parent() && item.parent()->checkState(Name) == Qt::Unchecked;
    const bool isSkipped = isInSkipped || anyMatches(skips, path.toStdString());
    const bool isRecord = m_records.contains(path);
    item.setDisabled(isInSkipped);
    item.setCheckState(Name, isSkipped ? Qt::Unchecked : Qt::Checked);
    item.setText(Role, isSkipped ? tr("Left out") : isRecord ? tr("● Record") : QString());
    QFont marked = font();
    marked.setBold(isRecord);
    item.setFont(Name, marked);
    item.setFont(Role, marked);
    item.setForeground(Role, themeColour(isSkipped ? "quiet" : "accent"));
}

void StructureTree::pickRecord(const QTreeWidgetItem &item)
{
    const QString path = pathOf(item);
    if (path.contains('@') || item.checkState(Name) == Qt::Unchecked)
        return;
    // Records do not nest, so the new one takes the place of those around it and inside it.
    QStringList records = m_records;
    records.removeIf([&](const QString &record) { return isWithin(record, path) || isWithin(path, record); });
    if (!m_records.contains(path))
        records << path;
    emit recordsPicked(records);
}

void StructureTree::toggleSkip(const QTreeWidgetItem &item)
{
    const QString path = pathOf(item);
    m_skips.removeIf([&](const QString &skip) { return PathPattern(skip).matches(path.toStdString()); });
    if (item.checkState(Name) == Qt::Unchecked)
        m_skips << path;
    emit skipsPicked(m_skips);
}

void StructureTree::keyPressEvent(QKeyEvent *event)
{
    QTreeWidgetItem *item = currentItem();
    if (item && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        pickRecord(*item);
    else if (item && event->key() == Qt::Key_Space)
        item->setCheckState(Name, item->checkState(Name) == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace sluice::ui
