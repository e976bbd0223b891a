#include "load/result_tabs.h"

#include "charts/chart_saver.h"
#include "charts/run_charts.h"
#include "job/report_schema.h"
#include "widgets/code_view.h"
#include "widgets/entry_list.h"
#include "widgets/table_tree.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QJsonDocument>
#include <QSplitter>
#include <QTableWidget>

namespace sluice::ui {
namespace {

enum Tab { ChartsTab, ChecksTab, TablesTab, EntriesTab, NotesTab, JsonTab };

void fill(QTableWidget &table, const std::vector<Check> &checks)
{
    table.setRowCount(0);
    for (const Check &check : checks) {
        addRow(table, {check.verdict(), check.subject, check.expected, check.found});
        table.item(table.rowCount() - 1, 0)->setForeground(themeColour(check.passed ? "accent" : "danger"));
    }
    fitColumns(table);
    table.setColumnWidth(2, std::min(table.columnWidth(2), 210));
}

QWidget *titled(const QString &title, QWidget *content)
{
    return makeCard(column({makeLabel(title, "heading"), stretched(content)}, 4));
}

} // namespace

ResultTabs::ResultTabs(Banner *banner)
    : m_charts(new RunCharts)
    , m_counts(makeTable("countChecks", tr("Counts against the database"),
                         {tr("Result"), tr("Check"), tr("Reported"), tr("Counted")}, {2, 3}))
    , m_schema(makeTable("schemaChecks", tr("Checks against the JSON Schema"),
                         {tr("Result"), tr("Property"), tr("Rule"), tr("Value")}))
    , m_tables(new TableTree("loadedTables"))
    , m_entries(makeEntryList())
    , m_notes(new CodeView("notes", tr("Notes"), Language::Plain))
    , m_json(new CodeView("json", tr("The report as JSON"), Language::Json))
{
    setObjectName("result");
    tabBar()->setDrawBase(false);
    addTab(m_charts, tr("Charts"));
    addTab(makeSplitter(Qt::Horizontal,
                        {titled(tr("The figures against rows counted in the database"), m_counts),
                         titled(tr("The report against its JSON Schema"), m_schema)},
                        {500, 500}),
           {});
    addTab(widgetOf(column(
               {stretched(m_tables),
                makeLabel(tr("The rows that this load gave each table. Double-click one to browse it."), "quiet")})),
           {});
    addTab(m_entries, {});
    addTab(m_notes, {});
    addTab(m_json, tr("JSON"));

    auto *withInput = new QCheckBox(tr("&Input size for scale"));
    withInput->setObjectName("withInput");
    withInput->setChecked(true);
    m_chartTools = widgetOf(row({withInput, new ChartSaver([this] { return m_charts->charts(); }, banner)}, 12));
    setCornerWidget(m_chartTools);
    connect(withInput, &QCheckBox::toggled, m_charts, &RunCharts::setInputShown);
    connect(m_tables, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem *item) { emit tableWanted(item->text(0)); });
    connect(this, &QTabWidget::currentChanged, this, [this](int tab) {
        m_chartTools->setVisible(tab == ChartsTab);
        if (tab == JsonTab && !m_jsonText.isEmpty())
            m_json->setPlainText(QString::fromUtf8(std::exchange(m_jsonText, {})));
    });
}

void ResultTabs::showLive(const Run &run)
{
    if (isTabVisible(JsonTab)) {
        setCurrentIndex(ChartsTab);
        for (int tab = ChecksTab; tab <= JsonTab; ++tab)
            setTabVisible(tab, false);
    }
    m_charts->setRun(run, true);
}

void ResultTabs::showReport(const Report &report)
{
    const LoadReport &load = report.loads.at(0);
    m_charts->setRun(load.run, false);
    const QJsonObject json = report.toUncheckedJson();
    m_jsonText = QJsonDocument(json).toJson();
    m_schemaChecks = checkAgainstReportSchema(json);
    showCounts({});
    m_tables->setTables(tablesOf(load.tables));
    m_notes->setPlainText(translated(load.notes.join('\n')));
    setTabText(TablesTab, tr("Tables (%1)").arg(load.tables.size()));
    setTabText(EntriesTab, showEntries(*m_entries, report.loads));
    setTabText(NotesTab, tr("Notes (%1)").arg(load.notes.size()));
    setTabVisible(ChecksTab, true);
    setTabVisible(TablesTab, !load.tables.empty());
    setTabVisible(EntriesTab, m_entries->rowCount() > 0);
    setTabVisible(NotesTab, !load.notes.isEmpty());
    setTabVisible(JsonTab, true);
    emit currentChanged(currentIndex());
}

void ResultTabs::showCounts(const std::vector<Check> &counts)
{
    fill(*m_counts, counts);
    fill(*m_schema, m_schemaChecks);
    m_counts->parentWidget()->setVisible(!counts.empty());
    const qint64 failed = countFailed(counts) + countFailed(m_schemaChecks);
    setTabText(ChecksTab, failed > 0 ? tr("Checks (%1 failed)").arg(failed)
                                     : tr("Checks (%1 passed)").arg(counts.size() + m_schemaChecks.size()));
}

} // namespace sluice::ui
