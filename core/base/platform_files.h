#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <string_view>
#include <utility>

/// The platform's calls for folders of a million files, where QFile would cost as much again as the disk.
/// Names are bytes, as the system has them. Every unexpected error throws Failure.
namespace sluice::platform {

/// Has the disk begin on what was written, so that a later sync finds little left.
void startWriteBack(int descriptor);

struct FileStatus {
    qint64 bytes = 0;
    qint64 modifiedNanoseconds = 0; ///< Anyone can set it.
    qint64 changedNanoseconds = 0;  ///< Only the system sets it.
    bool isLink = false;
};

std::optional<FileStatus> statusOf(const QString &path);

class OpenFile {
public:
    explicit OpenFile(int descriptor)
        : m_descriptor(descriptor)
    {
    }
    OpenFile(OpenFile &&other) noexcept
        : m_descriptor(std::exchange(other.m_descriptor, -1))
    {
    }
    OpenFile &operator=(OpenFile &&) = delete;
    ~OpenFile();

    int descriptor() const { return m_descriptor; }
    /// Fewer than `capacity` only at the end.
    size_t readAt(qint64 offset, char *into, size_t capacity) const;
    /// False also where the system will not tell, as of another user's file.
    bool isOpenForWritingElsewhere() const;

private:
    int m_descriptor;
};

class OpenFolder {
public:
    explicit OpenFolder(const QString &path);
    /// With the folders above it, where they are missing.
    static OpenFolder created(const QString &path);

    const QString &path() const { return m_path; }
    /// Files, links and folders, in no order. A link is never taken for a folder.
    void list(const std::function<void(const char *name, bool isFolder)> &visit) const;
    /// Of a link itself. Nothing where the name is free.
    std::optional<FileStatus> statusOf(const char *name) const;
    std::optional<OpenFile> open(const char *name) const;
    /// Creates the file where it is missing.
    void append(const char *name, std::string_view bytes) const;
    /// Never replaces a file. False where `name` has gone, or `newName` is taken.
    bool move(const char *name, const OpenFolder &target, const char *newName) const;
    void remove(const char *name) const;
    /// The time by the clock of its file system, which on a share is not this machine's.
    qint64 nanosecondsNow() const;
    /// Makes all that was written to its file system last through a power cut.
    void syncEverything() const;

private:
    [[noreturn]] void fail(const char *name) const;

    QString m_path;
    OpenFile m_folder;
};

/// Makes the names in it last through a power cut.
[[nodiscard]] bool syncFolder(const QString &path);

} // namespace sluice::platform
