#include "chunks/chunk_sets.h"

#include "base/failure.h"
#include "base/platform_files.h"
#include "source/content_hash.h"
#include "source/folder.h"

#include <QFileInfo>

namespace sluice {
namespace {

bool isUntouched(const platform::OpenFolder &folder, const ChunkFile &chunk)
{
    const std::optional<platform::OpenFile> file = chunk.name.contains('/') ? std::nullopt : folder.open(chunk.name);
    ContentHash hash;
    std::array<char, 65536> part; // NOLINT(*-member-init): only what was read is used.
    qint64 offset = 0;
    while (const size_t count = file ? file->readAt(offset, part.data(), part.size()) : 0) {
        hash.add({part.data(), count});
        offset += static_cast<qint64>(count);
    }
    return file && hash.brief() == chunk.hash;
}

} // namespace

ChunkSets::ChunkSets(QString source, QString database)
    : m_source(std::move(source))
    , m_database(std::move(database))
{
    if (m_source != "-" && QFileInfo(m_source).isDir())
        lookIn(m_source);
    m_manifests.sort();
    std::sort(m_paths.begin(), m_paths.end());
}

void ChunkSets::lookIn(const QString &folder)
{
    QStringList manifests;
    QStringList below;
    try {
        platform::OpenFolder(folder).list([&](const char *name, bool isFolder) {
            if (isFolder ? name[0] != '.' : Manifest::isName(name))
                (isFolder ? below : manifests) << folder + '/' + QFile::decodeName(name);
        });
        m_manifests += manifests;
        for (const QString &manifest : manifests) {
            m_paths.push_back(qHash(manifest));
            ManifestReader(manifest).forEachFile([&](const ChunkFile &file) {
                m_paths.push_back(qHash(folder + '/' + QFile::decodeName(file.name)));
                return true;
            });
        }
    } catch (const Failure &) { // Their loads say what is wrong.
    }
    for (const QString &inner : below)
        lookIn(inner);
}

bool ChunkSets::hold(const QString &path) const
{
    return !m_paths.empty() && std::binary_search(m_paths.begin(), m_paths.end(), qHash(path));
}

QStringList ChunkSets::sourcesToLoad() const
{
    const auto hasOtherFiles = [&] {
        return Folder(m_source, {m_database, false, [this](const QString &path) { return hold(path); }}).next();
    };
    return m_manifests + (m_manifests.isEmpty() || hasOtherFiles() ? QStringList{m_source} : QStringList());
}

qint64 removeChunks(const QString &manifestPath, const std::function<bool(qint64)> &isOfEntry)
{
    ManifestReader manifest(manifestPath);
    const platform::OpenFolder folder(manifest.folder());
    qint64 removed = 0;
    manifest.forEachFile([&](const ChunkFile &file) {
        if ((!isOfEntry || isOfEntry(file.entry)) && isUntouched(folder, file)) {
            folder.remove(file.name);
            ++removed;
        }
        return true;
    });
    return removed;
}

void moveChunks(const QString &manifestPath, const QString &targetFolder, const Progress &progress)
{
    const QFileInfo info(manifestPath);
    const platform::OpenFolder folder(info.path());
    const auto target = platform::OpenFolder::created(targetFolder);
    try {
        ManifestReader(manifestPath).forEachFile([&](const ChunkFile &file) {
            progress.throwIfCancelled();
            if (!file.name.contains('/'))
                folder.move(file.name, target, file.name);
            return true;
        });
    } catch (const BadSource &) { // A manifest that cannot be read goes alone.
    }
    const QByteArray name = QFile::encodeName(info.fileName());
    folder.move(name, target, name);
}

} // namespace sluice
