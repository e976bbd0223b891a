#pragma once

#include "browse/tables.h"
#include "shell/workbench.h"

#include <QTabWidget>

class QListWidget;
class QTreeWidget;

namespace sluice::ui {

/// What a query is put together from: the names of tables and columns, saved queries, and those that were run lately.
class QueryLibrary : public QTabWidget {
    Q_OBJECT

public:
    explicit QueryLibrary(Workbench &bench);

    /// Each with its columns and their types.
    using Names = QList<std::pair<QString, QList<QStringList>>>;
    void setNames(const Names &tables);
    void save(const QString &sql);
    void noteRun(const QString &sql);

signals:
    void nameChosen(const QString &name);
    void queryChosen(const QString &sql);

private:
    QWidget *makeList(QListWidget *list, const char *name, const QString &hint, QPushButton *button);
    void showQueries();

    Workbench &m_bench;
    Names m_names;
    QTreeWidget *m_tables;
    QListWidget *m_saved;
    QListWidget *m_history;
};

} // namespace sluice::ui
