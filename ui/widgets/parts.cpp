#include "widgets/parts.h"

#include <QHeaderView>
#include <QStyle>
#include <QTableWidget>

namespace sluice::ui {
namespace {

constexpr int widestColumn = 340;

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

QPushButton *makeButton(const QString &text, const char *name, const char *role)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("role", role);
    button->setAutoDefault(true);
    return button;
}

QFrame *makeCard()
{
    auto *card = new QFrame;
    card->setProperty("role", "card");
    return card;
}

QTableWidget *makeTable(const char *name, const QString &accessibleName)
{
    auto *table = new QTableWidget;
    table->setObjectName(name);
    table->setAccessibleName(accessibleName);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(26);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setResizeContentsPrecision(20);
    return table;
}

void setCell(QTableWidget &table, int row, int column, const QString &text, bool isNumber)
{
    auto *item = new QTableWidgetItem(text.contains('\n') ? text.simplified() : text);
    item->setTextAlignment((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    if (text.size() > 40)
        item->setToolTip(plainToolTip(text));
    table.setItem(row, column, item);
}

void fitColumns(QTableWidget &table)
{
    table.horizontalHeader()->setStretchLastSection(false);
    table.resizeColumnsToContents();
    for (int column = 0; column < table.columnCount(); ++column)
        table.setColumnWidth(column, std::min(table.columnWidth(column) + 12, widestColumn));
    const QTableWidgetItem *last = table.item(0, table.columnCount() - 1);
    table.horizontalHeader()->setStretchLastSection(!last || (last->textAlignment() & Qt::AlignRight) == 0);
}

QVBoxLayout *pageLayout(QWidget *page)
{
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(24, 16, 24, 20);
    layout->setSpacing(12);
    return layout;
}

QLayout *pageHeader(QLabel *title, QLabel *subtitle, const QList<QWidget *> &buttons)
{
    auto *texts = new QVBoxLayout;
    texts->setSpacing(2);
    for (QLabel *label : {title, subtitle}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // A long path must not widen the window.
        texts->addWidget(label);
    }
    auto *header = new QHBoxLayout;
    header->addLayout(texts, 1);
    for (QWidget *button : buttons)
        header->addWidget(button);
    return header;
}

void restyle(QWidget &widget, const char *property, const QVariant &value)
{
    widget.setProperty(property, value);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

QString plainToolTip(const QString &text)
{
    return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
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
    setText(message);
    setVisible(!message.isEmpty());
}

} // namespace sluice::ui
