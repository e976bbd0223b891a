#pragma once

#include "grid/grid_header.h"
#include "grid/row_model.h"

#include <QFrame>

class QLabel;
class QScrollBar;

namespace sluice::ui {

/// Shows any number of rows in the same memory. Its scroll bar covers them all, and moves the model's window along.
class RowGrid : public QFrame {
    Q_OBJECT

public:
    RowGrid(const char *name, const QString &accessibleName, bool hasFilters);

    /// `summaries` has the second line of each heading, or nothing.
    void setColumns(const std::vector<ColumnInfo> &columns, const QStringList &summaries, const RowQuery &query = {});
    /// Of those columns.
    void setRows(RowSource source, qint64 total);
    void grow(qint64 total);
    /// Shown while there are no rows.
    void setPlaceholder(const QString &text);

    GridHeader &header() const { return *m_header; }
    const RowModel &model() const { return m_model; }
    /// Among all rows, from 0; negative where there is none.
    qint64 currentPlace() const { return m_current.place; }
    int currentColumn() const { return m_current.column; }
    /// Nothing until it has been read.
    const QVariantList *currentRow() const;
    void goTo(qint64 place, int column);

    /// Adds to the context menu.
    QAction *addCommand(const QString &text, const QKeySequence &keys, const std::function<void()> &command);

signals:
    /// Also once the current row has been read.
    void currentChanged();
    void activated();
    void failed(const sluice::Failure &failure);

private:
    class View;
    enum class Width { Unset, Fitted, Chosen };

    struct Cell {
        qint64 place = -1;
        int column = 0;
        bool operator==(const Cell &) const = default;
    };

    void connectView();
    void select(Cell anchor, Cell corner);
    void scrollTo(qint64 top);
    void moveWindow(qint64 base);
    void updateScrollBar();
    void showArrivedRows();
    void fitColumns();
    void copy(bool withHeadings);

    RowModel m_model;
    GridHeader *m_header;
    View *m_view;
    QScrollBar *m_scrollBar;
    QLabel *m_placeholder;
    Cell m_current;
    Cell m_anchor; ///< With m_corner, the selection.
    Cell m_corner;
    bool m_awaitsCurrentRow = false;
    std::vector<Width> m_widths;
    bool m_isFitting = false;
    bool m_isMoving = false;
    Task m_copying;
};

} // namespace sluice::ui
