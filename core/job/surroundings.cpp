#include "job/surroundings.h"

#include "base/text.h"
#include "text/decoder.h"
#include "xml/markup.h"

#include <QDir>
#include <QFileInfo>

namespace sluice {
namespace {

constexpr int mostDocumentsCounted = 200;
constexpr size_t mostDtdBytes = 16 * megabyte;

std::string readDtd(ByteStream &stream, size_t limit)
{
    std::string bytes = readUpTo(stream, limit);
    const std::string encoding = encodingOf(bytes);
    return convertToUtf8(std::move(bytes), encoding);
}

} // namespace

void Surroundings::countRoots()
{
    const std::unique_ptr<Source> source = m_input.openAside();
    for (int documents = 0; source && m_sawAllRoots;) {
        const std::optional<Entry> entry = source->next();
        if (!entry)
            return;
        if (entry->kind != Entry::Kind::Data)
            continue;
        try {
            const std::string encoding = encodingOf(entry->stream->head());
            const std::string head = convertToUtf8(readUpTo(*entry->stream, 32768), encoding);
            size_t at = 0;
            ++m_roots[entry->format == Format::Xml    ? std::string(localName(nextTag(head, at).name))
                      : entry->format == Format::Json ? "{"
                                                      : ","];
            // Getting past a large entry of a tar or 7z archive means unpacking it.
            if (!source->skipsAtOnce() && readUpTo(*entry->stream, 4 * megabyte).size() == 4 * megabyte)
                return;
        } catch (const BadInput &) { // It fails when its turn comes.
        }
        m_sawAllRoots = ++documents < mostDocumentsCounted;
    }
}

bool Surroundings::hasSeveralDocuments(std::string_view rootName)
{
    std::call_once(m_rootsCounted, [this] { countRoots(); });
    const auto counted = m_roots.find(rootName);
    return counted == m_roots.end() ? !m_sawAllRoots : counted->second > 1;
}

void Surroundings::collectDtds()
{
    const std::unique_ptr<Source> source = m_input.openAside();
    size_t room = mostDtdBytes;
    while (const std::optional<Entry> entry = source ? source->next() : std::nullopt) {
        try {
            if (entry->kind == Entry::Kind::Dtd)
                room -= std::min(room, (m_dtds[entry->name] = readDtd(*entry->stream, room)).size());
        } catch (const BadInput &) { // The records that need it are rejected, and name it.
        }
    }
}

std::optional<std::string> Surroundings::dtdFile(const QString &entry, const QString &fileName)
{
    std::call_once(m_dtdsCollected, [this] { collectDtds(); });
    if (const auto nearest = m_dtds.find(entry.left(entry.lastIndexOf('/') + 1) + fileName); nearest != m_dtds.end())
        return nearest->second;
    for (const auto &[name, text] : m_dtds) {
        if (name.section('/', -1).compare(fileName, Qt::CaseInsensitive) == 0)
            return text;
    }
    const QFileInfo beside(m_dtdFolder.isEmpty()
                               ? QFileInfo(m_input.path()).dir()
                               : QDir(m_dtdFolder + '/' + (m_input.isFolder() ? entry.section('/', 0, -2) : QString())),
                           fileName);
    if ((m_dtdFolder.isEmpty() && (m_input.isPipe() || m_input.isFolder())) || !beside.isFile())
        return std::nullopt;
    try {
        return readDtd(*Content::ofFile(std::make_shared<RandomFile>(beside.filePath())).stream, mostDtdBytes);
    } catch (const BadInput &) {
        return std::nullopt;
    }
}

} // namespace sluice
