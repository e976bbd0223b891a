#include "store/relation.h"

#include "base/text.h"
#include "shape/naming.h"

#include <QRegularExpression>

namespace sluice {

QString looseName(const QString &name)
{
    return snakeCase(name.toStdString()).remove('_');
}

std::optional<Relation> Relation::find(Database &database, const QString &name)
{
    // As it stands, or else as SQL would read it.
    static const QRegularExpression sqlName(R"re(^([^\W\d]\w*|"[^"]+")(\.([^\W\d]\w*|"[^"]+"))?$)re",
                                            QRegularExpression::UseUnicodePropertiesOption);
    const QList<QVariantList> found =
        database.postgres() ? database.rows(
            "SELECT format('%s.%I', relnamespace::regnamespace, relname), relkind IN ('v', 'm') FROM pg_class"
            " WHERE oid = coalesce(to_regclass(?), to_regclass(?))",
            {Database::quoted(name), name.contains(sqlName) ? name : Database::quoted(name)})
                            : database.rows("SELECT printf('\"%w\"', name), type = 'view' FROM sqlite_master WHERE "
                                            "type IN ('table', 'view') AND name = ? COLLATE NOCASE",
                                            {name});
    if (found.isEmpty())
        return std::nullopt;
    Relation relation{.sql = found[0][0].toString(), .isView = found[0][1].toBool()};
    const QList<QVariantList> columns =
        database.postgres()
            ? database.rows(
                "SELECT attname, format_type(coalesce(nullif(typbasetype, 0), atttypid), -1), attgenerated <> '',"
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

} // namespace sluice
