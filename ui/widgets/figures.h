#pragma once

#include <QFrame>

class QLabel;

namespace sluice::ui {

/// A card of large figures side by side, each under its caption.
class Figures : public QFrame {
public:
    struct Figure {
        QString caption;
        QString value; ///< Empty: the figure is not shown.
        QString detail{};
    };

    /// One object name for each figure.
    explicit Figures(const QList<const char *> &names);

    void setFigures(const QList<Figure> &figures);

private:
    QList<std::pair<QLabel *, QLabel *>> m_labels;
};

} // namespace sluice::ui
