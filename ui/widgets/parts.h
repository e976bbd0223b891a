#pragma once

#include "base/failure.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <functional>

class QLineEdit;
class QSplitter;
class QTabWidget;
class QTableWidget;

/// The small widgets that all pages are made of. Text from a file is always shown as plain text.
namespace sluice::ui {

/// `role` is one of the style sheet's: title, figure, heading or quiet.
QLabel *makeLabel(const QString &text, const char *role = "", const char *name = "");
/// One that wraps, and whose text can be selected.
QLabel *makeParagraph(const QString &text, const char *role = "", const char *name = "");
/// `role` is primary, link or segment. An `&` in text from a file must be doubled.
QPushButton *makeButton(const QString &text, const char *name, const char *role = "");
QLineEdit *makeField(const char *name, const QString &placeholder);
QFrame *makeCard(QLayout *content);
QTabWidget *makeTabs(const char *name);
QSplitter *makeSplitter(Qt::Orientation orientation, const QList<QWidget *> &widgets, const QList<int> &sizes);

/// Read-only, with whole rows selected. The `numbers` are columns that are aligned to the right.
QTableWidget *makeTable(const char *name, const QString &accessibleName, const QStringList &headings,
                        const QList<int> &numbers = {});
void addRow(QTableWidget &table, const QStringList &cells);
void fitColumns(QTableWidget &table);
/// Rows grow to show all of a sentence.
void wrapCells(QTableWidget &table);

/// A part of a row or column: a widget, a layout, or with neither, free space.
struct Part {
    Part() = default;
    Part(QWidget *widget)
        : widget(widget)
        , stretch(0)
    {
    }
    Part(QLayout *layout)
        : layout(layout)
        , stretch(0)
    {
    }

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int stretch = 1;
};

inline const Part freeSpace;
Part stretched(Part part, int stretch = 1);
/// For a row. `name` is for a field that has none yet.
QList<Part> labelled(const QString &text, QWidget *field, const char *name = nullptr);
QBoxLayout *row(const QList<Part> &parts, int spacing = 8);
QBoxLayout *column(const QList<Part> &parts, int spacing = 8);
QWidget *widgetOf(QLayout *layout);
/// Gives `page` its parts, with the margins that all pages have.
void layOutPage(QWidget *page, const QList<Part> &parts);
/// A title with a line below it, and buttons at the right.
QLayout *pageHeader(QLabel *title, QLabel *subtitle, const QList<Part> &buttons);

/// Sets a property that the style sheet selects by.
void restyle(QWidget &widget, const char *property, const QVariant &value);
/// For the widgets that would otherwise guess whether a text is HTML.
QString plainToolTip(const QString &text);
/// Facts in one line.
QString dotted(QStringList facts);

/// One line that ends in … where there is no room, and never widens the window.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char *role, const char *name = "", const QString &text = {});

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

/// A message in its place on the page. It is hidden while it has nothing to say.
class Banner : public QLabel {
public:
    enum Tone { Info, Warning, Error };

    explicit Banner(const char *name);
    void tell(Tone tone, const QString &message);
    /// For news that is soon stale.
    void flash(const QString &message);
    /// For a task.
    std::function<void(const Failure &)> tellingFailures();
};

/// Stands in for what a page does not have yet, and says what to do next.
class EmptyState : public QFrame {
public:
    EmptyState(const char *name, const QString &title, const QString &advice, QPushButton *button = nullptr);
    void setTexts(const QString &title, const QString &advice);

private:
    QLabel *m_title;
    QLabel *m_advice;
};

} // namespace sluice::ui
