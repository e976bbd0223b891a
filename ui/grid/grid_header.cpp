#include "grid/grid_header.h"

#include "widgets/parts.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace sluice::ui {
namespace {

constexpr int padding = 7;

QFont bold(QFont font)
{
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace

GridHeader::GridHeader(bool hasFilters)
    : QHeaderView(Qt::Horizontal)
    , m_hasFilters(hasFilters)
{
    setSectionsClickable(hasFilters);
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(350));
    connect(&m_typingPause, &QTimer::timeout, this, &GridHeader::applyFilters);
    connect(this, &QHeaderView::sectionClicked, this, &GridHeader::cycleSort);
    connect(this, &QHeaderView::sectionResized, this, &GridHeader::placeFilters);
}

void GridHeader::setHeadings(std::vector<Heading> headings, const RowQuery &query)
{
    m_typingPause.stop();
    qDeleteAll(std::exchange(m_boxes, {}));
    m_headings = std::move(headings);
    m_query = query;
    viewport()->update();
}

int GridHeader::widthOf(int column) const
{
    const Heading &heading = m_headings.at(static_cast<size_t>(column));
    return 2 * padding + 2
           + std::max(QFontMetrics(bold(font())).horizontalAdvance(heading.name + (m_hasFilters ? " ▼" : "")),
                      fontMetrics().horizontalAdvance(heading.summary));
}

int GridHeader::filterHeight() const
{
    return m_hasFilters ? fontMetrics().height() + 11 : 0;
}

QSize GridHeader::sizeHint() const
{
    const bool hasSummaries = m_headings.empty() || !m_headings.back().summary.isEmpty();
    return {0, (hasSummaries ? 2 : 1) * fontMetrics().height() + 12 + filterHeight()};
}

void GridHeader::paintSection(QPainter *painter, const QRect &rect, int column) const
{
    if (column >= std::ssize(m_headings))
        return;
    const Heading &heading = m_headings[static_cast<size_t>(column)];
    painter->fillRect(rect, themeColour("border"));
    painter->fillRect(rect.adjusted(0, 0, -1, -1), themeColour("surface"));
    const bool isSorted = heading.name == m_query.sortColumn;
    const QString mark = !isSorted ? "" : m_query.descending ? " ▼" : " ▲";
    const auto alignment = heading.isNumber ? Qt::AlignRight : Qt::AlignLeft;
    QRect line(rect.left() + padding, rect.top() + 5, rect.width() - 2 * padding, fontMetrics().height());
    painter->setFont(bold(font()));
    painter->setPen(themeColour(isSorted ? "accent" : "text"));
    painter->drawText(line, alignment | Qt::TextSingleLine,
                      painter->fontMetrics().elidedText(heading.name + mark, Qt::ElideMiddle, line.width()));
    line.translate(0, line.height() + 1);
    painter->setFont(font());
    painter->setPen(themeColour("quiet"));
    painter->drawText(line, alignment, fontMetrics().elidedText(heading.summary, Qt::ElideRight, line.width()));
}

QLineEdit *GridHeader::filterBox(int column)
{
    QLineEdit *&box = m_boxes[column];
    if (box)
        return box;
    const QString name = m_headings.at(static_cast<size_t>(column)).name;
    box = new QLineEdit(m_query.filters.value(name), viewport());
    box->setObjectName("filter:" + name);
    box->setAccessibleName(tr("Filter for %1").arg(name));
    box->setPlaceholderText(tr("Filter"));
    box->setToolTip(plainToolTip(
        tr("Text finds the cells that contain it. =, <>, <, > and 10~20 compare. = alone finds empty cells.")));
    box->setFocusPolicy(Qt::ClickFocus); // Ctrl+F leads here, and Tab from box to box.
    box->setProperty("filled", !box->text().isEmpty());
    box->installEventFilter(this);
    connect(box, &QLineEdit::textChanged, this, [this, edited = box](const QString &text) {
        restyle(*edited, "filled", !text.isEmpty());
        m_typingPause.start();
    });
    connect(box, &QLineEdit::returnPressed, this, &GridHeader::applyFilters);
    return box;
}

void GridHeader::placeFilters()
{
    if (!m_hasFilters || count() != std::ssize(m_headings))
        return;
    for (int column = std::max(0, logicalIndexAt(0));
         isVisible() && column < count() && sectionViewportPosition(column) < width(); ++column)
        filterBox(column);
    for (auto box = m_boxes.begin(); box != m_boxes.end(); ++box) {
        box.value()->setGeometry(sectionViewportPosition(box.key()) + 3, height() - filterHeight(),
                                 sectionSize(box.key()) - 7, filterHeight() - 5);
        box.value()->show();
    }
}

void GridHeader::updateGeometries()
{
    QHeaderView::updateGeometries();
    placeFilters();
}

void GridHeader::applyFilters()
{
    m_typingPause.stop();
    const QMap<QString, QString> before = m_query.filters;
    for (auto box = m_boxes.begin(); box != m_boxes.end(); ++box) {
        const QString &name = m_headings.at(static_cast<size_t>(box.key())).name;
        if (const QString text = box.value()->text().trimmed(); text.isEmpty())
            m_query.filters.remove(name);
        else
            m_query.filters[name] = text;
    }
    if (m_query.filters != before)
        emit queryChanged();
}

void GridHeader::setFilter(int column, const QString &text)
{
    filterBox(column)->setText(text);
    placeFilters();
    applyFilters();
}

void GridHeader::focusFilter(int column)
{
    if (!m_hasFilters || column < 0 || column >= count())
        return;
    emit columnWanted(column);
    QLineEdit *box = filterBox(column);
    placeFilters();
    box->setFocus();
    box->selectAll();
}

void GridHeader::cycleSort(int column)
{
    const QString &name = m_headings.at(static_cast<size_t>(column)).name;
    const bool wasAscending = m_query.sortColumn == name && !m_query.descending;
    m_query.sortColumn = m_query.sortColumn == name && !wasAscending ? QString() : name;
    m_query.descending = wasAscending;
    viewport()->update();
    emit queryChanged();
}

bool GridHeader::eventFilter(QObject *watched, QEvent *event)
{
    const int column = m_boxes.key(qobject_cast<QLineEdit *>(watched), -1);
    const int key = column >= 0 && event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    const int next = column + (key == Qt::Key_Tab ? 1 : -1);
    if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) && next >= 0 && next < count())
        focusFilter(next);
    else if (key == Qt::Key_Escape && !m_boxes[column]->text().isEmpty())
        setFilter(column, {});
    else if (key == Qt::Key_Tab || key == Qt::Key_Backtab || key == Qt::Key_Down || key == Qt::Key_Escape)
        emit rowsWanted();
    else
        return QHeaderView::eventFilter(watched, event);
    return true;
}

} // namespace sluice::ui
