#include "widgets/table_tree.h"

#include "base/units.h"
#include "browse/column_profile.h"
#include "widgets/parts.h"

#include <QHeaderView>

namespace sluice::ui {

TableTree::TableTree(const char *name)
{
    setObjectName(name);
    setAccessibleName(tr("Tables"));
    setHeaderLabels({tr("Table"), tr("Rows")});
    headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    header()->setResizeContentsPrecision(50);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setUniformRowHeights(true);
    setIndentation(8);
    setTextElideMode(Qt::ElideLeft); // A child's name begins with its parent's.
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (item)
            emit chosen(item->text(0));
    });
}

void TableTree::setTables(const std::vector<TableInfo> &tables, bool mayGrow)
{
    const QSignalBlocker quiet(this);
    clear();
    m_items.clear();
    m_main.clear();
    qint64 mostRecords = -1;
    for (const TableInfo &table : tables) {
        const QString rows = formatCount(table.rows) + (mayGrow && !table.parent.isEmpty() ? "+" : "");
        auto *item = new QTreeWidgetItem({table.name, rows});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(0, plainToolTip(table.name + '\n'
                                         + (table.isRecord ? tr("The records at %1").arg(table.path) : table.path)));
        QFont ofName = font();
        ofName.setBold(table.isRecord);
        item->setFont(0, ofName);
        m_items.value(table.parent, invisibleRootItem())->addChild(item);
        m_items.insert(table.name, item);
        if (const qint64 records = table.isRecord ? table.rows : 0; records > mostRecords) {
            m_main = table.name;
            mostRecords = records;
        }
    }
    expandAll();
}

QString TableTree::choose(const QString &name)
{
    QString found = m_items.contains(name) ? name : m_main;
    const QSignalBlocker quiet(this);
    setCurrentItem(m_items.value(found));
    return found;
}

std::vector<TableInfo> tablesOf(const std::vector<TableReport> &reports)
{
    std::vector<TableInfo> tables;
    for (const TableReport &report : reports) {
        const SilverTable &silver = report.table;
        TableInfo &table = tables.emplace_back(TableInfo{.name = silver.name,
                                                         .path = silver.path,
                                                         .parent = silver.parent,
                                                         .isRecord = silver.role == SilverTable::Role::Record,
                                                         .rows = silver.rows});
        for (const QString &name : report.sampleColumns) {
            const auto column = std::find_if(silver.columns.begin(), silver.columns.end(),
                                             [&](const SilverColumn &one) { return one.name == name; });
            table.columns.push_back(column != silver.columns.end()
                                        ? ColumnInfo::of(*column)
                                        : ColumnInfo{.name = name,
                                                     .type = ColumnType::Integer,
                                                     .linksTo = name == "_parent" ? silver.parent : QString()});
        }
    }
    return tables;
}

QStringList summariesOf(const TableInfo &table, bool withEmpties)
{
    QStringList summaries;
    for (const ColumnInfo &column : table.columns) {
        const ColumnFacts facts = ColumnFacts::of(table, column);
        summaries << (!column.linksTo.isEmpty() ? "→ " + column.linksTo
                      : column.name == "_id"    ? TableTree::tr("key")
                      : withEmpties && facts.emptyShare > 0
                          ? TableTree::tr("%1, %2 empty").arg(facts.type, formatShare(facts.emptyShare))
                          : facts.type);
    }
    return summaries;
}

} // namespace sluice::ui
