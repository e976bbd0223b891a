#pragma once

#include "shell/page.h"

class QCheckBox;
class QLineEdit;

namespace sluice::ui {

class RowGrid;
class StructureTree;
class TableTree;
class TextOptionsRow;

/// Shows what is in the sources and the tables that they will give, and lets the user say what goes where.
class PreviewPage : public Page {
    Q_OBJECT

public:
    explicit PreviewPage(Workbench &bench);

    void preview(const LoadOptions &options);

signals:
    void closed();

protected:
    void refresh() override;

private:
    QWidget *makeOptionsPanel();
    QWidget *makeBody();
    QLayout *makeFooter();
    /// With the user's changes.
    LoadOptions options() const;
    void look();
    void lookIfEdited();
    void stop();
    void showReport(const Report &report);
    void showTable(const QString &name);
    void tellOf(const Report &report);
    void nameLoadButton();

    LoadOptions m_options;
    QString m_usualDatabase;
    std::unique_ptr<LoadJob> m_job;
    QTimer m_poll;
    std::vector<TableReport> m_reports;
    QString m_shownTable;
    bool m_resumes = false;

    QLabel *m_title;
    QLabel *m_subtitle;
    QWidget *m_body = nullptr;
    EmptyState *m_nothing;
    QTabWidget *m_contents;
    StructureTree *m_structure;
    QTableWidget *m_entries;
    TableTree *m_tables;
    RowGrid *m_rows;
    QLineEdit *m_database;
    QLineEdit *m_records;
    QLineEdit *m_skips;
    QLineEdit *m_schema;
    QLineEdit *m_into;
    QLineEdit *m_map;
    TextOptionsRow *m_text;
    QCheckBox *m_again;
    QPushButton *m_reset;
    QPushButton *m_showOptions;
    QPushButton *m_convert;
    QPushButton *m_load;
};

} // namespace sluice::ui
