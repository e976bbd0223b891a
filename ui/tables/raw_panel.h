#pragma once

#include "raw/raw_row.h"
#include "shell/workbench.h"
#include "widgets/parts.h"
#include "widgets/task.h"

namespace sluice::ui {

class CodeView;

/// The XML that the chosen row came from, with the chosen cell's source marked.
class RawPanel : public QWidget {
    Q_OBJECT

public:
    explicit RawPanel(Workbench &bench);

    /// It reads only while it is in view. No id: no row is chosen.
    void setCell(const QString &table, qint64 id, const QString &column);
    /// Reads the row anew when it is next chosen.
    void forget() { m_read = {}; }

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Row {
        QString table;
        qint64 id = 0;
        bool operator==(const Row &) const = default;
    };

    void read();
    void markCell();
    void tell(const QString &title, const QString &advice, const QString &button = {});
    void tellOf(const Failure &failure);
    void mend();

    Workbench &m_bench;
    std::shared_ptr<RawReader> m_reader;
    Task m_task;
    Row m_wanted;
    Row m_read;
    QString m_column;
    std::optional<RawRow> m_raw;
    std::shared_ptr<LoadRecord> m_load; ///< Of the row, once the task has ended.
    bool m_sourceIsMissing = false;
    bool m_wantsFolder = false;

    QLabel *m_place;
    CodeView *m_text;
    Banner *m_verdict;
    QPushButton *m_mend;
    EmptyState *m_empty;
};

} // namespace sluice::ui
