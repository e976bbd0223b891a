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

enum class Look { Whole, CutOff, CannotTell };

std::string bytesAt(const platform::OpenFile &file, qint64 offset, qint64 count)
{
    std::string bytes(static_cast<size_t>(count), '\0');
    bytes.resize(file.readAt(offset, bytes.data(), bytes.size()));
    return bytes;
}

Look lookOf(std::string_view head, std::string_view tail)
{
    if (isBlank(head) || head.size() < 4)
        return Look::CutOff;
    if (head.starts_with("PK")) {
        constexpr size_t recordBytes = 22;
        const size_t end = tail.rfind("PK\5\6");
        const bool hasEnd =
            end != npos && end + recordBytes <= tail.size()
            && end + recordBytes + qFromLittleEndian<quint16>(&tail[end + recordBytes - 2]) <= tail.size();
        return hasEnd ? Look::Whole : Look::CutOff;
    }
    if (!startsWithMarkup(head) || head.find('\0') < 4)
        return Look::CannotTell;
    size_t at = 0;
    const Markup root = nextTag(head, at);
    const size_t lastEnd = tail.rfind("</");
    const Markup last = lastEnd == npos ? Markup() : markupAt(tail, lastEnd);
    return root.kind == Markup::EmptyTag || (last.kind == Markup::EndTag && last.name == root.name) ? Look::Whole
                                                                                                    : Look::CutOff;
}

} // namespace

Readiness readinessOf(const platform::OpenFolder &folder, const char *name, qint64 now, std::chrono::nanoseconds settle)
try {
    const std::optional<platform::FileStatus> status = folder.statusOf(name);
    if (!status || now - status->changedNanoseconds < briefQuiet.count())
        return Readiness::NotYet;
    const std::optional<platform::OpenFile> file = folder.open(name);
    if (!file) // A link to nowhere, which its load will say.
        return Readiness::File;
    if (file->isOpenForWritingElsewhere())
        return Readiness::NotYet;

    // Some programs close a file between two writes, and a share does not say who has one open.
    const qint64 size = status->bytes;
    const bool isSmall = size <= qint64{surveyBytes};
    const std::string head = bytesAt(*file, 0, isSmall ? size : endBytes);
    const Look look = isSmall ? lookOf(head, head) : lookOf(head, bytesAt(*file, size - endBytes, endBytes));
    const qint64 lastWrite = look == Look::CutOff ? status->changedNanoseconds : status->modifiedNanoseconds;
    if (look != Look::Whole && lastWrite <= now && lastWrite > now - settle.count())
        return Readiness::NotYet;
    if (!isSmall || !startsWithMarkup(head) || head.starts_with("<?sluice-rejects"))
        return Readiness::File;
    return isOneRecord(convertToUtf8(head, encodingOf(head))) ? Readiness::Chunk : Readiness::File;
} catch (const Failure &) {
    return Readiness::File; // Its load fails alike, and gives the reason.
}

} // namespace sluice
