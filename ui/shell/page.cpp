#include "shell/page.h"

#include <QShowEvent>

namespace sluice::ui {

Page::Page(Workbench &bench, const char *name)
    : m_bench(bench)
    , m_banner(new Banner("message"))
{
    setObjectName(name);
    connect(&bench, &Workbench::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void Page::takeFocus()
{
    m_usualFocus->setFocus();
}

void Page::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        refresh();
}

EmptyState *Page::makeEmptyState(const QString &title, const QString &advice)
{
    QPushButton *start = makeButton(tr("&Load a file"), "toStart", "primary");
    connect(start, &QPushButton::clicked, this, [this] { emit m_bench.pageWanted(PageId::Start); });
    return new EmptyState("empty", title, advice, start);
}

} // namespace sluice::ui
