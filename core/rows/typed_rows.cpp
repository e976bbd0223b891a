#include "rows/typed_rows.h"

#include "base/text.h"
#include "rows/sqlite_values.h"
#include "store/postgres.h"

#include <charconv>
#include <cmath>

namespace sluice {
namespace {

/// Most are amounts, whose digits a whole number gives far sooner than the general way.
void spellDecimal(double number, int scale, double power, std::string &into)
{
    const double units = std::rint(number * power);
    if (!(std::abs(units) < 1e15) || units / power != number || scale > digitsInDouble) {
        into = formatDecimal(number, scale).toStdString();
        return;
    }
    std::array<char, 24> digits; // NOLINT(*-member-init): only what was written is used.
    char *first = digits.end();
    auto left = static_cast<quint64>(std::abs(units));
    for (int place = 0; left > 0 || place <= scale; ++place, left /= 10) {
        if (place == scale && scale > 0)
            *--first = '.';
        *--first = static_cast<char>('0' + left % 10);
    }
    if (units < 0)
        *--first = '-';
    into.assign(first, digits.end());
}

Datum datumIn(sqlite3_value *value, const TypedColumn &column, double power, std::string &buffer)
{
    const int type = sqlite3_value_type(value);
    if (type == SQLITE_NULL)
        return {};
    if (type == SQLITE_TEXT || type == SQLITE_BLOB) {
        const auto *start = static_cast<const char *>(sqlite3_value_blob(value));
        const std::string_view text(start ? start : "", static_cast<size_t>(sqlite3_value_bytes(value)));
        if (type == SQLITE_BLOB)
            return {Datum::Text, buffer = toBytes(text).toBase64().toStdString()};
        return {column.type == ColumnType::Decimal ? Datum::Number
                : column.type >= ColumnType::Date  ? Datum::Moment
                                                   : Datum::Text,
                text};
    }
    if (column.type == ColumnType::Boolean)
        return {Datum::Boolean, sqlite3_value_int(value) != 0 ? "true" : "false"};
    if (type == SQLITE_INTEGER && column.scale == 0) {
        buffer.resize(20);
        return {Datum::Number,
                {buffer.data(),
                 std::to_chars(buffer.data(), buffer.data() + buffer.size(), sqlite3_value_int64(value)).ptr}};
    }
    spellDecimal(sqlite3_value_double(value), column.scale, power, buffer);
    return {isDigit(buffer.back()) ? Datum::Number : Datum::Text, buffer};
}

void readSqlite(Database &database, const QString &query, const std::vector<TypedColumn> &columns,
                const std::function<void(std::span<const Datum>)> &take)
{
    std::vector<Datum> row(columns.size());
    std::vector<std::string> buffers(columns.size());
    std::vector<double> powers(columns.size());
    std::transform(columns.begin(), columns.end(), powers.begin(),
                   [](const TypedColumn &column) { return std::pow(10.0, column.scale); });
    // Holding the connection's lock throughout spares taking it for each value.
    const Handle<sqlite3_mutex, sqlite3_mutex_leave> lock(sqlite3_db_mutex(database.requireNative()));
    sqlite3_mutex_enter(lock.get());
    for (SqliteStatement statement(database, query); statement.step(); take(row)) {
        for (size_t column = 0; column < row.size(); ++column)
            row[column] = datumIn(sqlite3_column_value(statement.handle(), static_cast<int>(column)), columns[column],
                                  powers[column], buffers[column]);
    }
}

void fillDecimals(std::string &number, size_t scale)
{
    if (number.find_first_not_of("-.0123456789") != std::string::npos)
        return;
    if (number.find('.') == std::string::npos)
        number += '.';
    const size_t point = number.find('.');
    number.resize(std::max(number.find_last_not_of('0'), point + scale) + 1, '0');
    if (number.back() == '.')
        number.pop_back();
}

void readPostgres(Postgres &server, const QString &query, const std::vector<TypedColumn> &columns,
                  const std::function<void(std::span<const Datum>)> &take)
{
    const std::array kinds{ValueKind::Text,    ValueKind::Integer, ValueKind::Decimal,
                           ValueKind::Boolean, ValueKind::Date,    ValueKind::Timestamp};
    std::vector<Datum> row(columns.size());
    std::vector<RowValue> values(columns.size());
    server.execute(
        "SET synchronize_seqscans = off; SET max_parallel_workers_per_gather = 0"); // A Gold table keeps its order.
    server.copyOut("COPY (" + query + ") TO STDOUT", [&](std::string_view line) {
        for (size_t column = 0; column < row.size(); ++column)
            values[column].kind = kinds.at(static_cast<size_t>(columns[column].type));
        RowBlock::split(line.substr(0, line.size() - 1), values);
        for (size_t column = 0; column < row.size(); ++column) {
            if (values[column].kind == ValueKind::Decimal)
                fillDecimals(values[column].text, static_cast<size_t>(columns[column].scale));
            row[column] = values[column].toDatum();
        }
        take(row);
    });
}

} // namespace

void readTypedRows(Database &database, const QString &table, const std::vector<TypedColumn> &columns,
                   const QString &tail, const std::function<void(std::span<const Datum>)> &take)
{
    QStringList names;
    for (const TypedColumn &column : columns)
        names << Database::quoted(column.name);
    const QString query = "SELECT " + names.join(", ") + " FROM " + Database::quoted(table) + ' ' + tail;
    database.postgres() ? readPostgres(*database.postgres(), query, columns, take)
                        : readSqlite(database, query, columns, take);
}

QString formatDecimal(double number, int scale)
{
    if (!std::isfinite(number))
        return QString::number(number);
    std::array<char, 400> digits; // NOLINT(*-member-init): only what was written is used.
    char *end = std::to_chars(digits.begin(), digits.end(), number + 0.0, std::chars_format::fixed).ptr;
    const QString text = end - digits.begin() <= digitsInDouble
                             ? QString::fromLatin1(digits.data(), end - digits.begin())
                             : QString::number(QString::number(number, 'g', digitsInDouble).toDouble(), 'f',
                                               QLocale::FloatingPointShortest);
    const qsizetype point = text.indexOf('.');
    if (point < 0)
        return scale > 0 ? text + '.' + QString(scale, '0') : text;
    return text.leftJustified(point + 1 + scale, '0');
}

} // namespace sluice
