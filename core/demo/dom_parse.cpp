#include "demo/dom_parse.h"

#include "base/handle.h"
#include "base/platform.h"
#include "base/text.h"
#include "source/input.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

#include <libxml/parser.h>

namespace sluice {
namespace {

const QStringList statusNames{"parsing", "finished", "reached_cap"};
constexpr qint64 bytesBetweenLooks = 256 * kilobyte;
constexpr double secondsBetweenNews = 0.025;

/// Feeds the parser, and looks at the memory on the way.
class Feed {
public:
    Feed(qint64 capBytes, const DomWatcher &watch)
        : m_capBytes(capBytes)
        , m_watch(watch)
    {
        m_clock.start();
        tell();
    }

    /// False at the cap.
    bool parse(Entry &entry)
    {
        m_stream = entry.stream.get();
        m_document.reset();
        const auto supply = [](void *self, char *into, int capacity) {
            return static_cast<Feed *>(self)->read(into, capacity);
        };
        m_document.reset(xmlReadIO(supply, nullptr, this, nullptr, nullptr,
                                   XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING));
        if (m_failure)
            std::rethrow_exception(m_failure);
        if (!m_document && m_state.status == DomState::Status::Parsing)
            throw Failure(Tr::tr("A whole-document parse gives up on it, because it is not well-formed."),
                          {.entry = entry.name});
        return m_state.status == DomState::Status::Parsing;
    }

    void end(DomState::Status status)
    {
        m_state.status = status;
        tell();
    }

private:
    int read(char *into, int capacity)
    {
        try {
            if (m_state.status == DomState::Status::Parsing && m_state.xmlBytes >= m_nextLook)
                look();
            if (m_state.status != DomState::Status::Parsing)
                return -1;
            const auto count = static_cast<int>(m_stream->read(into, static_cast<size_t>(capacity)));
            m_state.xmlBytes += count;
            return count;
        } catch (...) { // An exception must not cross C code.
            m_failure = std::current_exception();
            return -1;
        }
    }

    double seconds() const { return static_cast<double>(m_clock.nsecsElapsed()) / 1e9; }

    void look()
    {
        m_nextLook += bytesBetweenLooks;
        if (platform::residentBytes() >= m_capBytes)
            end(DomState::Status::ReachedCap);
        else if (seconds() > m_state.seconds + secondsBetweenNews)
            tell();
    }

    void tell()
    {
        m_state.seconds = seconds();
        m_state.memoryBytes = platform::residentBytes();
        m_watch(m_state);
    }

    qint64 m_capBytes;
    const DomWatcher &m_watch;
    QElapsedTimer m_clock;
    DomState m_state;
    qint64 m_nextLook = 0;
    ByteStream *m_stream = nullptr;
    Handle<xmlDoc, xmlFreeDoc> m_document;
    std::exception_ptr m_failure;
};

} // namespace

QJsonObject DomState::toJson() const
{
    return {{"status", statusNames[static_cast<int>(status)]},
            {"seconds", seconds},
            {"memory_bytes", memoryBytes},
            {"xml_bytes", xmlBytes}};
}

DomState DomState::fromJson(const QJsonObject &json)
{
    return {static_cast<Status>(std::max<qsizetype>(0, statusNames.indexOf(json["status"].toString()))),
            json["seconds"].toDouble(), json["memory_bytes"].toInteger(), json["xml_bytes"].toInteger()};
}

void parseAsDom(const QString &source, qint64 capBytes, const DomWatcher &watch)
{
    Progress progress;
    Input input(source, {}, {}, progress);
    const std::unique_ptr<Source> entries = input.open();
    Feed feed(capBytes, watch);
    while (std::optional<Entry> entry = entries->next()) {
        if (entry->kind == Entry::Kind::Failed)
            throw Failure(entry->reason, {source, entry->name});
        if (entry->kind == Entry::Kind::Data && entry->format == Format::Xml && !feed.parse(*entry))
            return;
    }
    feed.end(DomState::Status::Finished);
}

void parseAsDomInChild(const QString &source, qint64 capBytes, const DomWatcher &watch, const Progress &progress)
{
    const QString beside = QStandardPaths::findExecutable("sluice-cli", {QCoreApplication::applicationDirPath()});
    QProcess child;
    child.start(beside.isEmpty() ? "sluice-cli" : beside,
                {"dom", "--json", "--memory-cap", QString::number(capBytes), "--", source});
    if (!child.waitForStarted())
        throw Failure(
            Tr::tr("The program sluice-cli, which runs the comparison, is neither beside Sluice nor on the PATH."));
    DomState state;
    while (state.status == DomState::Status::Parsing && !progress.cancelRequested) {
        if (child.canReadLine())
            watch(state = DomState::fromJson(QJsonDocument::fromJson(child.readLine()).object()));
        else if (child.state() == QProcess::NotRunning)
            throw Failure(Tr::tr("The whole-document parse ended early. %1")
                              .arg(QString::fromLocal8Bit(child.readAllStandardError()).trimmed()));
        else
            child.waitForReadyRead(50);
    }
    child.kill(); // It would take seconds to free its tree.
    child.waitForFinished();
    progress.throwIfCancelled();
}

qint64 usualDomCap()
{
    constexpr qint64 step = 100 * megabyte;
    return std::clamp(platform::availableMemoryBytes() / 2 / step * step, step, 2000 * megabyte);
}

} // namespace sluice
