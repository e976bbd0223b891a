#include "source/inflate_stream.h"

#include "base/failure.h"
#include "base/text.h"

#include <isa-l/igzip_lib.h>

namespace sluice {
namespace {

constexpr size_t inputBytes = 65536;

} // namespace

InflateStream::InflateStream(StreamPtr packed, Format format)
    : m_packed(std::move(packed))
    , m_format(format)
    , m_state(std::make_unique_for_overwrite<inflate_state>())
    , m_input(std::make_unique_for_overwrite<char[]>(inputBytes))
{
    isal_inflate_init(m_state.get());
    start();
}

InflateStream::~InflateStream() = default;

void InflateStream::start()
{
    isal_inflate_reset(m_state.get());
    m_state->crc_flag = m_format == Format::Gzip ? ISAL_GZIP : ISAL_DEFLATE;
}

bool InflateStream::refill()
{
    if (m_state->avail_in == 0) {
        m_state->next_in = reinterpret_cast<uint8_t *>(m_input.get());
        m_state->avail_in = static_cast<uint32_t>(m_packed->read(m_input.get(), inputBytes));
    }
    return m_state->avail_in > 0;
}

bool InflateStream::startNextMember()
{
    if (m_format != Format::Gzip)
        return false;
    // Tape and disk images pad a gzip file with zeros.
    for (; refill() && *m_state->next_in == 0; --m_state->avail_in)
        ++m_state->next_in;
    if (m_state->avail_in == 0)
        return false;
    start();
    return true;
}

size_t InflateStream::read(char *into, size_t capacity)
{
    const auto wanted = static_cast<uint32_t>(std::min<size_t>(capacity, 1U << 30U));
    m_state->next_out = reinterpret_cast<uint8_t *>(into);
    m_state->avail_out = wanted;
    while (m_state->avail_out > 0) {
        if (m_state->block_state == ISAL_BLOCK_FINISH && !startNextMember())
            break;
        const bool hasInput = refill();
        const uint32_t roomBefore = m_state->avail_out;
        const int status = isal_inflate(m_state.get());
        if (status == ISAL_INCORRECT_CHECKSUM)
            throw BadInput(Tr::tr("The gzip checksum (CRC) is wrong: the file is damaged."));
        if (status != ISAL_DECOMP_OK)
            throw BadInput(Tr::tr("The compressed data is damaged."));
        if (!hasInput && m_state->avail_out == roomBefore && m_state->block_state != ISAL_BLOCK_FINISH)
            throw TruncatedInput(Tr::tr("The compressed data is incomplete: the file is truncated."));
    }
    return wanted - m_state->avail_out;
}

} // namespace sluice
