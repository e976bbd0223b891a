#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

class QTableWidget;

/// The small widgets that all pages are made of. Text from a file is always shown as plain text.
namespace sluice::ui {

/// `role` is one of the style sheet's: title, figure, heading or quiet.
QLabel *makeLabel(const QString &text, const char *role = "", const char *name = "");
QPushButton *makeButton(const QString &text, const char *name, const char *role = "");
QFrame *makeCard();
/// Read-only, with whole rows selected.
QTableWidget *makeTable(const char *name, const QString &accessibleName);
void setCell(QTableWidget &table, int row, int column, const QString &text, bool isNumber = false);
void fitColumns(QTableWidget &table);

QVBoxLayout *pageLayout(QWidget *page);
/// A title with a line below it, and buttons at the right.
QLayout *pageHeader(QLabel *title, QLabel *subtitle, const QList<QWidget *> &buttons);

/// Sets a property that the style sheet selects by.
void restyle(QWidget &widget, const char *property, const QVariant &value);
/// For the widgets that would otherwise guess whether a text is HTML.
QString plainToolTip(const QString &text);

/// A message in its place on the page. It is hidden while it has nothing to say.
class Banner : public QLabel {
public:
    enum Tone { Info, Warning, Error };

    explicit Banner(const char *name);
    void tell(Tone tone, const QString &message);
};

} // namespace sluice::ui
