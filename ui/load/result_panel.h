#pragma once

#include "job/report.h"

#include <QTabWidget>

class QLabel;
class QPlainTextEdit;
class QTableWidget;

namespace sluice::ui {

class TablesView;

/// What a finished job gave: its tables, its rejects and failed entries, its notes, and the report as JSON.
class ResultPanel : public QTabWidget {
    Q_OBJECT

public:
    ResultPanel();

    void setReport(const Report &report);

private:
    void setProblems(const Report &report);
    void setJson(const Report &report);

    TablesView *m_tables;
    QTableWidget *m_problems;
    QPlainTextEdit *m_raw;
    QPlainTextEdit *m_notes;
    QLabel *m_verdict;
    QPlainTextEdit *m_json;
    QStringList m_rawTexts;
};

} // namespace sluice::ui
