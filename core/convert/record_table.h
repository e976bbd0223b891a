#pragma once

#include "convert/flattening.h"
#include "convert/record_stream.h"

struct sqlite3;
struct sqlite3_context;

namespace sluice {

/// Shows a stream of records to SQLite as the table `records`, which can be read once and holds nothing.
/// A field is there twice: to compute with, where a plain number is that number, and verbatim, to be written out.
class RecordTable {
public:
    RecordTable(sqlite3 *connection, RecordStream &records, Flattener &flattener);
    Q_DISABLE_COPY_MOVE(RecordTable)

    /// The column of the whole record, packed.
    static constexpr QLatin1StringView wholeRecord{"\"sluice record\""};
    static QString verbatim(const QString &field);
    static Datum fromVerbatim(std::string_view bytes);

    /// A later record may have any field, so those that are asked for are declared. One that `isText` is never a
    /// number, nor NULL where it is empty.
    void declare(const QString &field, bool isText);
    bool isDeclared(const QString &field) const;
    /// Throws Failure for a field that no record so far has had.
    void requireFieldsFound();
    /// On fields that are not what the SQL may take them for.
    QStringList notes() const;
    /// What SQLite could pass on only as an error code.
    void rethrow() const;
    /// Whether a number has been compared with a text that is none.
    bool hasComparedUnlike() const { return m_hasComparedUnlike; }

private:
    struct Field {
        QString name;
        bool isText;
        std::optional<size_t> column{};
    };
    struct Module;

    QByteArray schema() const;
    void recreate();
    void findColumns();
    void advance();
    void give(sqlite3_context *context, int column);

    sqlite3 *m_connection;
    RecordStream &m_records;
    Flattener &m_flattener;
    std::vector<Field> m_fields;
    QStringList m_loadNames; ///< By column, as a load would call it.
    size_t m_columnsSeen = 0;
    bool m_hasBegun = false;
    const Record *m_record = nullptr;
    const std::vector<Datum> *m_row = nullptr;
    std::string m_scratch;
    std::exception_ptr m_failure;
    bool m_hasComparedUnlike = false;
};

} // namespace sluice
