#pragma once

#include "base/byte_stream.h"
#include "base/spill_file.h"

#include <QFile>

#include <atomic>

namespace sluice {

/// A file that is read at any offset: one on disk, or a stream that was spilled because its format needs seeking.
class RandomFile {
public:
    /// Bytes that are read are added to `bytesRead`, where one is given.
    explicit RandomFile(const QString &path, std::atomic<qint64> *bytesRead = nullptr);
    explicit RandomFile(ByteStream &stream);

    /// Fills `into`, except at the end of the file.
    size_t readAt(qint64 offset, char *into, size_t capacity);
    std::string bytesAt(qint64 offset, size_t count);
    qint64 size() const { return m_size; }
    QString path() const { return m_file->fileName(); }

private:
    /// An archive's directory and its entries are read in turn, a few bytes at a time: each keeps a page.
    struct Page {
        qint64 offset = 0;
        std::string bytes;
    };

    size_t readDirectly(qint64 offset, char *into, size_t capacity);

    QFile m_onDisk;
    std::unique_ptr<SpillFile> m_spill;
    QFile *m_file = &m_onDisk;
    std::atomic<qint64> *m_bytesRead = nullptr;
    qint64 m_size = 0;
    Page m_recent;
    Page m_older;
};

class RangeStream : public ByteStream {
public:
    RangeStream(std::shared_ptr<RandomFile> file, qint64 offset, qint64 size);
    size_t read(char *into, size_t capacity) override;

private:
    std::shared_ptr<RandomFile> m_file;
    qint64 m_offset;
    qint64 m_remaining;
};

} // namespace sluice
