#pragma once

#include <QWidget>

namespace sluice::ui {

/// A few amounts as bars: one to a line with its label and figure, or side by side as a histogram.
class Bars : public QWidget {
    Q_OBJECT

public:
    enum class Kind { List, Histogram };

    struct Bar {
        QString label;
        double amount = 0;
        QString figure;
    };

    Bars(Kind kind, const char *name, const QString &accessibleName);

    void setBars(std::vector<Bar> bars);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void paintList(QPainter &painter, double greatest) const;
    void paintHistogram(QPainter &painter, double greatest) const;
    double pitch() const;

    Kind m_kind;
    std::vector<Bar> m_bars;
};

} // namespace sluice::ui
