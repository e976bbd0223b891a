#include "sql/sql_page.h"

#include "grid/row_grid.h"
#include "sql/query_library.h"
#include "widgets/busy_bar.h"
#include "widgets/code_view.h"
#include "widgets/exporter.h"

#include <QCheckBox>
#include <QSplitter>

namespace sluice::ui {
namespace {

constexpr qint64 rowsKept = 10'000;

/// Silver first, with the largest table of records at the top. Then the user's own, and then the rest.
QueryLibrary::Names readNames(Reader &reader)
{
    std::vector<TableInfo> silver = listTables(reader, Layer::Silver);
    std::stable_sort(silver.begin(), silver.end(), [](const TableInfo &a, const TableInfo &b) {
        return (a.isRecord ? a.rows : 0) > (b.isRecord ? b.rows : 0);
    });
    QueryLibrary::Names names;
    QSet<QString> listed;
    for (const TableInfo &table : silver) {
        listed << table.name;
        auto &columns = names.emplace_back(table.name, QList<QStringList>()).second;
        for (const ColumnInfo &column : table.columns)
            columns.append({column.name, typeName(column.type)});
    }
    for (const QVariantList &other : reader.database.rows(
             "SELECT name FROM ("
             + reader.database.either(
                 "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'",
                 "SELECT table_name AS name FROM information_schema.tables WHERE table_schema = current_schema()")
             + ") t ORDER BY name LIKE 'sluice%', name LIKE 'bronze%', name")) {
        if (listed.contains(other[0].toString()))
            continue;
        auto &columns = names.emplace_back(other[0].toString(), QList<QStringList>()).second;
        try {
            const Relation relation = Relation::find(reader.database, other[0].toString()).value_or(Relation());
            for (const TableColumn &column : relation.columns)
                columns.append({column.name, column.type});
        } catch (const Failure &) { // A user's view may refer to what is no longer there. Running it will say so.
        }
    }
    return names;
}

} // namespace

SqlPage::SqlPage(Workbench &bench)
    : Page(bench, "sqlPage")
    , m_library(new QueryLibrary(bench))
    , m_editor(new CodeView("sql", tr("SQL"), Language::Sql))
    , m_mayWrite(new QCheckBox(tr("Allow &changes")))
    , m_status(new ElidedLabel("quiet", "sqlStatus"))
    , m_exportRows(makeButton(tr("&Export…"), "exportResult", "link"))
    , m_grid(new RowGrid("result", tr("Result"), false))
    , m_exporter(new Exporter(banner()))
    , m_empty(makeEmptyState(tr("There is no database to query yet"),
                             tr("Load a file, or drop a SQLite database on the window.")))
{
    m_editor->setReadOnly(false);
    m_editor->setAcceptDrops(false);
    m_editor->setPlaceholderText(tr("Type SQL, and press Ctrl+Enter to run it, or only the part that is selected."));
    m_mayWrite->setObjectName("mayWrite");
    m_mayWrite->setToolTip(tr("For tables, views and indexes of your own. Those that Sluice keeps stay as they are."));
    QPushButton *save = makeButton(tr("&Save…"), "saveQuery");
    QPushButton *runButton = makeButton(tr("&Run"), "run", "primary");
    runButton->setToolTip(tr("Ctrl+Enter"));
    runButton->setMinimumWidth(90);
    m_tools = widgetOf(row({m_mayWrite, save, runButton}, 10));
    auto *busy = new BusyBar(m_running, tr("Running…"), "cancelQuery");
    QWidget *result =
        widgetOf(column({&banner(), busy, stretched(m_grid), m_exporter, row({stretched(m_status), m_exportRows})}, 6));
    QSplitter *body = makeSplitter(Qt::Horizontal,
                                   {m_library, makeSplitter(Qt::Vertical, {m_editor, result}, {170, 400})}, {250, 900});
    body->setStretchFactor(1, 1);
    m_body = body;
    layOutPage(this, {pageHeader(makeLabel(tr("SQL"), "title"),
                                 new ElidedLabel("quiet", "", tr("SQLite's dialect. Sums of money are exact here.")),
                                 {m_tools}),
                      stretched(m_body), stretched(m_empty)});
    setUsualFocus(m_editor);
    showNoResult({});

    addAction({}, Qt::CTRL | Qt::Key_Return, runButton, &QPushButton::click);
    addAction({}, Qt::CTRL | Qt::Key_Enter, runButton, &QPushButton::click);
    addAction({}, QKeySequence::Save, save, &QPushButton::click);
    connect(runButton, &QPushButton::clicked, this, &SqlPage::run);
    connect(save, &QPushButton::clicked, this, [this] { m_library->save(m_editor->exactText()); });
    connect(m_exportRows, &QPushButton::clicked, this, &SqlPage::exportRows);
    connect(busy, &BusyBar::cancelled, this, [this] { showNoResult(tr("Cancelled.")); });
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, [this] { m_editor->markLine(0); });
    connect(m_grid, &RowGrid::failed, this, banner().tellingFailures());
    connect(m_library, &QueryLibrary::nameChosen, this,
            [this](const QString &name) { insert(UserSql::asTyped(name)); });
    connect(m_library, &QueryLibrary::queryChosen, this, [this](const QString &sql) {
        m_editor->selectAll(); // So that Undo brings back what was there.
        insert(sql);
    });
}

void SqlPage::insert(const QString &text)
{
    m_editor->insertPlainText(text);
    m_editor->setFocus();
}

void SqlPage::refresh()
{
    if (std::exchange(m_database, bench().database()) != m_database) {
        m_mayWrite->setChecked(false);
        m_running.cancel();
        banner().hide();
        showNoResult({});
    }
    const bool hasDatabase = bench().hasDatabase();
    m_body->setVisible(hasDatabase);
    m_tools->setVisible(hasDatabase);
    m_empty->setVisible(!hasDatabase);
    if (!hasDatabase)
        return;
    m_listing.start(
        bench().reading(readNames),
        [this](const QueryLibrary::Names &names) {
            m_library->setNames(names);
            if (m_editor->document()->isEmpty() && !names.isEmpty())
                m_editor->insertPlainText("SELECT *\nFROM " + UserSql::asTyped(names.first().first) + "\nLIMIT 100");
        },
        banner().tellingFailures());
}

void SqlPage::run()
{
    const QTextCursor cursor = m_editor->textCursor();
    const QString all = m_editor->exactText();
    const qsizetype start = cursor.hasSelection() ? cursor.selectionStart() : 0;
    const UserSql sql{bench().database(), all.mid(start, cursor.hasSelection() ? cursor.selectionEnd() - start : -1),
                      m_mayWrite->isChecked()};
    if (!sql.text.trimmed().isEmpty())
        m_library->noteRun(sql.text);
    banner().hide();
    m_editor->markLine(0);
    m_status->setText(tr("Running…"));
    m_running.start(
        [sql](Progress &progress) { return sql.run(rowsKept, progress); },
        [this, sql](const UserSql::Result &result) {
            m_shown = {sql.database, sql.text, false}; // An export runs it again, and must change nothing.
            showResult(result);
            if (sql.mayWrite)
                emit bench().changed();
        },
        [this, linesBefore = all.left(start).count('\n')](const Failure &failure) {
            const auto line = static_cast<int>(failure.place().line > 0 ? failure.place().line + linesBefore : 0);
            banner().tell(Banner::Error, line > 0 ? tr("Line %1: %2").arg(QString::number(line), failure.cause())
                                                  : failure.describe());
            m_editor->markLine(line);
            showNoResult({});
        });
}

void SqlPage::showNoResult(const QString &status)
{
    m_grid->setColumns({}, {});
    m_grid->setPlaceholder(status.isEmpty() ? tr("Run a query to see its rows here.") : status);
    m_status->setText(status);
    m_exportRows->setEnabled(false);
}

void SqlPage::showResult(const UserSql::Result &result)
{
    if (result.columns.empty())
        return showNoResult(tr("Done. Rows changed: %1.").arg(formatCount(result.changedRows)));
    m_grid->setColumns(result.columns, {});
    m_grid->setPlaceholder(tr("The query gives no rows."));
    m_grid->setRows(RowSource::of(result.columns, result.rows), result.rows.size());
    const QString rows = formatCount(result.rows.size());
    m_status->setText(dotted(
        {result.isCut ? tr("The first %1 rows; Export gives them all").arg(rows) : formatRows(result.rows.size()),
         formatDuration(result.seconds)}));
    m_exportRows->setEnabled(true);
}

void SqlPage::exportRows()
{
    m_exporter->start(bench().besideDatabase("query.csv"), Exporter::Offer::Formats,
                      [sql = m_shown](const OutputTarget &target, Nesting, Progress &progress) {
                          return Exporter::Written{sql.exportTo(target, progress)};
                      });
}

} // namespace sluice::ui
