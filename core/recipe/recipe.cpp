#include "recipe/recipe.h"

#include "shape/naming.h"

namespace sluice {
namespace {

void requireAt(qint64 line, bool holds, const QString &cause)
{
    if (!holds)
        throw Failure(cause, {.line = line});
}

void checkParameter(const Recipe &recipe, const QString &name, qint64 line)
{
    requireAt(line, name != Recipe::maskKey, Tr::tr("%1 is only for masking.").arg(name));
    requireAt(line, recipe.parameters.contains(name),
              Tr::tr("There is no parameter \"%1\". Declare it under parameters.").arg(name));
}

void checkRules(const Recipe &recipe, const TableRules &table)
{
    requireAt(table.line, recipe.rulesOf(table.table) == &table,
              Tr::tr("The key \"%1\" stands twice.").arg(table.table));
    QSet<QString> seen;
    for (const ColumnRules &column : table.columns) {
        requireAt(column.line, !seen.contains(looseName(column.column)),
                  Tr::tr("The key \"%1\" stands twice.").arg(column.column));
        seen << looseName(column.column);
        if (const TableRules *other =
                column.referencedTable.isEmpty() ? nullptr : recipe.rulesOf(column.referencedTable)) {
            const auto target = std::find_if(other->columns.begin(), other->columns.end(), [&](const ColumnRules &one) {
                return looseName(one.rename.isEmpty() ? one.column : one.rename) == looseName(column.referencedColumn);
            });
            const ColumnRules::Mask mask = target == other->columns.end() ? ColumnRules::Mask::None : target->mask;
            requireAt(column.line,
                      mask == ColumnRules::Mask::None || (mask == ColumnRules::Mask::Hash && column.mask == mask),
                      Tr::tr("%1 is masked, so a reference to it needs mask: hash on both columns.")
                          .arg(column.referencedColumn));
        }
        requireAt(column.line,
                  column.mask != ColumnRules::Mask::Hash || !recipe.parameters.value(Recipe::maskKey).value.isEmpty(),
                  Tr::tr("A hash needs a secret key. Put one in the environment variable SLUICE_SET_MASK_KEY."));
    }
}

void checkNest(const Nest &nest)
{
    for (const Aggregate &total : nest.totals)
        requireAt(
            total.line,
            std::any_of(nest.lists.begin(), nest.lists.end(),
                        [&](const Nest &list) { return list.name.compare(total.list, Qt::CaseInsensitive) == 0; }),
            Tr::tr("No list \"%1\" is nested here.").arg(total.list));
    for (const Nest &list : nest.lists)
        checkNest(list);
}

void checkOutput(const Recipe &recipe, const RecipeOutput &output)
{
    using Kind = TransferOptions::Destination;
    const qint64 line = output.rows.line;
    const Kind kind = output.destination();
    requireAt(line, (kind == Kind::Database) == output.replacesRows.has_value(),
              kind == Kind::Database ? Tr::tr("Say what becomes of the rows in that database: rows: replace, or rows: "
                                              "append. A file would end in .%1.")
                                           .arg(outputFormatNames.join(", ."))
                                     : Tr::tr("The key rows is for a database."));
    requireAt(line, output.rows.lists.empty() || (kind == Kind::File && output.asFile().canNest()),
              Tr::tr("Only JSON and XML files can nest."));
    checkNest(output.rows);
    for (const RecipeOutput &earlier : std::span(recipe.outputs.data(), &output))
        requireAt(line, kind != Kind::File || earlier.to != output.to, Tr::tr("Two outputs go to this file."));
}

} // namespace

std::vector<const SqlText *> TableRules::allSql() const
{
    std::vector<const SqlText *> all;
    all.reserve(columns.size() + checks.size());
    for (const ColumnRules &column : columns)
        all.push_back(&column.compute);
    for (const auto &check : checks)
        all.push_back(&check.second);
    return all;
}

QStringList Nest::tablesRead() const
{
    QStringList tables{from};
    for (const Nest &list : lists)
        tables += list.tablesRead();
    return tables;
}

const TableRules *Recipe::rulesOf(const QString &table) const
{
    const auto found = std::find_if(silver.begin(), silver.end(), [&](const TableRules &rules) {
        return looseName(rules.table) == looseName(table);
    });
    return found == silver.end() ? nullptr : &*found;
}

std::vector<const SqlText *> Recipe::allSql() const
{
    std::vector<const SqlText *> all;
    for (const TableRules &rules : silver) {
        const std::vector<const SqlText *> own = rules.allSql();
        all.insert(all.end(), own.begin(), own.end());
    }
    for (const GoldStep &step : gold)
        all.insert(all.end(), {&step.sql, &step.where});
    return all;
}

QStringList Recipe::maskedColumns() const
{
    QStringList masked;
    for (const TableRules &table : silver) {
        for (const ColumnRules &column : table.columns) {
            if (column.mask != ColumnRules::Mask::None)
                masked << maskName(table.table, column.column);
        }
    }
    return masked;
}

QStringList inOrderOfNeed(const QStringList &names, const std::function<QStringList(const QString &)> &needsOf,
                          const std::function<qint64(const QString &)> &lineOf)
{
    QStringList ordered;
    QStringList open;
    const std::function<void(const QString &)> visit = [&](const QString &name) {
        if (ordered.contains(name) || !names.contains(name))
            return;
        if (open.contains(name))
            throw Failure(Tr::tr("These need each other in a circle: %1.")
                              .arg((open.mid(open.indexOf(name)) << name).join(" → ")),
                          {.line = lineOf(name)});
        open << name;
        for (const QString &needed : needsOf(name))
            visit(needed);
        ordered << open.takeLast();
    };
    std::for_each(names.begin(), names.end(), visit);
    return ordered;
}

void checkConsistency(Recipe &recipe)
{
    for (const SqlText *sql : recipe.allSql()) {
        for (const QString &name : sql->parameters)
            checkParameter(recipe, name, sql->line);
    }
    for (const TableRules &table : recipe.silver)
        checkRules(recipe, table);
    for (const RecipeOutput &output : recipe.outputs)
        checkOutput(recipe, output);

    QStringList names;
    QHash<QString, GoldStep> steps;
    for (const GoldStep &step : recipe.gold) {
        requireAt(step.line,
                  !step.name.startsWith("sluice_") && !step.name.startsWith("bronze_")
                      && !step.name.startsWith("sqlite_"),
                  Tr::tr("Names that begin with sluice_ or bronze_ are those of Sluice's own tables."));
        names << step.name;
        steps[step.name] = step;
    }
    for (const TableRules &table : recipe.silver) {
        for (const SqlText *sql : table.allSql()) {
            for (const QString &read : sql->tables)
                requireAt(sql->line, !steps.contains(read),
                          Tr::tr("Silver cannot read %1, which is made from it.").arg(read));
        }
    }
    recipe.gold.clear();
    for (const QString &name : inOrderOfNeed(
             names, [&](const QString &one) { return steps[one].tablesRead(); },
             [&](const QString &one) { return steps[one].line; }))
        recipe.gold.push_back(steps[name]);
}

} // namespace sluice
