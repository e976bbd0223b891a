#include "chunks/chunk_reader.h"

#include "base/failure.h"
#include "xml/dtd.h"

namespace sluice {
namespace {

class FileStream : public ByteStream {
public:
    FileStream(std::optional<platform::OpenFile> file, qint64 offset)
        : m_file(std::move(file))
        , m_offset(offset)
    {
    }

    size_t read(char *into, size_t capacity) override
    {
        const size_t count = m_file ? m_file->readAt(m_offset, into, capacity) : 0;
        m_offset += static_cast<qint64>(count);
        if (count < capacity)
            m_file.reset();
        return count;
    }

private:
    std::optional<platform::OpenFile> m_file;
    qint64 m_offset;
};

} // namespace

ChunkReader::ChunkReader(const QString &manifestPath, const Limits &limits, Progress &progress)
    : m_manifest(manifestPath)
    , m_folder(m_manifest.folder())
    , m_limits(limits)
    , m_progress(progress)
    , m_window(nearbyBytes, progress)
    , m_finder(m_window, limits.recordBytes)
    , m_dtd(std::make_shared<const Dtd>())
{
    openFile({}, 0);
}

/// A manifest is hidden, so it stays behind when someone moves or deletes all that they can see.
void ChunkReader::requireSomeFile()
{
    bool isOneThere = manifest().files == 0;
    m_manifest.forEachFile(
        [&](const ChunkFile &file) { return !(isOneThere |= m_folder.statusOf(file.name).has_value()); });
    if (!isOneThere)
        throw BadSource(Tr::tr("None of the chunk files that this manifest lists is beside it."));
}

void ChunkReader::openFile(const QByteArray &name, qint64 offset)
{
    m_fileName = name;
    m_fileOffset = offset;
    m_cursor = 0;
    const bool isBeside = !name.isEmpty() && !name.contains('/');
    m_window.open(std::make_unique<FileStream>(isBeside ? m_folder.open(name) : std::nullopt, offset));
    m_finder.forget();
}

/// Leaves the cursor at it.
Markup ChunkReader::findTag()
{
    m_window.release(m_cursor);
    for (size_t wanted = 4096;; wanted *= 4) {
        const std::string_view text = m_window.require(m_cursor, wanted);
        size_t at = 0;
        Markup tag = nextTag(text, at);
        if (tag.kind != Markup::Incomplete) {
            m_cursor += static_cast<qint64>(at);
            tag.end -= at;
        }
        if (tag.kind != Markup::Incomplete || text.size() < wanted || std::ssize(text) > m_limits.recordBytes)
            return tag;
    }
}

/// Of one that does not end, all that is left: the reader says what is wrong with it.
std::optional<std::string_view> ChunkReader::nextElement()
{
    const Markup tag = findTag();
    if (!tag.opensElement())
        return std::nullopt;
    const ElementFinder::Extent extent =
        tag.kind == Markup::StartTag
            ? m_finder.extent(m_cursor, tag.end, std::string(tag.name), ElementFinder::Survey::Never)
            : ElementFinder::Extent{.size = tag.end};
    const bool ends = extent.kind == ElementFinder::Extent::Closed && tag.kind != Markup::UnendedTag;
    const std::string_view text =
        m_window.require(m_cursor, ends ? extent.size : static_cast<size_t>(m_limits.recordBytes));
    m_cursor += std::ssize(text);
    return text;
}

void ChunkReader::addSection(Block &block, ListedSection &listed)
{
    if (listed.context.doctype != m_dtd->doctype())
        m_dtd = listed.context.doctype.empty() ? std::make_shared<const Dtd>()
                                               : std::make_shared<const Dtd>(listed.context.doctype, nullptr);
    std::vector<std::string> &openTags = listed.context.openTags;
    // Each piece is a section, since its text is no longer as long as the gap to the next.
    const auto add = [&](const ListedPiece &piece, std::string_view text, std::unique_ptr<Reject> flaw) {
        const auto begin = static_cast<quint32>(block.text.size());
        block.sections.push_back({listed.entry, block.pieces.size(), begin, piece.offset, piece.line, m_dtd, openTags,
                                  0, listed.context.layout});
        block.text.append(text);
        block.pieces.push_back({piece.kind, false, begin, static_cast<quint32>(block.text.size())});
        if (flaw) {
            block.pieces.back().flaw = static_cast<qint32>(block.flaws.size());
            block.flaws.push_back(std::move(*flaw));
        }
    };
    const auto reject = [&](const ListedPiece &piece, const QString &reason, std::string_view raw) {
        add({Piece::Broken, piece.home, piece.offset, piece.line}, {},
            std::make_unique<Reject>(Reject{{},
                                            piece.line,
                                            piece.offset,
                                            std::ssize(raw),
                                            reason.arg(QFile::decodeName(m_fileName)),
                                            std::string(raw)}));
    };
    const auto leaveFile = [&](const ListedPiece &piece) {
        if (findTag().opensElement())
            reject(piece, Tr::tr("The chunk file %1 holds more records than were written to it."),
                   m_window.require(m_cursor, static_cast<size_t>(m_limits.recordBytes)));
    };
    for (ListedPiece &piece : listed.pieces) {
        if (piece.home == ListedPiece::Here) {
            add(piece, toView(piece.textOrFile), std::move(piece.flaw));
            if (piece.kind == Piece::Open)
                openTags.push_back(piece.textOrFile.toStdString());
            else if (piece.kind == Piece::Close && !openTags.empty())
                openTags.pop_back();
            continue;
        }
        if (piece.home != ListedPiece::RestOfGroup) {
            leaveFile(piece);
            openFile(piece.textOrFile, 0);
        }
        if (piece.home == ListedPiece::StartOfGroup) {
            const size_t tagSize = findTag().end;
            m_cursor += static_cast<qint64>(tagSize);
        }
        const std::optional<std::string_view> text = nextElement();
        m_hadGaps |= !text;
        if (text)
            add(piece, *text, {});
        else
            reject(piece, Tr::tr("The chunk file %1 is missing, or no longer holds this record."), {});
        if (++m_recordsRead == manifest().records)
            leaveFile(piece);
    }
}

bool ChunkReader::next(Block &block)
{
    const StageTimer timer(m_progress, Stage::Cut);
    block.clear();
    std::optional<ListedBlock> listed = m_manifest.nextBlock();
    if (!std::exchange(m_hasBegun, true))
        requireSomeFile();
    m_progress.sourceBytesRead = m_manifest.position();
    if (!listed || listed->news.entries.empty())
        return false;
    block.news = std::move(listed->news);
    block.inputBytes = listed->inputBytes;
    for (ListedSection &section : listed->sections)
        addSection(block, section);
    return true;
}

QJsonObject ChunkReader::resumePoint()
{
    return {{"split", manifest().id}, {"position", m_manifest.position()},     {"records", m_recordsRead},
            {"had_gaps", m_hadGaps},  {"file", QFile::decodeName(m_fileName)}, {"offset", m_fileOffset + m_cursor}};
}

void ChunkReader::resume(const QJsonObject &resumePoint)
{
    m_manifest.seek(resumePoint["position"].toInteger());
    openFile(QFile::encodeName(resumePoint["file"].toString()), resumePoint["offset"].toInteger());
    m_hadGaps = resumePoint["had_gaps"].toBool();
    m_recordsRead = resumePoint["records"].toInteger();
}

} // namespace sluice
