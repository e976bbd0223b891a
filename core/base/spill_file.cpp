#include "base/spill_file.h"

#include "base/failure.h"
#include "base/platform.h"
#include "base/text.h"

namespace sluice {

SpillFile::SpillFile()
    : m_file(platform::spillFolder() + "/sluice-XXXXXX")
{
    if (!m_file.open())
        fail();
}

void SpillFile::append(std::string_view bytes)
{
    const auto count = static_cast<qint64>(bytes.size());
    if (!m_file.seek(m_size) || m_file.write(bytes.data(), count) != count || !m_file.flush())
        fail();
    m_size += count;
}

size_t SpillFile::readAt(qint64 offset, char *into, size_t capacity)
{
    const qint64 count = m_file.seek(offset) ? m_file.read(into, static_cast<qint64>(capacity)) : -1;
    if (count < 0)
        fail();
    return static_cast<size_t>(count);
}

void SpillFile::fail() const
{
    throw Failure(Tr::tr("A temporary file in %1 cannot be used: %2. Set TMPDIR to a folder with room.")
                      .arg(platform::spillFolder(), m_file.errorString()));
}

QString SpillFile::descriptorPath() const
{
    return platform::pathOfDescriptor(m_file.handle());
}

} // namespace sluice
