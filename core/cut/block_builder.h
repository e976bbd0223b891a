#pragma once

#include "cut/block.h"
#include "cut/text_window.h"

namespace sluice {

/// Moves what has been cut from the window into a block, and keeps the count of lines.
class BlockBuilder {
public:
    explicit BlockBuilder(TextWindow &window)
        : m_window(window)
    {
    }

    void startEntry(qint64 offset, qint64 line);
    void setLineEnd(char lineEnd) { m_lineEnd = lineEnd; }
    void attach(Block &block) { m_block = &block; }

    bool inSection() const { return m_inSection; }
    /// `section` says in which context; its place is filled in here.
    void beginSection(Section section);
    /// Lets go of all text before `offset`, which goes into the block if a section is open.
    void flush(qint64 offset);

    void add(Piece::Kind kind, qint64 begin, qint64 end, bool adjoins)
    {
        m_block->pieces.push_back({kind, adjoins, inBlock(begin), inBlock(end)});
    }

    /// Of the piece that was added last.
    void addFlaw(Reject flaw);
    void note(const QString &note);

    qint64 lineAt(qint64 offset);
    /// How much input the block stands for, up to `offset`.
    qint64 inputBytes(qint64 offset) const { return m_block->inputBytes + offset - m_flushed; }

private:
    quint32 inBlock(qint64 offset) const { return static_cast<quint32>(m_block->text.size() + (offset - m_flushed)); }

    TextWindow &m_window;
    Block *m_block = nullptr;
    char m_lineEnd = '\n';
    bool m_inSection = false;
    qint64 m_flushed = 0;
    qint64 m_counted = 0;
    qint64 m_line = 1; ///< At m_counted.
};

} // namespace sluice
