// Tables and files as destinations.

#include "base/text.h"
#include "rows/sqlite_values.h"
#include "store/postgres.h"
#include "text/utf8.h"
#include "transfer/destination.h"

namespace sluice {
namespace {

void createTable(Database &database, const QString &name, RangeReader &source)
{
    if (database.postgres() && source.columns().front().postgresType.isEmpty())
        source.typeByValues();
    QStringList definitions;
    for (const SourceColumn &column : source.columns())
        definitions << Database::quoted(column.name) + ' ' + database.either(column.sqliteType, column.postgresType);
    if (!source.primaryKey().isEmpty())
        definitions << "PRIMARY KEY (" + Database::quoted(source.primaryKey()).join(", ") + ')';
    database.run("CREATE TABLE " + database.either(Database::quoted(name), Database::quoted(name.split('.')).join('.'))
                 + " (" + definitions.join(", ") + ')');
}

class TableDestination : public Destination {
public:
    TableDestination(Database &database, const TransferOptions &options, RangeReader &source, bool sendsAgain)
        : m_database(database)
        , m_columns(source.columns())
    {
        const QString name = options.into.name;
        Relation::requireNotOurs(name);
        if (!Relation::find(database, name))
            createTable(database, name, source);
        const Relation table = Relation::find(database, name).value_or(Relation{.sql = {}, .isView = true});
        if (table.isView)
            throw Failure(Tr::tr("\"%1\" is a view. Name a table with --into.").arg(name),
                          {.file = database.address()});
        if (table.identity == source.identity())
            throw Failure(Tr::tr("The source and the destination are the same table. Name another with --into."));
        QStringList names;
        QStringList updates;
        for (const SourceColumn &column : m_columns) {
            const TableColumn *found = table.column(column.name);
            if (!found)
                throw Failure(Tr::tr("The table %1 has no column \"%2\". Leave it out with --select, or use --map.")
                                  .arg(name, column.name),
                              {.file = database.address()});
            if (names.contains(found->name))
                throw Failure(
                    Tr::tr("Two columns would go to %1. Leave one out with --select, or use --map.").arg(found->name));
            if (!database.postgres() && column.kind == ValueKind::Decimal && found->turnsTextIntoNumbers())
                m_rounded.push_back(static_cast<size_t>(names.size()));
            names << found->name;
            updates << Database::quoted(found->name) + " = excluded." + Database::quoted(found->name);
        }
        const QString list = Database::quoted(names).join(", ");
        m_target = table.sql + " (" + list + ')';
        m_clearing = options.replacesRows ? "DELETE FROM " + table.sql : QString();
        // A row that comes again takes the place of its earlier self.
        const bool merges = sendsAgain && !table.primaryKey.isEmpty()
                            && std::all_of(table.primaryKey.begin(), table.primaryKey.end(),
                                           [&](const QString &key) { return names.contains(key); });
        const QString onConflict = merges ? " ON CONFLICT (" + Database::quoted(table.primaryKey).join(", ")
                                                + ") DO UPDATE SET " + updates.join(", ")
                                          : QString();
        if (!database.postgres()) {
            m_insert.emplace(database, "INSERT OR ABORT INTO " + m_target + " VALUES (?"
                                           + QString(", ?").repeated(names.size() - 1) + ')' + onConflict);
        } else if (merges) {
            database.run("CREATE TEMP TABLE sluice_staging AS SELECT " + list + " FROM " + table.sql + " LIMIT 0");
            m_merge = "INSERT INTO " + std::exchange(m_target, "sluice_staging")
                      + " OVERRIDING SYSTEM VALUE TABLE sluice_staging" + onConflict + "; TRUNCATE sluice_staging";
        }
    }

    void send(const RowBlock &block, const QString & /*label*/, const Refuse &refuse) override
    {
        clearIfAsked();
        if (!m_insert)
            return copy(block, 0, block.size(), refuse);
        for (size_t row = 0; row < block.size(); ++row) {
            block.read(row, m_columns, m_values);
            try {
                for (const size_t column : m_rounded) {
                    if (m_values[column].kind != ValueKind::Null && !survivesAsNumber(m_values[column].text))
                        throw Refused(Tr::tr("SQLite would not keep all digits of %1. Declare its column as TEXT.")
                                          .arg(m_columns[column].name));
                }
                m_insert->bind(m_values);
                m_insert->step();
            } catch (const Refused &refused) {
                refuse(row, refused.cause());
            }
        }
    }

    void finish() override { clearIfAsked(); }

private:
    void clearIfAsked()
    {
        if (!m_clearing.isEmpty())
            m_database.run(std::exchange(m_clearing, {}));
    }

    /// One bad row fails a whole COPY, so halves are tried until it stands alone.
    void copy(const RowBlock &block, size_t first, size_t end, const Refuse &refuse)
    {
        try {
            Savepoint savepoint(m_database);
            m_database.postgres()->copyIn("COPY " + m_target + " FROM STDIN", block.lines(first, end));
            if (!m_merge.isEmpty())
                m_database.postgres()->execute(m_merge);
            savepoint.keep();
        } catch (const Refused &refused) {
            if (end - first == 1)
                return refuse(first, refused.cause());
            copy(block, first, (first + end) / 2, refuse);
            copy(block, (first + end) / 2, end, refuse);
        }
    }

    Database &m_database;
    const std::vector<SourceColumn> &m_columns;
    QString m_target;
    QString m_merge;
    QString m_clearing;
    std::vector<size_t> m_rounded; ///< Decimals that SQLite turns into REALs.
    std::optional<SqliteStatement> m_insert;
    std::vector<RowValue> m_values;
};

class FileDestination : public Destination {
public:
    FileDestination(const TransferOptions &options, const std::vector<SourceColumn> &columns)
        : m_speller(columns)
        , m_writer(RecordWriter::create(
              {options.to, options.format.value_or(OutputTarget::formatOf(options.to).value_or(OutputFormat::Csv)),
               false, options.guardsFormulas},
              "rows"))
    {
        m_speller.writeHeader(*m_writer);
    }

    void send(const RowBlock &block, const QString & /*label*/, const Refuse &refuse) override
    {
        for (size_t row = 0; row < block.size(); ++row) {
            if (isUtf8(block.lines(row, row + 1)))
                m_speller.write(*m_writer, block, row);
            else
                refuse(row, Tr::tr("A text has bytes that are not UTF-8."));
        }
    }

    void finish() override { m_writer->commit(); }

private:
    RowSpeller m_speller;
    std::unique_ptr<RecordWriter> m_writer;
};

} // namespace

std::unique_ptr<Destination> openTableDestination(Database &database, const TransferOptions &options,
                                                  RangeReader &source, bool sendsAgain)
{
    return std::make_unique<TableDestination>(database, options, source, sendsAgain);
}

std::unique_ptr<Destination> openFileDestination(const TransferOptions &options,
                                                 const std::vector<SourceColumn> &columns)
{
    return std::make_unique<FileDestination>(options, columns);
}

} // namespace sluice
