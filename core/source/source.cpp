#include "source/source.h"

#include "base/failure.h"
#include "base/text.h"
#include "source/inflate_stream.h"
#include "source/packed_archive.h"
#include "source/zip_archive.h"
#include "text/decoder.h"

#include <QSet>

using namespace std::literals;

namespace sluice {
namespace {

enum class Packing { None, Gzip, OtherCompression, Zip, SevenZip, Tar };

Packing packingOf(std::string_view head)
{
    if (head.starts_with("\x1F\x8B"))
        return Packing::Gzip;
    if (head.starts_with("BZh") || head.starts_with("\xFD\x37zXZ") || head.starts_with("\x28\xB5\x2F\xFD")
        || head.starts_with("\x50\x2A\x4D\x18"))
        return Packing::OtherCompression;
    if (head.starts_with("PK\3\4") || head.starts_with("PK\7\b"))
        return Packing::Zip;
    if (head.starts_with("7z\xBC\xAF"))
        return Packing::SevenZip;
    if (head.size() > 262 && head.substr(257, 5) == "ustar" && head.substr(0, 257).find('\0') != std::string::npos)
        return Packing::Tar;
    return Packing::None;
}

/// Files that are XML or ZIP inside, or may look like it, and yet hold no records.
bool isClutter(const QString &name)
{
    static const QSet<QString> suffixes{"ds_store", "xsd",  "xsl",   "xslt", "wsdl", "sch",  "rng",
                                        "htm",      "html", "xhtml", "svg",  "md",   "docx", "xlsx",
                                        "pptx",     "odt",  "ods",   "odp",  "jar",  "epub", "xlsm"};
    return name.startsWith("__MACOSX/") || name.contains("/__MACOSX/") || name.section('/', -1).startsWith("._")
           || suffixes.contains(suffixOf(name));
}

Entry unusable(const QString &name, Entry::Kind kind, const QString &reason)
{
    return {.name = name, .kind = kind, .reason = reason};
}

} // namespace

Source::Source(QString name, Content content, Options options)
    : m_options(std::move(options))
    , m_name(m_options.fileName.isEmpty() ? std::move(name) : m_options.fileName)
    , m_unopened(std::move(content))
{
}

Source::Source(std::unique_ptr<Container> folder, Options options)
    : m_options(std::move(options))
{
    m_levels.push_back({std::move(folder), {}, 0});
}

std::optional<Entry> Source::next()
{
    std::optional<Entry> entry;
    if (m_unopened.stream) {
        try {
            entry = unpack(m_name, std::exchange(m_unopened, {}), 0);
        } catch (const BadInput &failure) {
            entry = unusable(m_name, Entry::Kind::Failed, failure.cause());
        }
    }
    while (!entry && !m_levels.empty())
        entry = nextMember();
    if (entry) {
        entry->number = ++m_entryCount;
        entry->fileHash = m_fileHash;
    }
    return entry;
}

std::optional<Entry> Source::nextMember()
{
    const Level &level = m_levels.back();
    const QString archive = level.name;
    std::optional<QString> member;
    try {
        member = level.container->next();
    } catch (const BadInput &failure) {
        m_levels.pop_back();
        return unusable(archive.isEmpty() ? m_name : archive, Entry::Kind::Failed, failure.cause());
    }
    if (!member) {
        m_levels.pop_back();
        return std::nullopt;
    }
    const QString name = archive.isEmpty() ? *member : archive + '/' + *member;
    if (level.archiveDepth == 0 && m_options.recognise) {
        const Recognition file = m_options.recognise();
        m_fileHash = file.hash;
        if (file.isLoaded)
            return unusable(name, Entry::Kind::Skipped, Tr::tr("Its content is loaded already."));
    }
    if (isClutter(name))
        return unusable(name, Entry::Kind::Skipped, Tr::tr("It is not a data file."));
    try {
        return unpack(name, level.container->open(), level.archiveDepth);
    } catch (const BadInput &failure) {
        return unusable(name, Entry::Kind::Failed, failure.cause());
    }
}

std::optional<Entry> Source::unpack(const QString &name, Content content, qint64 depth)
{
    const bool isWholeSource = m_levels.empty();
    if (isWholeSource && !m_options.format && QStringList{"xlsx", "xlsm", "xls", "ods"}.contains(suffixOf(name)))
        return unusable(name, Entry::Kind::Failed,
                        Tr::tr("It is a spreadsheet. Save its sheet as CSV, and load that."));
    const auto refuseBeyondLimit = [&](qint64 layers) {
        if (layers >= m_options.limits.archiveDepth) {
            throw BadInput(Tr::tr("Archives are nested deeper than the limit of %1 (--max-archive-depth).")
                               .arg(m_options.limits.archiveDepth));
        }
    };
    auto stream = std::make_unique<PeekStream>(std::move(content.stream));
    Packing packing = packingOf(stream->head());
    for (qint64 layers = 0; packing == Packing::Gzip || packing == Packing::OtherCompression; ++layers) {
        refuseBeyondLimit(layers);
        stream = std::make_unique<PeekStream>(
            packing == Packing::Gzip ? std::make_unique<InflateStream>(std::move(stream), InflateStream::Format::Gzip)
                                     : PackedArchive::decompress(std::move(stream)));
        packing = packingOf(stream->head());
        content.file.reset();
    }

    if (stream->head().starts_with("PK\5\6"))
        return unusable(name, Entry::Kind::Failed, Tr::tr("The archive is empty."));
    if (packing != Packing::None) {
        refuseBeyondLimit(depth);
        if (packing != Packing::Tar && !content.file)
            content.file = std::make_shared<RandomFile>(*stream);
        std::unique_ptr<Container> archive;
        if (packing == Packing::Zip)
            archive = std::make_unique<ZipArchive>(content.file, m_options.password);
        else if (packing == Packing::SevenZip)
            archive = PackedArchive::open7z(content.file);
        else
            archive = PackedArchive::openTar(std::move(stream));
        m_levels.push_back({std::move(archive), isWholeSource ? QString() : name, depth + 1});
        return std::nullopt;
    }

    if (!isWholeSource && suffixOf(name) == "dtd")
        return Entry{
            .name = name, .kind = Entry::Kind::Dtd, .reason = Tr::tr("It is a DTD."), .stream = std::move(stream)};
    const bool mustLoad = isWholeSource || promisesData(name);
    m_isOneFile = isWholeSource;
    if (const auto format =
            isWholeSource && m_options.format ? m_options.format : formatOf(name, stream->head(), mustLoad))
        return Entry{.name = name, .stream = std::move(stream), .format = *format};
    return unusable(name, mustLoad ? Entry::Kind::Failed : Entry::Kind::Skipped,
                    isBlank(startOfText(stream->head()))
                        ? Tr::tr("The file is empty.")
                        : Tr::tr("It is not XML, CSV or JSON, nor an archive that Sluice can read."));
}

} // namespace sluice
