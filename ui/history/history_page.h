#pragma once

#include "store/catalog.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableWidget;

namespace sluice::ui {

class Banner;

/// The loads of a database, to resume, remove, or export the rejects of.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    HistoryPage();

    void showDatabase(const QString &database);

signals:
    void resumeWanted(const sluice::LoadRecord &load);
    void databaseChosen(const QString &database);

private:
    void refresh();
    void showLoads(std::vector<LoadRecord> loads);
    const LoadRecord *chosen() const;
    void updateButtons();
    void confirmRemoval();
    void remove(qint64 load);

    QString m_database;
    std::vector<LoadRecord> m_loads; ///< Newest first, as in the table.
    QLabel *m_subtitle;
    Banner *m_banner;
    QTableWidget *m_table;
    QLabel *m_empty;
    QPushButton *m_resume;
    QPushButton *m_export;
    QPushButton *m_remove;
};

} // namespace sluice::ui
