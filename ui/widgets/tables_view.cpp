#include "widgets/tables_view.h"

#include "base/units.h"
#include "widgets/parts.h"

#include <QHeaderView>
#include <QTableWidget>
#include <QTreeWidget>

namespace sluice::ui {
namespace {

QString display(const QVariant &value, const Profile &profile)
{
    if (profile.type() == ColumnType::Boolean)
        return value.toBool() ? "true" : "false";
    if (profile.type() == ColumnType::Decimal) {
        // Padding the shortest form keeps digits out that the double has and the file did not.
        const QString shortest = QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest);
        return shortest.section('.', 0, 0) + '.'
               + shortest.section('.', 1).leftJustified(std::max(1, profile.scale()), '0');
    }
    return value.toString();
}

} // namespace

TablesView::TablesView()
    : m_tree(new QTreeWidget)
    , m_rows(makeTable("rows", tr("First rows of the chosen table")))
{
    m_tree->setObjectName("tables");
    m_tree->setAccessibleName(tr("Tables"));
    m_tree->setHeaderLabels({tr("Table"), tr("Rows")});
    m_tree->headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setIndentation(14);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    addWidget(m_tree);
    addWidget(m_rows);
    setChildrenCollapsible(false);
    setHandleWidth(12);
    setStretchFactor(1, 1);
    setSizes({280, 800});
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (item)
            showRows(m_tables.at(item->data(0, Qt::UserRole).toULongLong()));
    });
}

void TablesView::setTables(std::vector<TableReport> tables, bool countsArePartial)
{
    m_tree->setCurrentItem(nullptr);
    m_tree->clear();
    m_rows->setColumnCount(0);
    m_rows->setRowCount(0);
    m_tables = std::move(tables);
    QHash<QString, QTreeWidgetItem *> items;
    QTreeWidgetItem *main = nullptr;
    qint64 mostRecords = 0;
    for (size_t index = 0; index < m_tables.size(); ++index) {
        const SilverTable &table = m_tables[index].table;
        const bool isRecord = table.role == SilverTable::Role::Record;
        const bool mayGrow = countsArePartial && !table.parent.isEmpty();
        auto *item = new QTreeWidgetItem({table.name, formatCount(table.rows) + (mayGrow ? "+" : "")});
        item->setData(0, Qt::UserRole, QVariant::fromValue(index));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(0, plainToolTip(isRecord ? tr("The records at %1").arg(table.path) : table.path));
        QFont font = m_tree->font();
        font.setBold(isRecord);
        item->setFont(0, font);
        items.value(table.parent, m_tree->invisibleRootItem())->addChild(item);
        items.insert(table.name, item);
        if (!main || (isRecord && table.rows > mostRecords)) {
            main = item;
            mostRecords = isRecord ? table.rows : 0;
        }
    }
    m_tree->expandAll();
    m_tree->setCurrentItem(main);
}

void TablesView::showRows(const TableReport &report)
{
    m_rows->clear();
    m_rows->setColumnCount(static_cast<int>(report.sampleColumns.size()));
    m_rows->setRowCount(static_cast<int>(report.sampleRows.size()));
    const auto &columns = report.table.columns;
    for (int index = 0; index < m_rows->columnCount(); ++index) {
        const QString &name = report.sampleColumns[index];
        const auto column = std::find_if(columns.begin(), columns.end(), [&](const auto &c) { return c.name == name; });
        const bool isOwn = column == columns.end();
        const Profile profile = isOwn ? Profile() : column->profile;
        const bool isNumber = isOwn || profile.type() == ColumnType::Integer || profile.type() == ColumnType::Decimal;
        const QString kind = !isOwn ? typeName(profile.type()) : name == "_id" ? tr("key") : report.table.parent;
        auto *heading = new QTableWidgetItem(name + '\n' + kind);
        heading->setTextAlignment((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        if (!isOwn) {
            const QString why =
                profile.keptTextBy().isEmpty() ? QString() : '\n' + tr("Text because of: %1").arg(profile.keptTextBy());
            heading->setToolTip(plainToolTip(column->path + why));
        }
        m_rows->setHorizontalHeaderItem(index, heading);
        for (int row = 0; row < m_rows->rowCount(); ++row) {
            const QVariant &value = report.sampleRows[row][index];
            setCell(*m_rows, row, index, value.isValid() ? display(value, profile) : QStringLiteral("NULL"), isNumber);
            if (isOwn || !value.isValid())
                m_rows->item(row, index)->setForeground(QColor(0x80, 0x8C, 0x93)); // Legible on light and on dark.
        }
    }
    fitColumns(*m_rows);
}

} // namespace sluice::ui
