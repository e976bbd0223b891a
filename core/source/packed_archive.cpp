#include "source/packed_archive.h"

#include "base/handle.h"
#include "base/text.h"

#include <archive.h>
#include <archive_entry.h>

#include <vector>

namespace sluice {

class PackedArchive::Reader {
public:
    explicit Reader(StreamPtr stream, std::shared_ptr<RandomFile> file = {})
        : m_stream(std::move(stream))
        , m_file(std::move(file))
    {
    }

    archive *handle() const { return m_archive.get(); }

    void start()
    {
        archive_read_set_callback_data(handle(), this);
        archive_read_set_read_callback(handle(), [](archive *, void *self, const void **bytes) {
            return static_cast<Reader *>(self)->supply(bytes);
        });
        if (m_file) {
            archive_read_set_seek_callback(handle(), [](archive *, void *self, la_int64_t offset, int origin) {
                return static_cast<Reader *>(self)->seek(offset, origin);
            });
        }
        check(archive_read_open1(handle()));
    }

    archive_entry *nextEntry()
    {
        archive_entry *entry = nullptr;
        const int status = archive_read_next_header(handle(), &entry);
        m_headersRead += status == ARCHIVE_OK || status == ARCHIVE_WARN ? 1 : 0;
        if (status != ARCHIVE_WARN) // A name that the locale cannot spell is only a warning.
            check(status);
        return status == ARCHIVE_EOF ? nullptr : entry;
    }

    size_t read(char *into, size_t capacity)
    {
        const la_ssize_t count = archive_read_data(handle(), into, capacity);
        check(count);
        return static_cast<size_t>(count);
    }

private:
    la_ssize_t supply(const void **bytes)
    {
        try {
            *bytes = m_chunk.data();
            const size_t count = m_file ? m_file->readAt(m_position, m_chunk.data(), m_chunk.size())
                                        : m_stream->read(m_chunk.data(), m_chunk.size());
            m_position += static_cast<qint64>(count);
            return static_cast<la_ssize_t>(count);
        } catch (const BadInput &damage) {
            // tar has no checksums, and that of the compression around it may come only after the last entry.
            const bool taintsEntries = m_headersRead > 0 && archive_format(handle()) != ARCHIVE_FORMAT_RAW
                                       && !dynamic_cast<const TruncatedInput *>(&damage);
            m_inputFailure =
                !taintsEntries
                    ? std::current_exception()
                    : std::make_exception_ptr(BadSource(
                        Tr::tr("%1 The files of the tar archive in it cannot be trusted.").arg(damage.cause())));
        } catch (...) { // An exception must not cross C code.
            m_inputFailure = std::current_exception();
        }
        return ARCHIVE_FATAL;
    }

    la_int64_t seek(la_int64_t offset, int origin)
    {
        m_position = offset + (origin == SEEK_END ? m_file->size() : origin == SEEK_CUR ? m_position : 0);
        return m_position;
    }

    void check(la_ssize_t status) const
    {
        if (m_inputFailure)
            std::rethrow_exception(m_inputFailure);
        if (status >= 0)
            return;
        const QString cause = QString::fromUtf8(archive_error_string(handle())).trimmed();
        if (cause.contains("passphrase", Qt::CaseInsensitive))
            throw WrongPassword(Tr::tr("The password is wrong."));
        if (cause.contains("encrypted") || cause.contains("unsupported", Qt::CaseInsensitive))
            throw BadInput(Tr::tr("This kind of packing cannot be read (%1). Unpack it first.").arg(cause));
        // ZipCrypto's own check lets one wrong password in 256 through.
        if (archive_read_has_encrypted_entries(handle()) > 0)
            throw WrongPassword(Tr::tr("The password is wrong, or the entry is damaged."));
        if (cause.contains("truncated", Qt::CaseInsensitive))
            throw TruncatedInput(Tr::tr("The packed data is incomplete (%1).").arg(cause));
        throw BadInput(cause.isEmpty() ? Tr::tr("The packed data is damaged or incomplete.")
                                       : Tr::tr("The packed data is damaged or incomplete (%1).").arg(cause));
    }

    StreamPtr m_stream;
    std::shared_ptr<RandomFile> m_file;
    qint64 m_position = 0;
    qint64 m_headersRead = 0;
    std::vector<char> m_chunk = std::vector<char>(65536);
    std::exception_ptr m_inputFailure;
    Handle<archive, archive_read_free> m_archive{archive_read_new()};
};

namespace {

class EntryStream : public ByteStream {
public:
    explicit EntryStream(std::shared_ptr<PackedArchive::Reader> reader)
        : m_reader(std::move(reader))
    {
    }

    size_t read(char *into, size_t capacity) override { return m_reader->read(into, capacity); }

private:
    std::shared_ptr<PackedArchive::Reader> m_reader;
};

StreamPtr onlyEntry(const std::shared_ptr<PackedArchive::Reader> &reader)
{
    reader->start();
    if (!reader->nextEntry())
        return std::make_unique<MemoryStream>("");
    return std::make_unique<EntryStream>(reader);
}

} // namespace

PackedArchive::PackedArchive(std::shared_ptr<Reader> reader)
    : m_reader(std::move(reader))
{
    m_reader->start();
}

std::unique_ptr<PackedArchive> PackedArchive::openTar(StreamPtr stream)
{
    const auto reader = std::make_shared<Reader>(std::move(stream));
    archive_read_support_format_tar(reader->handle());
    // This also reads on to the end of the compression around the archive, where its checksum is.
    archive_read_set_format_option(reader->handle(), "tar", "read_concatenated_archives", "1");
    return std::make_unique<PackedArchive>(reader);
}

std::unique_ptr<PackedArchive> PackedArchive::open7z(std::shared_ptr<RandomFile> file)
{
    const auto reader = std::make_shared<Reader>(nullptr, std::move(file));
    archive_read_support_format_7zip(reader->handle());
    return std::make_unique<PackedArchive>(reader);
}

StreamPtr PackedArchive::decompress(StreamPtr stream)
{
    const auto reader = std::make_shared<Reader>(std::move(stream));
    archive_read_support_filter_bzip2(reader->handle());
    archive_read_support_filter_xz(reader->handle());
    archive_read_support_filter_zstd(reader->handle());
    archive_read_support_format_raw(reader->handle());
    archive_read_support_format_empty(reader->handle());
    return onlyEntry(reader);
}

StreamPtr PackedArchive::openZipEntry(StreamPtr stream, const QString &password)
{
    const auto reader = std::make_shared<Reader>(std::move(stream));
    archive_read_support_format_zip_streamable(reader->handle());
    if (!password.isEmpty())
        archive_read_add_passphrase(reader->handle(), password.toUtf8().constData());
    return onlyEntry(reader);
}

std::optional<QString> PackedArchive::next()
{
    while (archive_entry *entry = m_reader->nextEntry()) {
        if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry))
            continue;
        const char *utf8 = archive_entry_pathname_utf8(entry);
        const QString name = QString::fromUtf8(utf8 ? utf8 : archive_entry_pathname(entry));
        return name.startsWith("./") ? name.mid(2) : name;
    }
    return std::nullopt;
}

Content PackedArchive::open()
{
    return {std::make_unique<EntryStream>(m_reader)};
}

} // namespace sluice
