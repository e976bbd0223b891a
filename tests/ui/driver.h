#pragma once

#include "main_window.h"
#include "support/workspace.h"

namespace sluice::test {

/// Works a real window as a user would, with throwaway settings. Widgets are known by their object names.
class Driver {
public:
    /// Once, before the first window.
    static void prepareApplication();

    /// With a new workspace.
    void start();
    /// With the settings and the workspace of the last window.
    void restart();
    void stop() { window.reset(); }

    /// The one that is showing, where several pages have the name.
    template <typename Widget = QWidget>
    Widget *find(const QString &name) const
    {
        const QList<Widget *> all = window->findChildren<Widget *>(name);
        const auto shown = std::find_if(all.begin(), all.end(), [](const Widget *one) { return one->isVisible(); });
        return shown != all.end() ? *shown : all.value(0);
    }

    bool shows(const QString &name) const;
    /// Of a label, button, field or editor. Empty unless it shows.
    QString textOf(const QString &name) const;
    /// Of a table, tree or grid.
    QString cell(const QString &name, int row, int column) const;
    /// A column's cells, as far as they have been read, joined by "; ".
    QString cells(const QString &name, int column) const;
    /// What an editor marks most strongly.
    QString markedIn(const QString &name) const;

    void click(const QString &name) const;
    void clickCell(const QString &name, int row, int column) const;
    void clickTab(const QString &name, const QString &titleStart) const;
    /// In place of what is there.
    void type(const QString &name, const QString &text) const;
    /// On whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void drop(const QStringList &files) const;
    /// Types into the dialog that is open, and accepts it.
    void answer(const QString &text) const;
    void awaitLoads() const;

    std::unique_ptr<Workspace> space;
    std::unique_ptr<ui::MainWindow> window;
};

} // namespace sluice::test

#define AWAIT_TEXT(name, part) QTRY_VERIFY2_WITH_TIMEOUT(textOf(name).contains(part), qPrintable(textOf(name)), 30'000)
