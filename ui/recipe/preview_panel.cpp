#include "recipe/preview_panel.h"

#include "grid/row_grid.h"
#include "recipe/table_chart.h"
#include "tables/raw_panel.h"

#include <QSplitter>
#include <QTabWidget>
#include <QTableWidget>

namespace sluice::ui {

PreviewPanel::PreviewPanel(Workbench &bench)
    : m_tabs(makeTabs("stepTabs"))
    , m_grid(new RowGrid("stepRows", tr("The first rows of the step"), false))
    , m_quarantine(makeTable("quarantine", tr("Quarantined rows"), {tr("Row"), tr("Load"), tr("Rule")}, {0, 1}))
    , m_raw(new RawPanel(bench))
    , m_chart(new TableChart)
    , m_status(new ElidedLabel("quiet", "stepStatus"))
{
    m_tabs->addTab(m_grid, tr("Rows"));
    m_tabs->addTab(makeSplitter(Qt::Horizontal, {m_quarantine, m_raw}, {260, 400}), tr("Quarantine"));
    m_tabs->addTab(m_chart, tr("Chart"));
    setLayout(column({stretched(m_tabs), m_status}, 4));
    connect(m_quarantine, &QTableWidget::currentCellChanged, this, [this](int row) {
        m_raw->setCell(m_table.step.name, row < 0 ? 0 : m_table.quarantined.at(static_cast<size_t>(row)).id,
                       row < 0 ? QString() : m_table.quarantined.at(static_cast<size_t>(row)).rule.section('.', 0, 0));
    });
    tell({});
}

void PreviewPanel::setTools(QWidget *tools)
{
    m_tabs->setCornerWidget(tools);
}

void PreviewPanel::setTable(const TablePreview &table)
{
    const int column = table.step.name == m_table.step.name ? m_grid->currentColumn() : 0;
    m_quarantine->setRowCount(0);
    m_table = table;
    std::vector<ColumnInfo> columns;
    QStringList types;
    for (const TypedColumn &one : table.columns) {
        columns.push_back({one.name, one.type, one.scale});
        types << typeName(one.type);
    }
    Rows rows;
    for (const QStringList &cells : table.rows) {
        QVariantList &row = rows.emplace_back();
        for (const QString &cell : cells)
            row << (cell.isNull() ? QVariant() : cell);
    }
    m_grid->setColumns(columns, types);
    m_grid->setPlaceholder(tr("It has no rows."));
    m_grid->setRows(RowSource::of(columns, rows), rows.size());
    if (!rows.isEmpty())
        m_grid->goTo(0, std::clamp(column, 0, static_cast<int>(columns.size()) - 1));
    for (const TablePreview::Quarantined &row : table.quarantined)
        addRow(*m_quarantine, {formatCount(row.id), QString::number(row.load), row.rule});
    fitColumns(*m_quarantine);
    m_raw->forget();
    m_quarantine->setCurrentCell(0, 0);
    m_tabs->setTabText(1, tr("Quarantine (%1)").arg(formatCount(table.step.quarantined())));
    m_tabs->setTabVisible(1, !table.quarantined.empty());
    m_tabs->setTabVisible(2, table.step.kind == StepReport::Kind::Gold);
    m_chart->setTable(table);
    m_status->setText(table.describe());
}

void PreviewPanel::tell(const QString &text)
{
    setTable({});
    m_grid->setPlaceholder(text);
    m_status->clear();
}

QString PreviewPanel::currentColumn() const
{
    return m_table.columns.empty()
               ? QString()
               : m_table.columns[std::min<size_t>(std::max(0, m_grid->currentColumn()), m_table.columns.size() - 1)]
                     .name;
}

} // namespace sluice::ui
