#include "grid/row_grid.h"

#include "base/units.h"
#include "output/csv_writer.h"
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
constexpr qint64 mostCharactersCopied = 10'000'000;

} // namespace

class RowGrid::View : public QTableView {
public:
    explicit View(RowGrid &grid)
        : m_grid(grid)
    {
    }

    void selectAll() override { m_grid.select({0, 0}, {m_grid.m_model.total() - 1, model()->columnCount() - 1}); }
    void keyboardSearch(const QString & /*typed*/) override { } // It would read every row of the window.

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override
    {
        return currentIndex().isValid() ? QTableView::moveCursor(action, modifiers)
                                        : model()->index(rowAt(0), m_grid.m_current.column);
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        const Cell before = m_grid.m_current;
        const Cell anchor = m_grid.m_anchor;
        if (event->modifiers().testFlag(Qt::ControlModifier)
            && (event->key() == Qt::Key_Home || event->key() == Qt::Key_End))
            m_grid.goTo(event->key() == Qt::Key_Home ? 0 : m_grid.m_model.total() - 1, before.column);
        else
            QTableView::keyPressEvent(event);
        if (m_grid.m_current != before && event->modifiers().testFlag(Qt::ShiftModifier))
            m_grid.select(anchor, m_grid.m_current);
    }

    void mousePressEvent(QMouseEvent *event) override
    {
        if (event->button() == Qt::RightButton && selectionModel()->isSelected(indexAt(event->position().toPoint())))
            return;
        const Cell anchor = m_grid.m_anchor;
        QTableView::mousePressEvent(event);
        m_grid.select(event->modifiers().testFlag(Qt::ShiftModifier) && anchor.place >= 0 ? anchor : m_grid.m_current,
                      m_grid.m_current);
    }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        const Cell anchor = m_grid.m_anchor;
        QTableView::mouseMoveEvent(event);
        if (event->buttons().testFlag(Qt::LeftButton))
            m_grid.select(anchor, m_grid.m_current);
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
    m_view->setSelectionMode(QAbstractItemView::NoSelection);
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

    addCommand(tr("Select &all"), QKeySequence::SelectAll, [this] { m_view->selectAll(); });
    addCommand(tr("&Copy"), QKeySequence::Copy, [this] { copy(false); });
    addCommand(tr("Copy with &headings"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copy(true); });
    connectView();
}

void RowGrid::connectView()
{
    // A click on a heading sorts; it does not select the column.
    disconnect(m_header, SIGNAL(sectionPressed(int)), m_view, nullptr);
    disconnect(m_header, SIGNAL(sectionEntered(int)), m_view, nullptr);
    connect(m_view->verticalHeader(), &QHeaderView::sectionPressed, this, [this](int row) {
        const bool extends = QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) && m_anchor.place >= 0;
        const qint64 first = extends ? m_anchor.place : m_model.base() + row;
        m_view->setCurrentIndex(m_model.index(row, m_current.column));
        select({first, 0}, {m_current.place, m_model.columnCount() - 1});
    });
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
        m_current.place = m_model.base() + index.row();
        m_current.column = index.column();
        select(m_current, m_current);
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
    m_current.column = 0;
    m_widths.assign(columns.size(), Width::Unset);
    fitColumns();
}

void RowGrid::setRows(RowSource source, qint64 total)
{
    const int across = m_view->horizontalScrollBar()->value();
    m_current.place = m_anchor.place = -1;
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
    const QVariantList *row = m_current.place < 0 ? nullptr : m_model.rowAt(m_current.place);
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
    if (base == m_model.base())
        return;
    const QScopedValueRollback moving(m_isMoving, true);
    const int across = m_view->horizontalScrollBar()->value();
    m_model.setBase(base);
    const qint64 row = m_current.place - base;
    m_view->setCurrentIndex(
        row >= 0 && row < m_model.rowCount() ? m_model.index(static_cast<int>(row), m_current.column) : QModelIndex());
    select(m_anchor, m_corner);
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
    m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    select(m_current, m_current);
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

/// The grid keeps the selection itself, since that may reach far beyond the window.
void RowGrid::select(Cell anchor, Cell corner)
{
    m_anchor = anchor;
    m_corner = corner;
    const qint64 top = std::max<qint64>(std::min(anchor.place, corner.place) - m_model.base(), 0);
    const qint64 bottom =
        std::min<qint64>(std::max(anchor.place, corner.place) - m_model.base(), m_model.rowCount() - 1);
    QItemSelection inWindow;
    if (anchor.place >= 0 && top <= bottom)
        inWindow.select(m_model.index(static_cast<int>(top), anchor.column),
                        m_model.index(static_cast<int>(bottom), corner.column));
    m_view->selectionModel()->select(inWindow, QItemSelectionModel::ClearAndSelect);
}

void RowGrid::copy(bool withHeadings)
{
    if (m_anchor.place < 0 || m_corner.place < 0)
        return;
    const qint64 first = std::min(m_anchor.place, m_corner.place);
    const qint64 count = std::abs(m_anchor.place - m_corner.place) + 1;
    const int left = std::min(m_anchor.column, m_corner.column);
    const int width = std::abs(m_anchor.column - m_corner.column) + 1;
    m_copying.start(
        [=, source = m_model.source()](Progress &progress) {
            QStringList names;
            for (int column = left; column < left + width; ++column)
                names << source.columns[static_cast<size_t>(column)].name;
            QString text = withHeadings ? CsvWriter::tabbedRow(names) + '\n' : QString();
            for (qint64 done = 0; done < count; done += rowsPerCopyRead) {
                for (const QVariantList &row :
                     source.read(first + done, std::min(rowsPerCopyRead, count - done), 0, progress)) {
                    const QStringList cells = displayRow(source.columns, row).mid(left, width);
                    if (count == 1 && width == 1 && !withHeadings)
                        return cells[0];
                    text += CsvWriter::tabbedRow(cells) + '\n';
                }
                if (text.size() > mostCharactersCopied)
                    throw Failure(tr("That is too much for the clipboard. Export it instead."));
            }
            return text;
        },
        [](const QString &text) { QApplication::clipboard()->setText(text); },
        [this](const Failure &failure) { emit failed(failure); });
}

} // namespace sluice::ui
