#include "source/deflate64_stream.h"

#include "base/failure.h"
#include "base/platform.h"
#include "base/text.h"

#include <QFileInfo>

namespace sluice {
namespace {

/// unzip reads both of its arguments as patterns, and one that starts with a dash as an option.
QString literalPattern(const QString &name)
{
    QString pattern;
    for (const QChar c : name) {
        if (c == '[' || c == '*' || c == '?' || c == '\\' || (c == '-' && pattern.isEmpty()))
            pattern += '\\';
        pattern += c;
    }
    return pattern;
}

class UnzipStream : public ByteStream {
public:
    explicit UnzipStream(const QStringList &arguments)
        : m_unzip("unzip", arguments)
    {
        if (!m_unzip.started())
            throw Failure(Tr::tr("A Deflate64 entry needs the program unzip, which was not found."));
    }

    // The caller holds the bytes to the entry's CRC, so unzip's own verdict is not needed.
    size_t read(char *into, size_t capacity) override { return m_unzip.read(into, capacity); }

private:
    platform::ProgramOutput m_unzip;
};

} // namespace

StreamPtr openDeflate64Entry(const QString &archivePath, std::string_view rawName)
{
    // unzip converts names by rules of its own, so whatever is not plain ASCII is matched loosely.
    QString entry = literalPattern(QString::fromLatin1(toBytes(rawName)).replace('\\', QChar(0xFF)));
    for (QChar &c : entry) {
        if (c.unicode() >= 0x80)
            c = '*';
    }
    return std::make_unique<UnzipStream>(
        QStringList{"-p", literalPattern(QFileInfo(archivePath).absoluteFilePath()), entry});
}

} // namespace sluice
