#pragma once

#include "browse/selection.h"

#include <QHeaderView>
#include <QTimer>

class QLineEdit;

namespace sluice::ui {

/// Headings with a line on each column's type, and, where rows can be chosen, a sort mark and a filter box.
class GridHeader : public QHeaderView {
    Q_OBJECT

public:
    struct Heading {
        QString name;
        QString summary;
        bool isNumber = false;
    };

    explicit GridHeader(bool hasFilters);

    void setHeadings(std::vector<Heading> headings, const RowQuery &query);
    const RowQuery &query() const { return m_query; }
    int widthOf(int column) const;

    void setFilter(int column, const QString &text);
    void focusFilter(int column);
    /// Ascending, descending, and then as loaded.
    void cycleSort(int column);
    /// Call it when the columns have scrolled.
    void placeFilters();

    QSize sizeHint() const override;

signals:
    void queryChanged();
    void columnWanted(int column);
    void rowsWanted();

protected:
    void paintSection(QPainter *painter, const QRect &rect, int column) const override;
    void updateGeometries() override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLineEdit *filterBox(int column);
    void applyFilters();
    int filterHeight() const;

    bool m_hasFilters;
    std::vector<Heading> m_headings;
    RowQuery m_query;
    QMap<int, QLineEdit *> m_boxes; ///< Only of columns that have been in view: there may be thousands.
    QTimer m_typingPause;
};

} // namespace sluice::ui
