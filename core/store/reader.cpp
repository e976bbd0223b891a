#include "store/reader.h"

#include "store/bronze.h"
#include "store/postgres.h"

namespace sluice {

Reader::Reader(const QString &path, Progress &progress)
    : progress(progress)
    , database(databaseAddress(path), Database::Access::Read, progress, Database::usualWaitSeconds)
{
}

Shape &Reader::shape()
{
    if (!m_shape) {
        m_shape.emplace(Bronze::rulesFor(database.address()));
        if (catalog.exists())
            catalog.readShape(*m_shape);
    }
    return *m_shape;
}

void Reader::yield()
{
    progress.throwIfCancelled();
    if (m_transaction && !m_turn.hasExpired())
        return;
    release();
    m_transaction.emplace(database, Transaction::Reading);
    m_turn.setRemainingTime(fairTurn);
}

void Reader::release()
{
    if (m_transaction)
        m_transaction->commit(); // Which keeps the temporary tables.
    m_transaction.reset();
}

void Reader::allowTemporaryTables()
{
    if (!database.postgres())
        database.run("PRAGMA query_only = OFF");
}

void Reader::dropTemporaryTables()
{
    // Changing where they are kept closes their file, which is much quicker than DROP TABLE.
    release();
    if (database.postgres())
        return database.postgres()->execute("DISCARD TEMP");
    database.run("PRAGMA temp_store = FILE");
    database.run("PRAGMA temp_store = DEFAULT");
}

void Reader::inSlices(qint64 first, qint64 last, const std::function<void(qint64, qint64)> &visit)
{
    qint64 size = 1024;
    for (qint64 from = first; from <= last;) {
        const qint64 to = std::min(last, from + size - 1);
        const QDeadlineTimer moment(fairTurn / 2);
        visit(from, to);
        size = std::clamp<qint64>(moment.hasExpired() ? size / 2 : size * 2, 64, 262'144);
        progress.fraction = static_cast<double>(to - first + 1) / static_cast<double>(last - first + 1);
        from = to + 1;
        yield();
    }
}

} // namespace sluice
