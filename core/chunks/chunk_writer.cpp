#include "chunks/chunk_writer.h"

#include "base/failure.h"
#include "text/byte_scan.h"
#include "xml/dtd.h"

#include <numeric>

namespace sluice {
namespace {

constexpr size_t longestId = 100;

/// On any system, and in a shell too.
bool isSafeName(std::string_view id)
{
    const QString name = toQString(id);
    const auto isSafe = [](QChar c) { return c.isLetterOrNumber() || c == '_' || c == '-' || c == '.'; };
    return !id.empty() && id.size() <= longestId && id[0] != '.' && id[0] != '-'
           && std::all_of(name.begin(), name.end(), isSafe);
}

} // namespace

ChunkWriter::ChunkWriter(const platform::OpenFolder &folder, ManifestWriter &manifest, const PathTable &paths,
                         qint64 perFile, const Limits &limits)
    : m_folder(folder)
    , m_manifest(manifest)
    , m_paths(paths)
    , m_perFile(perFile)
    , m_limits(limits)
{
    m_folder.remove(temporaryName);
}

bool ChunkWriter::isIdPath(PathId path, PathId record)
{
    m_knownPaths.resize(std::max<size_t>(m_knownPaths.size(), path + 1));
    const PathTable::Path &found = *(m_knownPaths[path] ? m_knownPaths[path] : m_knownPaths[path] = &m_paths.at(path));
    return found.parent == record && qstricmp(found.step.name.c_str(), "id") == 0;
}

std::vector<ChunkWriter::SoundRecord> ChunkWriter::soundRecordsOf(const Batch &batch)
{
    std::vector<SoundRecord> records;
    qint64 entry = 0;
    PathId record = PathTable::document;
    for (const Cell &cell : batch.cells) {
        if (cell.kind == Cell::Entry) {
            entry = cell.number();
        } else if (cell.kind == Cell::Record) {
            record = cell.path;
            records.push_back({entry, cell.number(), {}});
        } else if ((cell.kind == Cell::Attribute || cell.kind == Cell::TextElement) && !records.empty()
                   && records.back().id.empty() && isIdPath(cell.path, record)) {
            records.back().id = trimmed(batch.valueOf(cell));
        }
    }
    return records;
}

QByteArray ChunkWriter::freeName(std::string_view id)
{
    const QByteArray number = QByteArray::number(m_number);
    const QByteArray stem = m_perFile == 1 && isSafeName(id) ? QFile::encodeName(toQString(id)) : number;
    for (int tries = 0;; ++tries) {
        QByteArray name =
            stem + (tries > 0 ? '_' + number : "") + (tries > 1 ? '_' + QByteArray::number(tries) : "") + ".xml";
        // Some file systems take names that differ only in case for the same.
        if (const QByteArray folded = name.toLower(); !m_namesTaken.contains(folded) && !m_folder.statusOf(name)) {
            m_namesTaken.insert(folded);
            return name;
        }
    }
}

void ChunkWriter::addRecord(ListedPiece &listed, std::string_view text, const SoundRecord &record,
                            const Standalone &standalone)
{
    if (standalone.groupStart() != m_groupStart)
        closeFile();
    listed.home = m_perFile == 1        ? ListedPiece::OwnFile
                  : m_recordsInOpen > 0 ? ListedPiece::RestOfGroup
                                        : ListedPiece::StartOfGroup;
    if (m_recordsInOpen == 0)
        m_open = {freeName(record.id), record.entry};
    listed.textOrFile = m_open.name;
    ++m_records;
    if (listed.home == ListedPiece::StartOfGroup) {
        m_text += m_groupStart = standalone.groupStart();
        m_groupEnd = standalone.groupEnd();
    }
    if (m_perFile == 1)
        standalone.appendDocument(m_text, text);
    else
        standalone.appendMember(m_text, text);
    if (++m_recordsInOpen == m_perFile)
        closeFile();
}

void ChunkWriter::closeFile()
{
    if (std::exchange(m_recordsInOpen, 0) == 0)
        return;
    m_text += m_groupEnd;
    m_hash.add(std::string_view(m_text).substr(m_ends.empty() ? 0 : m_ends.back()));
    m_open.hash = m_hash.brief();
    m_hash.reset();
    ++m_files;
    m_closed.push_back(m_open);
    m_ends.push_back(m_text.size());
}

void ChunkWriter::write(const Block &block, const Batch &batch)
{
    const std::vector<SoundRecord> records = soundRecordsOf(batch);
    auto sound = records.begin();
    // An entry of several blocks may yet fail, and take its files with it, so it shares none.
    const EntryState &first = block.news.entries.front();
    if (first.continued ? first.status == EntryState::Status::Failed : first.status == EntryState::Status::Open)
        closeFile();
    ListedBlock listedBlock{block.news, block.inputBytes, {}};
    for (const Section &section : block.sections) {
        const qint64 entry = block.news.entries[section.entry].number;
        ListedSection &listed = listedBlock.sections.emplace_back(
            ListedSection{static_cast<quint32>(section.entry), {section.openTags, {}, {}, section.layout}});
        std::vector<std::string> openTags = section.openTags;
        std::optional<Standalone> standalone;
        std::string keptText = std::accumulate(openTags.begin(), openTags.end(), std::string());
        qint64 line = section.line;
        size_t countedTo = section.begin;
        listed.pieces.reserve(block.piecesOf(section).size());
        for (const Piece &piece : block.piecesOf(section)) {
            line += static_cast<qint64>(
                scan::countLineBreaks(block.text.view().substr(countedTo, piece.begin - countedTo)));
            countedTo = piece.begin;
            const std::string_view text = block.textOf(piece);
            ListedPiece &item = listed.pieces.emplace_back(
                ListedPiece{piece.kind, ListedPiece::Here, section.offset + piece.begin - section.begin, line});
            m_number += piece.kind == Piece::Record || piece.kind == Piece::Broken ? 1 : 0;
            const bool isSound = piece.kind == Piece::Record && sound != records.end() && sound->entry == entry
                                 && sound->offset == item.offset;
            sound += isSound ? 1 : 0;
            if (isSound && section.layout.isEmpty()) {
                if (!standalone)
                    standalone.emplace(openTags, section.dtd, m_limits.entityBytes);
                addRecord(item, text, sound[-1], *standalone);
                continue;
            }
            item.textOrFile = toBytes(text);
            keptText += text;
            if (piece.flaw >= 0)
                keptText += (item.flaw = std::make_unique<Reject>(block.flaws[static_cast<size_t>(piece.flaw)]))->raw;
            if (piece.kind == Piece::Open)
                openTags.emplace_back(text);
            else if (piece.kind == Piece::Close)
                openTags.pop_back();
            standalone.reset();
        }
        listed.context.doctype = section.dtd ? section.dtd->excerptFor(keptText) : "";
    }
    flush(std::move(listedBlock));
}

void ChunkWriter::flush(ListedBlock block)
{
    m_manifest.add(std::move(block), m_closed);
    size_t begin = 0;
    for (size_t index = 0; index < m_closed.size(); begin = m_ends[index++]) {
        m_folder.append(temporaryName, std::string_view(m_text).substr(begin, m_ends[index] - begin));
        if (!m_folder.move(temporaryName, m_folder, m_closed[index].name))
            throw Failure(Tr::tr("Another program is writing files of the same names."), {.file = m_folder.path()});
    }
    m_namesTaken.clear();
    if (m_recordsInOpen > 0) {
        m_folder.append(temporaryName, std::string_view(m_text).substr(begin));
        m_hash.add(std::string_view(m_text).substr(begin));
    }
    m_text.clear();
    m_closed.clear();
    m_ends.clear();
}

void ChunkWriter::finish()
{
    closeFile();
    flush({});
}

} // namespace sluice
