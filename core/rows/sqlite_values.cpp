#include "rows/sqlite_values.h"

#include "base/text.h"

#include <charconv>

namespace sluice {

SqliteStatement::SqliteStatement(Database &database, const QString &sql)
    : m_database(database)
{
    sqlite3_stmt *prepared = nullptr;
    const int status = sqlite3_prepare_v2(database.requireNative(), sql.toUtf8(), -1, &prepared, nullptr);
    m_handle.reset(prepared);
    check(status);
}

void SqliteStatement::check(int status) const
{
    if (status != SQLITE_OK)
        m_database.fail(status, QString::fromUtf8(sqlite3_errmsg(m_database.native())));
}

void SqliteStatement::bind(std::span<const RowValue> values)
{
    int index = 0;
    for (const RowValue &value : values) {
        const std::string_view text = value.text;
        const auto reads = [&](auto &number) {
            const std::from_chars_result read = std::from_chars(text.begin(), text.end(), number);
            return read.ec == std::errc() && read.ptr == text.end();
        };
        qint64 whole = text == "t" ? 1 : 0;
        double real = 0;
        ++index;
        if (value.kind == ValueKind::Null)
            sqlite3_bind_null(handle(), index);
        else if (value.kind == ValueKind::Boolean || (value.kind == ValueKind::Integer && reads(whole)))
            sqlite3_bind_int64(handle(), index, whole);
        else if (value.kind == ValueKind::Real && reads(real) && !std::isnan(real)) // SQLite takes NaN for NULL.
            sqlite3_bind_double(handle(), index, real);
        else if (value.kind == ValueKind::Binary)
            check(sqlite3_bind_blob64(handle(), index, value.bytes().constData(), (text.size() - 2) / 2,
                                      SQLITE_TRANSIENT));
        else
            check(sqlite3_bind_text64(handle(), index, text.data(), text.size(), SQLITE_STATIC, SQLITE_UTF8));
    }
}

bool SqliteStatement::step()
{
    if (sqlite3_step(handle()) == SQLITE_ROW)
        return true;
    check(sqlite3_reset(handle()));
    return false;
}

void SqliteStatement::readRow(std::vector<RowValue> &into) const
{
    into.resize(static_cast<size_t>(sqlite3_column_count(handle())));
    int column = 0;
    for (RowValue &value : into) {
        const int type = sqlite3_column_type(handle(), column);
        value.kind = type == SQLITE_NULL      ? ValueKind::Null
                     : type == SQLITE_INTEGER ? ValueKind::Integer
                     : type == SQLITE_FLOAT   ? ValueKind::Real
                     : type == SQLITE_BLOB    ? ValueKind::Binary
                                              : ValueKind::Text;
        if (std::array<char, 32> digits{}; type == SQLITE_FLOAT) {
            value.text.assign(digits.begin(),
                              std::to_chars(digits.begin(), digits.end(), sqlite3_column_double(handle(), column)).ptr);
        } else {
            const auto *start = static_cast<const char *>(sqlite3_column_blob(handle(), column));
            value.text.assign(std::string_view(start, static_cast<size_t>(sqlite3_column_bytes(handle(), column))));
        }
        if (type == SQLITE_BLOB)
            value.text = "\\x" + toBytes(value.text).toHex().toStdString();
        ++column;
    }
}

} // namespace sluice
