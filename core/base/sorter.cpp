#include "base/sorter.h"

#include <QtEndian>

namespace sluice {
namespace {

struct RecordHead {
    quint32 keyBytes;
    quint32 valueBytes;

    size_t allBytes() const { return sizeof(RecordHead) + keyBytes + valueBytes; }
};

constexpr size_t prefixBytes = 16;
constexpr size_t bytesPerWrite = 256 * 1024UL;
constexpr size_t leastReadBytes = 4096;

} // namespace

inline Sorter::Prefix Sorter::Prefix::of(std::string_view key)
{
    const auto word = [key](size_t at) {
        const size_t bytes = std::min(sizeof(quint64), key.size() - std::min(key.size(), at));
        return bytes == 0 ? 0
                          : qFromBigEndian<quint64>(key.data() + at) & ~quint64{0} << (8 * (sizeof(quint64) - bytes));
    };
    return {word(0), word(sizeof(quint64))};
}

Sorter::Feeder::Feeder(Sorter &sorter, qint64 part, size_t memoryBytes)
    : m_sorter(sorter)
    , m_part(part)
    , m_memoryBytes(memoryBytes)
{
    // Pages that are never touched cost nothing, while growing would hold the old ones beside the new.
    m_records.room(memoryBytes + prefixBytes);
    m_entries.reserve(memoryBytes / (sizeof(Entry) + sizeof(RecordHead)));
}

void Sorter::Feeder::add(std::string_view key, std::string_view value)
{
    const RecordHead head{static_cast<quint32>(key.size()), static_cast<quint32>(value.size())};
    if (m_records.size() + m_entries.size() * sizeof(Entry) + head.allBytes() > m_memoryBytes)
        spill();
    const size_t offset = m_records.size();
    char *start = m_records.room(head.allBytes() + prefixBytes);
    qToUnaligned(head, start);
    std::copy(value.begin(), value.end(), std::copy(key.begin(), key.end(), start + sizeof head));
    m_records.resize(offset + head.allBytes());
    m_entries.push_back({Prefix::of({start + sizeof head, key.size()}), static_cast<quint32>(offset), head.keyBytes});
}

void Sorter::Feeder::spill()
{
    if (m_entries.empty())
        return;
    const char *records = m_records.data();
    const auto isBefore = [records](const Entry &a, const Entry &b) {
        if (a.prefix.high != b.prefix.high || a.prefix.low != b.prefix.low) [[likely]]
            return (a.prefix.high < b.prefix.high) | ((a.prefix.high == b.prefix.high) & (a.prefix.low < b.prefix.low));
        const auto keyOf = [records](const Entry &entry) {
            return std::string_view(records + entry.offset + sizeof(RecordHead), entry.keyBytes);
        };
        const int order = a.keyBytes == b.keyBytes && a.keyBytes <= prefixBytes ? 0 : keyOf(a).compare(keyOf(b));
        return static_cast<int>(order == 0 ? a.offset < b.offset : order < 0);
    };
    if (!std::is_sorted(m_entries.begin(), m_entries.end(), isBefore))
        std::sort(m_entries.begin(), m_entries.end(), isBefore);

    constexpr size_t lookAhead = 16;
    const std::lock_guard lock(m_sorter.m_mutex);
    const qint64 begin = m_sorter.m_file.size();
    ByteBuffer out;
    for (size_t index = 0; index < m_entries.size(); ++index) {
        __builtin_prefetch(records + m_entries[std::min(index + lookAhead, m_entries.size() - 1)].offset);
        const char *record = records + m_entries[index].offset;
        out.append({record, qFromUnaligned<RecordHead>(record).allBytes()});
        if (out.size() >= bytesPerWrite || index + 1 == m_entries.size()) {
            m_sorter.m_file.append(out.view());
            out.resize(0);
        }
    }
    m_sorter.m_runs.push_back({m_part, begin, m_sorter.m_file.size()});
    m_entries.clear();
    m_records.resize(0);
}

Sorter::Cursor::Cursor(Sorter &sorter, size_t memoryBytes)
    : m_file(sorter.m_file)
    , m_bufferBytes(std::clamp(memoryBytes / (sorter.m_runs.size() + 1), leastReadBytes, bytesPerWrite / 4))
{
    std::stable_sort(sorter.m_runs.begin(), sorter.m_runs.end(),
                     [](const Run &a, const Run &b) { return a.part < b.part; });
    Mark start;
    for (const Run &run : sorter.m_runs) {
        m_readers.push_back({.end = run.end});
        start.push_back(run.begin);
    }
    goTo(start);
}

inline bool Sorter::Cursor::isAfter(const Reader *a, const Reader *b)
{
    if (a->prefix.high != b->prefix.high || a->prefix.low != b->prefix.low)
        return std::pair(a->prefix.high, a->prefix.low) > std::pair(b->prefix.high, b->prefix.low);
    const int order = a->key.size() == b->key.size() && a->key.size() <= prefixBytes ? 0 : a->key.compare(b->key);
    return order == 0 ? a > b : order > 0;
}

inline const char *Sorter::Cursor::bytesAt(Reader &reader, size_t count)
{
    if (reader.at < reader.bufferAt || static_cast<size_t>(reader.at - reader.bufferAt) + count > reader.buffer.size())
        [[unlikely]] {
        const size_t wanted = std::min(std::max(count, m_bufferBytes), static_cast<size_t>(reader.end - reader.at));
        reader.buffer.resize(0);
        reader.buffer.resize(m_file.readAt(reader.at, reader.buffer.room(wanted + prefixBytes), wanted));
        reader.bufferAt = reader.at;
    }
    return reader.buffer.data() + (reader.at - reader.bufferAt);
}

bool Sorter::Cursor::read(Reader &reader)
{
    if (reader.at == reader.end)
        return false;
    const auto head = qFromUnaligned<RecordHead>(bytesAt(reader, sizeof(RecordHead)));
    const char *key = bytesAt(reader, head.allBytes()) + sizeof head;
    reader.key = {key, head.keyBytes};
    reader.value = {key + head.keyBytes, head.valueBytes};
    reader.prefix = Prefix::of(reader.key);
    return true;
}

void Sorter::Cursor::next()
{
    Reader *moved = m_heap.front();
    moved->at += static_cast<qint64>(sizeof(RecordHead) + moved->key.size() + moved->value.size());
    if (!read(*moved)) {
        moved = m_heap.back();
        m_heap.pop_back();
    }
    // One sift from the top, where pop_heap and push_heap would take two.
    size_t hole = 0;
    for (size_t child = 1; child < m_heap.size(); child = 2 * hole + 1) {
        child += child + 1 < m_heap.size() && isAfter(m_heap[child], m_heap[child + 1]) ? 1 : 0;
        if (!isAfter(moved, m_heap[child]))
            break;
        m_heap[std::exchange(hole, child)] = m_heap[child];
    }
    if (!m_heap.empty())
        m_heap[hole] = moved;
}

Sorter::Cursor::Mark Sorter::Cursor::mark() const
{
    Mark mark(m_readers.size());
    std::transform(m_readers.begin(), m_readers.end(), mark.begin(), [](const Reader &reader) { return reader.at; });
    return mark;
}

void Sorter::Cursor::goTo(const Mark &mark)
{
    m_heap.clear();
    for (size_t index = 0; index < mark.size(); ++index) {
        m_readers[index].at = mark[index];
        if (read(m_readers[index]))
            m_heap.push_back(&m_readers[index]);
    }
    std::make_heap(m_heap.begin(), m_heap.end(), isAfter);
}

} // namespace sluice
