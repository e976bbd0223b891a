#include "refine/nest_plan.h"

#include "refine/value_sql.h"

namespace sluice {
namespace {

size_t placeOf(NestPlan &plan, const TypedColumn &column)
{
    const auto found = std::find_if(plan.columns.begin(), plan.columns.end(),
                                    [&](const TypedColumn &one) { return one.name == column.name; });
    if (found != plan.columns.end())
        return static_cast<size_t>(found - plan.columns.begin());
    plan.columns.push_back(column);
    return plan.columns.size() - 1;
}

NestPlan::Key keyOf(NestPlan &plan, const RefinedTable &table, const QStringList &names)
{
    NestPlan::Key key;
    for (const QString &name : names)
        key.push_back(placeOf(plan, requireColumn(table.name, table.columns, name)));
    return key;
}

void requireDistinctNames(const NestPlan &plan, const Nest &nest)
{
    QStringList names;
    for (const Label &label : plan.labels)
        names << toQString(label.name);
    for (const Nest &list : nest.lists)
        names << list.name;
    for (const Aggregate &total : nest.totals)
        names << total.name;
    for (const QString &name : std::as_const(names)) {
        if (names.count(name) > 1)
            throw Failure(Tr::tr("Two columns of %1 would be named %2.").arg(plan.table, name));
    }
}

NestPlan planNest(RecipeSession &session, const Nest &nest, const std::vector<const Aggregate *> &totalsAbove);

void addList(RecipeSession &session, NestPlan &plan, const RefinedTable &table, const Nest &nest, const Nest &list)
{
    std::vector<const Aggregate *> totals;
    for (const Aggregate &total : nest.totals) {
        if (total.list.compare(list.name, Qt::CaseInsensitive) == 0)
            totals.push_back(&total);
    }
    NestPlan &child = plan.lists.emplace_back(planNest(session, list, totals));
    const RefinedTable below = session.describe(list.from);
    const SilverTable *loaded = session.findLoaded(below.name);
    const QString madeLink = loaded ? loaded->links.key(table.name) : QString();
    if (list.ownKey.isEmpty() && madeLink.isEmpty())
        throw Failure(
            Tr::tr("Say which column %1 has in common with %2, as in by: customer_id.").arg(below.name, table.name));
    child.link = keyOf(child, below, list.ownKey.isEmpty() ? QStringList{madeLink} : list.ownKey);
    const NestPlan::Key key = keyOf(plan, table, list.ownKey.isEmpty() ? QStringList{"_id"} : list.parentKey);

    auto pass =
        std::find_if(plan.passes.begin(), plan.passes.end(), [&](const NestPlan::Pass &one) { return one.key == key; });
    pass = pass == plan.passes.end() ? plan.passes.insert(pass, {key}) : pass;
    pass->lists.push_back(plan.lists.size() - 1);
    for (const Aggregate *total : totals) {
        session.at(total->line, [&] {
            const auto column =
                total->column.isEmpty() ? std::nullopt : std::optional(keyOf(child, below, {total->column})[0]);
            pass->totals.push_back({total->function,
                                    {total->name.toStdString()},
                                    plan.lists.size() - 1,
                                    column,
                                    resultOf(*total, column ? child.columns[*column] : TypedColumn())});
        });
    }
}

NestPlan planNest(RecipeSession &session, const Nest &nest, const std::vector<const Aggregate *> &totalsAbove)
{
    NestPlan plan;
    session.at(nest.line, [&] {
        const RefinedTable table = session.describe(nest.from);
        const SilverTable *loaded = table.isGold ? nullptr : session.findLoaded(table.name);
        plan = {table.name,
                table.rows,
                loaded && !loaded->isOnlyHeadings(),
                loaded && loaded->isOnlyHeadings(),
                {nest.name.toStdString()},
                {table.name.toStdString()}};
        keyOf(plan, table, nest.columns);
        for (const TypedColumn &column : nest.columns.isEmpty() ? table.columns : std::vector<TypedColumn>()) {
            if (!isOwnColumn(column.name))
                plan.columns.push_back(column);
        }
        if (plan.columns.empty() && nest.lists.empty())
            throw Failure(Tr::tr("%1 has no columns to write.").arg(table.name));
        for (const TypedColumn &column : plan.columns)
            plan.labels.push_back({column.name.toStdString()});
        for (const Aggregate *total : totalsAbove) {
            if (!total->column.isEmpty())
                session.at(total->line, [&] { keyOf(plan, table, {total->column}); });
        }
        plan.columnsCarried = plan.columns.size();
        requireDistinctNames(plan, nest);
        for (const Nest &list : nest.lists)
            session.at(list.line, [&] { addList(session, plan, table, nest, list); });
    });
    return plan;
}

} // namespace

NestPlan NestPlan::of(RecipeSession &session, const Nest &nest)
{
    return planNest(session, nest, {});
}

} // namespace sluice
