#include "store/catalog.h"

#include "store/postgres.h"
#include "text/utf8.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sluice {
namespace {

const QStringList loadStatuses{"running", "done", "cancelled", "failed"};
const QStringList entryStatuses{"open", "done", "skipped", "failed"};

constexpr std::array schema{
    "CREATE TABLE sluice_format (version INTEGER NOT NULL, shape TEXT, revision INTEGER)",
    "CREATE TABLE sluice_loads (id INTEGER PRIMARY KEY AUTOINCREMENT, source TEXT, status TEXT, count INTEGER,"
    " loaded INTEGER, rejected INTEGER, hash TEXT, options TEXT, corrects INTEGER, error TEXT, started TEXT,"
    " updated TEXT)",
    "CREATE INDEX sluice_loads_by_hash ON sluice_loads (hash)",
    "CREATE TABLE sluice_load_states (load INTEGER PRIMARY KEY, checkpoint TEXT, profiles TEXT)",
    "CREATE TABLE sluice_runs (load INTEGER PRIMARY KEY, run TEXT)",
    "CREATE TABLE sluice_entries (load INTEGER, number INTEGER, name TEXT, status TEXT, count INTEGER, reason TEXT,"
    " line INTEGER, corrects INTEGER, file_hash TEXT, correction BLOB, layout TEXT, PRIMARY KEY (load, number))"
    " WITHOUT ROWID",
    "CREATE INDEX sluice_entries_by_hash ON sluice_entries (file_hash, name) WHERE file_hash IS NOT NULL",
    "CREATE INDEX sluice_entries_by_layout ON sluice_entries (layout) WHERE layout IS NOT NULL",
    "CREATE INDEX sluice_entries_by_reject ON sluice_entries (corrects) WHERE corrects IS NOT NULL",
    "CREATE TABLE sluice_rejects (id INTEGER PRIMARY KEY, load INTEGER, entry TEXT, line INTEGER, reason TEXT,"
    " resolved_by INTEGER, entry_number INTEGER, byte_offset INTEGER, bytes INTEGER, parent_row INTEGER, context TEXT,"
    " kind TEXT, fault_line INTEGER, fault_byte INTEGER, raw TEXT)",
    "CREATE INDEX sluice_rejects_by_load ON sluice_rejects (load)",
    "CREATE INDEX sluice_rejects_by_kind ON sluice_rejects (load, kind, resolved_by)",
    "CREATE TABLE sluice_tables (name TEXT, path TEXT, parent TEXT, role TEXT, row_count INTEGER)",
    "CREATE TABLE sluice_columns (table_name TEXT, column_name TEXT, path TEXT, type TEXT, scale INTEGER,"
    " value_count INTEGER, empty_count INTEGER, least TEXT, greatest TEXT, kept_text_by TEXT, spelling TEXT)",
    "CREATE TABLE sluice_recipes (path TEXT, types TEXT)",
    "CREATE TABLE sluice_refined (name TEXT, layer TEXT, recipe TEXT, rules TEXT, revision INTEGER, row_count INTEGER, "
    "columns TEXT)",
    "CREATE TABLE sluice_refined_loads (table_name TEXT, load INTEGER, PRIMARY KEY (table_name, load)) WITHOUT ROWID",
    "CREATE TABLE sluice_set_aside (table_name TEXT, row_id INTEGER, load INTEGER, rule TEXT, with_parent INTEGER, "
    "PRIMARY KEY (table_name, row_id)) WITHOUT ROWID",
};

QVariant jsonText(const QJsonObject &json)
{
    return json.isEmpty() ? QVariant() : QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QJsonObject jsonObject(const QVariant &text)
{
    return QJsonDocument::fromJson(text.toString().toUtf8()).object();
}

QVariant nullIfZero(qint64 number)
{
    return number == 0 ? QVariant() : number;
}

/// A reason without the numbers and quoted values that differ from one record to the next.
QString kindOf(QString reason)
{
    static const QRegularExpression particular(R"((?<=line )\d+|(?<=[Vv]alue )'[^']*'|(?<=: )'[^']*')");
    return reason.replace(particular, QStringLiteral("…"));
}

QString now()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
}

} // namespace

QString statusName(LoadStatus status)
{
    return loadStatuses[static_cast<int>(status)];
}

QString statusName(EntryState::Status status)
{
    return entryStatuses[static_cast<int>(status)];
}

QString LoadRecord::title() const
{
    return Tr::tr("Load %1: %2").arg(QString::number(id), source.section('/', -1));
}

QString LoadRecord::statusText() const
{
    const QStringList words{Tr::tr("running"), Tr::tr("done"), Tr::tr("cancelled"), Tr::tr("failed")};
    const QString &word = words[static_cast<int>(status)];
    return canResume() ? Tr::tr("%1, can resume").arg(word) : word;
}

void LoadRecord::markInterrupted()
{
    status = LoadStatus::Failed;
    error = Tr::tr("The load was interrupted.");
}

Catalog::Catalog(Database &database)
    : m_database(database)
{
    const int version = exists() ? m_database.value("SELECT max(version) FROM sluice_format").toInt() : formatVersion;
    if (version > formatVersion) {
        throw Failure(Tr::tr("A newer Sluice wrote this database, in format %1; this one knows format %2. "
                             "It was left as it is.")
                          .arg(version)
                          .arg(formatVersion),
                      {.file = database.address()});
    }
}

bool Catalog::exists()
{
    const Postgres *server = m_database.postgres();
    return (server ? m_database.value("SELECT 1 FROM pg_tables WHERE schemaname = ? AND tablename = 'sluice_format'",
                                      {server->schema()})
                   : m_database.value("SELECT 1 FROM sqlite_master WHERE name = 'sluice_format'"))
        .isValid();
}

void Catalog::create()
{
    if (m_database.postgres()) {
        m_database.postgres()->createSchema();
        m_database.run("CREATE TABLE sluice_views (name TEXT, creation TEXT)");
    }
    for (QString statement : schema) {
        // An index of PostgreSQL takes no long texts, and a text column no stray bytes.
        for (const auto &[ofSqlite, ofPostgres] :
             {std::pair("id INTEGER PRIMARY KEY AUTOINCREMENT", "id INTEGER PRIMARY KEY"),
              {"id INTEGER PRIMARY KEY", "id BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY"},
              {"INTEGER", "BIGINT"},
              {"BLOB", "BYTEA"},
              {" WITHOUT ROWID", ""},
              {"(file_hash, name)", "(file_hash)"},
              {"(layout)", "(load)"},
              {"(load, kind, ", "(load, "},
              {"raw TEXT", "raw TEXT, raw_bytes BYTEA"}})
            statement.replace(ofSqlite, m_database.either(ofSqlite, ofPostgres));
        m_database.run(statement);
    }
    m_database.run("INSERT INTO sluice_format (version, revision) VALUES (?, 0)", {formatVersion});
}

qint64 Catalog::readShape(Shape &shape)
{
    const QVariantList row = m_database.rows("SELECT shape, revision FROM sluice_format").value(0, QVariantList(2));
    shape.read(jsonObject(row[0]));
    return row[1].toLongLong();
}

qint64 Catalog::writeShape(const Shape &shape)
{
    const QVariant json = jsonText(shape.toJson());
    m_database.run("UPDATE sluice_format SET shape = ?, revision = revision + 1 WHERE coalesce(shape, '') <> ?",
                   {json, json});
    return shapeRevision();
}

qint64 Catalog::shapeRevision()
{
    return m_database.value("SELECT revision FROM sluice_format").toLongLong();
}

bool Catalog::isAlive(qint64 load)
{
    return m_database.postgres() ? m_database.postgres()->isHeld("load " + QString::number(load))
                                 : LoadLock::isHeld(m_database.address());
}

std::vector<LoadRecord> Catalog::loads(const QString &condition, const QVariantList &values)
{
    const QString sql = "SELECT id, source, status, loaded, rejected, hash, options, corrects, started, error,"
                        " (SELECT checkpoint IS NOT NULL FROM sluice_load_states WHERE load = l.id),"
                        " (SELECT count(*) FROM sluice_rejects WHERE load = l.id AND resolved_by IS NULL)"
                        " FROM sluice_loads l WHERE "
                        + condition + " ORDER BY id";
    std::vector<LoadRecord> loads;
    for (const QVariantList &row : m_database.rows(sql, values)) {
        const auto status = static_cast<LoadStatus>(std::max<qsizetype>(0, loadStatuses.indexOf(row[2].toString())));
        loads.push_back({row[0].toLongLong(), row[1].toString(), status, row[3].toLongLong(), row[4].toLongLong(),
                         row[5].toString(), jsonObject(row[6]), row[7].toLongLong(), row[8].toString(),
                         row[9].toString(), row[10].toBool(), row[11].toLongLong()});
    }
    return loads;
}

LoadRecord Catalog::load(qint64 id)
{
    const std::vector<LoadRecord> found = exists() ? loads("id = ?", {id}) : std::vector<LoadRecord>();
    if (found.empty())
        throw Failure(Tr::tr("The database has no load %1.").arg(id), {.file = m_database.address()});
    return found.front();
}

void Catalog::writeLoad(LoadRecord &load)
{
    if (load.id == 0)
        load.id = m_database.rows("INSERT INTO sluice_loads (started) VALUES (?) RETURNING id", {now()})
                      .at(0)
                      .at(0)
                      .toLongLong();
    m_database.run("UPDATE sluice_loads SET source = ?, status = ?, count = ?, loaded = ?, rejected = ?, hash = ?,"
                   " options = ?, corrects = ?, error = ?, updated = ? WHERE id = ?",
                   {load.source, statusName(load.status), load.loaded + load.rejected, load.loaded, load.rejected,
                    load.hash, jsonText(load.options), nullIfZero(load.corrects), load.error, now(), load.id});
}

void Catalog::clearLoad(qint64 id)
{
    m_database.run("UPDATE sluice_rejects SET resolved_by = NULL WHERE resolved_by = ?"
                   " AND load = (SELECT corrects FROM sluice_loads WHERE id = ?)",
                   {id, id});
    for (const char *table : {"sluice_load_states", "sluice_runs", "sluice_entries", "sluice_rejects"})
        m_database.run(QStringLiteral("DELETE FROM %1 WHERE load = ?").arg(table), {id});
    m_database.run("UPDATE sluice_loads SET count = 0, loaded = 0, rejected = 0 WHERE id = ?", {id});
}

void Catalog::deleteLoad(qint64 id)
{
    m_database.run("DELETE FROM sluice_loads WHERE id = ?", {id});
}

Profiles Catalog::profiles(qint64 load)
{
    return profilesFromJson(
        jsonObject(m_database.value("SELECT profiles FROM sluice_load_states WHERE load = ?", {load})));
}

QJsonObject Catalog::checkpoint(qint64 load)
{
    return jsonObject(m_database.value("SELECT checkpoint FROM sluice_load_states WHERE load = ?", {load}));
}

void Catalog::writeState(qint64 load, const Profiles &profiles, const QJsonObject &checkpoint)
{
    put("sluice_load_states", {"checkpoint", "profiles"}, {load, jsonText(checkpoint), jsonText(toJson(profiles))});
}

QJsonObject Catalog::run(qint64 load)
{
    return jsonObject(m_database.value("SELECT run FROM sluice_runs WHERE load = ?", {load}));
}

void Catalog::writeRun(qint64 load, const QJsonObject &run)
{
    put("sluice_runs", {"run"}, {load, jsonText(run)});
}

void Catalog::put(const QString &table, const QStringList &columns, const QVariantList &row)
{
    QStringList updates;
    for (const QString &column : columns)
        updates << column + " = excluded." + column;
    m_database.run("INSERT INTO " + table + " VALUES (?" + QString(", ?").repeated(columns.size())
                       + ") ON CONFLICT (load) DO UPDATE SET " + updates.join(", "),
                   row);
}

void Catalog::addEntries(qint64 load, const std::vector<EntryState> &entries)
{
    QList<QVariantList> rows;
    for (const EntryState &entry : entries) {
        const bool isDone = entry.status == EntryState::Status::Done;
        rows.append({load, entry.number, entry.name, statusName(entry.status), entry.count, entry.reason,
                     nullIfZero(entry.line), nullIfZero(entry.corrects), isDone ? entry.fileHash : QString(),
                     entry.correction, jsonText(isDone ? entry.layout : QJsonObject())});
    }
    m_database.insert("sluice_entries", rows);
}

std::vector<EntryState> Catalog::entries(qint64 load, std::optional<EntryState::Status> status, int limit)
{
    std::vector<EntryState> entries;
    for (const QVariantList &row : m_database.rows("SELECT number, name, reason, line, count, status, layout FROM "
                                                   "sluice_entries WHERE load = ? AND status LIKE ?"
                                                   " ORDER BY number LIMIT ?",
                                                   {load, status ? statusName(*status) : "%", limit})) {
        entries.push_back({.number = row[0].toLongLong(),
                           .name = row[1].toString(),
                           .status = static_cast<EntryState::Status>(
                               std::max<qsizetype>(0, entryStatuses.indexOf(row[5].toString()))),
                           .reason = row[2].toString(),
                           .line = row[3].toLongLong(),
                           .count = row[4].toLongLong(),
                           .layout = jsonObject(row[6])});
    }
    return entries;
}

QJsonArray Catalog::layouts(const QString &exceptHash)
{
    // From one to the next in their index, since a million entries may share a few.
    QJsonArray layouts;
    for (const QVariantList &row : m_database.rows(
             m_database.either(
                 "WITH RECURSIVE each(layout) AS (SELECT '' UNION ALL SELECT (SELECT min(layout) FROM sluice_entries e"
                 " WHERE e.layout > each.layout) FROM each WHERE layout IS NOT NULL)"
                 " SELECT layout, (SELECT load FROM sluice_entries e CROSS JOIN sluice_loads l ON l.id = load"
                 " WHERE e.layout = each.layout AND l.status = 'done' AND coalesce(hash, '') <> ? ORDER BY load LIMIT "
                 "1) AS first"
                 " FROM each WHERE first ORDER BY first",
                 "SELECT layout FROM sluice_entries e JOIN sluice_loads l ON l.id = load WHERE layout NOTNULL AND "
                 "l.status = 'done'"
                 " AND coalesce(hash, '') <> ? GROUP BY layout ORDER BY min(load), min(number)"),
             {exceptHash.isEmpty() ? QStringLiteral("none") : exceptHash}))
        layouts << jsonObject(row[0]);
    return layouts;
}

qint64 Catalog::countEntries(qint64 load, EntryState::Status status)
{
    return m_database
        .value("SELECT count(*) FROM sluice_entries WHERE load = ? AND status = ?", {load, statusName(status)})
        .toLongLong();
}

std::vector<LoadRecord> Catalog::foldersHolding(const QString &hash)
{
    return loads("status = 'done' AND id IN (SELECT load FROM sluice_entries WHERE file_hash = ?)", {hash});
}

bool Catalog::hasLoadedFile(const QString &hash, const QString &name, const QString &exceptSource)
{
    if (!m_findFile) {
        m_findFile = m_database.prepare(QStringLiteral(
            "SELECT 1 FROM sluice_loads WHERE hash = ? AND status = 'done' AND source <> ? AND substr(source, "
            "length(source) - length(?) + 1) = ?"
            " UNION ALL SELECT 1 FROM sluice_entries e CROSS JOIN sluice_loads l WHERE l.id = load AND file_hash = ?"
            " AND l.status = 'done' AND source <> ? AND e.name BETWEEN ? AND coalesce(?, e.name) LIMIT 1"));
    }
    const QString but = exceptSource.isEmpty() ? QString("") : exceptSource;
    const QString ending = name.isEmpty() ? QString("") : '/' + name;
    m_database.run(*m_findFile, {hash, but, ending, ending, hash, but, name.isEmpty() ? QString("") : name,
                                 name.isEmpty() ? QVariant() : name});
    const bool isLoaded = m_database.next(*m_findFile);
    m_findFile->finish();
    return isLoaded;
}

void Catalog::addRejects(qint64 load, const std::vector<Reject> &rejects)
{
    const bool hasBytesColumn = m_database.postgres() != nullptr;
    QList<QVariantList> rows;
    for (const Reject &reject : rejects) {
        // Bytes that are not text are kept as they are.
        const bool isText = isUtf8(reject.raw) && reject.raw.find('\0') == std::string::npos;
        const QString text = reject.raw.empty() ? QString("") : toQString(reject.raw);
        rows.append({load, reject.entry, reject.line, reject.reason, reject.entryNumber, reject.offset, reject.bytes,
                     nullIfZero(reject.parentRow), jsonText(reject.context), kindOf(reject.reason), reject.faultLine,
                     reject.faultByte, isText || hasBytesColumn ? QVariant(text) : toBytes(reject.raw)});
        if (hasBytesColumn)
            rows.last() << (isText ? QVariant() : toBytes(reject.raw));
    }
    m_database.insert("sluice_rejects (load, entry, line, reason, entry_number, byte_offset, bytes, parent_row, "
                      "context, kind, fault_line, fault_byte, raw"
                          + m_database.either(")", ", raw_bytes)"),
                      rows);
}

void Catalog::deleteRejects(qint64 load, qint64 entryNumber)
{
    m_database.run("DELETE FROM sluice_rejects WHERE load = ? AND entry_number = ?", {load, entryNumber});
}

std::vector<RejectRecord> Catalog::rejects(qint64 load, qint64 afterId, int limit, qint64 rawBytes, const QString &kind)
{
    QVariantList values{rawBytes < 0 ? 2'000'000'000 : rawBytes, load, afterId, limit};
    if (!kind.isEmpty())
        values.insert(3, kind);
    std::vector<RejectRecord> rejects;
    for (const QVariantList &row :
         m_database.rows("SELECT entry, line, byte_offset, bytes, reason, substr("
                             + m_database.either("CAST(raw AS BLOB)", "coalesce(raw_bytes, convert_to(raw, 'UTF8'))")
                             + ", 1, ?), context,"
                               " parent_row, entry_number, id, resolved_by, fault_line, fault_byte FROM sluice_rejects"
                               " WHERE load = ? AND id > ?"
                             + QString(kind.isEmpty() ? "" : " AND kind = ?") + " ORDER BY id LIMIT ?",
                         values)) {
        rejects.push_back({{row[0].toString(), row[1].toLongLong(), row[2].toLongLong(), row[3].toLongLong(),
                            row[4].toString(), row[5].toByteArray().toStdString(), row[11].toLongLong(),
                            row[12].toLongLong(), jsonObject(row[6]), row[7].toLongLong(), row[8].toLongLong()},
                           row[9].toLongLong(),
                           row[10].toLongLong()});
    }
    return rejects;
}

std::vector<RejectGroup> Catalog::rejectGroups(qint64 load, int limit)
{
    std::vector<RejectGroup> groups;
    for (const QVariantList &row : m_database.rows("SELECT kind, count(*), count(resolved_by) FROM sluice_rejects"
                                                   " WHERE load = ? GROUP BY kind ORDER BY 2 DESC, 1 LIMIT ?",
                                                   {load, limit}))
        groups.push_back({row[0].toString(), row[1].toLongLong(), row[2].toLongLong()});
    return groups;
}

QByteArray Catalog::correctionOf(const RejectRecord &reject)
{
    return m_database
        .value("SELECT correction FROM sluice_entries WHERE load = ? AND corrects = ? AND status = 'done'",
               {reject.resolvedBy, reject.id})
        .toByteArray();
}

void Catalog::resolveRejects(qint64 correctingLoad)
{
    m_database.run("UPDATE sluice_rejects SET resolved_by = ?"
                   " WHERE id IN (SELECT corrects FROM sluice_entries WHERE load = ? AND status = 'done')",
                   {correctingLoad, correctingLoad});
}

} // namespace sluice
