#include "source/folder.h"

#include "base/failure.h"
#include "base/platform_files.h"
#include "base/text.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace sluice {

bool belongsToDatabase(const QString &path, const QString &database)
{
    static const QRegularExpression ending(R"(^(|-journal|-wal|-shm|\.lock|\.waiting|\.corrections-.*)$)");
    return path.startsWith(database) && path.mid(database.size()).contains(ending);
}

QString databaseFrom(const QString &folder, const QString &database)
{
    const QFileInfo info(database);
    return QDir(QFileInfo(folder).canonicalFilePath())
        .relativeFilePath(info.absoluteDir().canonicalPath() + '/' + info.fileName());
}

Folder::Folder(QString path, Options options, std::atomic<qint64> *bytesRead)
    : m_root(std::move(path))
    , m_options(std::move(options))
    , m_database(m_options.database.isEmpty() ? QString() : databaseFrom(m_root, m_options.database))
    , m_bytesRead(bytesRead)
{
    descend({});
}

void Folder::descend(const QString &prefix)
{
    const QString path = m_root + '/' + prefix;
    if (!QFileInfo(path).isReadable())
        throw Failure(Tr::tr("The folder %1 cannot be read.").arg(path));
    std::vector<std::pair<qint64, QString>> members;
    for (QDirIterator all(path, QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot); all.hasNext();) {
        const QFileInfo info = all.nextFileInfo();
        const QString name = prefix + info.fileName();
        // A linked folder may lead in a circle.
        if (info.isDir() ? info.isSymLink() || info.isHidden()
                         : belongsToDatabase(name, m_database)
                               || (m_options.leavesOut && m_options.leavesOut(path + info.fileName())))
            continue;
        const auto status = m_options.oldestFirst ? platform::statusOf(info.filePath()) : std::nullopt;
        members.emplace_back(status ? status->modifiedNanoseconds : 0, info.isDir() ? name + '/' : name);
    }
    std::sort(members.begin(), members.end(), std::greater<>());
    for (auto &member : members)
        m_pending << std::move(member.second);
}

std::optional<QString> Folder::next()
{
    while (!m_pending.isEmpty()) {
        m_current = m_pending.takeLast();
        if (!m_current.endsWith('/'))
            return m_current;
        descend(m_current);
    }
    return std::nullopt;
}

Content Folder::open()
{
    return Content::ofFile(std::make_shared<RandomFile>(currentPath(), m_bytesRead));
}

} // namespace sluice
