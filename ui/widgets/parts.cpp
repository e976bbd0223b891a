#include "widgets/parts.h"

#include "base/language.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QLineEdit>
#include <QPainter>
#include <QSplitter>
#include <QStyle>
#include <QTabBar>
#include <QTabWidget>
#include <QTableWidget>
#include <QTimer>
#include <QToolTip>

namespace sluice::ui {
namespace {

constexpr int widestColumn = 340;
constexpr int longestMessage = 1500;

QBoxLayout *box(QBoxLayout::Direction direction, const QList<Part> &parts, int spacing)
{
    auto *layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Part &part : parts) {
        if (part.widget)
            layout->addWidget(part.widget, part.stretch);
        else if (part.layout)
            layout->addLayout(part.layout, part.stretch);
        else
            layout->addStretch(part.stretch);
    }
    return layout;
}

} // namespace

QLabel *makeLabel(const QString &text, const char *role, const char *name)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    label->setObjectName(name);
    return label;
}

QLabel *makeParagraph(const QString &text, const char *role, const char *name)
{
    QLabel *label = makeLabel(text, role, name);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QPushButton *makeButton(const QString &text, const char *name, const char *role)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("role", role);
    button->setAutoDefault(true);
    return button;
}

QFrame *makeCard(QLayout *content)
{
    auto *card = new QFrame;
    card->setProperty("role", "card");
    content->setContentsMargins(14, 10, 14, 10);
    card->setLayout(content);
    return card;
}

QTabWidget *makeTabs(const char *name)
{
    auto *tabs = new QTabWidget;
    tabs->setObjectName(name);
    tabs->tabBar()->setDrawBase(false);
    return tabs;
}

QSplitter *makeSplitter(Qt::Orientation orientation, const QList<QWidget *> &widgets, const QList<int> &sizes)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setHandleWidth(12);
    splitter->setChildrenCollapsible(false);
    for (QWidget *widget : widgets)
        splitter->addWidget(widget);
    splitter->setSizes(sizes);
    return splitter;
}

QTableWidget *makeTable(const char *name, const QString &accessibleName, const QStringList &headings,
                        const QList<int> &numbers)
{
    auto *table = new QTableWidget(0, static_cast<int>(headings.size()));
    table->setObjectName(name);
    table->setAccessibleName(accessibleName);
    table->setHorizontalHeaderLabels(headings);
    for (int index = 0; index < headings.size(); ++index)
        table->horizontalHeaderItem(index)->setTextAlignment((numbers.contains(index) ? Qt::AlignRight : Qt::AlignLeft)
                                                             | Qt::AlignVCenter);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setShowGrid(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 12);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setResizeContentsPrecision(20);
    return table;
}

void addRow(QTableWidget &table, const QStringList &cells)
{
    const int row = table.rowCount();
    table.insertRow(row);
    for (int index = 0; index < cells.size(); ++index) {
        const QString text = cells[index].left(longestMessage);
        auto *item = new QTableWidgetItem(text.contains('\n') ? text.simplified() : text);
        item->setData(Qt::TextAlignmentRole, table.horizontalHeaderItem(index)->data(Qt::TextAlignmentRole));
        if (text.size() > 30)
            item->setToolTip(plainToolTip(text));
        table.setItem(row, index, item);
    }
}

void wrapCells(QTableWidget &table)
{
    table.setWordWrap(true);
    QObject::connect(table.horizontalHeader(), &QHeaderView::sectionResized, &table, &QTableView::resizeRowsToContents,
                     Qt::QueuedConnection);
}

void fitColumns(QTableWidget &table)
{
    for (int index = 0; index < table.columnCount() - 1; ++index) {
        table.resizeColumnToContents(index);
        table.setColumnWidth(index, std::min(table.columnWidth(index) + 12, widestColumn));
    }
    table.setColumnWidth(table.columnCount() - 1, 60); // It stretches from there.
}

Part stretched(Part part, int stretch)
{
    part.stretch = stretch;
    return part;
}

QBoxLayout *row(const QList<Part> &parts, int spacing)
{
    return box(QBoxLayout::LeftToRight, parts, spacing);
}

QBoxLayout *column(const QList<Part> &parts, int spacing)
{
    return box(QBoxLayout::TopToBottom, parts, spacing);
}

QWidget *widgetOf(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

void layOutPage(QWidget *page, const QList<Part> &parts)
{
    page->setLayout(column(parts, 12));
    page->layout()->setContentsMargins(20, 14, 20, 14);
}

QLayout *pageHeader(QLabel *title, QLabel *subtitle, const QList<Part> &buttons)
{
    return row(QList<Part>{stretched(column({title, subtitle}, 2))} + buttons);
}

void restyle(QWidget &widget, const char *property, const QVariant &value)
{
    if (widget.property(property) == value)
        return;
    widget.setProperty(property, value);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.update();
}

QString plainToolTip(const QString &text)
{
    return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString dotted(QStringList facts)
{
    facts.removeAll(QString());
    return facts.join("  ·  ");
}

ElidedLabel::ElidedLabel(const char *role, const char *name, const QString &text)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setProperty("role", role);
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || fontMetrics().horizontalAdvance(text()) <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).drawText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                            fontMetrics().elidedText(text(), Qt::ElideMiddle, width()));
}

Banner::Banner(const char *name)
{
    setObjectName(name);
    setProperty("tone", "info");
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setWordWrap(true);
    setMinimumWidth(1);
    hide();
}

void Banner::tell(Tone tone, const QString &message)
{
    restyle(*this, "tone", tone == Error ? "error" : tone == Warning ? "warning" : "info");
    setText(translated(message.left(longestMessage)));
    setVisible(!message.isEmpty());
}

void Banner::flash(const QString &message)
{
    tell(Info, message);
    QTimer::singleShot(std::chrono::seconds(5), this, [this, message] { setHidden(isHidden() || text() == message); });
}

std::function<void(const Failure &)> Banner::tellingFailures()
{
    return [this](const Failure &failure) { tell(Error, failure.describe()); };
}

EmptyState::EmptyState(const char *name, const QString &title, const QString &advice, QPushButton *button)
    : m_title(makeParagraph(title, "heading"))
    , m_advice(makeParagraph(advice, "quiet"))
{
    setObjectName(name);
    setProperty("role", "card");
    m_title->setAlignment(Qt::AlignCenter);
    m_advice->setAlignment(Qt::AlignCenter);
    QBoxLayout *layout = column({freeSpace, m_title, m_advice, freeSpace}, 6);
    if (button) {
        layout->insertSpacing(3, 8);
        layout->insertWidget(4, button, 0, Qt::AlignCenter);
    }
    layout->setContentsMargins(20, 12, 20, 12);
    setLayout(layout);
}

void EmptyState::setTexts(const QString &title, const QString &advice)
{
    m_title->setText(title);
    m_advice->setText(advice);
}

QLineEdit *makeField(const char *name, const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setAcceptDrops(false); // A file that is dropped here is meant for the window.
    return field;
}

QList<Part> labelled(const QString &text, QWidget *field, const char *name)
{
    QLabel *label = makeLabel(text);
    label->setBuddy(field);
    field->setAccessibleName(QString(text).remove('&'));
    if (name)
        field->setObjectName(name);
    return {label, stretched(field)};
}

} // namespace sluice::ui
