#include "refine/cleaning.h"

#include "shape/naming.h"

#include <QRegularExpression>

namespace sluice {

Cleaning::Cleaning(RecipeSession &session, const SilverTable &table, const TableRules &rules)
    : m_session(session)
    , m_values(session)
    , m_table(table)
    , m_rules(rules)
{
    findFields();
    readBronze();
    for (const ColumnRules &column : rules.columns) {
        if (!column.compute.isEmpty())
            session.at(column.line, [&] { compute(column); });
    }
    for (const Field &field : m_fields) {
        if (field.rules)
            session.at(field.rules->line, [&] { addChecks(field, *field.rules); });
    }
    for (const auto &[name, condition] : rules.checks) {
        tryOut(condition, true);
        addCheck(name, "NOT " + session.embedded(condition));
    }
    session.at(rules.keyLine, [&] { findKey(); });
    finish();
}

Cleaning::Field *Cleaning::fieldFor(const QString &name)
{
    for (const bool isExact : {true, false}) {
        for (Field &field : m_fields) {
            if (isExact ? field.formerName == name.toLower() : looseName(field.formerName) == looseName(name))
                return &field;
        }
    }
    return nullptr;
}

void Cleaning::findFields()
{
    std::vector<TypedColumn> there;
    for (const SilverColumn &column : m_table.columns) {
        if (column.overflow)
            continue;
        there.push_back({column.name, column.profile.type(), column.profile.scale(), column.path});
        m_fields.push_back({.column = there.back(), .formerName = column.name, .source = &column});
    }
    for (const ColumnRules &rules : m_rules.columns) {
        Field *field = fieldFor(rules.column);
        if (!field && !rules.compute.isEmpty())
            continue;
        if (!field && rules.defaultValue) {
            const QString name = snakeCase(rules.column.toStdString());
            m_notes
                << Tr::tr("No record of %1 has the field %2, so every row has its default.").arg(m_table.name, name);
            field = &m_fields.emplace_back(Field{.column = {name}, .formerName = name});
        }
        if (!field)
            return m_session.at(rules.line, [&] { requireColumn(m_table.name, there, rules.column); });
        if (rules.compute.isEmpty()) {
            field->rules = &rules;
            field->column.name = rules.rename.isEmpty() ? field->column.name : rules.rename;
        }
    }
    QSet<QString> names;
    for (const Field &field : m_fields) {
        if (names.contains(field.column.name))
            throw Failure(Tr::tr("Two columns of %1 would be named %2.").arg(m_table.name, field.column.name),
                          {.file = m_session.recipe.path, .line = m_rules.line});
        names << field.column.name;
    }
}

void Cleaning::readBronze()
{
    Database &database = m_session.database;
    QStringList selected = m_table.ownColumns;
    std::vector<Field *> withRules;
    for (Field &field : m_fields) {
        // What is masked under the name of another table stays NULL here.
        const Masking masking =
            field.source && field.source->isMasked
                    && !m_session.recipe.maskedColumns().contains(maskName(m_table.name, field.source->name))
                ? Masking::On
                : Masking::Off;
        const QString text = field.source && masking == Masking::Off ? "b." + Database::quoted(field.source->name)
                                                                     : "CAST(NULL AS text)";
        QString value = text;
        if (field.rules && field.rules->format) {
            const ValueFormat &format = *field.rules->format;
            // What every value fits needs no second look. Times get one, so that they are all UTC and spelt alike.
            const bool fits = !format.isGiven && !field.rules->scale && format.type != ColumnType::Timestamp
                              && format.type == field.column.type;
            field.needsConverting = !fits && format.type != ColumnType::Text;
            if (fits && field.source)
                value = "CAST(" + typedValue(database, *field.source, masking) + " AS " + m_values.declared(format.type)
                        + ')';
            else if (field.needsConverting && field.source && !format.isGiven
                     && field.source->profile.spelling() != Spelling::Plain)
                value = m_values.asText(typedValue(database, *field.source, masking), field.column.type);
            field.column.type = format.type;
            field.column.scale = fits ? field.column.scale : 0;
        } else if (field.source) {
            value = typedValue(database, *field.source, masking);
        }
        if (field.column.type == ColumnType::Text && (m_rules.trims || (field.rules && field.rules->trims)))
            value = database.trimmed(value);
        selected << (field.needsConverting ? m_values.filled(value) : value) + " AS " + field.sql();
        if (field.rules)
            withRules.push_back(&field);
    }
    m_read = selected.join(", ");
    convert(withRules);
}

QString Cleaning::lastLayer() const
{
    return QStringLiteral("sluice_layer_%1 AS %2")
        .arg(QString::number(m_layers.size()), Database::quoted(m_table.name));
}

void Cleaning::addLayer(const Changes &changes)
{
    if (changes.isEmpty())
        return;
    QStringList names = m_table.ownColumns + m_hidden;
    for (const Field &field : m_fields)
        names << field.column.name;
    for (const QString &added : changes.keys()) {
        if (!names.contains(added))
            m_hidden << added;
    }
    names += m_hidden;
    names.removeDuplicates();
    QStringList selected;
    for (const QString &name : std::as_const(names))
        selected << changes.value(name, Database::quoted(name)) + " AS " + Database::quoted(name);
    m_layers << "SELECT " + selected.join(", ") + " FROM " + lastLayer();
}

void Cleaning::convert(const std::vector<Field *> &fields)
{
    Changes conversions;
    Changes defaults;
    Changes formerNames;
    for (Field *field : fields) {
        const ColumnRules &rules = *field->rules;
        QString isAbsent = field->sql() + " ISNULL";
        if (field->needsConverting && rules.format) {
            const QString absent =
                "_absent" + QString::number(m_layers.size()) + '_' + QString::number(conversions.size());
            conversions[absent] = std::exchange(isAbsent, absent);
            conversions[field->column.name] =
                m_values.converted(field->sql(), *rules.format, rules.scale, !rules.compute.isEmpty());
            field->column.scale = rules.scale.value_or(0);
            field->hasScale = rules.scale || field->column.type != ColumnType::Decimal;
            if (rules.invalid == ColumnRules::Invalid::Reject)
                addCheck(field->column.name + ".type", "NOT " + absent + " AND " + field->sql() + " ISNULL");
        }
        if (rules.defaultValue) {
            field->hasScale &= field->column.type != ColumnType::Decimal;
            defaults[field->column.name] =
                "CASE WHEN " + (rules.invalid == ColumnRules::Invalid::Default ? field->sql() + " ISNULL" : isAbsent)
                + " THEN " + m_values.constant(*rules.defaultValue, field->type()) + " ELSE " + field->sql() + " END";
        }
        if (std::none_of(m_fields.begin(), m_fields.end(),
                         [&](const Field &one) { return one.column.name == field->formerName; }))
            formerNames[field->formerName] = field->sql();
    }
    addLayer(conversions);
    // Or the database would convert a value once for each rule that looks at it.
    if (!conversions.isEmpty() && fields.front()->rules->compute.isEmpty())
        m_layers.last() += m_session.database.either(" LIMIT -1 OFFSET 0", " OFFSET 0");
    addLayer(defaults);
    addLayer(formerNames);
}

void Cleaning::compute(const ColumnRules &rules)
{
    tryOut(rules.compute, false);
    Field *field = fieldFor(rules.column);
    const QString written = snakeCase(rules.column.toStdString());
    if (!rules.rename.isEmpty())
        throw Failure(Tr::tr("A computed column needs no rename. Give it the name that you want."));
    if (!field
        && std::any_of(m_fields.begin(), m_fields.end(), [&](const Field &one) { return one.column.name == written; }))
        throw Failure(Tr::tr("Two columns of %1 would be named %2.").arg(m_table.name, written));
    field = field ? field : &m_fields.emplace_back(Field{.column = {written}, .formerName = written});
    const ColumnType type = rules.format ? rules.format->type : ColumnType::Text;
    *field = {{field->column.name, type}, rules.format || rules.trims, true, field->formerName, &rules, nullptr,
              type != ColumnType::Text};
    const QString text = m_values.asText(m_session.embedded(rules.compute), std::nullopt);
    addLayer({{field->column.name, field->needsConverting ? m_values.filled(text)
                                   : rules.trims          ? m_session.database.trimmed(text)
                                   : rules.format         ? text
                                                          : m_session.embedded(rules.compute)}});
    convert({field});
}

void Cleaning::addChecks(const Field &field, const ColumnRules &rules)
{
    const QString &name = field.column.name;
    const QString value = field.sql();
    const QString text = m_values.asText(value, field.type());
    const QString isFilled = field.isTyped && field.column.type != ColumnType::Text
                                 ? value + " NOTNULL"
                                 : m_values.filled(text) + " NOTNULL";
    if (rules.isRequired)
        addCheck(name + ".required", "NOT (" + isFilled + ')');
    const QString culprit = field.source && !rules.format ? field.source->profile.keptTextBy() : QString();
    if ((rules.least || rules.greatest) && field.type() == ColumnType::Text && !culprit.isEmpty())
        throw Failure(
            Tr::tr("%1 is text, because of the value \"%2\", so it has no range. Give it a type.").arg(name, culprit));
    for (const auto &[bound, rule, sign] :
         {std::tuple(&rules.least, ".min", " < "), {&rules.greatest, ".max", " > "}}) {
        if (const std::optional<Given> &given = *bound)
            addCheck(name + rule, isFilled + " AND " + m_values.comparable(value, field.type()) + sign
                                      + m_values.comparable(m_values.constant(*given, field.type()), field.type()));
    }
    QStringList allowed;
    for (const Given &given : rules.allowed)
        allowed << m_values.comparable(m_values.constant(given, field.type()), field.type());
    if (!allowed.isEmpty())
        addCheck(name + ".allowed", isFilled + " AND " + m_values.comparable(value, field.type()) + " NOT IN ("
                                        + allowed.join(", ") + ')');
    if (rules.pattern) {
        const QString flag = rules.pattern->text.startsWith("(?i)") ? "(?i)" : "";
        const QString pattern = flag + "^(?:" + rules.pattern->text.mid(flag.size()) + ")$";
        m_session.at(rules.pattern->line, [&] { m_session.run("SELECT " + m_values.matches("''", pattern)); });
        addCheck(name + ".pattern", isFilled + " AND NOT "
                                        + m_values.matches(field.type() == ColumnType::Decimal
                                                               ? m_values.withDecimals(value, field.column.scale)
                                                               : text,
                                                           pattern));
    }
    if (!rules.referencedTable.isEmpty()) {
        const Reference &reference = m_references.emplace_back(
            Reference{name + ".references", "sluice_known_" + QString::number(m_references.size()), &rules});
        m_referenceChecks << ("WHEN " + isFilled + " AND NOT EXISTS (SELECT 1 FROM " + reference.knownValues
                              + " k WHERE k._known = "
                              + (rules.mask == ColumnRules::Mask::Hash ? finalValue(field) : text) + ") THEN "
                              + Database::literal(reference.rule));
    }
}

const Cleaning::Field &Cleaning::keptField(const QString &name) const
{
    std::vector<TypedColumn> columns;
    columns.reserve(2 * m_fields.size());
    for (const Field &field : m_fields)
        columns.push_back(field.column);
    for (const Field &field : m_fields)
        columns.push_back({field.formerName});
    const Field &field =
        m_fields[static_cast<size_t>(&requireColumn(m_table.name, columns, name) - columns.data()) % m_fields.size()];
    if (!field.isKept()
        || (field.rules && field.rules->mask != ColumnRules::Mask::None
            && field.rules->mask != ColumnRules::Mask::Hash))
        throw Failure(Tr::tr("Later loads are merged by %1, so it has to stay in Silver. It can be masked with a hash.")
                          .arg(name));
    return field;
}

void Cleaning::findKey()
{
    for (const QString &name : m_rules.key) {
        const Field &field = keptField(name);
        m_key << field.column.name;
        m_comparableKey << (field.type() == ColumnType::Timestamp
                                    && !(field.rules && field.rules->mask == ColumnRules::Mask::Hash)
                                ? m_values.comparable(field.sql(), field.type())
                                : field.sql());
        addCheck(field.column.name + ".key",
                 (field.type() == ColumnType::Text ? m_values.filled(field.sql()) : field.sql()) + " ISNULL");
    }
    const QString direction = m_rules.firstWins ? "" : " DESC";
    m_precedence = "_load" + direction + ", _id" + direction;
    if (m_rules.version.isEmpty())
        return;
    const Field &version = keptField(m_rules.version);
    const QString culprit =
        version.source && !(version.rules && version.rules->format) ? version.source->profile.keptTextBy() : QString();
    if (version.rules && version.rules->mask != ColumnRules::Mask::None)
        throw Failure(Tr::tr("A version cannot be masked."));
    if (!culprit.isEmpty())
        throw Failure(Tr::tr("%1 is text, because of the value \"%2\", so 9 would come after 10. Give it a type.")
                          .arg(version.column.name, culprit));
    m_precedence.prepend(m_values.comparable(version.sql(), version.type()) + direction + " NULLS LAST, ");
}

QString Cleaning::finalValue(const Field &field) const
{
    if (!field.rules || field.rules->mask == ColumnRules::Mask::None)
        return field.sql();
    return m_values.masked(m_session.database.trimmed(m_values.asText(field.sql(), field.type())), *field.rules);
}

void Cleaning::finish()
{
    QStringList selected = m_table.ownColumns;
    for (const Field &field : m_fields) {
        if (!field.isKept())
            continue;
        const bool isMasked = field.rules && field.rules->mask != ColumnRules::Mask::None;
        selected << finalValue(field) + " AS " + field.sql();
        m_kept.push_back(isMasked ? TypedColumn{.name = field.column.name, .path = field.column.path} : field.column);
        if (!isMasked && (!field.isTyped || !field.hasScale))
            m_open << field.column.name;
        if (!isMasked && !field.isTyped)
            m_untyped << field.column.name;
    }
    selected << (canFail() ? "CASE " + (m_checks + m_referenceChecks).join(' ') + " END" : "CAST(NULL AS text)")
                    + " AS _failed";
    m_cleaned = "SELECT " + selected.join(", ") + " FROM " + lastLayer();
}

QString Cleaning::layers(const QString &from) const
{
    QString sql = "WITH sluice_layer_0 AS (SELECT " + m_read + " FROM " + from + " b)";
    for (qsizetype layer = 0; layer < m_layers.size(); ++layer)
        sql += ", sluice_layer_" + QString::number(layer + 1) + " AS (" + m_layers[layer] + ')';
    return sql;
}

QString Cleaning::over(const QString &from) const
{
    return layers(from) + ", cleaned AS (" + m_cleaned + ") ";
}

void Cleaning::tryOut(const SqlText &sql, bool isCondition)
{
    m_session.at(sql.line, [&] {
        m_session.prepareFor(sql.tables, sql, true);
        // In a WHERE, an aggregate is refused too.
        m_session.run(layers(m_session.bronzeOf(m_table)) + " SELECT 1 FROM " + lastLayer() + " WHERE "
                      + m_session.embedded(sql) + (isCondition ? "" : " ISNULL") + " LIMIT 0");
    });
}

} // namespace sluice
