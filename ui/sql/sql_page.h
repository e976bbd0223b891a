#pragma once

#include "browse/user_sql.h"
#include "shell/page.h"
#include "widgets/task.h"

class QCheckBox;

namespace sluice::ui {

class CodeView;
class QueryLibrary;
class Exporter;
class RowGrid;

/// Runs the user's SQL, read-only unless they allow changes.
class SqlPage : public Page {
    Q_OBJECT

public:
    explicit SqlPage(Workbench &bench);

protected:
    void refresh() override;

private:
    void run();
    void showResult(const UserSql::Result &result);
    void showNoResult(const QString &status);
    void exportRows();
    void insert(const QString &text);

    QString m_database;
    UserSql m_shown; ///< The query whose rows are on the page.
    Task m_listing;
    Task m_running{tr("A query is running.")};

    QueryLibrary *m_library;
    CodeView *m_editor;
    QCheckBox *m_mayWrite;
    QLabel *m_status;
    QPushButton *m_exportRows;
    RowGrid *m_grid;
    Exporter *m_exporter;
    QWidget *m_tools = nullptr;
    QWidget *m_body = nullptr;
    EmptyState *m_empty;
};

} // namespace sluice::ui
