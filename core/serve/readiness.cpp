#include "serve/readiness.h"

#include "base/failure.h"
#include "base/text.h"
#include "text/decoder.h"
#include "xml/markup.h"
#include "xml/survey.h"

#include <QtEndian>

namespace sluice {
namespace {

constexpr qint64 endBytes = 66'000; // A ZIP's last record may have 64 KB of comment after it.

std::string bytesAt(const platform::OpenFile &file, qint64 offset, qint64 count)
{
    std::string bytes(static_cast<size_t>(count), '\0');
    bytes.resize(file.readAt(offset, bytes.data(), bytes.size()));
    return bytes;
}

/// Only ZIP and XML show where they end.
bool looksWhole(std::string_view head, std::string_view tail)
{
    if (head.starts_with("PK")) {
        constexpr size_t recordBytes = 22;
        const size_t end = tail.rfind("PK\5\6");
        return end != npos && end + recordBytes <= tail.size()
               && end + recordBytes + qFromLittleEndian<quint16>(&tail[end + recordBytes - 2]) <= tail.size();
    }
    if (!startsWithMarkup(head) || head.find('\0') < 4)
        return false;
    size_t at = 0;
    const Markup root = nextTag(head, at);
    if (root.kind != Markup::StartTag)
        return root.kind == Markup::EmptyTag;
    at = root.end;
    const bool nests = TagTracker(root.name).next(head, at) == TagTracker::Opened;
    at = tail.rfind("</");
    const Markup last = at == npos ? Markup() : markupAt(tail, at);
    return !nests && last.kind == Markup::EndTag && last.name == root.name && isBlank(tail.substr(last.end));
}

} // namespace

Readiness readinessOf(const platform::OpenFolder &folder, const char *name, qint64 now, std::chrono::nanoseconds settle)
try {
    const std::optional<platform::FileStatus> status = folder.statusOf(name);
    if (!status || now - status->changedNanoseconds < briefQuiet.count())
        return Readiness::NotYet;
    const std::optional<platform::OpenFile> file = folder.open(name);
    if (!file || status->isLink)
        return Readiness::File;
    if (file->isOpenForWritingElsewhere())
        return Readiness::NotYet;

    // Some programs close a file between two writes, and a share does not say who has one open.
    const qint64 size = status->bytes;
    const bool isSmall = size <= qint64{surveyBytes};
    const std::string head = bytesAt(*file, 0, isSmall ? size : endBytes);
    const bool isWhole = isSmall ? looksWhole(head, head) : looksWhole(head, bytesAt(*file, size - endBytes, endBytes));
    if (!isWhole && now - status->changedNanoseconds < settle.count())
        return Readiness::NotYet;
    if (!isSmall || !startsWithMarkup(head) || head.find("<?sluice-rejects") != std::string::npos)
        return Readiness::File;
    return isOneRecord(convertToUtf8(head, encodingOf(head))) ? Readiness::Chunk : Readiness::File;
} catch (const Failure &) {
    return Readiness::File; // Its load fails alike, and gives the reason.
}

} // namespace sluice
