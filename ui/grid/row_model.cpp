#include "grid/row_model.h"

#include "base/units.h"
#include "widgets/parts.h"
#include "widgets/theme.h"

namespace sluice::ui {
namespace {

constexpr qint64 pageRows = 48;
constexpr size_t pagesKept = 12;
constexpr qsizetype pagesFetched = 4;
constexpr int longestInCell = 160;

} // namespace

RowSource RowSource::of(std::vector<ColumnInfo> columns, const Rows &rows)
{
    return {std::move(columns), [rows](qint64 first, qint64 count, int, Progress &) { return rows.mid(first, count); }};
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
    m_pages.clear();
    m_wanted.clear();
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
    const auto page = m_pages.find(place / pageRows);
    if (page != m_pages.end() && place % pageRows < page->second.size())
        return &page->second[place % pageRows];
    if (place >= 0 && place < m_total && !m_hasFailed) {
        m_wanted.removeAll(place / pageRows);
        m_wanted << place / pageRows;
        m_fetchSoon.start(0);
    }
    return nullptr;
}

void RowModel::fetch()
{
    if (m_task.isRunning() || m_wanted.isEmpty())
        return;
    m_task.start(
        [read = m_source.read, wanted = m_wanted.last(std::min(m_wanted.size(), pagesFetched))](Progress &progress) {
            std::map<qint64, Rows> pages;
            for (const qint64 page : wanted)
                pages[page] = read(page * pageRows, pageRows, longestText, progress);
            return pages;
        },
        [this](const std::map<qint64, Rows> &pages) { keep(pages); },
        [this](const Failure &failure) {
            m_hasFailed = true;
            emit failed(failure);
        });
    m_wanted.clear();
}

void RowModel::keep(const std::map<qint64, Rows> &pages)
{
    for (const auto &[page, rows] : pages)
        m_pages[page] = rows;
    for (const qint64 near = pages.begin()->first; m_pages.size() > pagesKept;) {
        const auto last = std::prev(m_pages.end());
        m_pages.erase(near - m_pages.begin()->first > last->first - near ? m_pages.begin() : last);
    }
    m_wanted.clear(); // The next paint asks again for what is still in view.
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
