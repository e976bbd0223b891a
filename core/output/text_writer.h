#pragma once

#include "base/byte_buffer.h"
#include "output/record_writer.h"

namespace sluice {

/// What the writers of text formats share: a buffer in front of their file.
class TextWriter : public RecordWriter {
public:
    /// With no path, the text stays in the buffer.
    explicit TextWriter(const QString &path)
    {
        if (!path.isEmpty())
            m_file.emplace(path);
    }

    void flush() override
    {
        if (!m_file)
            return;
        m_file->write(QByteArrayView(m_text.data(), static_cast<qsizetype>(m_text.size())));
        m_file->flush();
        m_text.resize(0);
    }

    void commit() override
    {
        flush();
        if (m_file)
            m_file->commit();
    }

    /// Of a writer with no path.
    std::string_view text() const { return m_text.view(); }

protected:
    void append(char byte)
    {
        *m_text.room(1) = byte;
        m_text.resize(m_text.size() + 1);
    }
    void append(std::string_view bytes) { m_text.append(bytes); }
    void flushIfFull()
    {
        if (m_text.size() > 256 * 1024UL) [[unlikely]]
            flush();
    }

    ByteBuffer m_text;

private:
    std::optional<OutputFile> m_file;
};

} // namespace sluice
