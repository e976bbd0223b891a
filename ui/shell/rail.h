#pragma once

#include "shell/workbench.h"

#include <QFrame>

namespace sluice::ui {

/// The buttons down the side of the window, one for each page.
class Rail : public QFrame {
    Q_OBJECT

public:
    Rail();

    /// With their shortcuts, for the menu.
    QList<QAction *> pageActions() const { return m_actions; }
    void setCurrent(PageId page);

signals:
    void chosen(sluice::ui::PageId page);

protected:
    void changeEvent(QEvent *event) override;

private:
    void colourIcons();

    QList<QAction *> m_actions;
};

} // namespace sluice::ui
