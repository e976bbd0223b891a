#pragma once

#include <QFile>
#include <QStringList>

#include <atomic>
#include <future>
#include <optional>

/// Every call that is particular to an operating system is here or in platform_files.h. Only Linux is implemented.
namespace sluice::platform {

qint64 residentBytes();
qint64 peakResidentBytes();
/// What the machine could give without swapping.
qint64 availableMemoryBytes();

/// Columns of the terminal on standard error, or 0 where it is not one.
int terminalWidth();
/// Asks on the controlling terminal without echo. Nothing where there is no terminal.
std::optional<QString> askSecret(const QString &prompt);

/// While it lives, the first Ctrl+C or SIGTERM sets `flag`. A second one ends the process.
class InterruptGuard {
public:
    explicit InterruptGuard(std::atomic<bool> &flag);
    ~InterruptGuard();
    Q_DISABLE_COPY_MOVE(InterruptGuard)
};

/// The first call of each main.
void prepareProcess();

/// False where the pipe stays silent that long.
bool awaitInput(const QFile &pipe, int milliseconds);

/// Reads what has arrived in a pipe: 0 at its end, -1 on an error, nothing if it stays silent for a moment.
std::optional<qint64> readArrived(const QFile &pipe, char *into, size_t capacity);

/// The standard output of another program. Unlike a QProcess, it can be read by one thread after another.
class ProgramOutput {
public:
    ProgramOutput(const QString &program, const QStringList &arguments);
    ~ProgramOutput();
    Q_DISABLE_COPY_MOVE(ProgramOutput)

    bool started() const { return m_process > 0; }
    size_t read(char *into, size_t capacity) const;

private:
    int m_pipe = -1;
    int m_process = 0;
};

/// Syncs a file that this process has open while more is being written to it, so that a commit finds little left.
class BackgroundSync {
public:
    explicit BackgroundSync(const QString &path);

    /// Does nothing while the last one is under way.
    void start();
    /// Waits. False where data was lost: the system tells only the first who asks, so a commit would not hear of it.
    [[nodiscard]] bool finish();

private:
    int m_descriptor = -1;
    bool m_failed = false;
    std::future<bool> m_sync;
};

/// An IPv4 or IPv6 address in numbers, and a port.
struct SocketAddress {
    QByteArray bytes; ///< A sockaddr.
    bool isIpv6 = false;
    bool isLoopback = false;

    static std::optional<SocketAddress> of(const QString &address, quint16 port = 0);
};

/// Wakes the thread that waits on the socket, with the end of its input.
void hangUp(int socket);

QString pathOfDescriptor(int descriptor);

/// Where to spill data of any size. The usual /tmp is often held in memory.
QString spillFolder();

} // namespace sluice::platform
