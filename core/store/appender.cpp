#include "store/appender.h"

#include "base/text.h"
#include "store/bronze.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sluice {

void UsersTable::addMappings(const QStringList &typed)
{
    for (const QString &pair : typed.join(',').split(',', Qt::SkipEmptyParts)) {
        const QString column = pair.section('=', -1).trimmed();
        if (!pair.contains('=') || column.isEmpty() || fieldsByColumn.contains(column))
            throw Failure(Tr::tr("A mapping is written FIELD=COLUMN, once for each column."));
        fieldsByColumn[column] = pair.section('=', 0, -2).trimmed();
    }
}

QStringList UsersTable::mappings() const
{
    QStringList pairs;
    for (auto pair = fieldsByColumn.begin(); pair != fieldsByColumn.end(); ++pair)
        pairs << pair.value() + '=' + pair.key();
    return pairs;
}

void UsersTable::addTo(QJsonObject &stored) const
{
    if (name.isEmpty())
        return;
    stored["into"] = name;
    stored["map"] = QJsonArray::fromStringList(mappings());
}

UsersTable UsersTable::from(const QJsonObject &stored)
{
    UsersTable table{stored["into"].toString()};
    table.addMappings(stored["map"].toVariant().toStringList());
    return table;
}

Appender::Appender(Database &database, UsersTable table, qint64 load)
    : m_database(database)
    , m_table(std::move(table))
    , m_load(load)
{
    Relation::requireNotOurs(m_table.name);
    const std::optional<Relation> relation = Relation::find(database, m_table.name);
    if (!relation || relation->isView)
        throw Failure(Tr::tr("There is no table \"%1\" to append to. Create it first.").arg(m_table.name),
                      {.file = database.address()});
    m_relation = *relation;
    for (const auto &[name, field] : std::exchange(m_table.fieldsByColumn, {}).toStdMap()) {
        const TableColumn *column = m_relation.column(name);
        if (!column)
            throw Failure(Tr::tr("The table %1 has no column \"%2\".").arg(m_table.name, name),
                          {.file = database.address()});
        m_table.fieldsByColumn[column->name] = field;
    }
    if (!database.postgres())
        database.run("PRAGMA foreign_keys = ON");
}

QString Appender::valueFor(const TableColumn &column, const QString &field) const
{
    static const QRegularExpression holdsText("char|text|clob|^$");
    const QString value = "b." + Database::quoted(field);
    if (column.type.contains(holdsText) && !column.type.endsWith("[]"))
        return value;
    const QString filled = "nullif(" + m_database.trimmed(value) + ", '')";
    if (!m_database.postgres())
        return filled;
    // The server would guess whether 03/04/2025 is in March.
    const QString checked =
        column.type == "date" || column.type.startsWith("timestamp")
            ? QStringLiteral("CASE WHEN %1 ~ '^\\d{4}' THEN %1 ELSE %1 || ' (not ISO 8601)' END").arg(filled)
            : filled;
    return "CAST(" + checked + " AS " + column.type + ')';
}

void Appender::append(const Table &records, qint64 afterId)
{
    if (const qint64 before = std::exchange(m_element, records.element->id); before != 0 && before != m_element)
        throw BadInput(Tr::tr(
            "The source has several kinds of record, and one table can take only one. Choose it with --record."));
    const QStringList namedFields = m_table.fieldsByColumn.values();
    QStringList names;
    QStringList values;
    QSet<QString> mapped;
    for (const TableColumn &column : m_relation.columns) {
        const QString wanted = m_table.fieldsByColumn.value(column.name);
        const auto field = std::find_if(records.columns.begin(), records.columns.end(), [&](const Column &one) {
            const auto isIt = [&](const QString &name) { return looseName(name) == looseName(one.name); };
            return one.role == Column::Role::Value
                   && (wanted.isEmpty()
                           ? isIt(column.name) && std::none_of(namedFields.begin(), namedFields.end(), isIt)
                           : isIt(wanted));
        });
        if (field == records.columns.end() || column.isGenerated)
            continue;
        if (records.holdsFirstValue(*field) || field->overflow)
            throw BadInput(
                Tr::tr("The field %1 repeats, or is past the limit of columns, so one column cannot take it.")
                    .arg(field->name));
        names << Database::quoted(column.name);
        values << valueFor(column, field->name);
        mapped << field->name;
        m_filled << column.name;
    }
    if (const QSet<QString> gone = m_mapped - mapped; !gone.isEmpty())
        throw BadInput(Tr::tr("The field %1 repeats, or is past the limit of columns, so one column cannot take it.")
                           .arg(*gone.begin()));
    m_mapped = mapped;
    m_unmapped.clear();
    for (const Column &column : records.columns) {
        if (column.role == Column::Role::Value && !mapped.contains(column.name))
            m_unmapped << column.name;
    }
    if (names.isEmpty())
        throw BadInput(
            Tr::tr("No field has the name of a column of %1. Pair them with --map FIELD=COLUMN. The fields are %2.")
                .arg(m_table.name, m_unmapped.mid(0, 30).join(", ")));
    m_database.run(
        QStringLiteral("INSERT %1 INTO %2 (%3) SELECT %4 FROM %5 b WHERE b._load = ? AND b._id > ? ORDER BY b._id")
            .arg(m_database.either("OR ABORT", ""), m_relation.sql, names.join(", "), values.join(", "),
                 Database::quoted(Bronze::tableName(records.name))),
        {m_load, afterId});
}

QStringList Appender::finish() const
{
    for (auto pair = m_table.fieldsByColumn.begin(); pair != m_table.fieldsByColumn.end() && m_element != 0; ++pair) {
        if (!m_filled.contains(pair.key()))
            throw BadInput(Tr::tr("No record has a single field \"%1\". Those that are not mapped are: %2.")
                               .arg(pair.value(), m_unmapped.mid(0, 30).join(", ")));
    }
    QStringList notes{Tr::tr("The records were appended to %1.").arg(m_table.name)};
    if (!m_unmapped.isEmpty())
        notes << Tr::tr("It has no column for these, which are in Sluice's own table only: %1.")
                     .arg(m_unmapped.mid(0, 30).join(", "));
    return notes;
}

} // namespace sluice
