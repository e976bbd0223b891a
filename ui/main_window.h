#pragma once

#include "job/load_options.h"
#include "job/report.h"
#include "widgets/password_prompt.h"

#include <QMainWindow>

class QStackedWidget;

namespace sluice::ui {

class HistoryPage;
class LoadPage;
class PreviewPage;
class StartPage;

/// Wires the pages together, and takes drops.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Each job starts from `defaults`.
    explicit MainWindow(LoadOptions defaults);

    void preview(const QStringList &sources);
    void load(const QStringList &sources);

signals:
    void loadFinished(const sluice::Report &report);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void makeMenus();
    QWidget *makeBar();
    void connectPages();
    LoadOptions optionsFor(const QStringList &sources);
    void start(const LoadOptions &options);
    void showPage(QWidget *page);
    void showHistory();
    void updateActions();
    void chooseFiles();
    void chooseFolder();

    LoadOptions m_defaults;
    PasswordPrompt m_passwords{this}; // Goes before the pages, whose jobs may be waiting on it.
    QStackedWidget *m_pages;
    StartPage *m_start;
    PreviewPage *m_preview;
    LoadPage *m_load;
    HistoryPage *m_history;
    QList<QObject *> m_idleOnly; ///< Actions and buttons that would leave a running load.
    bool m_closesWhenStopped = false;
};

} // namespace sluice::ui
