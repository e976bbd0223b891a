#include "load/result_panel.h"

#include "base/units.h"
#include "widgets/parts.h"
#include "widgets/tables_view.h"

#include <QFontDatabase>
#include <QJsonDocument>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableWidget>

namespace sluice::ui {
namespace {

enum Tab { TablesTab, ProblemsTab, NotesTab, ReportTab };

QPlainTextEdit *makeText(const char *name, const QString &accessibleName, bool isCode)
{
    auto *text = new QPlainTextEdit;
    text->setObjectName(name);
    text->setAccessibleName(accessibleName);
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    if (isCode)
        text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return text;
}

} // namespace

ResultPanel::ResultPanel()
    : m_tables(new TablesView)
    , m_problems(makeTable("problems", tr("Rejects and failed entries")))
    , m_raw(makeText("raw", tr("Raw text of the chosen reject"), true))
    , m_notes(makeText("notes", tr("Notes"), false))
    , m_verdict(makeLabel({}, "quiet", "verdict"))
    , m_json(makeText("json", tr("The report as JSON"), true))
{
    setObjectName("result");
    tabBar()->setDrawBase(false);
    m_problems->setColumnCount(3);
    m_problems->setHorizontalHeaderLabels({tr("Entry"), tr("Line"), tr("Reason")});
    m_raw->setPlaceholderText(tr("There is no text to show for this one."));
    auto *problems = new QSplitter;
    problems->setHandleWidth(12);
    problems->addWidget(m_problems);
    problems->addWidget(m_raw);
    problems->setSizes({620, 480});
    auto *report = new QWidget;
    auto *reportLayout = new QVBoxLayout(report);
    reportLayout->setContentsMargins({});
    m_verdict->setWordWrap(true);
    reportLayout->addWidget(m_verdict);
    reportLayout->addWidget(m_json);

    addTab(m_tables, tr("Tables"));
    addTab(problems, {});
    addTab(m_notes, {});
    addTab(report, tr("Report"));
    connect(m_problems, &QTableWidget::currentCellChanged, this,
            [this](int row) { m_raw->setPlainText(m_rawTexts.value(row)); });
}

void ResultPanel::setReport(const Report &report)
{
    const std::vector<TableReport> tables = report.tables();
    m_tables->setTables(tables, false);
    setTabVisible(TablesTab, !tables.empty());
    setProblems(report);
    m_notes->setPlainText(report.notes().join('\n'));
    setTabText(NotesTab, tr("Notes (%1)").arg(report.notes().size()));
    setTabVisible(NotesTab, !report.notes().isEmpty());
    setJson(report);
    setCurrentIndex(isTabVisible(TablesTab) ? TablesTab : isTabVisible(ProblemsTab) ? ProblemsTab : ReportTab);
}

void ResultPanel::setProblems(const Report &report)
{
    m_problems->setRowCount(0);
    m_rawTexts.clear();
    const auto add = [&](const QString &entry, qint64 line, const QString &reason, const QString &raw) {
        const int row = m_problems->rowCount();
        m_problems->insertRow(row);
        setCell(*m_problems, row, 0, entry);
        setCell(*m_problems, row, 1, line > 0 ? formatCount(line) : QString(), true);
        setCell(*m_problems, row, 2, reason);
        m_rawTexts << raw;
    };
    for (const LoadReport &load : report.loads) {
        for (const EntryState &entry : load.firstFailedEntries)
            add(entry.name, entry.line, tr("Not loaded. %1").arg(entry.reason), {});
        for (const RejectRecord &reject : load.firstRejects)
            add(reject.entry, reject.line, reject.reason,
                toQString(reject.raw) + (std::ssize(reject.raw) < reject.bytes ? "…" : ""));
    }
    fitColumns(*m_problems);
    m_problems->setCurrentCell(0, 0);
    const qint64 total = report.rejected() + report.failedEntries();
    const QString count = total > m_rawTexts.size()
                              ? tr("first %1 of %2").arg(formatCount(m_rawTexts.size()), formatCount(total))
                              : formatCount(total);
    setTabText(ProblemsTab,
               (report.failedEntries() > 0 ? tr("Rejects and failed entries (%1)") : tr("Rejects (%1)")).arg(count));
    setTabVisible(ProblemsTab, !m_rawTexts.isEmpty());
}

void ResultPanel::setJson(const Report &report)
{
    try {
        m_json->setPlainText(QString::fromUtf8(QJsonDocument(report.toJson()).toJson()));
        m_verdict->setText(tr("✓ The report matches its JSON Schema. It is what sluice-cli load --json prints."));
    } catch (const Failure &failure) {
        m_json->clear();
        m_verdict->setText(failure.describe());
    }
}

} // namespace sluice::ui
