#include "base/platform.h"

#include <QDirIterator>
#include <QFile>
#include <QFileInfo>

#include <array>
#include <cerrno>
#include <csignal>
#include <vector>

#include <arpa/inet.h>
#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

namespace sluice::platform {
namespace {

qint64 statusBytes(const QByteArray &field, const QString &file = QStringLiteral("/proc/self/status"))
{
    QFile status(file);
    if (!status.open(QIODevice::ReadOnly))
        return 0;
    const QByteArray text = status.readAll();
    const qsizetype start = text.indexOf(field) + field.size();
    return text.mid(start, text.indexOf("kB", start) - start).trimmed().toLongLong() * 1024;
}

std::atomic<std::atomic<bool> *> interruptFlag = nullptr;

} // namespace

qint64 residentBytes()
{
    return statusBytes("VmRSS:");
}

qint64 peakResidentBytes()
{
    return statusBytes("VmHWM:");
}

qint64 availableMemoryBytes()
{
    return statusBytes("MemAvailable:", "/proc/meminfo");
}

int terminalWidth()
{
    winsize size{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col > 0 ? size.ws_col : 80;
}

std::optional<QString> askSecret(const QString &prompt)
{
    QFile terminal("/dev/tty");
    termios usual{};
    if (terminalWidth() == 0 || !terminal.open(QIODevice::ReadWrite | QIODevice::Unbuffered)
        || tcgetattr(terminal.handle(), &usual) != 0)
        return std::nullopt;
    termios silent = usual;
    silent.c_lflag &= ~static_cast<tcflag_t>(ECHO | ISIG);
    silent.c_lflag |= ECHONL;
    silent.c_cc[VEOL] = usual.c_cc[VINTR]; // Ctrl+C ends the line, so that the echo is always restored.
    tcsetattr(terminal.handle(), TCSAFLUSH, &silent);
    terminal.write(prompt.toLocal8Bit());
    QByteArray line(4096, '\0');
    line.truncate(std::max<ssize_t>(0, ::read(terminal.handle(), line.data(), static_cast<size_t>(line.size()))));
    tcsetattr(terminal.handle(), TCSAFLUSH, &usual);
    if (!line.endsWith('\n'))
        return std::nullopt;
    return QString::fromLocal8Bit(line.chopped(1));
}

InterruptGuard::InterruptGuard(std::atomic<bool> &flag)
{
    interruptFlag = &flag;
    struct sigaction action { };
    action.sa_handler = [](int) { *interruptFlag.load() = true; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

InterruptGuard::~InterruptGuard()
{
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
}

void prepareProcess()
{
    // A write past the file size limit then fails like one to a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGIO, SIG_IGN); // It comes if a file is opened while we ask whether it is open.
#ifdef M_ARENA_MAX
    // Each load has new threads. Left alone, they would in time keep a load's worth of freed memory in every arena.
    mallopt(M_ARENA_MAX, 4);
#endif
}

bool awaitInput(const QFile &pipe, int milliseconds)
{
    pollfd input{.fd = pipe.handle(), .events = POLLIN, .revents = 0};
    return poll(&input, 1, milliseconds) > 0;
}

std::optional<qint64> readArrived(const QFile &pipe, char *into, size_t capacity)
{
    if (!awaitInput(pipe, 100))
        return std::nullopt;
    const ssize_t count = ::read(pipe.handle(), into, capacity);
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return std::nullopt;
    return count;
}

ProgramOutput::ProgramOutput(const QString &program, const QStringList &arguments)
{
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return;
    QByteArrayList words;
    for (const QString &word : QStringList{program} + arguments)
        words << QFile::encodeName(word);
    std::vector<char *> argv;
    for (QByteArray &word : words)
        argv.push_back(word.data());
    argv.push_back(nullptr);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    std::array<char *, 1> noEnvironment{}; // It could carry options, and it holds the password.
    if (posix_spawnp(&m_process, argv[0], &files, nullptr, argv.data(), noEnvironment.data()) != 0)
        m_process = 0;
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
    m_pipe = ends[0];
}

ProgramOutput::~ProgramOutput()
{
    close(m_pipe);
    if (started()) {
        kill(m_process, SIGKILL);
        waitpid(m_process, nullptr, 0);
    }
}

size_t ProgramOutput::read(char *into, size_t capacity) const
{
    return static_cast<size_t>(std::max<ssize_t>(0, TEMP_FAILURE_RETRY(::read(m_pipe, into, capacity))));
}

// It borrows a descriptor, because closing one of its own would drop every lock that SQLite holds on the file.
BackgroundSync::BackgroundSync(const QString &path)
{
    const QString file = QFileInfo(path).canonicalFilePath();
    for (QDirIterator open("/proc/self/fd", QDir::Files); !file.isEmpty() && open.hasNext();) {
        if (const QFileInfo link = open.nextFileInfo(); link.symLinkTarget() == file)
            m_descriptor = link.fileName().toInt();
    }
}

void BackgroundSync::start()
{
    if (m_descriptor < 0 || (m_sync.valid() && m_sync.wait_for(std::chrono::seconds(0)) != std::future_status::ready))
        return;
    if (finish()) {
        m_sync = std::async(std::launch::async, [descriptor = m_descriptor] {
            return fdatasync(descriptor) == 0 || errno == EBADF || errno == EINVAL;
        });
    }
}

bool BackgroundSync::finish()
{
    m_failed |= m_sync.valid() && !m_sync.get();
    return !m_failed;
}

std::optional<SocketAddress> SocketAddress::of(const QString &address, quint16 port)
{
    sockaddr_in four{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {}, .sin_zero = {}};
    if (inet_pton(AF_INET, qPrintable(address), &four.sin_addr) == 1)
        return SocketAddress{{reinterpret_cast<char *>(&four), sizeof four},
                             false,
                             ntohl(four.sin_addr.s_addr) >> 24U == IN_LOOPBACKNET};
    sockaddr_in6 six{
        .sin6_family = AF_INET6, .sin6_port = htons(port), .sin6_flowinfo = 0, .sin6_addr = {}, .sin6_scope_id = 0};
    if (inet_pton(AF_INET6, qPrintable(address), &six.sin6_addr) == 1)
        return SocketAddress{
            {reinterpret_cast<char *>(&six), sizeof six}, true, IN6_IS_ADDR_LOOPBACK(&six.sin6_addr) != 0};
    return std::nullopt;
}

void hangUp(int socket)
{
    shutdown(socket, SHUT_RDWR);
}

QString pathOfDescriptor(int descriptor)
{
    return "/proc/self/fd/" + QString::number(descriptor);
}

QString spillFolder()
{
    const QString onDisk = QStringLiteral("/var/tmp");
    return qEnvironmentVariableIsSet("TMPDIR") || !QFileInfo(onDisk).isWritable() ? QDir::tempPath() : onDisk;
}

} // namespace sluice::platform
