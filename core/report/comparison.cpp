#include "report/comparison.h"

#include "base/units.h"
#include "browse/column_profile.h"

#include <cmath>

namespace sluice {
namespace {

using Kind = Difference::Kind;

constexpr double leastShift = 0.001; // In the share of empties.

struct Side {
    LoadRecord load;
    std::vector<SilverTable> tables;
};

Side sideOf(Reader &reader, qint64 id)
{
    Side side{reader.catalog.load(id), describeSilver(reader.shape(), reader.catalog.profiles(id))};
    if (side.load.status != LoadStatus::Done)
        throw Failure(Tr::tr("Load %1 is not finished, so it cannot be compared.").arg(id));
    return side;
}

template <typename Named>
const Named *named(const std::vector<Named> &all, const QString &name)
{
    const auto found = std::find_if(all.begin(), all.end(), [&](const Named &one) { return one.name == name; });
    return found == all.end() ? nullptr : &*found;
}

Difference ofCounts(const QString &subject, qint64 before, qint64 after)
{
    return {before == after ? Kind::Same : Kind::Count, subject, formatCount(before), formatCount(after),
            before == after ? Tr::tr("same") : (after > before ? "+" : "") + formatCount(after - before)};
}

double emptyShare(const SilverTable &table, const SilverColumn &column)
{
    return ColumnFacts::of({.name = table.name, .rows = table.rows}, ColumnInfo::of(column)).emptyShare;
}

void compareColumns(const SilverTable &before, const SilverTable &after, std::vector<Difference> &lines)
{
    for (const SilverColumn &column : before.columns) {
        if (!named(after.columns, column.name))
            lines.push_back({Kind::Missing,
                             before.name + '.' + column.name,
                             typeName(column.profile.type()),
                             {},
                             Tr::tr("missing column")});
    }
    for (const SilverColumn &column : after.columns) {
        const QString subject = after.name + '.' + column.name;
        const QString type = typeName(column.profile.type());
        const SilverColumn *old = named(before.columns, column.name);
        if (!old) {
            lines.push_back({Kind::Added, subject, {}, type, Tr::tr("new column")});
            continue;
        }
        if (old->profile.type() != column.profile.type()) {
            const QString cause = column.profile.keptTextBy();
            lines.push_back(
                {Kind::Type, subject, typeName(old->profile.type()), type,
                 cause.isEmpty() ? Tr::tr("other type") : Tr::tr("other type, because of \"%1\"").arg(cause)});
        }
        const double was = emptyShare(before, *old);
        const double is = emptyShare(after, column);
        if (std::abs(is - was) >= leastShift || (is == 0) != (was == 0)) {
            lines.push_back({Kind::Empties, subject, Tr::tr("%1 empty").arg(formatShare(was)),
                             Tr::tr("%1 empty").arg(formatShare(is)),
                             is > was ? Tr::tr("more empties") : Tr::tr("fewer empties")});
        }
    }
}

} // namespace

std::vector<Difference> compareLoads(Reader &reader, qint64 beforeId, qint64 afterId)
{
    const Side before = sideOf(reader, beforeId);
    const Side after = sideOf(reader, afterId);
    std::vector<Difference> lines{ofCounts(Tr::tr("Records found"), before.load.loaded + before.load.rejected,
                                           after.load.loaded + after.load.rejected),
                                  ofCounts(Tr::tr("Loaded"), before.load.loaded, after.load.loaded),
                                  ofCounts(Tr::tr("Rejected"), before.load.rejected, after.load.rejected)};
    const auto subject = [](const SilverTable &table) { return Tr::tr("Rows in %1").arg(table.name); };
    std::vector<Difference> ofColumns;
    for (const SilverTable &table : after.tables) {
        if (const SilverTable *old = named(before.tables, table.name)) {
            lines.push_back(ofCounts(subject(table), old->rows, table.rows));
            compareColumns(*old, table, ofColumns);
        } else {
            lines.push_back({Kind::Added, subject(table), {}, formatCount(table.rows), Tr::tr("new table")});
        }
    }
    for (const SilverTable &table : before.tables) {
        if (!named(after.tables, table.name))
            lines.push_back({Kind::Missing, subject(table), formatCount(table.rows), {}, Tr::tr("missing table")});
    }
    lines.insert(lines.end(), ofColumns.begin(), ofColumns.end());
    return lines;
}

} // namespace sluice
