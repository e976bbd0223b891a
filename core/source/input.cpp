#include "source/input.h"

#include "base/platform.h"
#include "base/platform_files.h"
#include "base/text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QHash>

namespace sluice {
namespace {

constexpr size_t chunkBytes = 131072;

class BorrowedStream : public ByteStream {
public:
    explicit BorrowedStream(ByteStream &stream)
        : m_stream(stream)
    {
    }

    size_t read(char *into, size_t capacity) override { return m_stream.read(into, capacity); }
    bool isStalled() override { return m_stream.isStalled(); }

private:
    ByteStream &m_stream;
};

} // namespace

/// Can be read only once, so it is hashed on the way.
class Input::Pipe : public ByteStream {
public:
    Pipe(const QString &path, bool isEager, Progress &progress)
        : m_file(path)
        , m_isEager(isEager)
        , m_progress(progress)
    {
        if (!(path == "-" ? m_file.open(stdin, QIODevice::ReadOnly) : m_file.open(QIODevice::ReadOnly)))
            throw BadInput(Tr::tr("The file cannot be opened: %1.").arg(m_file.errorString()));
    }

    size_t read(char *into, size_t capacity) override
    {
        std::optional<qint64> count = m_ended ? std::optional<qint64>(0) : std::nullopt;
        while (!count) {
            m_progress.throwIfCancelled();
            count = platform::readArrived(m_file, into, capacity);
        }
        if (*count < 0)
            throw Failure(Tr::tr("The input cannot be read."));
        m_ended = *count == 0;
        m_progress.sourceBytesRead += *count;
        m_hash.add({into, static_cast<size_t>(*count)});
        return static_cast<size_t>(*count);
    }

    /// Short silences add up, so that a steady trickle is passed on too.
    bool isStalled() override
    {
        if (!m_isEager || m_ended)
            return false;
        const QDeadlineTimer deadline(m_patience);
        const bool isSilent = !platform::awaitInput(m_file, static_cast<int>(deadline.remainingTime()));
        m_patience = isSilent ? fullPatience : deadline.remainingTimeAsDuration();
        return isSilent;
    }

    QString finishHash()
    {
        while (!readUpTo(*this, chunkBytes).empty()) { }
        return m_hash.hex();
    }

private:
    static constexpr std::chrono::nanoseconds fullPatience = std::chrono::milliseconds(100);

    QFile m_file;
    bool m_isEager;
    std::chrono::nanoseconds m_patience = fullPatience;
    Progress &m_progress;
    ContentHash m_hash;
    bool m_ended = false;
};

template <typename Visit>
void Input::forEachFile(bool inOrder, Visit visit) const
{
    if (m_kind == Kind::File) {
        visit(QString(), m_path);
    } else if (m_kind == Kind::Folder) {
        Folder folder(m_path,
                      {m_folderOptions.database, m_folderOptions.oldestFirst && inOrder, m_folderOptions.leavesOut});
        while (const auto name = folder.next())
            visit(*name, folder.currentPath());
    }
}

Input::Input(QString path, Folder::Options folderOptions, Source::Options options, Progress &progress)
    : m_path(std::move(path))
    , m_folderOptions(std::move(folderOptions))
    , m_options(std::move(options))
    , m_progress(progress)
{
    const QFileInfo info(m_path);
    if (m_path != "-" && !info.exists())
        throw BadInput(Tr::tr("There is no such file or folder."));
    m_kind = m_path == "-" ? Kind::Pipe : info.isDir() ? Kind::Folder : info.isFile() ? Kind::File : Kind::Pipe;
    m_stamp = currentStamp();
}

Input::~Input() = default;

QString Input::displayName() const
{
    return m_path == "-" ? QString(standardInputName) : QDir::cleanPath(QFileInfo(m_path).absoluteFilePath());
}

Input::Stamp Input::currentStamp() const
{
    Stamp stamp;
    forEachFile(false, [&](const QString &name, const QString &path) {
        const platform::FileStatus status = platform::statusOf(path).value_or(platform::FileStatus());
        stamp.bytes += status.bytes;
        stamp.times = qHashMulti(stamp.times, name, status.modifiedNanoseconds, status.changedNanoseconds);
    });
    return stamp;
}

void Input::throwIfChanged() const
{
    if (currentStamp() != m_stamp)
        throw BadInput(Tr::tr("The source changed while it was being read. Load it again when it is complete."));
}

std::unique_ptr<Source> Input::openStored(std::atomic<qint64> *bytesRead, const Source::Options &options) const
{
    if (isFolder())
        return std::make_unique<Source>(std::make_unique<Folder>(m_path, m_folderOptions, bytesRead), options);
    const auto file = m_pipedArchive ? m_pipedArchive : std::make_shared<RandomFile>(m_path, bytesRead);
    return std::make_unique<Source>(QFileInfo(displayName()).fileName(), Content::ofFile(file), options);
}

std::unique_ptr<Source> Input::open()
{
    m_progress.sourceBytesRead = 0;
    Source::Options options = m_options;
    options.recognise = [this] {
        if (m_hashedFiles.empty())
            return Source::Recognition();
        const HashedFile file = m_hashedFiles.front();
        m_hashedFiles.pop_front();
        m_progress.sourceBytesRead += file.isLoaded ? file.bytes : 0;
        return Source::Recognition{file.digest.hex(), file.isLoaded};
    };
    if (!isPipe())
        return openStored(&m_progress.sourceBytesRead, options);
    m_pipe = std::make_unique<Pipe>(m_path, m_options.isEager, m_progress);
    auto stream = std::make_unique<PeekStream>(std::make_unique<BorrowedStream>(*m_pipe));
    if (!stream->head().starts_with("PK"))
        return std::make_unique<Source>(QFileInfo(displayName()).fileName(), Content{std::move(stream)}, m_options);
    m_pipedArchive = std::make_shared<RandomFile>(*stream);
    return openStored(nullptr, m_options);
}

std::unique_ptr<Source> Input::openAside() const
{
    return isPipe() && !m_pipedArchive ? nullptr : openStored(nullptr, m_options);
}

QString Input::contentHash(const std::function<bool(const QString &, const QString &)> &isLoaded)
{
    const StageTimer timer(m_progress, Stage::Hash);
    if (isPipe())
        return m_pipe->finishHash();
    ContentHash ofFile;
    ContentHash ofFolder;
    forEachFile(true, [&](const QString &name, const QString &path) {
        HashedFile &file = m_hashedFiles.emplace_back();
        ofFile.reset();
        try {
            const Content content = Content::ofFile(std::make_shared<RandomFile>(path, &m_progress.sourceBytesRead));
            ofFile.addAll(*content.stream, m_progress);
            file = {ofFile.digest(), content.file->size()};
        } catch (const BadInput &) {
            if (!isFolder())
                throw;
            return; // It fails as an entry, and the rest of the folder loads.
        }
        const QString hash = file.digest.hex();
        m_metKnownFile |= file.isLoaded = isFolder() && isLoaded && isLoaded(name, hash);
        ofFolder.add((hash + name + '/').toStdString());
    });
    return (isFolder() ? ofFolder : ofFile).hex();
}

} // namespace sluice
