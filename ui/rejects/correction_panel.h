#pragma once

#include "shell/workbench.h"
#include "widgets/parts.h"
#include "widgets/task.h"

namespace sluice::ui {

class CodeView;

/// One reject: why, where, and its raw text with the fault marked, to correct and load on the spot.
class CorrectionPanel : public QWidget {
    Q_OBJECT

public:
    explicit CorrectionPanel(Workbench &bench);

    void showReject(const LoadRecord &load, qint64 id);

signals:
    void corrected(qint64 reject);

private:
    using Key = std::pair<QString, qint64>; ///< The hash of a source, and a reject of it.

    Key key() const { return {m_load.hash, m_reject.id}; }
    void showText();
    void loadCorrection();

    Workbench &m_bench;
    LoadRecord m_load;
    RejectRecord m_reject;
    std::map<Key, QString> m_drafts; ///< So that a look at another costs no typing.
    Task m_reading;
    Task m_loading{tr("A correction is being loaded.")};

    QLabel *m_reason;
    QLabel *m_place;
    CodeView *m_text;
    Banner *m_banner;
    QLabel *m_hint;
    QPushButton *m_undo;
    QPushButton *m_retry;
};

} // namespace sluice::ui
