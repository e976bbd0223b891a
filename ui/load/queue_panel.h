#pragma once

#include "shell/load_queue.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace sluice::ui {

/// The sources of the queue and how each stands. It shows only while there are several.
class QueuePanel : public QFrame {
    Q_OBJECT

public:
    explicit QueuePanel(LoadQueue &queue);

    /// Sends no signal. A negative index marks none.
    void mark(int index);

signals:
    void chosen(int index);

private:
    void showItems();
    void showItem(int index);

    LoadQueue &m_queue;
    QLabel *m_title;
    QTreeWidget *m_list;
    QPushButton *m_cancelAll;
};

} // namespace sluice::ui
