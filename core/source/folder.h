#pragma once

#include "source/container.h"

#include <QStringList>

namespace sluice {

/// The files below a folder, in the order of their names.
class Folder : public Container {
public:
    /// `database` and its journal are left out, since a load changes them.
    Folder(QString path, const QString &database, std::atomic<qint64> *bytesRead = nullptr);

    std::optional<QString> next() override;
    Content open() override;
    QString currentPath() const { return m_root + '/' + m_current; }

private:
    void descend(const QString &prefix);

    QString m_root;
    QString m_database;
    std::atomic<qint64> *m_bytesRead;
    QStringList m_pending; ///< Last first. A folder ends in a slash.
    QString m_current;
};

} // namespace sluice
