#pragma once

#include "base/progress.h"

#include <QLockFile>

namespace sluice {

/// Held for the life of a load, so that loads into one file take turns, and a `running` load that is found
/// while holding it is known to be dead.
class LoadLock {
public:
    /// Waits for as long as another load runs.
    LoadLock(const QString &database, Progress &progress);

    static bool isHeld(const QString &database);

private:
    QLockFile m_file;
};

/// A load locks the database from one commit to the next. A reader that meets that lock leaves a marker file, and the
/// load commits early and lets it in. A marker that a dead reader left costs one early commit.
class WaitingReaders {
public:
    explicit WaitingReaders(const QString &database);
    ~WaitingReaders() { leave(); }
    Q_DISABLE_COPY_MOVE(WaitingReaders)

    /// For a reader, each time that it finds the database locked. False where no load is the cause.
    bool join();
    void leave();

    /// For the load.
    bool areThere() const;
    void letIn() const;

private:
    QString m_lock;
    QString m_marker;
    bool m_hasJoined = false;
};

} // namespace sluice
