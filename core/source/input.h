#pragma once

#include "base/progress.h"
#include "source/content_hash.h"
#include "source/folder.h"
#include "source/source.h"

#include <QStringList>

#include <deque>

namespace sluice {

/// What the user named: a file, a folder, or a pipe such as standard input.
class Input {
public:
    /// `path` is "-" for standard input.
    Input(QString path, Folder::Options folderOptions, Source::Options options, Progress &progress);
    ~Input();
    Q_DISABLE_COPY_MOVE(Input)

    const QString &path() const { return m_path; }
    /// The absolute path, or "standard input".
    QString displayName() const;
    bool isPipe() const { return m_kind == Kind::Pipe; }
    bool isFolder() const { return m_kind == Kind::Folder; }
    /// As stored; 0 for a pipe.
    qint64 size() const { return m_stamp.bytes; }

    /// The pass that is loaded, and whose bytes count as progress.
    std::unique_ptr<Source> open();
    bool metKnownFile() const { return m_metKnownFile; }
    /// Another pass, to look around in. Nothing for a pipe that is not an archive.
    std::unique_ptr<Source> openAside() const;

    /// Reads the whole input. For a pipe, call it after the pass that open() gave.
    /// The files of a folder for which `isLoaded` holds will be skipped.
    QString contentHash(const std::function<bool(const QString &name, const QString &hash)> &isLoaded = {});
    void throwIfChanged() const;

private:
    enum class Kind { File, Folder, Pipe };

    struct Stamp {
        qint64 bytes = 0;
        size_t times = 0;
        bool operator==(const Stamp &) const = default;
    };

    struct HashedFile {
        ContentHash::Digest digest;
        qint64 bytes = 0;
        bool isLoaded = false;
    };
    class Pipe;

    template <typename Visit>
    void forEachFile(bool inOrder, Visit visit) const;
    Stamp currentStamp() const;
    std::unique_ptr<Source> openStored(std::atomic<qint64> *bytesRead, const Source::Options &options) const;

    QString m_path;
    Folder::Options m_folderOptions;
    Source::Options m_options;
    Progress &m_progress;
    Kind m_kind = Kind::File;
    Stamp m_stamp;
    std::deque<HashedFile> m_hashedFiles;
    bool m_metKnownFile = false;
    std::unique_ptr<Pipe> m_pipe;
    std::shared_ptr<RandomFile> m_pipedArchive;
};

} // namespace sluice
