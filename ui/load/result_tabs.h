#pragma once

#include "job/check.h"
#include "job/report.h"

#include <QTabWidget>

class QTableWidget;

namespace sluice::ui {

class Banner;
class CodeView;
class RunCharts;
class TableTree;

/// The details of a load: its charts, and once it has ended, its checks, tables, entries, notes and JSON.
class ResultTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit ResultTabs(Banner *banner);

    void showLive(const Run &run);
    void showReport(const Report &report);
    /// They take a while to count.
    void showCounts(const std::vector<Check> &counts);

signals:
    void tableWanted(const QString &name);

private:
    RunCharts *m_charts;
    QWidget *m_chartTools = nullptr;
    QTableWidget *m_counts;
    QTableWidget *m_schema;
    TableTree *m_tables;
    QTableWidget *m_entries;
    CodeView *m_notes;
    CodeView *m_json;
    QByteArray m_jsonText; ///< Until its tab is opened.
    std::vector<Check> m_schemaChecks;
};

} // namespace sluice::ui
