#include "base/platform_files.h"

#include "base/failure.h"
#include "base/handle.h"
#include "base/text.h"

#include <QDir>
#include <QFile>

#include <cerrno>
#include <cstdio>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sluice::platform {
namespace {

std::optional<FileStatus> statusAt(int folder, const char *name, int flags)
{
    struct stat status { };
    if (fstatat(folder, name, &status, flags) != 0)
        return std::nullopt;
    const auto nanoseconds = [](timespec time) {
        constexpr qint64 farthest = 9'000'000'000;
        return std::clamp<qint64>(time.tv_sec, -farthest, farthest) * 1'000'000'000 + time.tv_nsec;
    };
    return FileStatus{status.st_size, nanoseconds(status.st_mtim), nanoseconds(status.st_ctim),
                      S_ISLNK(status.st_mode)};
}

int openFolder(const QString &path)
{
    return ::open(QFile::encodeName(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

} // namespace

std::optional<FileStatus> statusOf(const QString &path)
{
    return statusAt(AT_FDCWD, QFile::encodeName(path), 0);
}

OpenFile::~OpenFile()
{
    if (m_descriptor >= 0)
        close(m_descriptor);
}

size_t OpenFile::readAt(qint64 offset, char *into, size_t capacity) const
{
    const ssize_t count = TEMP_FAILURE_RETRY(pread(m_descriptor, into, capacity, offset));
    if (count < 0)
        throw Failure(Tr::tr("The file cannot be read: %1.").arg(qt_error_string()));
    return static_cast<size_t>(count);
}

bool OpenFile::isOpenForWritingElsewhere() const
{
    if (fcntl(m_descriptor, F_SETLEASE, F_RDLCK) != 0)
        return errno == EAGAIN;
    fcntl(m_descriptor, F_SETLEASE, F_UNLCK);
    return false;
}

OpenFolder::OpenFolder(const QString &path)
    : m_path(path)
    , m_folder(openFolder(path))
{
    if (m_folder.descriptor() < 0)
        throw Failure(Tr::tr("The folder cannot be opened: %1.").arg(qt_error_string()), {.file = path});
}

OpenFolder OpenFolder::created(const QString &path)
{
    if (!QDir().mkpath(path) || !QFileInfo(path).isWritable())
        throw Failure(Tr::tr("The folder cannot be created, or is read-only."), {.file = path});
    return OpenFolder(path);
}

void OpenFolder::fail(const char *name) const
{
    const QString cause = qt_error_string();
    throw Failure(Tr::tr("The system reports: %1.").arg(cause),
                  {.file = QDir::cleanPath(m_path + '/' + QFile::decodeName(name))});
}

void OpenFolder::list(const std::function<void(const char *, bool)> &visit) const
{
    const Handle<DIR, closedir> members(fdopendir(openat(m_folder.descriptor(), ".", O_RDONLY | O_CLOEXEC)));
    if (!members)
        fail(".");
    while (const dirent *member = readdir(members.get())) {
        const std::string_view name = member->d_name;
        unsigned type = member->d_type;
        if (struct stat status{};
            type == DT_UNKNOWN && fstatat(m_folder.descriptor(), member->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0)
            type = IFTODT(status.st_mode);
        if ((type == DT_REG || type == DT_LNK || type == DT_DIR) && name != "." && name != "..")
            visit(member->d_name, type == DT_DIR);
    }
}

std::optional<FileStatus> OpenFolder::statusOf(const char *name) const
{
    return statusAt(m_folder.descriptor(), name, AT_SYMLINK_NOFOLLOW);
}

std::optional<OpenFile> OpenFolder::open(const char *name) const
{
    // A link may lead to a pipe, which would block.
    const int file = openat(m_folder.descriptor(), name, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0 && errno != ENOENT)
        fail(name);
    return file < 0 ? std::nullopt : std::optional<OpenFile>(file);
}

void OpenFolder::append(const char *name, std::string_view bytes) const
{
    const OpenFile file(
        openat(m_folder.descriptor(), name, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NOFOLLOW, 0666));
    if (file.descriptor() < 0)
        fail(name);
    while (!bytes.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(write(file.descriptor(), bytes.data(), bytes.size()));
        if (count < 0)
            fail(name);
        bytes.remove_prefix(static_cast<size_t>(count));
    }
}

bool OpenFolder::move(const char *name, const OpenFolder &target, const char *newName) const
{
    if (renameat2(m_folder.descriptor(), name, target.m_folder.descriptor(), newName, RENAME_NOREPLACE) == 0)
        return true;
    if (errno != ENOENT && errno != EEXIST && errno != EXDEV && errno != EINVAL)
        fail(name);
    if (!statusOf(name) || target.statusOf(newName))
        return false;
    // To another file system, or on one that cannot refuse to replace.
    if (QFile file(m_path + '/' + QFile::decodeName(name));
        !file.rename(target.m_path + '/' + QFile::decodeName(newName)))
        throw Failure(Tr::tr("The file cannot be moved to %1: %2.").arg(target.m_path, file.errorString()),
                      {.file = file.fileName()});
    return true;
}

void OpenFolder::remove(const char *name) const
{
    if (unlinkat(m_folder.descriptor(), name, 0) != 0 && errno != ENOENT)
        fail(name);
}

qint64 OpenFolder::nanosecondsNow() const
{
    if (futimens(m_folder.descriptor(), nullptr) != 0)
        fail(".");
    return statusOf(".").value_or(FileStatus()).changedNanoseconds;
}

void OpenFolder::syncEverything() const
{
    if (syncfs(m_folder.descriptor()) != 0)
        fail(".");
}

bool syncFolder(const QString &path)
{
    const OpenFile folder(openFolder(path));
    return folder.descriptor() >= 0 && (fsync(folder.descriptor()) == 0 || errno == EINVAL);
}

void startWriteBack(int descriptor)
{
    ::sync_file_range(descriptor, 0, 0, SYNC_FILE_RANGE_WRITE);
}

} // namespace sluice::platform
