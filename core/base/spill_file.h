#pragma once

#include <QTemporaryFile>

#include <string_view>

namespace sluice {

/// A private temporary file. Until its name is asked for it has none on Linux, so a killed process leaves nothing.
class SpillFile {
public:
    SpillFile();

    void append(std::string_view bytes);
    size_t readAt(qint64 offset, char *into, size_t capacity);
    qint64 size() const { return m_size; }
    /// For a library that opens files itself. It gives the file no name.
    QString descriptorPath() const;
    QFile &file() { return m_file; }

private:
    [[noreturn]] void fail() const;

    QTemporaryFile m_file;
    qint64 m_size = 0;
};

} // namespace sluice
