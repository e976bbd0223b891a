#pragma once

#include "shell/page.h"
#include "widgets/task.h"

namespace sluice::ui {

class ComparePanel;

/// The loads of the database, to reopen, resume, remove or compare.
class HistoryPage : public Page {
    Q_OBJECT

public:
    explicit HistoryPage(Workbench &bench);

protected:
    void refresh() override;
    void hideEvent(QHideEvent *event) override;

private:
    void showLoads(const std::vector<LoadRecord> &oldestFirst);
    const LoadRecord &chosen() const;
    void showChoice();
    void confirmRemoval();
    void remove(qint64 load);

    QString m_database;
    std::vector<LoadRecord> m_loads; ///< Newest first, as in the table.
    QSet<qint64> m_ticked;
    Task m_listing;
    Task m_removal{tr("A load is being removed. If you stop, it stays.")};

    QLabel *m_subtitle;
    QPushButton *m_open;
    QPushButton *m_resume;
    QPushButton *m_remove;
    QTableWidget *m_table;
    ComparePanel *m_comparison;
    QWidget *m_body = nullptr;
    EmptyState *m_empty;
};

} // namespace sluice::ui
