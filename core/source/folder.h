#pragma once

#include "source/container.h"

#include <QStringList>

#include <functional>

namespace sluice {

/// The files below a folder, in the order of their names.
class Folder : public Container {
public:
    struct Options {
        QString database{}; ///< It and its journal are left out, since a load changes them.
        bool oldestFirst = false;
        std::function<bool(const QString &path)> leavesOut{};
    };

    Folder(QString path, Options options, std::atomic<qint64> *bytesRead = nullptr);

    std::optional<QString> next() override;
    Content open() override;
    QString currentPath() const { return m_root + '/' + m_current; }

private:
    void descend(const QString &prefix);

    QString m_root;
    Options m_options;
    QString m_database; ///< Relative to the root.
    std::atomic<qint64> *m_bytesRead;
    QStringList m_pending; ///< Last first. A folder ends in a slash.
    QString m_current;
};

/// Whether `path` is the database or one of the files that go with it. Both are spelt from the same folder.
bool belongsToDatabase(const QString &path, const QString &database);
/// Its path from `folder`, whatever links lead to either.
QString databaseFrom(const QString &folder, const QString &database);

} // namespace sluice
