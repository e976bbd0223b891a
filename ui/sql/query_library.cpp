#include "sql/query_library.h"

#include "widgets/dialogs.h"
#include "widgets/parts.h"

#include <QHeaderView>
#include <QListWidget>
#include <QTabBar>
#include <QTreeWidget>

namespace sluice::ui {
namespace {

const QString savedKey = QStringLiteral("sql/saved");
const QString historyKey = QStringLiteral("sql/history");
constexpr int queriesInHistory = 100;
constexpr int longestShown = 600;

void addQuery(QListWidget &list, const QString &title, const QString &sql)
{
    auto *item = new QListWidgetItem(title, &list);
    item->setData(Qt::UserRole, sql);
    item->setToolTip(plainToolTip(sql.left(longestShown)));
}

} // namespace

QueryLibrary::QueryLibrary(Workbench &bench)
    : m_bench(bench)
    , m_tables(new QTreeWidget)
    , m_saved(new QListWidget)
    , m_history(new QListWidget)
{
    setObjectName("library");
    tabBar()->setDrawBase(false);
    m_tables->setObjectName("names");
    m_tables->setProperty("folds", true);
    m_tables->setAccessibleName(tr("Tables and their columns"));
    m_tables->setColumnCount(2);
    m_tables->setHeaderHidden(true);
    m_tables->setUniformRowHeights(true);
    m_tables->setIndentation(14);
    m_tables->setExpandsOnDoubleClick(false);
    m_tables->header()->setStretchLastSection(false);
    m_tables->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tables->header()->resizeSection(1, fontMetrics().horizontalAdvance("timestamp") + 12);
    m_saved->setAccessibleName(tr("Saved queries"));
    m_history->setAccessibleName(tr("Queries that were run"));
    QPushButton *remove = makeButton(tr("Delete"), "deleteQuery", "link");
    QPushButton *clear = makeButton(tr("Clear"), "clearHistory", "link");
    addTab(widgetOf(column({stretched(m_tables), makeParagraph(tr("Double-click a name to insert it."), "quiet")})),
           tr("Tables"));
    addTab(makeList(m_saved, "savedQueries", tr("Ctrl+S saves a query."), remove), tr("Saved"));
    addTab(makeList(m_history, "queryHistory", tr("Double-click to edit."), clear), tr("History"));

    connect(m_tables, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem *item) { emit nameChosen(item->text(0)); });
    connect(m_tables, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem *table) {
        for (const QStringList &column :
             m_names.at(m_tables->indexOfTopLevelItem(table)).second.mid(table->childCount()))
            new QTreeWidgetItem(table, column);
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        if (!m_saved->currentItem())
            return;
        const QString name = m_saved->currentItem()->text();
        confirm(window(), tr("Delete a query"), tr("Delete the saved query \"%1\"?").arg(name), tr("Delete"),
                tr("Keep it"), [this, name] {
                    QVariantMap saved = m_bench.setting(savedKey).toMap();
                    saved.remove(name);
                    m_bench.remember(savedKey, saved);
                });
    });
    connect(clear, &QPushButton::clicked, this, [this] { m_bench.remember(historyKey, QStringList()); });
    connect(&bench, &Workbench::remembered, this, [this](const QString &key) {
        if (key == savedKey || key == historyKey)
            showQueries();
    });
    showQueries();
}

QWidget *QueryLibrary::makeList(QListWidget *list, const char *name, const QString &hint, QPushButton *button)
{
    list->setObjectName(name);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(list, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem *item) { emit queryChosen(item->data(Qt::UserRole).toString()); });
    return widgetOf(column({stretched(list), row({stretched(makeParagraph(hint, "quiet")), button})}, 4));
}

void QueryLibrary::setNames(const Names &tables)
{
    if (std::exchange(m_names, tables) == tables)
        return;
    m_tables->clear();
    for (const auto &table : tables)
        (new QTreeWidgetItem(m_tables, {table.first}))->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    if (!tables.isEmpty())
        m_tables->topLevelItem(0)->setExpanded(true);
}

void QueryLibrary::showQueries()
{
    m_saved->clear();
    const QVariantMap saved = m_bench.setting(savedKey).toMap();
    for (auto query = saved.begin(); query != saved.end(); ++query)
        addQuery(*m_saved, query.key(), query.value().toString());
    m_history->clear();
    for (const QString &sql : m_bench.setting(historyKey).toStringList())
        addQuery(*m_history, sql.left(longestShown).simplified(), sql);
}

void QueryLibrary::save(const QString &sql)
{
    const QString known = m_bench.setting(savedKey).toMap().key(sql);
    askText(window(), tr("Save the query"), tr("Its name:"), known, [this, sql](const QString &typed) {
        const QString name = typed.simplified().isEmpty() ? sql.simplified().left(40) : typed.simplified();
        const auto store = [this, name, sql] {
            QVariantMap saved = m_bench.setting(savedKey).toMap();
            saved[name] = sql;
            m_bench.remember(savedKey, saved);
            setCurrentIndex(1);
        };
        if (m_bench.setting(savedKey).toMap().value(name, sql) == sql)
            store();
        else
            confirm(window(), tr("Save the query"), tr("Replace the saved query \"%1\"?").arg(name), tr("Replace"),
                    tr("Keep it"), store);
    });
}

void QueryLibrary::noteRun(const QString &sql)
{
    m_bench.rememberRecent(historyKey, sql.trimmed(), queriesInHistory);
}

} // namespace sluice::ui
