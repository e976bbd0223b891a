// From YAML to a Recipe.

#include "base/yaml_reader.h"
#include "recipe/recipe.h"

#include <QRegularExpression>

namespace sluice {
namespace {

using namespace yaml;
using YAML::Node;

constexpr int mostDecimalsKept = 12;

Setter sqlText(SqlText &into)
{
    return [&into](const Node &node) { into = SqlText::of(exactTextOf(node), lineOf(node)); };
}

Setter given(std::optional<Given> &into)
{
    return [&into](const Node &node) { into = {exactTextOf(node), lineOf(node)}; };
}

/// A list, or names with commas between them.
Setter columnNames(QStringList &into)
{
    return each([&into](const Node &node) {
        for (const QString &name : textOf(node).split(',', Qt::SkipEmptyParts))
            into << name.trimmed();
    });
}

Setter tableName(QString &into)
{
    return [&into](const Node &node) { into = textOf(node).toLower(); };
}

/// Such a name needs no quotes in SQL but where it is a keyword, and means the same in both databases.
QString newName(const QString &name, qint64 line)
{
    static const QRegularExpression plain(R"(\A[^\W\d_]\w*\z)", QRegularExpression::UseUnicodePropertiesOption);
    if (!name.contains(plain) || name.toUtf8().size() > 48)
        throw Failure(
            Tr::tr("\"%1\" cannot be a name. Use up to 48 letters, digits and underscores, with a letter first.")
                .arg(name),
            {.line = line});
    return name.toLower();
}

/// Gives a Failure that has no line that of `node`.
template <typename Work>
auto atLineOf(const Node &node, Work work)
{
    try {
        return work();
    } catch (const Failure &failure) {
        throw Failure(failure.cause(), {.line = failure.place().line > 0 ? failure.place().line : lineOf(node)});
    }
}

void readMask(ColumnRules &rules, const Node &node)
{
    static const QRegularExpression last(R"(^(?:keep[ _-])?last[ _-]?([1-9]\d?)$)");
    rules.charactersKept = last.match(textOf(node).toLower()).captured(1).toInt();
    rules.mask = rules.charactersKept > 0
                     ? ColumnRules::Mask::Last
                     : static_cast<ColumnRules::Mask>(1 + choiceOf(node, {"drop", "redact", "hash", "last 4"}));
}

ColumnRules columnRules(const QString &name, qint64 line, const Node &node)
{
    ColumnRules rules{name, line};
    std::optional<ColumnType> type;
    std::optional<Given> format;
    qint64 scale = -1;
    bool saysInvalid = false;
    section({{"rename", [&](const Node &value) { rules.rename = newName(textOf(value), lineOf(value)); }},
             {"drop", flag(rules.drops)},
             {"trim", flag(rules.trims)},
             {"compute", sqlText(rules.compute)},
             {"type", [&](const Node &value) { type = static_cast<ColumnType>(choiceOf(value, typeNames())); }},
             {"format", given(format)},
             {"scale", amount(scale, false, 0, mostDecimalsKept)},
             {"invalid",
              [&](const Node &value) {
                  saysInvalid = true;
                  rules.invalid = static_cast<ColumnRules::Invalid>(
                      value.IsNull() ? 1 : choiceOf(value, {"reject", "null", "default"}));
              }},
             {"default", given(rules.defaultValue)},
             {"required", flag(rules.isRequired)},
             {"min", given(rules.least)},
             {"max", given(rules.greatest)},
             {"allowed", each([&](const Node &value) {
                  rules.allowed.push_back({exactTextOf(value), lineOf(value)});
              })},
             {"pattern", given(rules.pattern)},
             {"references",
              [&](const Node &value) {
                  rules.referencedTable = textOf(value).section('.', 0, 0).toLower();
                  rules.referencedColumn = textOf(value).section('.', 1);
                  if (rules.referencedColumn.isEmpty())
                      fail(value, Tr::tr("A reference is written TABLE.COLUMN."));
              }},
             {"mask", [&](const Node &value) { readMask(rules, value); }}},
            {"invalid"})(node);
    const auto require = [&](bool holds, const QString &cause) {
        if (!holds)
            throw Failure(cause, {.line = line});
    };
    require(type || (!format && !saysInvalid), Tr::tr("format and invalid need a type."));
    require(scale < 0 || type == ColumnType::Decimal, Tr::tr("scale needs the type decimal."));
    require(rules.invalid != ColumnRules::Invalid::Default || rules.defaultValue,
            Tr::tr("invalid: default needs a default."));
    if (const QRegularExpression pattern(rules.pattern ? rules.pattern->text : QString()); !pattern.isValid())
        throw Failure(Tr::tr("The pattern is malformed: %1.").arg(pattern.errorString()),
                      {.line = rules.pattern ? rules.pattern->line : line});
    try {
        rules.format =
            type ? std::optional(ValueFormat::of(*type, format ? format->text.trimmed() : QString())) : std::nullopt;
    } catch (const Failure &failure) {
        throw Failure(failure.cause(), {.line = format ? format->line : line});
    }
    rules.scale = scale < 0 ? std::nullopt : std::optional(static_cast<int>(scale));
    return rules;
}

TableRules tableRules(const QString &name, qint64 line, const Node &node)
{
    TableRules rules{name.toLower(), line};
    bool saysKeep = false;
    section({{"trim", flag(rules.trims)},
             {"columns", named([&](const QString &column, qint64 at, const Node &value) {
                  rules.columns.push_back(columnRules(column, at, value));
              })},
             {"checks", named([&](const QString &check, qint64 /*at*/, const Node &value) {
                  sqlText(rules.checks.emplace_back(check, SqlText()).second)(value);
              })},
             {"key",
              [&](const Node &value) {
                  columnNames(rules.key)(value);
                  rules.keyLine = lineOf(value);
              }},
             {"keep",
              [&](const Node &value) {
                  saysKeep = true;
                  rules.firstWins = choiceOf(value, {"last", "first"}) == 1;
              }},
             {"version", text(rules.version)}},
            {"columns", "checks"})(node);
    if (rules.key.isEmpty() && (saysKeep || !rules.version.isEmpty()))
        throw Failure(Tr::tr("keep and version need a key."), {.line = line});
    return rules;
}

Setter aggregates(std::vector<Aggregate> &into, bool areOverLists)
{
    return named([&into, areOverLists](const QString &name, qint64 line, const Node &node) {
        static const QRegularExpression call(R"(^(\w+)\s*(?:\(\s*(?:\*|([^()]*?))\s*\))?$)");
        static const QStringList functions{"count", "total", "average", "minimum", "maximum",
                                           "count", "sum",   "avg",     "min",     "max"};
        const QRegularExpressionMatch match = call.match(textOf(node));
        const qsizetype function = functions.indexOf(match.captured(1).toLower());
        const QString argument = match.captured(2);
        const Aggregate aggregate{areOverLists ? name : newName(name, line), line,
                                  static_cast<Aggregate::Function>(std::max<qsizetype>(0, function) % 5),
                                  argument.section('.', areOverLists ? 1 : 0),
                                  areOverLists ? argument.section('.', 0, 0) : QString()};
        if (function < 0 || (aggregate.column.isEmpty() && aggregate.function != Aggregate::Count)
            || (areOverLists && argument.isEmpty()))
            fail(node, Tr::tr("One of count, total, average, minimum and maximum is expected here, as in %1.")
                           .arg(areOverLists ? "total(accounts.balance)" : "total(price)"));
        into.push_back(aggregate);
    });
}

GoldStep goldStep(const QString &name, qint64 line, const Node &node)
{
    GoldStep step{newName(name, line), line};
    if (node.IsScalar())
        sqlText(step.sql)(node);
    else
        section({{"from", tableName(step.from)},
                 {"where", sqlText(step.where)},
                 {"by", columnNames(step.by)},
                 {"totals", aggregates(step.aggregates, false)}})(node);
    if (step.sql.isEmpty() && (step.from.isEmpty() || step.aggregates.empty()))
        throw Failure(Tr::tr("A Gold step is a SELECT, or has the keys from and totals."), {.line = line});
    return step;
}

Keys nestKeys(Nest &nest)
{
    const auto takeList = [&nest](const QString &name, qint64 line, const Node &node) {
        Nest &list = nest.lists.emplace_back(Nest{name, line, name.toLower()});
        Keys keys = nestKeys(list);
        keys["by"] = [&list](const Node &by) {
            if (!by.IsMap()) {
                columnNames(list.ownKey)(by);
                list.parentKey = list.ownKey;
                return;
            }
            named([&list](const QString &ofParent, qint64 /*at*/, const Node &own) {
                list.parentKey << ofParent;
                list.ownKey << textOf(own);
            })(by);
        };
        section(keys)(node);
    };
    return {{"from", tableName(nest.from)},
            {"columns", columnNames(nest.columns)},
            {"nest", named(takeList)},
            {"totals", aggregates(nest.totals, true)}};
}

RecipeOutput recipeOutput(const Node &node, const QDir &folder)
{
    RecipeOutput output{{.line = lineOf(node)}};
    Keys keys = nestKeys(output.rows);
    keys.insert(
        {{"to", path(output.to, folder)},
         {"format",
          [&](const Node &value) { output.format = static_cast<OutputFormat>(choiceOf(value, outputFormatNames)); }},
         {"into", text(output.into)},
         {"rows", [&](const Node &value) {
              output.replacesRows = choiceOf(value, {"append", "replace"}) == 1;
          }}});
    section(keys)(node);
    if (output.to.isEmpty() || output.rows.from.isEmpty())
        fail(node, Tr::tr("An output needs the keys from and to."));
    return output;
}

RecipeSource recipeSource(const Node &node, const QDir &folder)
{
    RecipeSource source{{}, lineOf(node)};
    LoadOptions &options = source.options;
    const auto settle = [&](const Node &way) {
        options.settlements.push_back(
            Settlement::named(Settlement::names().at(choiceOf(way, Settlement::names()))).value_or(Settlement()));
    };
    if (node.IsScalar())
        path(source.file, folder)(node);
    else
        section({{"file", path(source.file, folder)},
                 {"replace", flag(options.replacesEarlier)},
                 {"record", texts(options.records)},
                 {"skip", texts(options.skips)},
                 {"xsd", path(options.schemaFile, folder)},
                 {"table", text(options.text.table)},
                 {"encoding", text(options.text.encoding)},
                 {"separator", [&](const Node &value) { options.text.separator = exactTextOf(value); }},
                 {"header-line", amount(options.text.headerLine, false, 1, 10'000)},
                 {"read-as", each(settle)}})(node);
    if (source.file.isEmpty())
        fail(node, Tr::tr("A source needs the key file."));
    atLineOf(node, [&] { options.text.settle(); });
    return source;
}

Parameter::Kind kindOfValue(const QString &value)
{
    Profile profile;
    profile.addValue(value.toStdString());
    const ColumnType type =
        profile.spelling() == Spelling::Plain && !profile.isPadded() ? profile.type() : ColumnType::Text;
    return type <= ColumnType::Boolean ? static_cast<Parameter::Kind>(type) : Parameter::Kind::Text;
}

/// A default says what kind of value it takes, so that 47,5 is never compared as a text.
Parameter parameter(const QString &name, qint64 line, const Node &node, const QMap<QString, QString> &set)
{
    const QString variable = "SLUICE_SET_" + name.toUpper();
    const bool isSet = set.contains(name) || qEnvironmentVariableIsSet(qPrintable(variable));
    if (node.IsNull() && !isSet)
        throw Failure(
            Tr::tr("The parameter %1 has no value. Give it one with --set %1=VALUE, or in %2.").arg(name, variable),
            {.line = line});
    const QString usual = node.IsNull() ? QString() : exactTextOf(node);
    const bool isOpen = node.IsNull() || usual.contains("${");
    const QString value = isSet    ? set.value(name, qEnvironmentVariable(qPrintable(variable)))
                          : isOpen ? textOf(node)
                                   : usual;
    const Parameter::Kind kind = kindOfValue(value);
    const Parameter::Kind wanted = node.Tag() == "!" ? Parameter::Kind::Text : isOpen ? kind : kindOfValue(usual);
    const auto isNumber = [](Parameter::Kind one) {
        return one == Parameter::Kind::Integer || one == Parameter::Kind::Decimal;
    };
    if (wanted != Parameter::Kind::Text && kind != wanted && !(isNumber(kind) && isNumber(wanted)))
        throw Failure(Tr::tr("The parameter %1 takes a value like its default, %2.").arg(name, usual), {.line = line});
    return {value, wanted == Parameter::Kind::Text ? wanted : kind};
}

} // namespace

Recipe Recipe::parse(const QString &text, const QString &path, const QMap<QString, QString> &set)
{
    Recipe recipe;
    recipe.path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const QDir folder = QFileInfo(recipe.path).dir();
    recipe.database = folder.filePath(defaultDatabase);
    const Setter parts =
        section({{"database", yaml::path(recipe.database, folder)},
                 {"parameters", named([&](const QString &name, qint64 line, const Node &node) {
                      recipe.parameters[newName(name, line)] = parameter(name.toLower(), line, node, set);
                  })},
                 {"sources", each([&](const Node &node) { recipe.sources.push_back(recipeSource(node, folder)); })},
                 {"silver", named([&](const QString &name, qint64 line, const Node &node) {
                      recipe.silver.push_back(tableRules(name, line, node));
                  })},
                 {"gold", named([&](const QString &name, qint64 line, const Node &node) {
                      recipe.gold.push_back(goldStep(name, line, node));
                  })},
                 {"outputs", each([&](const Node &node) { recipe.outputs.push_back(recipeOutput(node, folder)); })}},
                {"parameters", "sources", "silver", "gold", "outputs"});
    try {
        bool hasKeys = false;
        yaml::read(text, recipe.path, [&](const Node &document) {
            hasKeys |= document.size() > 0;
            parts(document);
        });
        if (!hasKeys) // Or a file that was cut short would take all rules and masks away.
            throw Failure(Tr::tr("The recipe is empty."));
        // It needs no declaration, since it is better kept out of the file.
        if (const QString key = set.value(maskKey, qEnvironmentVariable("SLUICE_SET_MASK_KEY")); !key.isEmpty())
            recipe.parameters[maskKey] = {key};
        for (const QString &name : set.keys()) {
            if (!recipe.parameters.contains(name))
                throw Failure(Tr::tr("The recipe has no parameter \"%1\".").arg(name));
        }
        checkConsistency(recipe);
    } catch (Failure &failure) {
        failure.placeIn(recipe.path);
        throw;
    }
    return recipe;
}

Recipe Recipe::read(const QString &path, const QMap<QString, QString> &set)
{
    return parse(readFile(path), path, set);
}

QString Recipe::textIn(const QString &path)
{
    return readFile(path);
}

QMap<QString, QString> Recipe::settingsFrom(const QStringList &typed)
{
    QMap<QString, QString> set;
    for (const QString &pair : typed) {
        if (!pair.contains('='))
            throw Failure(Tr::tr("A parameter is set as NAME=VALUE."));
        set[pair.section('=', 0, 0).trimmed().toLower()] = pair.section('=', 1);
    }
    return set;
}

} // namespace sluice
