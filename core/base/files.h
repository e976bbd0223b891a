#pragma once

#include <QFileInfo>

namespace sluice {

/// QFileInfo's own comparison takes any two files that do not exist for the same.
inline bool isSameFile(const QString &one, const QString &other)
{
    return QFileInfo::exists(one) && QFileInfo(one) == QFileInfo(other);
}

/// Of a file that is built into the program.
inline QByteArray resource(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace sluice
