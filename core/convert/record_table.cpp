#include "convert/record_table.h"

#include "shape/naming.h"
#include "store/database.h"

#include <charconv>

#include <sqlite3.h>

namespace sluice {
namespace {

struct Number {
    double value = 0;
    bool isPlain = false; ///< As Silver would type it: nothing of the text is lost in the number.
    bool isWhole = false;

    static std::optional<Number> of(std::string_view text)
    {
        text = trimmed(text);
        const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
        Number number;
        if (digits.empty() || !isDigit(digits[0])
            || std::from_chars(text.begin(), text.end(), number.value).ptr != text.end())
            return std::nullopt;
        const auto others = static_cast<size_t>(std::count_if(digits.begin(), digits.end(), std::not_fn(isDigit)));
        number.isWhole = others == 0;
        number.isPlain = digits.size() - others <= digitsInDouble
                         && (digits[0] != '0' || digits.size() == 1 || digits[1] == '.')
                         && (number.isWhole || (others == 1 && digits.find('.') < digits.size() - 1));
        return number;
    }
};

/// Numbers by their value, before all other text. 0501 is beside 501, but not the same.
int compareValues(void *hasComparedUnlike, int leftSize, const void *leftText, int rightSize, const void *rightText)
{
    const std::string_view left(static_cast<const char *>(leftText), static_cast<size_t>(leftSize));
    const std::string_view right(static_cast<const char *>(rightText), static_cast<size_t>(rightSize));
    const std::optional<Number> a = Number::of(left);
    const std::optional<Number> b = Number::of(right);
    if (a.has_value() != b.has_value()) {
        *static_cast<bool *>(hasComparedUnlike) = true;
        return a ? -1 : 1;
    }
    if (a && b && a->value != b->value)
        return a->value < b->value ? -1 : 1;
    return (a && a->isPlain ? std::string_view() : left).compare(b && b->isPlain ? std::string_view() : right);
}

/// SQLite sorts every number before any text, which would part 0501 from 1010.
void sortKey(sqlite3_context *context, int /*count*/, sqlite3_value **arguments)
{
    const bool isText = sqlite3_value_type(arguments[0]) == SQLITE_TEXT;
    const std::string_view text = isText ? reinterpret_cast<const char *>(sqlite3_value_text(arguments[0])) : "";
    const std::optional<Number> number = Number::of(text);
    if (qint64 whole = 0;
        number && number->isWhole && std::from_chars(text.begin(), text.end(), whole).ec == std::errc())
        sqlite3_result_int64(context, whole);
    else if (number)
        sqlite3_result_double(context, number->value);
    else
        sqlite3_result_value(context, arguments[0]);
}

} // namespace

struct RecordTable::Module {
    struct Table : sqlite3_vtab {
        RecordTable *owner;
    };

    static RecordTable &ownerOf(sqlite3_vtab_cursor *cursor) { return *static_cast<Table *>(cursor->pVtab)->owner; }

    template <typename Work>
    static int guarded(sqlite3_vtab_cursor *cursor, const Work &work)
    {
        try {
            work(ownerOf(cursor));
            return SQLITE_OK;
        } catch (...) {
            ownerOf(cursor).m_failure = std::current_exception();
            return SQLITE_ERROR;
        }
    }

    static sqlite3_module make()
    {
        sqlite3_module calls{};
        calls.xConnect = [](sqlite3 *connection, void *owner, int, const char *const *, sqlite3_vtab **table, char **) {
            const int status = sqlite3_declare_vtab(connection, static_cast<RecordTable *>(owner)->schema());
            *table = status == SQLITE_OK ? new Table{{}, static_cast<RecordTable *>(owner)} : nullptr;
            return status;
        };
        calls.xDisconnect = [](sqlite3_vtab *table) { return delete static_cast<Table *>(table), SQLITE_OK; };
        calls.xBestIndex = [](sqlite3_vtab *, sqlite3_index_info *) { return SQLITE_OK; };
        calls.xOpen = [](sqlite3_vtab *, sqlite3_vtab_cursor **cursor) {
            return *cursor = new sqlite3_vtab_cursor{}, SQLITE_OK;
        };
        calls.xClose = [](sqlite3_vtab_cursor *cursor) { return delete cursor, SQLITE_OK; };
        calls.xFilter = [](sqlite3_vtab_cursor *cursor, int, const char *, int, sqlite3_value **) {
            return guarded(cursor, [](RecordTable &table) {
                if (std::exchange(table.m_hasBegun, true))
                    throw Failure(Tr::tr(
                        "The records stream by once, so a subquery cannot read them again. Load them, and use sql."));
                table.advance();
            });
        };
        calls.xNext = [](sqlite3_vtab_cursor *cursor) {
            return guarded(cursor, [](RecordTable &table) { table.advance(); });
        };
        calls.xEof = [](sqlite3_vtab_cursor *cursor) -> int { return ownerOf(cursor).m_record == nullptr; };
        calls.xColumn = [](sqlite3_vtab_cursor *cursor, sqlite3_context *context, int column) {
            return guarded(cursor, [&](RecordTable &table) { table.give(context, column); });
        };
        calls.xRowid = [](sqlite3_vtab_cursor *, sqlite3_int64 *id) { return *id = 0, SQLITE_OK; };
        return calls;
    }
};

RecordTable::RecordTable(sqlite3 *connection, RecordStream &records, Flattener &flattener)
    : m_connection(connection)
    , m_records(records)
    , m_flattener(flattener)
{
    sqlite3_create_collation(connection, "by_value", SQLITE_UTF8, &m_hasComparedUnlike, compareValues);
    sqlite3_create_function(connection, "sluice_sort_key", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr, sortKey,
                            nullptr, nullptr);
    recreate();
}

QString RecordTable::verbatim(const QString &field)
{
    return Database::quoted("sluice verbatim " + field);
}

Datum RecordTable::fromVerbatim(std::string_view bytes)
{
    return bytes.empty() ? Datum() : Datum{static_cast<Datum::Kind>(bytes[0]), bytes.substr(1)};
}

QByteArray RecordTable::schema() const
{
    // As TEXT, a field is compared with 10 and with '10' alike, through the collation.
    QString sql = "CREATE TABLE x (" + wholeRecord + " PRIMARY KEY";
    for (const Field &field : m_fields)
        sql += ", " + Database::quoted(field.name) + " TEXT COLLATE by_value, " + verbatim(field.name);
    return (sql + ") WITHOUT ROWID").toUtf8();
}

/// A module is a table of its own name, for as long as it is not registered anew.
void RecordTable::recreate()
{
    static const sqlite3_module calls = Module::make();
    sqlite3_create_module(m_connection, "records", &calls, this);
}

void RecordTable::declare(const QString &field, bool keepsEmpty)
{
    m_fields.push_back({field, keepsEmpty});
    m_columnsSeen = 0;
    recreate();
}

bool RecordTable::isDeclared(const QString &field) const
{
    return std::any_of(m_fields.begin(), m_fields.end(),
                       [&](const Field &one) { return one.name.compare(field, Qt::CaseInsensitive) == 0; });
}

/// By the name that it has in the file, or else the one that a load would give it.
void RecordTable::findColumns()
{
    const std::deque<Label> &columns = m_flattener.columns();
    const auto plain = [](const QString &name) { return snakeCase(name.toStdString()).remove('_'); };
    for (const bool isExact : {true, false}) {
        for (Field &field : m_fields) {
            for (size_t column = m_columnsSeen; column < columns.size() && !field.column; ++column) {
                const QString name = toQString(columns[column].key);
                if (isExact ? name == field.name : plain(name) == plain(field.name))
                    field.column = column;
            }
        }
    }
    m_columnsSeen = columns.size();
}

void RecordTable::requireFieldsFound()
{
    findColumns();
    const auto missing =
        std::find_if(m_fields.begin(), m_fields.end(), [](const Field &field) { return !field.column; });
    if (missing == m_fields.end() || m_flattener.columns().empty())
        return;
    QStringList names;
    for (const Label &column : m_flattener.columns())
        names << snakeCase(column.key);
    throw Failure(Tr::tr("No record has a field \"%1\". There are %2. Text in SQL stands in 'single quotes'.")
                      .arg(missing->name, names.mid(0, 40).join(", ") + (names.size() > 40 ? ", …" : "")));
}

void RecordTable::rethrow() const
{
    if (m_failure)
        std::rethrow_exception(m_failure);
}

void RecordTable::advance()
{
    m_record = m_records.next();
    if (!m_record)
        return requireFieldsFound();
    if (m_fields.empty())
        return;
    m_row = &m_flattener.flatten(*m_record);
    if (m_row->size() > m_columnsSeen)
        findColumns();
}

void RecordTable::give(sqlite3_context *context, int column)
{
    const auto giveScratch = [&] {
        sqlite3_result_blob64(context, m_scratch.data(), m_scratch.size(), SQLITE_TRANSIENT);
    };
    if (column == 0) {
        m_record->pack(m_scratch);
        return giveScratch();
    }
    const Field &field = m_fields[static_cast<size_t>(column - 1) / 2];
    const Datum datum = field.column ? (*m_row)[*field.column] : Datum();
    if (datum.kind == Datum::Null)
        return;
    if (column % 2 == 0) {
        m_scratch.assign(1, static_cast<char>(datum.kind)) += datum.text;
        return giveScratch();
    }
    const std::optional<Number> number = Number::of(datum.text);
    if (datum.kind == Datum::Boolean)
        sqlite3_result_int(context, datum.text == "true" ? 1 : 0);
    else if (number && number->isPlain && number->isWhole)
        sqlite3_result_int64(context, static_cast<qint64>(number->value));
    else if (number && number->isPlain)
        sqlite3_result_double(context, number->value);
    else if (!datum.text.empty() || field.keepsEmpty)
        sqlite3_result_text64(context, datum.text.data(), datum.text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

} // namespace sluice
