#include "convert/record_table.h"

#include "shape/naming.h"
#include "store/database.h"

#include <QRegularExpression>

#include <charconv>

#include <sqlite3.h>

namespace sluice {
namespace {

struct Number {
    double value = 0;
    std::optional<qint64> whole{};
    bool isCode = false; ///< Such as 0501, +49 or twenty digits, of which the number would lose something.

    static std::optional<Number> of(std::string_view text)
    {
        text = trimmed(text);
        const bool hasPlus = text.starts_with('+');
        const std::string_view digits = text.substr(hasPlus || text.starts_with('-') ? 1 : 0);
        text = hasPlus ? digits : text;
        if (digits.empty() || (!isDigit(digits[0]) && digits[0] != '.'))
            return std::nullopt;
        Number number;
        const bool isWhole = std::all_of(digits.begin(), digits.end(), isDigit);
        if (qint64 whole = 0; isWhole && std::from_chars(text.begin(), text.end(), whole).ec == std::errc())
            number = {static_cast<double>(whole), whole};
        else if (const auto read = std::from_chars(text.begin(), text.end(), number.value);
                 read.ptr != text.end() || read.ec != std::errc())
            return std::nullopt;
        number.isCode =
            (isWhole && (hasPlus || !number.whole)) || (digits.size() > 1 && digits[0] == '0' && isDigit(digits[1]));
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
    if (a && b && a->whole && b->whole && a->whole != b->whole)
        return a->whole < b->whole ? -1 : 1;
    return (a && !a->isCode ? std::string_view() : left).compare(b && !b->isCode ? std::string_view() : right);
}

/// SQLite sorts every number before any text, which would part 0501 from 1010.
void sortKey(sqlite3_context *context, int /*count*/, sqlite3_value **arguments)
{
    const bool isText = sqlite3_value_type(arguments[0]) == SQLITE_TEXT;
    const std::string_view text = isText ? reinterpret_cast<const char *>(sqlite3_value_text(arguments[0])) : "";
    const std::optional<Number> number = Number::of(text);
    if (number && number->whole)
        sqlite3_result_int64(context, *number->whole);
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
    QString sql = "CREATE TABLE x (" + wholeRecord;
    for (const Field &field : m_fields)
        sql += ", " + Database::quoted(field.name) + " TEXT COLLATE by_value, " + verbatim(field.name);
    // Without a rowid, a field can be called oid. Nothing reads the key that it needs for that.
    return (sql + ", \"sluice key\" PRIMARY KEY) WITHOUT ROWID").toUtf8();
}

/// A module is a table of its own name, for as long as it is not registered anew.
void RecordTable::recreate()
{
    static const sqlite3_module calls = Module::make();
    sqlite3_create_module(m_connection, "records", &calls, this);
}

void RecordTable::declare(const QString &field, bool isText)
{
    m_fields.push_back({field, isText});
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
    static const QRegularExpression between(R"([\s_\-])");
    const std::deque<Label> &columns = m_flattener.columns();
    for (auto column = static_cast<size_t>(m_loadNames.size()); column < columns.size(); ++column)
        m_loadNames << freeName(snakeCase(columns[column].key), 1'000'000,
                                [this](const QString &name) { return m_loadNames.contains(name); });
    const auto loose = [](QString name) { return name.remove(between).toLower(); };
    for (Field &field : m_fields) {
        const std::optional<size_t> before = field.column;
        int bestRank = 0;
        for (size_t column = m_columnsSeen; column < columns.size(); ++column) {
            const QString name = toQString(columns[column].key);
            const int rank = name == field.name                                                    ? 3
                             : m_loadNames[static_cast<qsizetype>(column)] == field.name.toLower() ? 2
                             : loose(name) == loose(field.name)                                    ? 1
                                                                                                   : 0;
            if (before && column != *before && rank == 3)
                throw Failure(
                    Tr::tr("\"%1\" was taken for the field %2, but a later record has one of just that name. Write %2 "
                           "or %3.")
                        .arg(field.name, toQString(columns[*before].key), m_loadNames[static_cast<qsizetype>(column)]));
            if (!before && rank > bestRank) {
                bestRank = rank;
                field.column = column;
            }
        }
    }
    m_columnsSeen = columns.size();
}

QStringList RecordTable::notes() const
{
    QStringList notes;
    for (const Field &field : m_fields) {
        if (!field.column) {
            notes << Tr::tr("No record that was read has a value \"%1\".").arg(field.name);
            continue;
        }
        const QString name = toQString(m_flattener.columns()[*field.column].key);
        for (qsizetype column = 0; column < m_loadNames.size(); ++column) {
            const QString other = toQString(m_flattener.columns()[static_cast<size_t>(column)].key);
            if (m_flattener.listColumns().contains(static_cast<size_t>(column)) && (name + '_').startsWith(other + '_'))
                notes << Tr::tr("Where %1 is a list, it is one value in JSON. json_each(%2) gives its members.")
                             .arg(other, m_loadNames[column]);
            if (other != name && other.compare(name, Qt::CaseInsensitive) == 0)
                notes << Tr::tr("SQL cannot tell %1 from %2, and both stood for the first. The second is %3.")
                             .arg(name, other, m_loadNames[column]);
        }
    }
    notes.removeDuplicates();
    return notes;
}

void RecordTable::requireFieldsFound()
{
    findColumns();
    const auto missing =
        std::find_if(m_fields.begin(), m_fields.end(), [](const Field &field) { return !field.column; });
    if (missing == m_fields.end() || m_flattener.columns().empty())
        return;
    const QStringList &names = m_loadNames;
    throw Failure(Tr::tr("No record has a value \"%1\". There are %2. Text in SQL stands in 'single quotes'.")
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
    const std::optional<Number> number = field.isText ? std::nullopt : Number::of(datum.text);
    if (datum.kind == Datum::Boolean && !field.isText)
        sqlite3_result_int(context, datum.text == "true" ? 1 : 0);
    else if (number && !number->isCode && number->whole)
        sqlite3_result_int64(context, *number->whole);
    else if (number && !number->isCode)
        sqlite3_result_double(context, number->value);
    else if (!datum.text.empty() || field.isText)
        sqlite3_result_text64(context, datum.text.data(), datum.text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

} // namespace sluice
