#include "serve/uploads.h"

#include "base/platform_files.h"

#include <QDir>
#include <QRegularExpression>

namespace sluice {
namespace {

constexpr int longestName = 50;
/// Ends the name of a whole upload. The temporary file of a server that was killed has random letters after it.
constexpr QLatin1StringView wholeMark(".waiting");

QString pathIn(const QString &folder, const Arrival &arrival)
{
    return folder + '/' + arrival.id + '_' + arrival.fileName;
}

QString waitingPath(const ServerConfig &config, const Arrival &arrival)
{
    return pathIn(config.compressedFolder, arrival) + wholeMark;
}

} // namespace

Uploads::Upload::~Upload()
{
    const std::lock_guard lock(m_uploads.m_mutex);
    m_uploads.m_arriving -= m_isAccepted ? 0 : 1;
}

void Uploads::Upload::begin(const QString &fileName)
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}._-])");
    const QString name = QString(fileName).replace('\\', '/').section('/', -1).right(longestName).replace(unsafe, "_");
    m_arrival = {newDeliveryId(), name.isEmpty() ? "upload" : name};
    m_file.emplace(waitingPath(m_uploads.m_config, m_arrival));
}

void Uploads::Upload::write(QByteArrayView bytes)
{
    if (m_file)
        m_file->write(bytes);
}

Arrival Uploads::Upload::accept()
{
    if (m_file)
        m_file->commit();
    if (!platform::syncFolder(m_uploads.m_config.compressedFolder))
        throw Failure(Tr::tr("The upload cannot be written to disk."));
    const std::lock_guard lock(m_uploads.m_mutex);
    --m_uploads.m_arriving;
    m_isAccepted = true;
    m_uploads.handOver(m_arrival);
    return m_arrival;
}

Uploads::Uploads(const ServerConfig &config, Intake &intake)
    : m_config(config)
    , m_intake(intake)
    , m_lock(platform::OpenFolder::created(config.compressedFolder).path() + "/.lock")
{
    m_lock.setStaleLockTime(std::chrono::seconds(1));
    if (!m_lock.tryLock(0))
        throw Failure(Tr::tr("Another server uses this folder."), {.file = m_config.compressedFolder});
    takeUpLeftovers();
}

void Uploads::takeUpLeftovers()
{
    static const QRegularExpression ours(R"(^(\d{8}-\d{9}-[0-9a-f]{16})_(.+)$)");
    QDir folder(m_config.compressedFolder);
    for (const QString &name : folder.entryList(QDir::Files, QDir::Name)) {
        const QRegularExpressionMatch match = ours.match(name);
        if (match.hasMatch() && !name.endsWith(wholeMark))
            folder.remove(name);
        else if (match.hasMatch())
            handOver({match.captured(1), match.captured(2).chopped(wholeMark.size())});
    }
}

void Uploads::handOver(const Arrival &arrival)
{
    const FileDelivery::Places places{waitingPath(m_config, arrival), pathIn(m_config.processedFolder, arrival),
                                      pathIn(m_config.failedFolder, arrival), arrival.fileName};
    m_intake.add(arrival, std::make_shared<FileDelivery>(m_config, arrival.id, places));
}

std::unique_ptr<Uploads::Upload> Uploads::begin()
{
    const std::lock_guard lock(m_mutex);
    if (m_intake.isStopping() || m_arriving + m_intake.totals().waiting >= m_config.queueLength)
        return nullptr;
    ++m_arriving;
    return std::make_unique<Upload>(*this);
}

} // namespace sluice
