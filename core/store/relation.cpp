#include "store/relation.h"

#include "base/text.h"
#include "shape/naming.h"
#include "shape/profile.h"
#include "store/postgres.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sluice {

std::optional<Relation> Relation::find(Database &database, const QString &name)
{
    // As it stands, or else as SQL would read it.
    static const QRegularExpression sqlName(R"re(^([^\W\d]\w*|"[^"]+")(\.([^\W\d]\w*|"[^"]+"))?$)re",
                                            QRegularExpression::UseUnicodePropertiesOption);
    const Postgres *server = database.postgres();
    // A table elsewhere on the search path must not be taken for one in the schema that was asked for.
    const bool mayBeAnywhere = !server || !server->isSchemaChosen() || name.contains('.');
    const QList<QVariantList> found =
        server ? database.rows("SELECT format('%s.%I', relnamespace::regnamespace, relname), relkind IN ('v', 'm'),"
                               " concat_ws(' ', pg_postmaster_start_time(), current_database(), oid) FROM pg_class"
                               " WHERE oid = coalesce(to_regclass(?), to_regclass(?))"
                               " AND (? OR relnamespace IN (to_regnamespace(quote_ident(?)), pg_my_temp_schema()))",
                               {Database::quoted(name), name.contains(sqlName) ? name : Database::quoted(name),
                                mayBeAnywhere, server->schema()})
               : database.rows("SELECT printf('\"%w\"', name), type = 'view', ? || ' ' || name"
                               " FROM (SELECT * FROM sqlite_temp_master UNION ALL SELECT * FROM sqlite_master)"
                               " WHERE type IN ('table', 'view') AND name = ? COLLATE NOCASE",
                               {QFileInfo(database.address()).canonicalFilePath(), name});
    if (found.isEmpty())
        return std::nullopt;
    Relation relation{
        .sql = found[0][0].toString(), .isView = found[0][1].toBool(), .identity = found[0][2].toString()};
    const QList<QVariantList> columns =
        database.postgres()
            ? database.rows(
                "SELECT attname, format_type(coalesce(nullif(typbasetype, 0), atttypid), -1), attgenerated <> '' OR "
                "attidentity = 'a',"
                " (SELECT array_position(indkey, attnum) + 1 FROM pg_index WHERE indrelid = attrelid AND indisprimary)"
                " FROM pg_attribute JOIN pg_type t ON t.oid = atttypid WHERE attrelid = to_regclass(?) AND attnum > 0"
                " AND NOT attisdropped ORDER BY attnum",
                {relation.sql})
            : database.rows("SELECT name, lower(type), hidden > 1, pk FROM pragma_table_xinfo(?) WHERE hidden <> 1",
                            {name});
    QMap<int, QString> key;
    for (const QVariantList &column : columns) {
        relation.columns.push_back({column[0].toString(), column[1].toString(), column[2].toBool()});
        if (column[3].toInt() > 0)
            key[column[3].toInt()] = column[0].toString();
    }
    relation.primaryKey = key.values();
    return relation;
}

const TableColumn *Relation::column(const QString &name) const
{
    auto found = std::find_if(columns.begin(), columns.end(), [&](const TableColumn &one) { return one.name == name; });
    if (found == columns.end())
        found = std::find_if(columns.begin(), columns.end(), [&](const TableColumn &one) {
            return one.name.startsWith('_') == name.startsWith('_') && looseName(one.name) == looseName(name);
        });
    return found == columns.end() ? nullptr : &*found;
}

void Relation::requireNotOurs(const QString &name)
{
    static const QRegularExpression ours(R"re((^|\.)"?(sluice|bronze)_)re", QRegularExpression::CaseInsensitiveOption);
    if (name.contains(ours))
        throw Failure(Tr::tr("Names that begin with sluice_ or bronze_ are those of Sluice's own tables."));
}

bool TableColumn::turnsTextIntoNumbers() const
{
    static const QRegularExpression keepsText("char|clob|text|blob|^$");
    return type.contains("int") || !type.contains(keepsText);
}

bool survivesAsNumber(std::string_view text)
{
    static const QRegularExpression number(
        QStringLiteral(R"(\A(?=[+-]?\.?\d)[+-]?[0.]*+(\.?\d){0,%1}[0.]*([eE][+-]?\d\d?)?\z)").arg(digitsInDouble));
    const QString written = toQString(text);
    bool isWhole = false;
    written.toLongLong(&isWhole);
    return isWhole || (written.count('.') < 2 && written.contains(number));
}

} // namespace sluice
