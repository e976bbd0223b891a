#include "source/random_file.h"

#include "base/failure.h"
#include "base/text.h"

#include <vector>

namespace sluice {
namespace {

constexpr size_t pageBytes = 32768;

} // namespace

RandomFile::RandomFile(const QString &path, std::atomic<qint64> *bytesRead)
    : m_onDisk(path)
    , m_bytesRead(bytesRead)
{
    if (!m_onDisk.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw BadInput(Tr::tr("The file cannot be opened: %1.").arg(m_onDisk.errorString()));
    m_size = m_onDisk.size();
}

RandomFile::RandomFile(ByteStream &stream)
    : m_spill(std::make_unique<SpillFile>())
    , m_file(&m_spill->file())
{
    std::vector<char> chunk(8 * pageBytes);
    while (const size_t count = stream.read(chunk.data(), chunk.size()))
        m_spill->append({chunk.data(), count});
    m_size = m_spill->size();
}

size_t RandomFile::readAt(qint64 offset, char *into, size_t capacity)
{
    if (offset < 0 || offset >= m_size)
        return 0;
    capacity = std::min(capacity, static_cast<size_t>(m_size - offset));
    if (capacity >= pageBytes)
        return readDirectly(offset, into, capacity);
    const auto holdsRange = [&](const Page &page) {
        return offset >= page.offset && static_cast<size_t>(offset - page.offset) + capacity <= page.bytes.size();
    };
    if (!holdsRange(m_recent)) {
        std::swap(m_recent, m_older);
        if (!holdsRange(m_recent)) {
            m_recent.offset = offset;
            m_recent.bytes.resize(std::min(pageBytes, static_cast<size_t>(m_size - offset)));
            m_recent.bytes.resize(readDirectly(offset, m_recent.bytes.data(), m_recent.bytes.size()));
        }
    }
    return m_recent.bytes.copy(into, capacity, static_cast<size_t>(offset - m_recent.offset));
}

std::string RandomFile::bytesAt(qint64 offset, size_t count)
{
    std::string bytes(count, '\0');
    bytes.resize(readAt(offset, bytes.data(), count));
    return bytes;
}

size_t RandomFile::readDirectly(qint64 offset, char *into, size_t capacity)
{
    const qint64 count = m_file->seek(offset) ? m_file->read(into, static_cast<qint64>(capacity)) : -1;
    if (count < 0)
        throw Failure(Tr::tr("The file cannot be read: %1.").arg(m_file->errorString()));
    if (m_bytesRead)
        *m_bytesRead += count;
    return static_cast<size_t>(count);
}

RangeStream::RangeStream(std::shared_ptr<RandomFile> file, qint64 offset, qint64 size)
    : m_file(std::move(file))
    , m_offset(offset)
    , m_remaining(std::max<qint64>(size, 0))
{
}

size_t RangeStream::read(char *into, size_t capacity)
{
    if (m_remaining == 0)
        return 0;
    const size_t count = m_file->readAt(m_offset, into, std::min(capacity, static_cast<size_t>(m_remaining)));
    m_offset += static_cast<qint64>(count);
    m_remaining -= static_cast<qint64>(count);
    return count;
}

} // namespace sluice
