#pragma once

#include "base/byte_buffer.h"
#include "base/spill_file.h"

#include <mutex>
#include <vector>

namespace sluice {

/// Sorts records by a key of bytes, through a temporary file and so in flat memory. Equal keys keep their order.
class Sorter {
    /// The first bytes of a key settle nearly every comparison without a look at the record.
    struct Prefix {
        quint64 high = 0;
        quint64 low = 0;

        /// The buffer that holds the key must have room for a whole prefix from its start.
        static Prefix of(std::string_view key);
    };

    struct Run {
        qint64 part;
        qint64 begin;
        qint64 end;
    };

public:
    /// Takes the records of one thread. Those of a lower `part` count as earlier.
    class Feeder {
    public:
        Feeder(Sorter &sorter, qint64 part, size_t memoryBytes);

        void add(std::string_view key, std::string_view value);
        /// Once more after the last record.
        void spill();

    private:
        struct Entry {
            Prefix prefix;
            quint32 offset = 0;
            quint32 keyBytes = 0;
        };

        Sorter &m_sorter;
        qint64 m_part;
        size_t m_memoryBytes;
        ByteBuffer m_records;
        std::vector<Entry> m_entries;
    };

    /// Reads in order, once all feeders have ended.
    class Cursor {
    public:
        Cursor(Sorter &sorter, size_t memoryBytes);

        bool isAtEnd() const { return m_heap.empty(); }
        /// Both stay valid until the cursor moves.
        std::string_view key() const { return m_heap.front()->key; }
        std::string_view value() const { return m_heap.front()->value; }
        void next();

        using Mark = std::vector<qint64>;
        Mark mark() const;
        void goTo(const Mark &mark);

    private:
        struct Reader {
            Prefix prefix{};
            std::string_view key{};
            std::string_view value{};
            qint64 at = 0; ///< Of the record in hand.
            qint64 end = 0;
            qint64 bufferAt = 0;
            ByteBuffer buffer{};
        };

        bool read(Reader &reader);
        const char *bytesAt(Reader &reader, size_t count);
        static bool isAfter(const Reader *a, const Reader *b);

        SpillFile &m_file;
        size_t m_bufferBytes;
        std::vector<Reader> m_readers;
        std::vector<Reader *> m_heap;
    };

private:
    std::mutex m_mutex;
    SpillFile m_file;
    std::vector<Run> m_runs;
};

} // namespace sluice
