#pragma once

#include "shell/workbench.h"

#include <QMainWindow>

class QStackedWidget;

namespace sluice::ui {

class Page;
class Rail;

/// Holds the pages, each made when it is first wanted, and takes drops.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Each job starts from `defaults`.
    explicit MainWindow(LoadOptions defaults);
    ~MainWindow() override;

    /// Previews sources, or shows the tables of a database.
    void open(const QStringList &paths);
    Workbench &bench() { return m_bench; }

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void makeFileMenu();
    void makeViewMenu();
    void makeLanguageMenu(QMenu &menu);
    void makeStatusBar();
    void connectBench();
    Page *makePage(PageId id);
    template <typename Kind = Page>
    Kind &page(PageId id);
    void showPage(PageId id);
    void chooseDatabase();
    void connectToServer();

    Workbench m_bench;
    Rail *m_rail;
    QStackedWidget *m_stack;
    std::map<PageId, Page *> m_pages;
    bool m_hasPreview = false; ///< Which the Start button leads back to.
    bool m_closesWhenStopped = false;
};

} // namespace sluice::ui
