#include "store/appender.h"

#include "base/text.h"
#include "shape/naming.h"
#include "store/bronze.h"
#include "store/silver.h"

#include <QDate>
#include <QJsonArray>
#include <QRegularExpression>

#include <sqlite3.h>

namespace sluice {
namespace {

/// (text, declared type, column). SQLite would store anything anywhere, where PostgreSQL refuses the row.
void fitToColumn(sqlite3_context *context, int /*count*/, sqlite3_value **arguments)
{
    const auto textOf = [&](int index) {
        return std::string_view(reinterpret_cast<const char *>(sqlite3_value_text(arguments[index])));
    };
    if (sqlite3_value_type(arguments[0]) == SQLITE_NULL)
        return;
    const auto declares = [&](std::initializer_list<const char *> words) {
        return std::any_of(words.begin(), words.end(),
                           [&](const char *word) { return textOf(1).find(word) != std::string_view::npos; });
    };
    const std::string_view text = textOf(0);
    const auto truth =
        declares({"bool"})
            ? QStringList{"false", "true", "f", "t", "no", "yes", "0", "1"}.indexOf(toQString(text).toLower())
            : -1;
    if (truth >= 0)
        return sqlite3_result_int(context, static_cast<int>(truth % 2));
    const bool fits = declares({"date", "timestamp"})
                          ? QDate::fromString(toQString(text.substr(0, 10)), Qt::ISODate).isValid()
                      : declares({"int", "num", "dec", "real", "floa", "doub"}) ? survivesAsNumber(text)
                                                                                : !declares({"bool"});
    if (fits)
        return sqlite3_result_value(context, arguments[0]);
    sqlite3_result_error(context,
                         Tr::tr("the value for %1 is not one of the type %2, or has too many digits")
                             .arg(toQString(textOf(2)), toQString(textOf(1)))
                             .toUtf8()
                             .constData(),
                         -1);
    sqlite3_result_error_code(context, SQLITE_MISMATCH);
}

} // namespace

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

Appender::Appender(Database &database, UsersTable table, qint64 load, std::vector<Settlement> settlements)
    : m_database(database)
    , m_table(std::move(table))
    , m_load(load)
    , m_settlements(std::move(settlements))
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
    if (database.postgres())
        return;
    database.run("PRAGMA foreign_keys = ON");
    sqlite3_create_function(database.requireNative(), "sluice_fit", 3, SQLITE_UTF8, nullptr, fitToColumn, nullptr,
                            nullptr);
}

/// Rows are appended before the load has ended, so a spelling is known only from the values so far.
Profile Appender::spellingOf(const Column &field, Profile profile)
{
    Settlement settled = field.source->settlement;
    profile.settle(settled);
    for (const Settlement &offer : profile.offers()) {
        if (std::find(m_settlements.begin(), m_settlements.end(), offer) != m_settlements.end())
            settled.add(offer);
    }
    profile.settle(settled);
    if (profile.spelling() == Spelling::DecimalComma && m_hadPlainDecimals.contains(field.name))
        throw BadInput(
            Tr::tr("%1 turns out to have decimal commas. Load it with --read-as decimal-comma.").arg(field.name));
    if (profile.type() == ColumnType::Decimal && profile.spelling() == Spelling::Plain)
        m_hadPlainDecimals << field.name;
    return profile;
}

QString Appender::valueFor(const TableColumn &column, const Column &field, const Profile &soFar)
{
    static const QRegularExpression textOfPostgres("^(text|character varying|character|bpchar)$");
    if (m_database.postgres() ? column.type.contains(textOfPostgres) : !column.turnsTextIntoNumbers())
        return "b." + Database::quoted(field.name);
    const Profile profile = spellingOf(field, soFar);
    const bool isRespelt = profile.type() != ColumnType::Text
                           && (profile.spelling() != Spelling::Plain || profile.settlement().markersAreNull);
    const QString filled = isRespelt ? "CAST(" + typedValue(m_database, {field.name, {}, profile}) + " AS text)"
                                     : "nullif(" + m_database.trimmed("b." + Database::quoted(field.name)) + ", '')";
    if (!m_database.postgres())
        return "sluice_fit(" + filled + ", " + Database::literal(column.type) + ", " + Database::literal(column.name)
               + ')';
    // The server would guess whether 03/04/2025 is in March.
    const QString checked =
        column.type == "date" || column.type.startsWith("timestamp")
            ? QStringLiteral("CASE WHEN %1 ~ '^\\d{4}' THEN %1 ELSE %1 || ' (not ISO 8601)' END").arg(filled)
            : filled;
    return "CAST(" + checked + " AS " + column.type + ')';
}

void Appender::append(const Table &records, qint64 afterId, const Profiles &soFar)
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
        const auto profile = soFar.find(field->source->id);
        values << valueFor(column, *field, profile == soFar.end() ? Profile() : profile->second);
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
