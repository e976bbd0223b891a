#include "store/postgres_views.h"

#include "base/text.h"
#include "store/postgres.h"

namespace sluice {
namespace {

struct SavedView {
    QString name; ///< As SQL has it.
    bool isOurs;
    QString kind; ///< As pg_class has it.
    QString creation;
    QString trimmings;
    QString comment;
};

/// Those views and all that are built on them, each after those that it needs.
std::vector<SavedView> withDependents(Database &database, const QStringList &names)
{
    QStringList roots;
    for (const QString &name : names)
        roots << "to_regclass("
                     + Database::literal(Database::quoted(database.postgres()->schema()) + '.' + Database::quoted(name))
                     + ')';
    std::vector<SavedView> views;
    for (const QVariantList &row : database.rows(
             "WITH RECURSIVE needing(id, depth) AS (SELECT CAST(unnest(ARRAY[" + roots.join(", ")
             + "]) AS oid), 0 UNION"
               " SELECT r.ev_class, depth + 1 FROM needing JOIN pg_depend d ON d.refobjid = id AND d.classid = "
               "'pg_rewrite'::regclass"
               " JOIN pg_rewrite r ON r.oid = d.objid AND r.ev_class <> id AND r.ev_type = '1')"
               " SELECT n, depth = 0, CAST(relkind AS text),"
               " format('CREATE VIEW %s %s AS %s', n, 'WITH (' || array_to_string(reloptions, ', ') || ')', "
               "pg_get_viewdef(c.oid)),"
               " concat_ws('; ', format('ALTER TABLE %s OWNER TO %s', n, relowner::regrole),"
               " (SELECT string_agg(format('GRANT %s%s ON %s TO %s%s', privilege_type, col, n, CASE grantee WHEN 0 "
               "THEN 'PUBLIC'"
               " ELSE grantee::regrole::text END, CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END), '; ')"
               " FROM (SELECT '' AS col, relacl AS acl UNION ALL SELECT format(' (%I)', attname), attacl FROM "
               "pg_attribute"
               " WHERE attrelid = c.oid) rights, aclexplode(acl)),"
               " (SELECT string_agg(format('COMMENT ON COLUMN %s.%I IS %L', n, attname, col_description(c.oid, "
               "attnum)), '; ')"
               " FROM pg_attribute WHERE attrelid = c.oid AND col_description(c.oid, attnum) NOTNULL),"
               " (SELECT string_agg(pg_get_triggerdef(t.oid), '; ') FROM pg_trigger t WHERE tgrelid = c.oid AND NOT "
               "tgisinternal),"
               " (SELECT string_agg(pg_get_ruledef(r.oid), ' ') FROM pg_rewrite r WHERE ev_class = c.oid AND ev_type "
               "<> '1')), obj_description(c.oid, 'pg_class')"
               " FROM (SELECT id, max(depth) AS depth FROM needing GROUP BY id) found JOIN pg_class c ON c.oid = id,"
               " format('%s.%I', relnamespace::regnamespace, relname) n ORDER BY depth"))
        views.push_back({row[0].toString(), row[1].toBool(), row[2].toString(), row[3].toString(), row[4].toString(),
                         row[5].toString()});
    return views;
}

/// Which works where columns are only added at the end.
bool replaceInPlace(Database &database, const QString &creation)
{
    try {
        Savepoint savepoint(database);
        database.run("CREATE OR REPLACE" + creation.mid(qstrlen("CREATE")));
        savepoint.keep();
        return true;
    } catch (const ConnectionLost &) {
        throw;
    } catch (const Failure &) {
        return false;
    }
}

void replaceKeepingViews(Database &database, const QStringList &names, const QStringList &changes,
                         const std::function<void()> &create)
{
    const std::vector<SavedView> saved = names.isEmpty() ? std::vector<SavedView>() : withDependents(database, names);
    const auto refuse = [&](const SavedView &view, const QString &cause) {
        throw Failure(Tr::tr("Your view %1 does not fit what Silver would become, so Silver was left as it is. Change "
                             "or drop the view, and try again. %2")
                          .arg(view.name, (changes.mid(0, 5) << cause).join(' ')),
                      {.file = database.address()});
    };
    for (auto view = saved.rbegin(); view != saved.rend(); ++view) {
        if (view->kind == "m")
            refuse(*view, Tr::tr("Sluice does not make a materialized view anew."));
        database.run((view->kind == "v" ? "DROP VIEW " : "DROP TABLE ") + view->name);
    }
    create();
    for (const SavedView &view : saved) {
        try {
            if (!view.isOurs)
                database.postgres()->execute(view.creation);
            const QString kind =
                database.value("SELECT CAST(relkind AS text) FROM pg_class WHERE oid = to_regclass(?)", {view.name})
                    .toString();
            if (!view.comment.isEmpty() && !kind.isEmpty())
                database.run(QString(kind == "v" ? "COMMENT ON VIEW " : "COMMENT ON TABLE ") + view.name + " IS ?",
                             {view.comment});
            if (!kind.isEmpty())
                database.postgres()->execute(view.trimmings);
        } catch (const ConnectionLost &) {
            throw;
        } catch (const Failure &failure) {
            refuse(view, failure.cause());
        }
    }
}

} // namespace

void replacePostgresRelation(Database &database, const QString &name, const std::function<void()> &create)
{
    database.run("DELETE FROM sluice_views WHERE name = ?", {name});
    replaceKeepingViews(database, {name}, {}, create);
}

void replacePostgresViews(Database &database, const QMap<QString, QString> &wanted, const QStringList &changes)
{
    QMap<QString, QString> missing = wanted;
    QStringList stale;
    for (const QVariantList &view : database.rows("SELECT name, creation FROM sluice_views JOIN pg_class c ON c.oid = "
                                                  "to_regclass(quote_ident(name)) AND relkind = 'v'")) {
        const QString name = view[0].toString();
        if (wanted.value(name) == view[1].toString()
            || (wanted.contains(name) && replaceInPlace(database, wanted[name])))
            missing.remove(name);
        else
            stale << name;
    }
    replaceKeepingViews(database, stale, changes, [&] {
        for (const QString &creation : std::as_const(missing))
            database.run(creation);
    });
    QList<QVariantList> rows;
    for (auto view = wanted.begin(); view != wanted.end(); ++view)
        rows.append({view.key(), view.value()});
    database.run("DELETE FROM sluice_views");
    database.insert("sluice_views", rows);
}

} // namespace sluice
