#pragma once

#include <QFile>
#include <QSaveFile>

namespace sluice {

/// A file that appears whole or not at all. "-" is standard output. Every error throws Failure.
class OutputFile {
public:
    explicit OutputFile(const QString &path);

    void write(QByteArrayView bytes);
    void flush();
    void commit();

    static void save(const QString &path, QByteArrayView bytes);

private:
    [[noreturn]] void fail() const;

    QString m_path;
    bool m_existed;
    qint64 m_bytesHeld = 0; ///< By the system, since it was last told to write them out.
    QSaveFile m_saved;
    QFile m_standardOutput;
    QFileDevice *m_file = &m_saved;
};

/// Throws Failure where writing `path` would destroy a database or source that is in use.
void requireOtherThan(const QString &path, const QStringList &inUse);

} // namespace sluice
