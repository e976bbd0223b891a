#pragma once

#include "shell/page.h"
#include "widgets/task.h"

class QTreeWidget;

namespace sluice::ui {

/// The drop target, with the recent files beside it.
class StartPage : public Page {
    Q_OBJECT

public:
    explicit StartPage(Workbench &bench);

    void setDragActive(bool active);
    void chooseFiles();
    void chooseFolder();

private:
    void layOutDropZone();
    void showRecentFiles();
    void makeSample();

    QFrame *m_dropZone;
    QTreeWidget *m_recent;
    QWidget *m_recentCard = nullptr;
    Task m_sample;
};

} // namespace sluice::ui
