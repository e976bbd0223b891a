#include "raw/source_text.h"

#include "base/text.h"
#include "cut/text_options.h"
#include "job/surroundings.h"
#include "text/decoder.h"
#include "xml/markup.h"

#include <QDateTime>
#include <QFileInfo>

namespace sluice {
namespace {

constexpr size_t headBytes = 65536;
constexpr size_t readBytes = 256 * kilobyte;
constexpr qint64 keptBehind = megabyte; // So that stepping up through rows does not start over each time.

} // namespace

SourceText::SourceText(PasswordSource password)
{
    m_options.password = std::move(password);
    m_options.limits.archiveDepth = Limits::deepestArchiveAllowed; // The load has been through this file.
}

void SourceText::requireUnchanged(const Address &address, Progress &progress)
{
    const QFileInfo info(address.file);
    if (!info.isFile())
        throw SourceMissing(Tr::tr("The source is no longer there."), address.file, address.isInFolder);
    const QStringList stamp{address.file, address.hash, QString::number(info.size()),
                            info.lastModified().toString(Qt::ISODateWithMs),
                            info.metadataChangeTime().toString(Qt::ISODateWithMs)};
    if (stamp == m_verified)
        return;
    m_address = {};
    if (Input(address.file, {}, m_options, progress).contentHash() != address.hash)
        throw SourceMissing(Tr::tr("Its content is not what was loaded."), address.file, address.isInFolder);
    m_verified = stamp;
}

void SourceText::open(const Address &address, Progress &progress)
{
    requireUnchanged(address, progress);
    if (address == m_address && m_window)
        return;
    m_window.reset();
    if (address.file != m_address.file)
        m_source.reset();
    m_address = address;
    m_dtd.reset();
    openEntry(progress);
}

void SourceText::open(const QByteArray &text)
{
    m_window.reset();
    m_address = {};
    m_head = text.toStdString();
    m_dtd.emplace();
}

void SourceText::openEntry(Progress &progress)
{
    m_window.reset();
    if (!m_source || m_entriesPassed >= m_address.entryNumber) {
        m_source.reset();
        m_dtd.reset(); // It refers to the input.
        m_options.format = TextOptions::from(m_address.layout).format;
        m_source = m_input.emplace(m_address.file, Folder::Options(), m_options, m_idle).openAside();
        m_entriesPassed = 0;
    }
    std::optional<Entry> entry;
    for (; m_entriesPassed < m_address.entryNumber; ++m_entriesPassed) {
        progress.throwIfCancelled();
        entry = m_source->next();
    }
    if (!entry || !entry->stream)
        throw Failure(entry ? entry->reason : Tr::tr("The entry cannot be opened."), {.file = m_address.file});
    const std::string encoding = m_address.layout.isEmpty() ? encodingOf(entry->stream->head())
                                                            : m_address.layout["encoding"].toString().toStdString();
    TextWindow &window = m_window.emplace(readBytes, m_idle);
    window.open(decodeToUtf8(std::move(entry->stream), encoding));
    m_keptFrom = 0;
    m_entryName = entry->name;
    m_head = window.require(0, headBytes);
}

const Dtd &SourceText::dtd()
{
    const std::string_view start = head().substr(std::min(head().find("<!DOCTYPE"), m_head.size()));
    const size_t length = start.empty() ? npos : doctypeLength(start);
    if (m_dtd || length == npos || !m_input)
        return m_dtd ? *m_dtd : m_dtd.emplace();
    const auto surroundings = std::make_shared<Surroundings>(*m_input);
    return m_dtd.emplace(
        std::string(start.substr(0, length)),
        [surroundings, entry = m_entryName](const QString &name) { return surroundings->dtdFile(entry, name); });
}

std::string_view SourceText::read(qint64 offset, size_t count, Progress &progress)
{
    progress.throwIfCancelled();
    if (m_window && offset < m_keptFrom)
        openEntry(progress);
    if (!m_window)
        return head().substr(std::min<size_t>(offset, m_head.size()), count);
    for (const qint64 from = m_window->end(); m_window->end() < offset;) {
        m_keptFrom = std::clamp(offset - keptBehind, m_keptFrom, m_window->end());
        m_window->release(m_keptFrom);
        progress.fraction = static_cast<double>(m_window->end() - from) / static_cast<double>(offset - from);
        progress.throwIfCancelled();
        if (!m_window->fill())
            return {};
    }
    m_keptFrom = std::max(m_keptFrom, offset - keptBehind);
    m_window->release(m_keptFrom);
    return m_window->require(offset, count);
}

} // namespace sluice
