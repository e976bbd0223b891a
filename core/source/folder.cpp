#include "source/folder.h"

#include "base/failure.h"
#include "base/text.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace sluice {

Folder::Folder(QString path, const QString &database, std::atomic<qint64> *bytesRead)
    : m_root(std::move(path))
    , m_bytesRead(bytesRead)
{
    if (const QFileInfo info(database); !database.isEmpty())
        m_database = QDir(QFileInfo(m_root).canonicalFilePath())
                         .relativeFilePath(info.absoluteDir().canonicalPath() + '/' + info.fileName());
    descend({});
}

void Folder::descend(const QString &prefix)
{
    const QString path = m_root + '/' + prefix;
    if (!QFileInfo(path).isReadable())
        throw Failure(Tr::tr("The folder %1 cannot be read.").arg(path));
    QStringList names;
    for (QDirIterator members(path, QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot);
         members.hasNext();) {
        const QFileInfo info = members.nextFileInfo();
        if (!info.isDir())
            names << prefix + info.fileName();
        else if (!info.isSymLink() && !info.isHidden()) // A linked folder may lead in a circle.
            names << prefix + info.fileName() + '/';
    }
    std::sort(names.begin(), names.end(), std::greater<>());
    m_pending += names;
}

std::optional<QString> Folder::next()
{
    while (!m_pending.isEmpty()) {
        m_current = m_pending.takeLast();
        static const QRegularExpression databaseEnding(R"(^(|-journal|-wal|-shm|\.lock|\.waiting|\.corrections-.*)$)");
        if (m_current.endsWith('/'))
            descend(m_current);
        else if (!m_current.startsWith(m_database) || !m_current.mid(m_database.size()).contains(databaseEnding))
            return m_current;
    }
    return std::nullopt;
}

Content Folder::open()
{
    return Content::ofFile(std::make_shared<RandomFile>(currentPath(), m_bytesRead));
}

} // namespace sluice
