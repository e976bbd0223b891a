#include "grid/row_model.h"

#include "base/units.h"
#include "widgets/parts.h"
#include "widgets/theme.h"

namespace sluice::ui {
namespace {

constexpr qint64 rowsInView = 100;
constexpr qint64 rowsAhead = 64;
constexpr size_t rowsKept = 500;
constexpr int longestInCell = 160;

} // namespace

RowSource RowSource::of(std::vector<ColumnInfo> columns, const Rows &rows)
{
    return {std::move(columns), [rows](qint64 first, qint64 count, int longestText, Progress &) {
                Rows some = rows.mid(first, count);
                for (QVariantList &row : some) {
                    for (QVariant &cell : row) {
                        if (longestText > 0 && cell.typeId() == QMetaType::QByteArray)
                            cell = cell.toByteArray().left(longestText);
                    }
                }
                return some;
            }};
}

RowModel::RowModel()
{
    m_fetchSoon.setSingleShot(true);
    connect(&m_fetchSoon, &QTimer::timeout, this, &RowModel::fetch);
}

void RowModel::setSource(RowSource source, qint64 total)
{
    beginResetModel();
    m_task.cancel();
    m_source = std::move(source);
    m_total = total;
    m_base = 0;
    m_rows.clear();
    m_wanted.reset();
    m_hasFailed = false;
    endResetModel();
}

void RowModel::grow(qint64 total)
{
    const int rows = static_cast<int>(std::min<qint64>(total, windowRows));
    const bool addsRows = rows > rowCount();
    if (addsRows)
        beginInsertRows({}, rowCount(), rows - 1);
    m_total = std::max(m_total, total);
    if (addsRows)
        endInsertRows();
}

const QVariantList *RowModel::rowAt(qint64 place) const
{
    if (const auto row = m_rows.find(place); row != m_rows.end())
        return &row->second;
    if (place >= 0 && place < m_total && !m_hasFailed) {
        const bool isNear = m_wanted && place > m_wanted->first - rowsInView && place < m_wanted->second + rowsInView;
        m_wanted = isNear ? std::pair(std::min(m_wanted->first, place), std::max(m_wanted->second, place))
                          : std::pair(place, place);
        m_fetchSoon.start(0);
    }
    return nullptr;
}

void RowModel::fetch()
{
    if (m_task.isRunning() || !m_wanted)
        return;
    // After a jump it reads only what is in view, since each sorted row may cost a seek. Scrolling reads ahead.
    const qint64 first = std::max<qint64>(0, m_wanted->first - (m_rows.contains(m_wanted->second + 1) ? rowsAhead : 0));
    const qint64 last = m_wanted->second + (m_rows.contains(m_wanted->first - 1) ? rowsAhead : 0);
    m_wanted.reset();
    m_task.start(
        [=, read = m_source.read](Progress &progress) { return read(first, last - first + 1, longestText, progress); },
        [this, first](const Rows &rows) { keep(first, rows); },
        [this](const Failure &failure) {
            m_hasFailed = true;
            emit failed(failure);
        });
}

void RowModel::keep(qint64 first, const Rows &rows)
{
    qint64 place = first;
    for (const QVariantList &row : rows)
        m_rows[place++] = row;
    while (m_rows.size() > rowsKept) {
        const auto last = std::prev(m_rows.end());
        m_rows.erase(first - m_rows.begin()->first > last->first - place ? m_rows.begin() : last);
    }
    m_wanted.reset(); // The next paint asks again for what is still in view.
    emit rowsArrived();
}

int RowModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(std::min<qint64>(m_total, windowRows));
}

int RowModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_source.columns.size());
}

QVariant RowModel::data(const QModelIndex &index, int role) const
{
    const ColumnInfo &column = m_source.columns.at(static_cast<size_t>(index.column()));
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((column.isNumber() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    if (role != Qt::DisplayRole && role != Qt::ForegroundRole && role != Qt::ToolTipRole)
        return {};
    const QVariantList *row = rowAt(m_base + index.row());
    if (!row || row->isEmpty())
        return {};
    const QVariant &value = row->at(index.column());
    if (role == Qt::ForegroundRole)
        return themeColour(!value.isValid()            ? "quiet"
                           : !column.linksTo.isEmpty() ? "accent"
                           : column.isOwn()            ? "quiet"
                                                       : "text");
    const QString text = column.display(value);
    if (role == Qt::ToolTipRole)
        return text.size() > 20 ? plainToolTip(text.left(longestText) + (text.size() >= longestText ? "…" : ""))
                                : QVariant();
    if (text.isNull())
        return QStringLiteral("NULL");
    const QString start = text.size() > longestInCell ? text.left(longestInCell) + "…" : text;
    return start.contains('\n') || start.contains('\t') ? start.simplified() : start;
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole ? formatCount(m_base + section + 1) : QVariant();
    const ColumnInfo &column = m_source.columns.at(static_cast<size_t>(section));
    if (role == Qt::ToolTipRole && !column.path.isEmpty()) {
        const QString cause = column.profile.keptTextBy();
        return plainToolTip(column.path + (cause.isEmpty() ? QString() : '\n' + tr("Text because of: %1").arg(cause)));
    }
    return role == Qt::DisplayRole ? column.name : QVariant();
}

} // namespace sluice::ui
