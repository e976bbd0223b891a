// How a session makes tables ready to be joined.

#include "refine/recipe_session.h"
#include "source/content_hash.h"
#include "store/bronze.h"

namespace sluice {
namespace {

QString indexing(const QString &table, const QString &indexed)
{
    ContentHash hash;
    hash.add((table + ' ' + indexed).toStdString());
    return QStringLiteral("CREATE INDEX IF NOT EXISTS sluice_index_%1 ON %2 (%3)")
        .arg(hash.hex().left(16), Database::quoted(table), indexed);
}

} // namespace

void RecipeSession::createIndex(const QString &table, const QStringList &columns)
{
    database.run(indexing(table, Database::quoted(columns).join(", ")));
}

/// SQLite has no hash join, and makes no index of its own for an expression.
bool RecipeSession::indexExpression(const QString &table, const QString &expression)
{
    try {
        database.run(indexing(table, expression));
        return true;
    } catch (const Failure &) { // It is about another table of the query.
        return false;
    }
}

/// A view types each value anew whenever it is read, so no index can serve it.
void RecipeSession::copyToTemporary(const SilverTable &table)
{
    QSet<QString> wanted;
    bool wantsAll = mode != Mode::Run;
    for (const SqlText *sql : recipe.allSql()) {
        wanted += sql->names;
        wantsAll |= sql->takesAllColumns && sql->tables.contains(table.name);
    }
    for (const GoldStep &step : recipe.gold)
        wantsAll |= step.from == table.name;
    QStringList columns = table.ownColumns;
    for (const SilverColumn &column : table.columns) {
        if (!column.overflow && (wantsAll || wanted.contains(column.name)))
            columns << typedValue(database, column) + " AS " + Database::quoted(column.name);
    }
    database.run(QStringLiteral("CREATE TEMP TABLE %1 AS SELECT %2 FROM %3 b %4")
                     .arg(Database::quoted(table.name), columns.join(", "), bronzeOf(table),
                          mode == Mode::Check ? QString() : "WHERE " + QString(isOfFinishedLoad)));
}

QStringList RecipeSession::prepareFor(const QStringList &tables, const SqlText &sql, bool joins)
{
    QStringList indexes;
    for (const QString &name : QSet<QString>(tables.begin(), tables.end())) {
        const bool isBronze = name.startsWith(Bronze::tableName({}));
        const SilverTable *silver =
            refined.contains(name) ? nullptr : findLoaded(isBronze ? name.mid(Bronze::tableName({}).size()) : name);
        if (silver && !m_temporary.contains(name)
            && (isBronze ? mode == Mode::Check : silver->name == name && (joins || !isLasting(name)))) {
            if (isBronze)
                database.run(createTable(name) + " AS SELECT * FROM " + bronzeOf(*silver) + " b");
            else
                copyToTemporary(*silver);
            m_temporary << name;
        }
        if (isBronze || !joins || !(m_temporary.contains(name) || (refined.contains(name) && mode == Mode::Run)))
            continue;
        for (const TypedColumn &column : describe(name).columns) {
            if (!sql.joinColumns.contains(column.name)
                || (column.name == "_id" && !silver && !refined.value(name).isGold))
                continue;
            createIndex(name, {column.name});
            indexes << name + '.' + column.name;
        }
        for (const QString &expression : database.postgres() ? QStringList() : sql.joinExpressions) {
            if (indexExpression(name, expression))
                indexes << name + '.' + expression;
        }
        if (database.postgres())
            database.run("ANALYZE " + Database::quoted(name));
    }
    indexes.sort();
    return indexes;
}

} // namespace sluice
