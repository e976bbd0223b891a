#include "store/load_lock.h"

#include "base/text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>

#include <thread>

namespace sluice {
namespace {

/// An older lock is tried for removal, which fails while its holder lives. That frees one whose holder cannot be
/// looked up, such as a process that died in another container.
constexpr std::chrono::seconds suspectAfter{1};

QString lockPath(const QString &database, const char *ending = ".lock")
{
    const QFileInfo info(database);
    return (info.exists() ? info.canonicalFilePath() : info.absoluteFilePath()) + ending;
}

} // namespace

LoadLock::LoadLock(const QString &database, Progress &progress)
    : m_file(lockPath(database))
{
    if (!QFileInfo(database).absoluteDir().exists())
        throw Failure(Tr::tr("The database's folder does not exist."), {.file = database});
    if (QFileInfo(database).isDir())
        throw Failure(Tr::tr("That is a folder. The database is a file, such as sluice.sqlite."), {.file = database});
    m_file.setStaleLockTime(suspectAfter);
    const Phase before = progress.phase;
    while (!m_file.tryLock(0)) {
        if (m_file.error() != QLockFile::LockFailedError)
            throw Failure(Tr::tr("The database's folder is read-only, or its disk is full."), {.file = database});
        progress.phase = Phase::WaitingForLoad;
        progress.throwIfCancelled();
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    progress.phase = before;
}

bool LoadLock::isHeld(const QString &database)
{
    if (!QFileInfo::exists(lockPath(database)))
        return false;
    QLockFile probe(lockPath(database));
    probe.setStaleLockTime(suspectAfter);
    return !probe.tryLock(0) && probe.error() == QLockFile::LockFailedError;
}

WaitingReaders::WaitingReaders(const QString &database)
    : m_lock(database.isEmpty() ? QString() : lockPath(database))
    , m_marker(database.isEmpty() ? QString() : lockPath(database, ".waiting"))
{
}

bool WaitingReaders::join()
{
    if (!QFileInfo::exists(m_lock))
        return false;
    m_hasJoined |= QFile(m_marker).open(QIODevice::NewOnly);
    return true;
}

void WaitingReaders::leave()
{
    if (std::exchange(m_hasJoined, false))
        QFile::remove(m_marker);
}

bool WaitingReaders::areThere() const
{
    return !m_marker.isEmpty() && QFileInfo::exists(m_marker);
}

void WaitingReaders::letIn() const
{
    const QDeadlineTimer patience(100);
    while (areThere() && !patience.hasExpired())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    if (patience.hasExpired())
        QFile::remove(m_marker);
}

} // namespace sluice
