#include "source/zip_archive.h"

#include "base/failure.h"
#include "base/text.h"
#include "source/deflate64_stream.h"
#include "source/inflate_stream.h"
#include "source/packed_archive.h"
#include "text/decoder.h"
#include "text/utf8.h"

#include <QtEndian>

#include <isa-l/crc.h>

using namespace std::literals;

namespace sluice {
namespace {

enum Method : uLong { Stored = 0, Deflated = 8, Deflate64 = 9 };
constexpr uLong encryptedFlag = 1;
constexpr quint16 zip64Field = 0x0001;
constexpr quint16 unicodePathField = 0x7075;
constexpr qint64 directoryRecordBytes = 46;
constexpr size_t localHeaderBytes = 30;
constexpr quint32 seeZip64Field = 0xFFFFFFFF;

BadInput damaged()
{
    return BadInput(Tr::tr("The ZIP archive is damaged or incomplete: its directory cannot be read."));
}

template <typename Number>
Number numberAt(std::string_view bytes, size_t offset)
{
    if (offset + sizeof(Number) > bytes.size())
        throw damaged();
    return qFromLittleEndian<Number>(bytes.data() + offset);
}

quint32 crcOf(std::string_view bytes, quint32 before = 0)
{
    return crc32_gzip_refl(before, reinterpret_cast<const unsigned char *>(bytes.data()), bytes.size());
}

std::string_view extraField(std::string_view fields, quint16 id)
{
    while (fields.size() >= 4) {
        const std::string_view body = fields.substr(4, numberAt<quint16>(fields, 2));
        if (numberAt<quint16>(fields, 0) == id)
            return body;
        fields.remove_prefix(4 + body.size());
    }
    return {};
}

/// Holds an entry to the size and checksum in the directory.
class CheckedStream : public ByteStream {
public:
    CheckedStream(StreamPtr stream, const unz_file_info64 &info)
        : m_stream(std::move(stream))
        , m_info(info)
    {
    }

    size_t read(char *into, size_t capacity) override
    {
        const size_t count = m_stream->read(into, capacity);
        m_crc = crcOf({into, count}, m_crc);
        m_size += count;
        // AES entries may leave the CRC at zero; their authentication code is checked instead.
        const bool hasCrc = m_info.crc != 0 || (m_info.flag & encryptedFlag) == 0;
        // Writers without ZIP64 let the size wrap at 4 GB.
        const bool sizeMatches = static_cast<quint32>(m_size) == static_cast<quint32>(m_info.uncompressed_size);
        if (count == 0 && (!sizeMatches || (hasCrc && m_crc != m_info.crc)))
            throw BadInput(Tr::tr("The checksum (CRC) is wrong: the entry is damaged."));
        return count;
    }

private:
    StreamPtr m_stream;
    unz_file_info64 m_info;
    quint32 m_crc = 0;
    quint64 m_size = 0;
};

} // namespace

ZipArchive::ZipArchive(std::shared_ptr<RandomFile> file, PasswordSource password)
    : m_cursor{std::move(file)}
    , m_password(std::move(password))
{
    zlib_filefunc64_def access{};
    access.zopen64_file = [](voidpf, const void *cursor, int) { return const_cast<voidpf>(cursor); };
    access.zread_file = [](voidpf, voidpf stream, void *into, uLong size) -> uLong {
        auto &cursor = *static_cast<Cursor *>(stream);
        try {
            const size_t count = cursor.file->readAt(cursor.position, static_cast<char *>(into), size);
            cursor.position += static_cast<qint64>(count);
            return count;
        } catch (const Failure &) {
            return 0;
        }
    };
    access.ztell64_file = [](voidpf, voidpf stream) -> ZPOS64_T { return static_cast<Cursor *>(stream)->position; };
    access.zseek64_file = [](voidpf, voidpf stream, ZPOS64_T offset, int origin) -> long {
        auto &cursor = *static_cast<Cursor *>(stream);
        const ZPOS64_T base = origin == ZLIB_FILEFUNC_SEEK_END   ? cursor.file->size()
                              : origin == ZLIB_FILEFUNC_SEEK_CUR ? cursor.position
                                                                 : 0;
        cursor.position = static_cast<qint64>(base + offset);
        return 0;
    };
    access.zerror_file = [](voidpf, voidpf) { return 1; }; // Asked only after a short read.
    access.zclose_file = [](voidpf, voidpf) { return 0; };
    m_directory.reset(unzOpen2_64(&m_cursor, &access));
    if (!m_directory)
        throw damaged();
}

/// Goes by the records themselves: the count of entries wraps at 65,536 in archives written without ZIP64.
bool ZipArchive::moveToNextRecord()
{
    if (!std::exchange(m_started, true)) {
        if (unzGoToFirstFile(m_directory.get()) != UNZ_OK)
            throw damaged();
        return true;
    }
    const ZPOS64_T following = unzGetOffset64(m_directory.get()) + directoryRecordBytes + m_info.size_filename
                               + m_info.size_file_extra + m_info.size_file_comment;
    const std::string signature = m_cursor.file->bytesAt(static_cast<qint64>(following), 4);
    if (signature == "PK\5\6" || signature == "PK\6\6" || signature == "PK\5\5")
        return false;
    // As entry number 0, so that minizip's own count never says that the end has come.
    const unz64_file_pos position{.pos_in_zip_directory = following, .num_of_file = 0};
    if (unzGoToFilePos64(m_directory.get(), &position) != UNZ_OK)
        throw damaged();
    return true;
}

std::optional<QString> ZipArchive::next()
{
    while (moveToNextRecord()) {
        if (unzGetCurrentFileInfo64(m_directory.get(), &m_info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
            throw damaged();
        const qint64 nameOffset = static_cast<qint64>(unzGetOffset64(m_directory.get())) + directoryRecordBytes;
        m_rawName = m_cursor.file->bytesAt(nameOffset, m_info.size_filename);
        m_extraFields =
            m_cursor.file->bytesAt(nameOffset + static_cast<qint64>(m_rawName.size()), m_info.size_file_extra);
        readLargeFields(nameOffset - directoryRecordBytes);
        const QString name = decodedName().replace('\\', '/');
        if (!name.endsWith('/'))
            return name;
    }
    return std::nullopt;
}

QString ZipArchive::decodedName() const
{
    const std::string_view unicode = extraField(m_extraFields, unicodePathField);
    if (unicode.size() > 5 && numberAt<quint32>(unicode, 1) == crcOf(m_rawName))
        return toQString(unicode.substr(5));
    // The format says CP437 unless a flag is set, but macOS and Linux write UTF-8 without the flag.
    return toQString(isUtf8(m_rawName) ? m_rawName : convertToUtf8(m_rawName, "CP437"));
}

/// minizip does not tell the offset, and before version 1.2 it overlooks large sizes on 64-bit systems.
void ZipArchive::readLargeFields(qint64 recordOffset)
{
    const std::string record = m_cursor.file->bytesAt(recordOffset, directoryRecordBytes);
    const std::string_view large = extraField(m_extraFields, zip64Field);
    size_t used = 0;
    const auto field = [&](size_t at) -> quint64 {
        const auto small = numberAt<quint32>(record, at);
        return small == seeZip64Field ? numberAt<quint64>(large, std::exchange(used, used + 8)) : small;
    };
    m_info.uncompressed_size = field(24);
    m_info.compressed_size = field(20);
    m_localHeaderOffset = static_cast<qint64>(field(42));
}

Content ZipArchive::open()
{
    return {std::make_unique<CheckedStream>(openUnchecked(), m_info)};
}

StreamPtr ZipArchive::openUnchecked()
{
    const qint64 offset = m_localHeaderOffset;
    const std::string header = m_cursor.file->bytesAt(offset, localHeaderBytes);
    if (header.size() < localHeaderBytes || !header.starts_with("PK\3\4"sv))
        throw BadInput(Tr::tr("The entry is damaged: it is not where the archive's directory says."));
    const uLong method = m_info.compression_method;
    if ((m_info.flag & encryptedFlag) != 0 || (method != Stored && method != Deflated && method != Deflate64))
        return openWithLibarchive(offset);
    if (method == Deflate64)
        return openDeflate64Entry(m_cursor.file->path(), m_rawName);
    const qint64 dataOffset =
        offset + qint64{localHeaderBytes} + numberAt<quint16>(header, 26) + numberAt<quint16>(header, 28);
    auto data = std::make_unique<RangeStream>(m_cursor.file, dataOffset, static_cast<qint64>(m_info.compressed_size));
    if (method == Stored)
        return data;
    return std::make_unique<InflateStream>(std::move(data), InflateStream::Format::Deflate);
}

StreamPtr ZipArchive::openWithLibarchive(qint64 offset)
{
    const auto openWith = [&](const QString &password) {
        auto rest = std::make_unique<RangeStream>(m_cursor.file, offset, m_cursor.file->size() - offset);
        return std::make_unique<PeekStream>(PackedArchive::openZipEntry(std::move(rest), password));
    };
    if ((m_info.flag & encryptedFlag) == 0)
        return openWith({});
    // Entries mostly share a password, so each starts with the one that worked last.
    for (int attempt = m_passwordAttempt;; ++attempt) {
        const std::optional<QString> password = m_password ? m_password(attempt) : std::nullopt;
        if (!password && attempt == 0)
            throw BadInput(Tr::tr("The entry needs a password. Type it when asked, or set SLUICE_PASSWORD."));
        if (!password)
            throw BadInput(Tr::tr("The password is wrong."));
        try {
            StreamPtr stream = openWith(*password);
            m_passwordAttempt = attempt;
            return stream;
        } catch (const WrongPassword &) {
            continue;
        }
    }
}

} // namespace sluice
