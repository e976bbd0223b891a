#include "grid/row_grid.h"

#include "base/units.h"
#include "browse/csv.h"
#include "widgets/parts.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>

namespace sluice::ui {
namespace {

constexpr int edgeRows = 300; // The window moves when the view comes this near to its end.
constexpr int widestColumn = 260;
constexpr int rowsMeasured = 24;
constexpr int longestKeptWhole = 14;
constexpr qint64 rowsPerCopyRead = 500;
constexpr qint64 mostCharactersCopied = 50'000'000;

} // namespace

class RowGrid::View : public QTableView {
public:
    explicit View(RowGrid &grid)
        : m_grid(grid)
    {
    }

    void keyboardSearch(const QString & /*typed*/) override { } // It would read every row of the window.

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override
    {
        return currentIndex().isValid() ? QTableView::moveCursor(action, modifiers)
                                        : model()->index(rowAt(0), m_grid.m_currentColumn);
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        const bool toStart = event->matches(QKeySequence::MoveToStartOfDocument);
        if (toStart || event->matches(QKeySequence::MoveToEndOfDocument))
            m_grid.goTo(toStart ? 0 : m_grid.m_model.total() - 1, m_grid.m_currentColumn);
        else
            QTableView::keyPressEvent(event);
    }

private:
    RowGrid &m_grid;
};

RowGrid::RowGrid(const char *name, const QString &accessibleName, bool hasFilters)
    : m_header(new GridHeader(hasFilters))
    , m_view(new View(*this))
    , m_scrollBar(new QScrollBar)
    , m_placeholder(makeParagraph({}, "quiet", "noRows"))
{
    setObjectName(name);
    setProperty("role", "card");
    m_view->setObjectName("cells");
    m_view->setAccessibleName(accessibleName);
    m_view->setHorizontalHeader(m_header);
    m_view->setModel(&m_model);
    m_view->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->setTabKeyNavigation(false);
    m_view->setCornerButtonEnabled(false);
    m_view->setWordWrap(false);
    QHeaderView *numbers = m_view->verticalHeader();
    numbers->setSectionResizeMode(QHeaderView::Fixed);
    numbers->setDefaultSectionSize(fontMetrics().height() + 10);
    numbers->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    numbers->setHighlightSections(false);
    m_scrollBar->setAccessibleName(tr("Position in the rows"));
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_placeholder->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_view->viewport()->setLayout(column({m_placeholder}));
    setLayout(row({stretched(m_view), m_scrollBar}, 0));
    layout()->setContentsMargins(2, 2, 1, 2);
    setFocusProxy(m_view);

    addCommand(tr("&Copy"), QKeySequence::Copy, [this] { copy(false); });
    addCommand(tr("Copy with &headings"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copy(true); });
    connectView();
}

void RowGrid::connectView()
{
    // A click on a heading sorts; it does not select the column.
    disconnect(m_header, SIGNAL(sectionPressed(int)), m_view, nullptr);
    disconnect(m_header, SIGNAL(sectionEntered(int)), m_view, nullptr);
    connect(m_header, &GridHeader::rowsWanted, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_header, &GridHeader::columnWanted, this, [this](int column) {
        QScrollBar *across = m_view->horizontalScrollBar();
        const int left = m_header->sectionPosition(column);
        across->setValue(std::min(
            left, std::max(across->value(), left + m_header->sectionSize(column) - m_view->viewport()->width())));
    });
    connect(m_view->horizontalScrollBar(), &QScrollBar::valueChanged, m_header, &GridHeader::placeFilters);
    connect(m_view->horizontalScrollBar(), &QScrollBar::valueChanged, this, &RowGrid::fitColumns, Qt::QueuedConnection);
    connect(m_header, &QHeaderView::sectionResized, this, [this](int column) {
        if (!m_isFitting && column < std::ssize(m_widths))
            m_widths[static_cast<size_t>(column)] = Width::Chosen;
    });
    connect(m_view->verticalScrollBar(), &QScrollBar::rangeChanged, this, &RowGrid::updateScrollBar);
    // Queued, because the view is in the middle of a move of its own.
    connect(
        m_view->verticalScrollBar(), &QScrollBar::valueChanged, this,
        [this] { scrollTo(m_model.base() + m_view->verticalScrollBar()->value()); }, Qt::QueuedConnection);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &RowGrid::scrollTo);
    connect(m_view, &QTableView::activated, this, &RowGrid::activated);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex &index) {
        if (m_isMoving || !index.isValid())
            return;
        m_currentPlace = m_model.base() + index.row();
        m_currentColumn = index.column();
        m_awaitsCurrentRow = !currentRow();
        emit currentChanged();
    });
    connect(&m_model, &RowModel::rowsArrived, this, &RowGrid::showArrivedRows);
    connect(&m_model, &RowModel::failed, this, &RowGrid::failed);
}

QAction *RowGrid::addCommand(const QString &text, const QKeySequence &keys, const std::function<void()> &command)
{
    QAction *action = m_view->addAction(text, keys, this, command);
    action->setShortcutContext(Qt::WidgetShortcut);
    return action;
}

void RowGrid::setColumns(const std::vector<ColumnInfo> &columns, const QStringList &summaries, const RowQuery &query)
{
    std::vector<GridHeader::Heading> headings;
    headings.reserve(columns.size());
    for (const ColumnInfo &column : columns)
        headings.push_back({column.name, summaries.value(std::ssize(headings)), column.isNumber()});
    m_header->setHeadings({}, {});
    m_widths.assign(columns.size(), Width::Chosen); // Nothing is fitted until the headings are there.
    setRows({columns, {}}, 0);
    m_header->setHeadings(std::move(headings), query);
    m_view->horizontalScrollBar()->setValue(0);
    m_currentColumn = 0;
    m_widths.assign(columns.size(), Width::Unset);
    fitColumns();
}

void RowGrid::setRows(RowSource source, qint64 total)
{
    const int across = m_view->horizontalScrollBar()->value();
    m_currentPlace = -1;
    m_awaitsCurrentRow = false;
    m_model.setSource(std::move(source), total);
    m_view->doItemsLayout();
    m_view->verticalScrollBar()->setValue(0);
    m_view->horizontalScrollBar()->setValue(across);
    grow(total);
    emit currentChanged();
}

void RowGrid::grow(qint64 total)
{
    m_model.grow(total);
    m_view->verticalHeader()->setFixedWidth(fontMetrics().horizontalAdvance(formatCount(std::max<qint64>(99, total)))
                                            + 18);
    m_placeholder->setVisible(m_model.total() == 0);
    updateScrollBar();
}

void RowGrid::setPlaceholder(const QString &text)
{
    m_placeholder->setText(text);
}

const QVariantList *RowGrid::currentRow() const
{
    const QVariantList *row = m_currentPlace < 0 ? nullptr : m_model.rowAt(m_currentPlace);
    return row && !row->isEmpty() ? row : nullptr;
}

void RowGrid::updateScrollBar()
{
    const QScrollBar *inWindow = m_view->verticalScrollBar();
    const QSignalBlocker quiet(m_scrollBar);
    const qint64 lastTop = m_model.total() - m_model.rowCount() + inWindow->maximum();
    m_scrollBar->setRange(0, static_cast<int>(std::min<qint64>(lastTop, std::numeric_limits<int>::max())));
    m_scrollBar->setPageStep(inWindow->pageStep());
    m_scrollBar->setValue(static_cast<int>(m_model.base() + inWindow->value()));
    m_scrollBar->setVisible(lastTop > 0);
}

void RowGrid::scrollTo(qint64 top)
{
    const qint64 inWindow = top - m_model.base();
    if (inWindow < edgeRows || inWindow > RowModel::windowRows - 2 * edgeRows)
        moveWindow(std::clamp<qint64>(top - RowModel::windowRows / 2, 0, m_model.total() - m_model.rowCount()));
    m_view->verticalScrollBar()->setValue(static_cast<int>(top - m_model.base()));
    updateScrollBar();
}

void RowGrid::moveWindow(qint64 base)
{
    const qint64 shift = m_model.base() - base;
    if (shift == 0)
        return;
    const QScopedValueRollback moving(m_isMoving, true);
    const QItemSelection before = m_view->selectionModel()->selection();
    const int across = m_view->horizontalScrollBar()->value();
    m_model.setBase(base);
    const auto indexAt = [&](qint64 row, int column) {
        return row >= 0 && row < m_model.rowCount() ? m_model.index(static_cast<int>(row), column) : QModelIndex();
    };
    m_view->setCurrentIndex(indexAt(m_currentPlace - base, m_currentColumn));
    QItemSelection after;
    for (const QItemSelectionRange &range : before)
        after.select(indexAt(range.top() + shift, range.left()), indexAt(range.bottom() + shift, range.right()));
    m_view->selectionModel()->select(after, QItemSelectionModel::ClearAndSelect);
    m_view->horizontalScrollBar()->setValue(across);
    m_view->viewport()->update();
    m_view->verticalHeader()->viewport()->update();
}

void RowGrid::goTo(qint64 place, int column)
{
    if (m_model.total() == 0)
        return;
    place = std::clamp<qint64>(place, 0, m_model.total() - 1);
    m_view->doItemsLayout();
    scrollTo(std::max<qint64>(0, place - m_scrollBar->pageStep() / 2));
    const QModelIndex index =
        m_model.index(static_cast<int>(place - m_model.base()), std::min(column, m_model.columnCount() - 1));
    m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

void RowGrid::showArrivedRows()
{
    fitColumns();
    m_view->viewport()->update();
    if (m_awaitsCurrentRow && currentRow()) {
        m_awaitsCurrentRow = false;
        emit currentChanged();
    }
}

/// Columns in view grow with what comes into them, since later rows often have longer numbers. Text gets its width from
/// the first rows, so that columns do not shift under the eye, and the user's own widths stay.
void RowGrid::fitColumns()
{
    const int top = m_view->verticalScrollBar()->value();
    const int bottom = std::min(top + rowsMeasured, m_model.rowCount());
    const QScopedValueRollback fitting(m_isFitting, true);
    if (top < bottom && !m_model.rowAt(m_model.base() + top))
        return;
    for (int column = std::max(0, m_header->logicalIndexAt(0));
         column < m_model.columnCount()
         && m_header->sectionViewportPosition(column) < 2 * std::max(width(), widestColumn);
         ++column) {
        Width &state = m_widths.at(static_cast<size_t>(column));
        if (state == Width::Chosen)
            continue;
        int width = state == Width::Unset ? m_header->widthOf(column) : m_header->sectionSize(column);
        for (int row = top; row < bottom; ++row) {
            const QString text = m_model.data(m_model.index(row, column), Qt::DisplayRole).toString().left(50);
            if (state == Width::Unset || text.size() <= longestKeptWhole)
                width = std::max(width, fontMetrics().horizontalAdvance(text) + 24);
        }
        m_header->resizeSection(column, std::clamp(width, 64, widestColumn));
        state = top < bottom ? Width::Fitted : state;
    }
    m_header->placeFilters();
}

void RowGrid::copy(bool withHeadings)
{
    const QItemSelectionRange range = m_view->selectionModel()->selection().value(0);
    if (!range.isValid())
        return;
    const qint64 first = m_model.base() + range.top();
    const int count = range.height();
    m_copying.start(
        [=, source = m_model.source(), left = range.left(), width = range.width()](Progress &progress) {
            QStringList names;
            for (int column = left; column < left + width; ++column)
                names << source.columns[static_cast<size_t>(column)].name;
            QString text = withHeadings ? delimitedRow(names, '\t') + '\n' : QString();
            for (qint64 done = 0; done < count; done += rowsPerCopyRead) {
                for (const QVariantList &row :
                     source.read(first + done, std::min(rowsPerCopyRead, count - done), 0, progress)) {
                    const QStringList cells = displayRow(source.columns, row).mid(left, width);
                    if (count == 1 && width == 1 && !withHeadings)
                        return cells[0];
                    text += delimitedRow(cells, '\t') + '\n';
                }
                if (text.size() > mostCharactersCopied)
                    throw Failure(tr("That is too much for the clipboard. Export it instead."));
            }
            return text;
        },
        [this, count](const QString &text) {
            QApplication::clipboard()->setText(text);
            emit copied(count == RowModel::windowRows && m_model.total() > count
                            ? tr("Copied %1 of the %2 rows. Export gives them all.")
                                  .arg(formatCount(count), formatCount(m_model.total()))
                            : QString());
        },
        [this](const Failure &failure) { emit failed(failure); });
}

} // namespace sluice::ui
