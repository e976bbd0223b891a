#include "cut/block_builder.h"

#include "text/byte_scan.h"

namespace sluice {

void BlockBuilder::startEntry(qint64 offset, qint64 line)
{
    m_inSection = false;
    m_flushed = m_counted = offset;
    m_line = line;
}

qint64 BlockBuilder::lineAt(qint64 offset)
{
    m_line +=
        static_cast<qint64>(scan::countLineBreaks(m_window.from(m_counted).substr(0, offset - m_counted), m_lineEnd));
    m_counted = offset;
    return m_line;
}

void BlockBuilder::beginSection(Section section)
{
    section.entry = m_block->news.entries.size() - 1;
    section.firstPiece = m_block->pieces.size();
    section.begin = inBlock(m_flushed);
    section.offset = m_flushed;
    section.line = m_line;
    m_block->sections.push_back(std::move(section));
    m_inSection = true;
}

void BlockBuilder::flush(qint64 offset)
{
    lineAt(offset);
    if (std::exchange(m_inSection, false))
        m_block->text.append(m_window.from(m_flushed).substr(0, offset - m_flushed));
    m_block->inputBytes += offset - m_flushed;
    m_flushed = offset;
    m_window.release(offset);
}

void BlockBuilder::addFlaw(Reject flaw)
{
    m_block->pieces.back().flaw = static_cast<qint32>(m_block->flaws.size());
    m_block->flaws.push_back(std::move(flaw));
}

void BlockBuilder::note(const QString &note)
{
    if (!m_block->news.notes.contains(note))
        m_block->news.notes << note;
}

} // namespace sluice
