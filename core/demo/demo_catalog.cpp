#include "demo/demo_catalog.h"

#include "base/failure.h"
#include "base/handle.h"
#include "base/platform.h"
#include "base/text.h"

#include <QRandomGenerator>
#include <QSaveFile>

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <minizip/zip.h>

#include <array>
#include <vector>

namespace sluice {
namespace {

constexpr std::array givenNames{"Ada",  "Bruno", "Chloé", "Dmitri", "Elif",  "Farah", "Gustav", "Hana",
                                "Inès", "Jonas", "Kenji", "Lucía",  "Mateo", "Noor",  "Oskar",  "Priya"};
constexpr std::array familyNames{"Alder",   "Birkholz", "Cedrón",  "Dunmore", "Eklöf",    "Fernhill",  "Grünwald",
                                 "Hazelby", "Ivywood",  "Juniper", "Kestrel", "Larkspur", "Moorcroft", "Nettleby"};
constexpr std::array genres{"Computing", "Fantasy", "History", "Horror", "Poetry", "Romance", "Science", "Travel"};
constexpr std::array adjectives{"Silent",  "Hidden",  "Last",     "Northern", "Broken", "Golden",
                                "Patient", "Distant", "Restless", "Hollow",   "Bright", "Forgotten"};
constexpr std::array nouns{"River",  "Archive", "Harbour", "Orchard", "Engine", "Lantern",         "Atlas",
                           "Winter", "Bridge",  "Signal",  "Garden",  "Ledger", "Salt &amp; Stone"};
constexpr std::array tags{"award",       "bestseller",  "classic", "debut",
                          "illustrated", "large print", "signed",  "translated"};
constexpr std::array people{"A retired cartographer", "Two rival engineers",   "A night-shift archivist",
                            "The keeper of a lock",   "An apprentice printer", "A travelling botanist"};
constexpr std::array deeds{"set out to chart",     "stumbled upon",  "spent a winter defending",
                           "wrote the history of", "lost and found", "bargained for"};
constexpr std::array things{"a canal that no map shows",     "the last mill on the river", "a library under the ice",
                            "a café at the end of the line", "the town's only clock",      "an island that moves"};

class BookWriter {
public:
    explicit BookWriter(quint32 seed)
        : m_random(seed)
    {
    }

    void addBook(std::string &xml, DemoTotals &totals)
    {
        const auto add = [&](const auto &...parts) { (xml.append(parts), ...); };
        const auto twoDigits = [](int number) { return std::to_string(100 + number).substr(1); };
        const int cents = m_random.bounded(199, 9999);
        totals.priceCents += cents;
        // One draw to a statement: the order in which arguments are worked out is up to the compiler.
        add("  <book id=\"bk", std::to_string(++totals.books), "\">\n    <author>", pick(familyNames));
        add(", ", pick(givenNames));
        add("</author>\n    <title>The ", pick(adjectives));
        add(" ", pick(nouns));
        add("</title>\n    <genre>", pick(genres));
        add("</genre>\n    <price currency=\"EUR\">", std::to_string(cents / 100), ".", twoDigits(cents % 100));
        add("</price>\n    <publish_date>", std::to_string(m_random.bounded(1950, 2027)));
        add("-", twoDigits(m_random.bounded(1, 13)));
        add("-", twoDigits(m_random.bounded(1, 29)));
        add("</publish_date>\n    <in_stock>", m_random.bounded(5) > 0 ? "true" : "false");
        add("</in_stock>\n    <description>", pick(people));
        add(" ", pick(deeds));
        add(" ", pick(things), ".</description>\n");
        const int firstTag = m_random.bounded(static_cast<int>(tags.size()));
        for (int left = m_random.bounded(3); left > 0; --left, ++totals.tags)
            add("    <tag>", tags.at(static_cast<size_t>(firstTag + 3 * left) % tags.size()), "</tag>\n");
        add("  </book>\n");
    }

private:
    template <size_t size>
    const char *pick(const std::array<const char *, size> &words)
    {
        return words.at(m_random.bounded(static_cast<quint32>(size)));
    }

    QRandomGenerator m_random;
};

/// Deflates with ISA-L: zlib would take longer to pack a demo than Sluice takes to load it.
class Deflater {
public:
    Deflater()
    {
        isal_deflate_init(m_stream.get());
        m_stream->level = 1;
        m_stream->level_buf = m_workspace.data();
        m_stream->level_buf_size = ISAL_DEF_LVL1_DEFAULT;
    }

    bool write(std::string &text, bool isLast, zipFile out)
    {
        m_stream->next_in = reinterpret_cast<uint8_t *>(text.data());
        m_stream->avail_in = static_cast<uint32_t>(text.size());
        m_stream->end_of_stream = isLast;
        do {
            m_stream->next_out = reinterpret_cast<uint8_t *>(m_packed.data());
            m_stream->avail_out = static_cast<uint32_t>(m_packed.size());
            isal_deflate(m_stream.get());
            const auto count = static_cast<unsigned>(m_packed.size() - m_stream->avail_out);
            if (zipWriteInFileInZip(out, m_packed.data(), count) != ZIP_OK)
                return false;
        } while (m_stream->avail_out == 0 || m_stream->avail_in > 0);
        return true;
    }

private:
    std::unique_ptr<isal_zstream> m_stream = std::make_unique<isal_zstream>();
    std::vector<uint8_t> m_workspace = std::vector<uint8_t>(ISAL_DEF_LVL1_DEFAULT);
    std::vector<char> m_packed = std::vector<char>(262144);
};

int closeZip(zipFile zip)
{
    return zipClose(zip, nullptr);
}

template <typename Write>
DemoTotals generate(qint64 xmlBytes, quint32 seed, const Write &write)
{
    BookWriter books(seed);
    DemoTotals totals;
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<catalog name=\"Sluice demo\">\n";
    for (bool isLast = false; !isLast; xml.clear()) {
        while (!isLast && xml.size() < 500'000) {
            books.addBook(xml, totals);
            isLast = totals.xmlBytes + std::ssize(xml) >= xmlBytes;
        }
        xml += isLast ? "</catalog>\n" : "";
        totals.xmlBytes += std::ssize(xml);
        write(xml, isLast, std::min(1.0, static_cast<double>(totals.xmlBytes) / static_cast<double>(xmlBytes)));
    }
    return totals;
}

} // namespace

DemoTotals writeDemoCatalog(const QString &path, qint64 xmlBytes, quint32 seed,
                            const std::function<void(double)> &onProgress)
{
    QSaveFile file(path);
    const auto check = [&](bool succeeded) {
        if (!succeeded)
            throw Failure(Tr::tr("The file cannot be written: %1.").arg(file.errorString()), {.file = path});
    };
    check(file.open(QIODevice::WriteOnly));

    Handle<void, closeZip> zip;
    if (path.endsWith(".zip", Qt::CaseInsensitive)) {
        zip.reset(
            zipOpen64(QFile::encodeName(platform::pathOfDescriptor(file.handle())).constData(), APPEND_STATUS_CREATE));
        const zip_fileinfo fixedDate{
            .tmz_date = {0, 0, 0, 1, 0, 2020}, .dosDate = 0, .internal_fa = 0, .external_fa = 0};
        const bool isRaw = true;
        const bool needsZip64 = xmlBytes > 4'000'000'000;
        check(zip
              && zipOpenNewFileInZip2_64(zip.get(), "catalog.xml", &fixedDate, nullptr, 0, nullptr, 0, nullptr,
                                         Z_DEFLATED, 1, isRaw, needsZip64)
                     == ZIP_OK);
    }
    Deflater deflater;
    quint32 crc = 0;
    const DemoTotals totals = generate(xmlBytes, seed, [&](std::string &xml, bool isLast, double fraction) {
        crc = crc32_gzip_refl(crc, reinterpret_cast<const unsigned char *>(xml.data()), xml.size());
        check(zip ? deflater.write(xml, isLast, zip.get()) : file.write(xml.data(), std::ssize(xml)) >= 0);
        if (onProgress)
            onProgress(fraction);
    });
    if (zip) {
        check(zipCloseFileInZipRaw64(zip.get(), static_cast<ZPOS64_T>(totals.xmlBytes), crc) == ZIP_OK);
        check(closeZip(zip.release()) == ZIP_OK);
    }
    check(file.commit());
    return totals;
}

} // namespace sluice
