#pragma once

#include "shell/page.h"
#include "widgets/task.h"

class QComboBox;

namespace sluice::ui {

class CorrectionPanel;

/// The rejects of a load, grouped by reason.
class RejectsPage : public Page {
    Q_OBJECT

public:
    explicit RejectsPage(Workbench &bench);

    /// For when it next comes into view.
    void want(qint64 load);

protected:
    void refresh() override;

private:
    struct Overview {
        std::vector<LoadRecord> loads; ///< That have rejects, newest first.
        LoadRecord load;
        std::vector<RejectGroup> groups;
    };

    void showOverview(const Overview &overview);
    void readRejects(qint64 afterId, int count);
    void addRejects(const std::vector<RejectRecord> &rejects, bool areMore);
    void exportAll();

    QString m_database;
    qint64 m_load = 0;
    QString m_kind;
    qint64 m_reject = 0;
    bool m_movesOn = false; ///< To the next reject that is open.
    Overview m_overview;
    QList<qint64> m_listed;
    Task m_reading;
    Task m_listing;
    Task m_export{tr("Rejects are being exported.")};

    QLabel *m_subtitle;
    QComboBox *m_loads;
    QPushButton *m_exportAll;
    QTableWidget *m_groups;
    QTableWidget *m_rejects;
    QPushButton *m_more;
    CorrectionPanel *m_correction;
    QWidget *m_body = nullptr;
    EmptyState *m_empty;
};

} // namespace sluice::ui
