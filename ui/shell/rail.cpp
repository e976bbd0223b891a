#include "shell/rail.h"

#include "widgets/parts.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QEvent>
#include <QToolButton>

namespace sluice::ui {

Rail::Rail()
{
    setObjectName("rail");
    const QList<std::array<QString, 3>> pages{
        {"start", tr("Start"), tr("Open a file")},
        {"load", tr("Load"), tr("Progress, charts and checks")},
        {"tables", tr("Tables"), tr("Browse rows beside their raw text")},
        {"sql", tr("SQL"), tr("Query the database")},
        {"recipe", tr("Recipe"), tr("Clean, merge, join and publish")},
        {"rejects", tr("Rejects"), tr("Look at broken records, and correct them")},
        {"history", tr("History"), tr("Reopen, compare and remove loads")},
        {"server", tr("Server"), tr("Take uploads, or watch a folder")},
        {"transfer", tr("Transfer"), tr("Move a table to a database, a file or an endpoint")},
        {"demo", tr("Demo"), tr("Sluice beside a whole-document parse")}};
    auto *group = new QActionGroup(this);
    QList<Part> buttons;
    for (const auto &[name, title, purpose] : pages) {
        const auto number = static_cast<int>(m_actions.size());
        QAction *action = m_actions.emplace_back(group->addAction(title));
        action->setData(name);
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + (number + 1) % 10));
        action->setToolTip(tr("%1 (%2)").arg(purpose, action->shortcut().toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, [this, number] { emit chosen(static_cast<PageId>(number)); });
        auto *button = new QToolButton;
        button->setObjectName("show:" + name);
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({24, 24});
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        buttons << button;
    }
    setLayout(column(buttons << freeSpace, 2));
    layout()->setContentsMargins(6, 10, 7, 10);
    colourIcons();
}

void Rail::setCurrent(PageId page)
{
    m_actions.at(static_cast<int>(page == PageId::Preview ? PageId::Start : page))->setChecked(true);
}

void Rail::colourIcons()
{
    for (QAction *action : std::as_const(m_actions))
        action->setIcon(themedIcon(action->data().toString()));
}

void Rail::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        colourIcons();
    QFrame::changeEvent(event);
}

} // namespace sluice::ui
