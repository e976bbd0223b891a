#pragma once

#include "browse/selection.h"
#include "widgets/task.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace sluice::ui {

/// Rows that are read by their place, on any thread.
struct RowSource {
    std::vector<ColumnInfo> columns;
    /// Texts may be cut after `longestText` characters, if that is not 0.
    std::function<Rows(qint64 first, qint64 count, int longestText, Progress &)> read;

    static RowSource of(std::vector<ColumnInfo> columns, const Rows &rows);
};

/// A window on any number of rows, of which it holds a few hundred. A table view keeps some bytes for every row that it
/// knows of, so it must never know of all.
class RowModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int windowRows = 20'000;
    static constexpr int longestText = 300;

    RowModel();

    void setSource(RowSource source, qint64 total);
    const RowSource &source() const { return m_source; }
    /// For a source that is still finding rows.
    void grow(qint64 total);
    qint64 total() const { return m_total; }
    /// The place among all rows of the window's first.
    qint64 base() const { return m_base; }
    void setBase(qint64 base) { m_base = base; }
    /// Nothing until it has been read, which this asks for.
    const QVariantList *rowAt(qint64 place) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void rowsArrived();
    void failed(const sluice::Failure &failure);

private:
    void fetch();
    void keep(qint64 first, const Rows &rows);

    RowSource m_source;
    qint64 m_total = 0;
    qint64 m_base = 0;
    std::map<qint64, QVariantList> m_rows;
    mutable std::optional<std::pair<qint64, qint64>> m_wanted; ///< The first and the last place.
    mutable QTimer m_fetchSoon;
    bool m_hasFailed = false;
    Task m_task;
};

} // namespace sluice::ui
