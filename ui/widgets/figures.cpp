#include "widgets/figures.h"

#include "widgets/parts.h"

namespace sluice::ui {

Figures::Figures(const QList<const char *> &names)
{
    setProperty("role", "card");
    QList<Part> parts;
    for (const char *name : names) {
        const auto &[caption, value] = m_labels.emplace_back(new ElidedLabel("quiet"), new ElidedLabel("figure", name));
        parts << stretched(widgetOf(column({caption, value}, 0)));
    }
    setLayout(row(parts));
    layout()->setContentsMargins(14, 8, 14, 8);
}

void Figures::setFigures(const QList<Figure> &figures)
{
    for (int index = 0; index < figures.size(); ++index) {
        QWidget *box = m_labels.at(index).first->parentWidget();
        box->setHidden(figures[index].value.isEmpty());
        box->setToolTip(figures[index].detail.isEmpty() ? QString() : plainToolTip(figures[index].detail));
        m_labels.at(index).first->setText(figures[index].caption);
        m_labels.at(index).second->setText(figures[index].value);
        m_labels.at(index).second->setAccessibleDescription(figures[index].caption);
    }
}

} // namespace sluice::ui
