#pragma once

#include "job/load_job.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace sluice::ui {

class Banner;
class TablesView;

/// Shows the tables that the sources will give, and lets the user say where they go.
class PreviewPage : public QWidget {
    Q_OBJECT

public:
    PreviewPage();

    void preview(const LoadOptions &options);
    /// With the user's changes.
    LoadOptions options() const;

signals:
    void loadWanted(const sluice::LoadOptions &options);

private:
    QWidget *makeOptionsPanel();
    QLayout *makeFooter();
    void refresh();
    void refreshIfEdited();
    void showReport(const Report &report);
    void tellOf(const Report &report);

    LoadOptions m_options;
    std::unique_ptr<LoadJob> m_job;
    QTimer m_poll;
    QLabel *m_title;
    QLabel *m_subtitle;
    Banner *m_banner;
    TablesView *m_tables;
    QLineEdit *m_database;
    QLineEdit *m_records;
    QLineEdit *m_skips;
    QLineEdit *m_schema;
    QCheckBox *m_again;
    QPushButton *m_showOptions;
    QPushButton *m_load;
};

/// "books.zip", or "books.zip and 2 more".
QString nameOfSources(const QStringList &sources);

} // namespace sluice::ui
