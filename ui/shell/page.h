#pragma once

#include "shell/workbench.h"
#include "widgets/parts.h"

namespace sluice::ui {

/// A page of the window. It reads the database when it comes into view, and when that changes while it is.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(Workbench &bench, const char *name);

    void takeFocus();

protected:
    virtual void refresh() { }
    void showEvent(QShowEvent *event) override;

    /// For a page that has nothing to show until something is loaded.
    EmptyState *makeEmptyState(const QString &title, const QString &advice);
    /// Not a focus proxy, which would make Tab skip all that comes before it.
    void setUsualFocus(QWidget *widget) { m_usualFocus = widget; }
    Workbench &bench() const { return m_bench; }
    Banner &banner() const { return *m_banner; }

private:
    Workbench &m_bench;
    Banner *m_banner;
    QWidget *m_usualFocus = this;
};

} // namespace sluice::ui
