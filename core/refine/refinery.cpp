#include "refine/refinery.h"

#include "refine/column_types.h"
#include "refine/silver_builder.h"
#include "shape/naming.h"
#include "store/bronze.h"
#include "store/relation.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sluice {
namespace {

QString describeRules(const TableRules *rules)
{
    if (!rules)
        return Tr::tr("A table whose rows go wherever their parents go.");
    return rules->key.isEmpty()
               ? Tr::tr("A table. New loads are cleaned, checked and added.")
               : Tr::tr("A table. New loads are cleaned, checked and merged by %1.").arg(rules->key.join(", "));
}

} // namespace

Refinery::Refinery(RecipeSession &session, Listener listener)
    : m_session(session)
    , m_listener(std::move(listener))
{
    plan();
}

/// Bronze keeps what is masked, and so do the catalog's rejects and profiles. That goes for the masks of any recipe.
void Refinery::requireMasksHold() const
{
    const Recipe &recipe = m_session.recipe;
    QStringList revealing;
    for (const SilverTable &table : m_session.loaded) {
        if (std::any_of(table.columns.begin(), table.columns.end(), std::mem_fn(&SilverColumn::isMasked)))
            revealing += {Bronze::tableName(table.name), "sluice_rejects", "sluice_load_states", "sluice_entries",
                          "sluice_runs"};
    }
    const auto check = [&](const QStringList &tables, qint64 line) {
        for (const QString &table : tables) {
            if (revealing.contains(table))
                throw Failure(Tr::tr("A recipe cannot read %1, which keeps the original of what is masked.").arg(table),
                              {.file = recipe.path, .line = line});
        }
    };
    for (const SqlText *sql : recipe.allSql())
        check(sql->tables, sql->line);
    for (const GoldStep &step : recipe.gold)
        check({step.from}, step.line);
    for (const RecipeOutput &output : recipe.outputs)
        check(output.rows.tablesRead(), output.rows.line);
}

void Refinery::plan()
{
    const Recipe &recipe = m_session.recipe;
    QStringList names;
    for (const SilverTable &table : m_session.loaded)
        names << table.name;
    for (const TableRules &rules : recipe.silver)
        m_session.at(rules.line, [&] { m_session.requireLoaded(rules.table); });
    requireMasksHold();
    const auto needsOf = [&](const QString &name) {
        return SilverBuilder::needsOf(m_session, m_session.requireLoaded(name));
    };
    QSet<QString> withRules;
    for (const QString &name : inOrderOfNeed(
             names, needsOf, [&](const QString &one) { return recipe.rulesOf(one) ? recipe.rulesOf(one)->line : 0; })) {
        const SilverTable &table = m_session.requireLoaded(name);
        StepReport &step = m_steps.emplace_back(StepReport{StepReport::Kind::Silver, name, needsOf(name)});
        step.hasRules = recipe.rulesOf(name)
                        || std::any_of(table.links.begin(), table.links.end(),
                                       [&](const QString &above) { return withRules.contains(above); });
        step.how = step.hasRules ? describeRules(recipe.rulesOf(name))
                                 : Tr::tr("A typed view of Bronze, since it has no rules.");
        step.bronzeRows = table.rows;
        step.holdsRecords = table.role == SilverTable::Role::Record;
        if (step.hasRules)
            withRules << name;
    }
    for (const GoldStep &gold : recipe.gold) {
        if (names.contains(gold.name))
            throw Failure(Tr::tr("%1 is a table of Silver. Give this step another name.").arg(gold.name),
                          {.file = recipe.path, .line = gold.line});
        QStringList reads = gold.tablesRead();
        reads.removeDuplicates();
        m_steps.push_back({StepReport::Kind::Gold, gold.name, reads,
                           gold.from.isEmpty() ? Tr::tr("SQL, in the database.")
                                               : Tr::tr("Exact aggregates, in one pass in the database.")});
    }
}

QString Refinery::queryOf(const GoldStep &gold, RefinedTable &table)
{
    if (gold.from.isEmpty())
        return "SELECT * FROM " + m_session.embedded(gold.sql) + " step";
    const ValueSql values(m_session);
    const RefinedTable from = m_session.describe(gold.from);
    m_session.prepareFor({from.name}, {}, false);
    QStringList groups;
    QStringList order;
    QStringList selected;
    for (const QString &name : gold.by) {
        const TypedColumn &column = table.columns.emplace_back(requireColumn(from.name, from.columns, name));
        selected << Database::quoted(column.name);
        groups << (column.type == ColumnType::Text ? selected.last() : values.comparable(selected.last(), column.type));
        order << values.comparable(selected.last(), column.type) + " NULLS FIRST";
    }
    for (const Aggregate &aggregate : gold.aggregates) {
        m_session.at(aggregate.line, [&] {
            const TypedColumn column =
                aggregate.column.isEmpty() ? TypedColumn() : requireColumn(from.name, from.columns, aggregate.column);
            table.columns.push_back(resultOf(aggregate, column));
            selected << values.aggregate(aggregate, column) + " AS " + Database::quoted(aggregate.name);
        });
    }
    return "SELECT " + selected.join(", ") + " FROM " + Database::quoted(from.name)
           + (gold.where.isEmpty() ? QString() : " WHERE " + m_session.embedded(gold.where))
           + (groups.isEmpty() ? QString() : " GROUP BY " + groups.join(", ") + " ORDER BY " + order.join(", "));
}

void Refinery::buildGold(const GoldStep &gold, StepReport &step)
{
    const QStringList tables = gold.tablesRead();
    const QStringList indexes =
        m_session.prepareFor(tables, gold.from.isEmpty() ? gold.sql : gold.where, tables.size() > 1);
    if (!indexes.isEmpty())
        step.how += ' ' + Tr::tr("Indexed: %1.").arg(indexes.join(", "));
    RefinedTable table{gold.name, true, m_session.recipe.path, {}, m_session.refined.value(gold.name).revision + 1};
    const QString query = queryOf(gold, table);
    m_session.replace(gold.name, [&] {
        m_session.run(m_session.createTable(gold.name) + " AS " + query
                      + (m_session.mode == RecipeSession::Mode::Check ? " LIMIT 0" : ""));
    });

    QStringList names;
    static const QRegularExpression numbered(R"(:\d+$)");
    for (const TableColumn &column : Relation::find(m_session.database, gold.name).value_or(Relation()).columns) {
        if (column.name.contains(numbered)) // By SQLite, where PostgreSQL refuses.
            throw Failure(
                Tr::tr("Two columns of %1 would be named %2.").arg(gold.name, column.name.section(':', 0, 0)));
        names << column.name;
    }
    if (gold.from.isEmpty()) {
        std::vector<TypedColumn> hints;
        for (const QString &name : std::as_const(names))
            table.columns.push_back({name});
        for (const QString &read : tables) {
            const RefinedTable input = m_session.refined.contains(read) || m_session.findLoaded(read)
                                           ? m_session.describe(read)
                                           : RefinedTable();
            hints.insert(hints.end(), input.columns.begin(), input.columns.end());
        }
        findTypes(m_session.database, table, names, hints);
    }
    m_session.keepAllDigits(table);
    step.rows = table.rows =
        m_session.database.value("SELECT count(*) FROM " + Database::quoted(gold.name)).toLongLong();
    m_session.refined[table.name] = table;
    if (m_session.mode == RecipeSession::Mode::Run)
        table.save(m_session.database);
}

void Refinery::run(StepReport &step, bool rebuilds, qint64 mostRows)
{
    QElapsedTimer clock;
    clock.start();
    step.state = StepReport::State::Running;
    m_listener(step);
    const Recipe &recipe = m_session.recipe;
    if (step.kind == StepReport::Kind::Gold) {
        const GoldStep &gold = *std::find_if(recipe.gold.begin(), recipe.gold.end(),
                                             [&](const GoldStep &one) { return one.name == step.name; });
        m_session.at(gold.line, [&] { buildGold(gold, step); });
    } else if (step.hasRules) {
        m_session.at(recipe.rulesOf(step.name) ? recipe.rulesOf(step.name)->line : 0, [&] {
            const SilverBuilder::Settings settings{rebuilds, mostRows, m_rebuilt};
            SilverBuilder builder(m_session, m_session.requireLoaded(step.name), settings);
            builder.build(step);
            m_notes += builder.notes();
        });
        if (step.isRebuilt)
            m_rebuilt << step.name;
    } else {
        step.rows = m_session.describe(step.name).rows;
    }
    step.state = StepReport::State::Done;
    step.seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    m_listener(step);
}

void Refinery::dropWhatIsNoLongerMade()
{
    for (const RefinedTable &table : QMap<QString, RefinedTable>(m_session.refined)) {
        const bool isMade = std::any_of(m_steps.begin(), m_steps.end(), [&](const StepReport &step) {
            return step.name == table.name && (step.hasRules || step.kind == StepReport::Kind::Gold);
        });
        // A folder may be moved, with its recipe and its database in it.
        const bool hasMoved = !QFileInfo::exists(table.recipe)
                              && QFileInfo(table.recipe).fileName() == QFileInfo(m_session.recipe.path).fileName()
                              && !m_session.database.postgres();
        const bool isOurs = table.recipe == m_session.recipe.path || hasMoved;
        if (isMade && !isOurs)
            m_notes << Tr::tr("%1 was made by %2, and is now made by this recipe.").arg(table.name, table.recipe);
        if (isMade || !isOurs)
            continue;
        m_session.replace(table.name, [&] {
            RefinedTable::forget(m_session.database, table.name);
            std::vector<SilverTable> tables = m_session.loaded;
            std::erase_if(tables, std::mem_fn(&SilverTable::isOnlyHeadings));
            if (!table.isGold)
                publishSilver(m_session.database, tables);
        });
        m_session.refined.remove(table.name);
        m_notes << (table.isGold ? Tr::tr("The recipe no longer makes %1, so it was dropped.")
                                 : Tr::tr("%1 has no rules any more, so it is a view again."))
                       .arg(table.name);
    }
}

/// SQL that was written for a number would go on without a word on its text, and give something else.
void Refinery::requireSameTypes()
{
    const Recipe &recipe = m_session.recipe;
    Database &database = m_session.database;
    const QJsonObject before =
        QJsonDocument::fromJson(
            database.value("SELECT types FROM sluice_recipes WHERE path = ?", {recipe.path}).toByteArray())
            .object();
    QJsonObject types;
    for (const SilverTable &table : m_session.loaded) {
        const TableRules *rules = recipe.rulesOf(table.name);
        const std::vector<ColumnRules> none;
        const std::vector<ColumnRules> &ofColumns = rules ? rules->columns : none;
        for (const SilverColumn &column : table.columns) {
            const auto own = std::find_if(ofColumns.begin(), ofColumns.end(), [&](const ColumnRules &one) {
                return looseName(one.column) == looseName(column.name);
            });
            const ColumnRules rule = own == ofColumns.end() ? ColumnRules() : *own;
            const std::vector<const SqlText *> all = recipe.allSql();
            const auto user = std::find_if(all.begin(), all.end(), [&](const SqlText *sql) {
                return sql->names.contains(column.name) || sql->names.contains(rule.rename);
            });
            const QString name = table.name + '.' + column.name;
            const bool wasSpelt = before[name][1].toBool() && rule.format && rule.format->type != ColumnType::Text
                                  && !rule.format->isGiven;
            if (column.profile.type() != ColumnType::Text)
                types[name] = QJsonArray{typeName(column.profile.type()), column.profile.spelling() != Spelling::Plain};
            else if (before.contains(name) && !column.profile.keptTextBy().isEmpty()
                     && (wasSpelt || (!rule.format && user != all.end())))
                throw Failure(Tr::tr("The column %1 changed from %2 to text, because of the value \"%3\". Give it a "
                                     "type and a format under silver, or remove that load.")
                                  .arg(name, before[name][0].toString(), column.profile.keptTextBy()),
                              {.file = recipe.path, .line = wasSpelt ? rule.line : (*user)->line});
        }
    }
    database.run("DELETE FROM sluice_recipes WHERE path = ?", {recipe.path});
    database.insert("sluice_recipes",
                    {{recipe.path, QString::fromUtf8(QJsonDocument(types).toJson(QJsonDocument::Compact))}});
}

void Refinery::runAll(bool rebuilds)
{
    if (m_session.mode == RecipeSession::Mode::Run) {
        requireSameTypes();
        dropWhatIsNoLongerMade();
    }
    for (StepReport &step : m_steps)
        run(step, rebuilds, -1);
}

StepReport Refinery::runUpTo(const QString &name, qint64 mostRows)
{
    QSet<QString> needed{name};
    for (auto step = m_steps.rbegin(); step != m_steps.rend(); ++step) {
        if (needed.contains(step->name))
            needed += QSet<QString>(step->reads.begin(), step->reads.end());
    }
    for (StepReport &step : m_steps) {
        if (needed.contains(step.name))
            run(step, true, step.name == name ? mostRows : -1);
        if (step.name == name)
            return step;
    }
    return {.name = m_session.requireLoaded(name).name};
}

} // namespace sluice
