#include "base/output_file.h"

#include "base/failure.h"
#include "base/files.h"
#include "base/platform_files.h"
#include "base/text.h"
#include "base/units.h"

namespace sluice {

OutputFile::OutputFile(const QString &path)
    : m_path(path)
    , m_existed(path == "-" || QFileInfo::exists(path))
    , m_saved(path)
{
    if (path == "-")
        m_file = &m_standardOutput;
    if (!(path == "-" ? m_standardOutput.open(stdout, QIODevice::WriteOnly) : m_saved.open(QIODevice::WriteOnly)))
        fail();
}

void OutputFile::fail() const
{
    throw Failure(Tr::tr("The file cannot be written: %1.").arg(m_file->errorString()), {.file = m_path});
}

void OutputFile::write(QByteArrayView bytes)
{
    if (m_file->write(bytes.data(), bytes.size()) != bytes.size())
        fail();
    if ((m_bytesHeld += bytes.size()) > 16 * megabyte && m_file == &m_saved) {
        platform::startWriteBack(m_saved.handle());
        m_bytesHeld = 0;
    }
}

void OutputFile::flush()
{
    if (!m_file->flush())
        fail();
}

void OutputFile::commit()
{
    if (!m_existed && QFileInfo::exists(m_path))
        throw Failure(Tr::tr("Another program has made a file of this name meanwhile. It was left as it is."),
                      {.file = m_path});
    if (!(m_file == &m_saved ? m_saved.commit() : m_file->flush()))
        fail();
}

void OutputFile::save(const QString &path, QByteArrayView bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void requireOtherThan(const QString &path, const QStringList &inUse)
{
    if (std::any_of(inUse.begin(), inUse.end(), [&](const QString &other) { return isSameFile(path, other); }))
        throw Failure(Tr::tr("That is the database or the source. Choose another name."), {.file = path});
}

} // namespace sluice
