#include "chunks/manifest.h"

#include "base/failure.h"
#include "base/text.h"
#include "source/content_hash.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace sluice {
namespace {

constexpr std::string_view namePrefix = ".sluice-";
constexpr QByteArrayView firstWords = "Sluice chunk manifest ";
constexpr int formatVersion = 1;
constexpr int hashLength = 32;
constexpr auto streamVersion = QDataStream::Qt_6_0;

/// Each type lists its fields once, in `transfer`, for both directions.
template <bool writes>
struct Codec {
    QDataStream &stream;

    template <typename... Fields>
    void operator()(Fields &...fields)
    {
        (transfer(fields), ...);
    }

    template <typename Plain>
    void transfer(Plain &value)
    {
        if constexpr (writes)
            stream << value;
        else
            stream >> value;
    }
    template <typename Item>
    void transfer(std::vector<Item> &items)
    {
        auto count = static_cast<quint32>(items.size());
        transfer(count);
        items.resize(count);
        for (Item &item : items)
            transfer(item);
    }
    template <typename Item>
    void transfer(std::unique_ptr<Item> &item)
    {
        bool isThere = item != nullptr;
        transfer(isThere);
        if (isThere)
            transfer(item ? *item : *(item = std::make_unique<Item>()));
    }
    void transfer(std::string &text)
    {
        QByteArray bytes = toBytes(text);
        transfer(bytes);
        if constexpr (!writes)
            text = bytes.toStdString();
    }
    void transfer(PieceContext &context)
    {
        QJsonObject json = writes ? context.toJson() : QJsonObject();
        transfer(json);
        context = PieceContext::fromJson(json);
    }
    void transfer(ChunkFile &file) { (*this)(file.name, file.entry, file.hash); }
    void transfer(Reject &flaw) { (*this)(flaw.line, flaw.offset, flaw.bytes, flaw.reason, flaw.raw, flaw.context); }
    void transfer(EntryState &entry)
    {
        (*this)(entry.number, entry.name, entry.status, entry.reason, entry.continued, entry.line, entry.fileHash,
                entry.layout);
    }
    void transfer(ListedPiece &piece)
    {
        (*this)(piece.kind, piece.home, piece.offset, piece.line, piece.textOrFile, piece.flaw);
    }
    void transfer(ListedSection &section) { (*this)(section.entry, section.context, section.pieces); }
    void transfer(ListedBlock &block)
    {
        (*this)(block.news.entries, block.news.notes, block.news.earlierRecords, block.inputBytes, block.sections);
    }
    void transfer(Manifest &manifest)
    {
        (*this)(manifest.hash, manifest.records, manifest.files, manifest.bytes, manifest.id, manifest.source,
                manifest.options);
    }
};

quint64 checksumOf(const QByteArray &bytes)
{
    ContentHash hash;
    hash.add(toView(bytes));
    return hash.brief();
}

template <typename Value>
void writePart(QDataStream &stream, Value value)
{
    QByteArray bytes;
    QDataStream part(&bytes, QIODevice::WriteOnly);
    part.setVersion(streamVersion);
    Codec<true>{part}(value);
    stream << bytes << checksumOf(bytes);
}

template <typename Value>
Value decoded(const QByteArray &bytes)
{
    Value value{};
    QDataStream part(bytes);
    part.setVersion(streamVersion);
    Codec<false>{part}(value);
    return value;
}

BadSource damage(const QString &path)
{
    return BadSource(Tr::tr("The manifest of the chunks is damaged or incomplete. Split their source again."),
                     {.file = path});
}

} // namespace

bool Manifest::isName(std::string_view fileName)
{
    return fileName.starts_with(namePrefix) && fileName.ends_with(".manifest");
}

bool Manifest::isUnfinishedName(std::string_view fileName)
{
    return fileName.starts_with(namePrefix) && fileName.ends_with(".manifest.tmp");
}

bool Manifest::isAt(const QString &path)
{
    return isName(QFileInfo(path).fileName().toStdString());
}

ManifestWriter::ManifestWriter(const QString &folder, Manifest manifest)
    : m_manifest(std::move(manifest))
    , m_file(folder + '/' + toQString(namePrefix) + m_manifest.id + ".manifest.tmp")
    , m_stream(&m_file)
{
    m_stream.setVersion(streamVersion);
    m_manifest.hash = QString(hashLength, '0'); // So that the head keeps its size.
    if (m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        writeHead();
    flush();
}

void ManifestWriter::writeHead()
{
    m_file.seek(0);
    m_file.write(firstWords.toByteArray() + QByteArray::number(formatVersion) + '\n');
    writePart(m_stream, m_manifest);
}

void ManifestWriter::flush()
{
    if (!m_file.isOpen() || m_stream.status() != QDataStream::Ok || !m_file.flush())
        throw Failure(Tr::tr("The file cannot be written: %1.").arg(m_file.errorString()), {.file = path()});
}

void ManifestWriter::add(ListedBlock block, const std::vector<ChunkFile> &files)
{
    writePart(m_stream, files);
    writePart(m_stream, std::move(block));
    flush();
}

void ManifestWriter::seal(const QString &hash, qint64 records, qint64 files)
{
    m_manifest.hash = hash;
    m_manifest.records = records;
    m_manifest.files = files;
    m_manifest.bytes = m_file.size();
    writeHead();
    flush();
}

void ManifestWriter::publish()
{
    if (!m_file.rename(path().chopped(4)))
        throw Failure(Tr::tr("The file cannot be written: %1.").arg(m_file.errorString()), {.file = path()});
}

ManifestReader::ManifestReader(const QString &path)
    : m_file(path)
    , m_stream(&m_file)
{
    m_stream.setVersion(streamVersion);
    if (!m_file.open(QIODevice::ReadOnly))
        throw Failure(Tr::tr("The file cannot be opened: %1.").arg(m_file.errorString()), {.file = path});
    const QByteArray line = m_file.readLine(100);
    if (line.startsWith(firstWords) && line.mid(firstWords.size()).trimmed().toInt() > formatVersion)
        throw BadSource(Tr::tr("A newer Sluice wrote these chunks."), {.file = path});
    const std::optional<QByteArray> head = line.startsWith(firstWords) ? nextPart() : std::nullopt;
    if (!head)
        throw damage(path);
    m_manifest = decoded<Manifest>(*head);
    m_firstBlock = position();
}

QString ManifestReader::folder() const
{
    return QFileInfo(m_file).absolutePath();
}

std::optional<QByteArray> ManifestReader::nextPart()
{
    QByteArray bytes;
    quint64 checksum = 0;
    m_stream.resetStatus();
    m_stream >> bytes >> checksum;
    return m_stream.status() == QDataStream::Ok && checksum == checksumOf(bytes) ? std::optional(bytes) : std::nullopt;
}

std::optional<ListedBlock> ManifestReader::nextBlock()
{
    if (position() == m_manifest.bytes)
        return std::nullopt;
    const std::optional<QByteArray> block = nextPart() ? nextPart() : std::nullopt;
    if (!block)
        throw damage(m_file.fileName());
    return decoded<ListedBlock>(*block);
}

void ManifestReader::forEachFile(const std::function<bool(const ChunkFile &)> &visit)
{
    const auto restore = qScopeGuard([this, before = position()] { seek(before); });
    for (seek(m_firstBlock); const std::optional<QByteArray> part = nextPart(); nextPart()) {
        const auto files = decoded<std::vector<ChunkFile>>(*part);
        if (!std::all_of(files.begin(), files.end(), visit))
            return;
    }
}

} // namespace sluice
