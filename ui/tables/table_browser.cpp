#include "tables/table_browser.h"

#include "grid/row_grid.h"
#include "widgets/busy_bar.h"
#include "widgets/exporter.h"
#include "widgets/table_tree.h"

namespace sluice::ui {

TableBrowser::TableBrowser(Workbench &bench, Banner &banner)
    : m_bench(bench)
    , m_banner(banner)
    , m_grid(new RowGrid("grid", tr("Rows"), true))
    , m_exporter(new Exporter(banner))
    , m_busy(new BusyBar(m_search, {}, "cancelSearch"))
{
    setLayout(column({stretched(m_grid), m_busy, m_exporter}, 4));
    setFocusProxy(m_grid);
    addCommands();
    m_poll.setInterval(std::chrono::milliseconds(50));
    connect(&m_poll, &QTimer::timeout, this, &TableBrowser::showFound);
    connect(&m_grid->header(), &GridHeader::queryChanged, this, &TableBrowser::search);
    connect(m_busy, &BusyBar::cancelled, this, &TableBrowser::showFound);
    connect(m_grid, &RowGrid::failed, this, banner.tellingFailures());
}

void TableBrowser::addCommands()
{
    GridHeader &header = m_grid->header();
    m_grid->addCommand(tr("&Filter this column"), QKeySequence::Find,
                       [this, &header] { header.focusFilter(m_grid->currentColumn()); });
    m_grid->addCommand(tr("Show only this &value"), Qt::CTRL | Qt::Key_Equal, [this, &header] {
        const int column = m_grid->currentColumn();
        if (const QVariantList *row = m_grid->currentRow()) {
            const QString text = m_table.columns.at(static_cast<size_t>(column)).display(row->at(column));
            header.setFilter(column, text.size() < RowModel::longestText && text == text.trimmed() ? '=' + text : text);
        }
    });
    m_grid->addCommand(tr("&Sort by this column"), Qt::CTRL | Qt::Key_R,
                       [this, &header] { header.cycleSort(m_grid->currentColumn()); });
}

void TableBrowser::open(const TableInfo &table, const RowQuery &query, qint64 place, int column)
{
    m_table = table;
    m_selection.reset();
    m_grid->setColumns(table.columns, summariesOf(table, true), query);
    search();
    m_wantedCell = {place, column};
}

void TableBrowser::search()
{
    const RowQuery before = std::exchange(m_query, m_grid->header().query());
    m_banner.hide();
    m_wantedCell = {0, m_grid->currentColumn()};
    if (m_selection && m_selection->isComplete() && before.filters == m_query.filters
        && before.sortColumn == m_query.sortColumn) {
        m_selection->setDescending(m_query.descending);
        return showRows();
    }
    m_search.cancel();
    m_selection.reset();
    try {
        m_selection = std::make_shared<Selection>(m_table, m_query);
    } catch (const Failure &failure) {
        m_banner.tell(Banner::Warning, failure.describe());
        return showRows();
    }
    m_busy->setActivity(m_query.sortColumn.isEmpty() ? tr("Searching…") : tr("Sorting…"));
    m_search.start(
        m_bench.reading([selection = m_selection](Reader &reader) {
            selection->find(reader);
            return true;
        }),
        [this](bool) { showFound(); },
        [this](const Failure &failure) {
            m_banner.tell(Banner::Error, failure.describe());
            showFound();
        });
    m_poll.start();
    showRows();
}

void TableBrowser::showRows()
{
    m_grid->setRows({m_table.columns,
                     [selection = m_selection, database = m_bench.database()](qint64 first, qint64 count,
                                                                              int longestText, Progress &progress) {
                         Reader reader(database, progress);
                         return selection->read(reader, first, count, longestText);
                     }},
                    0);
    showFound();
}

void TableBrowser::showFound()
{
    const qint64 found = m_selection ? m_selection->size() : 0;
    const bool isComplete = m_selection && m_selection->isComplete();
    const bool isSearching = m_search.isRunning() && !isComplete;
    if (!m_search.isRunning())
        m_poll.stop();
    m_grid->setPlaceholder(
        isSearching    ? (m_query.sortColumn.isEmpty() ? QString() : tr("Sorting by %1…").arg(m_query.sortColumn))
        : !m_selection ? tr("Correct the filter to see rows.")
        : !isComplete  ? tr("Stopped. Change a filter or the sort to search again.")
        : m_query.filters.isEmpty() ? tr("This table has no rows.")
                                    : tr("No row passes the filters. Clear one to see more."));
    m_grid->grow(found);
    if (m_wantedCell && (m_wantedCell->first < found || (isComplete && found > 0))) {
        if (m_grid->currentPlace() < 0)
            m_grid->goTo(m_wantedCell->first, m_wantedCell->second);
        m_wantedCell.reset();
    }
    const QString rows = formatCount(found);
    emit counted(isSearching
                     ? (found > 0 ? tr("%1 row(s) so far", nullptr, plural(found)).arg(rows) : tr("Looking for rows"))
                 : !m_selection ? tr("No rows")
                 : !isComplete  ? tr("Stopped after %1 row(s)", nullptr, plural(found)).arg(rows)
                 : m_query.filters.isEmpty() || m_table.rows < found
                     ? formatRows(found)
                     : tr("%1 of %2 row(s)", nullptr, plural(m_table.rows)).arg(rows, formatCount(m_table.rows)));
}

void TableBrowser::exportRows()
{
    // A selection of its own, since the one on the screen may be unfinished, or be reversed meanwhile.
    m_exporter->start(m_bench.besideDatabase(m_table.nameInDatabase() + ".csv"), Exporter::Offer::NestingToo,
                      [database = m_bench.database(), table = m_table,
                       query = m_query](const OutputTarget &target, Nesting nesting, Progress &progress) {
                          Reader reader(database, progress);
                          Selection selection(table, query);
                          selection.find(reader);
                          const bool lacksFields = table.overflows && nesting == Nesting::Flat;
                          return Exporter::Written{exportSelection(reader, selection, target, nesting),
                                                   lacksFields ? QStringList{table.noteOnOverflow()} : QStringList()};
                      });
}

} // namespace sluice::ui
