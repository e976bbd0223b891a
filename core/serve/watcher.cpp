#include "serve/watcher.h"

#include "chunks/manifest.h"
#include "serve/chunk_deliveries.h"
#include "serve/readiness.h"
#include "source/folder.h"
#include "store/database.h"
#include "store/load_lock.h"
#include "text/utf8.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QElapsedTimer>

using namespace std::chrono_literals;

namespace sluice {
namespace {

constexpr qint64 mostInBatch = 20'000;
constexpr auto betweenRounds = 100ms;
constexpr auto beforeAnotherTry = 5s;
constexpr std::chrono::nanoseconds longestWaitForChunks = 10min;
constexpr QLatin1StringView fileSuffix(".file");
constexpr QLatin1StringView chunksSuffix(".chunks");

/// The fault is not in the files, so they stay where they are.
struct Setback { };

} // namespace

/// Any number of files, oldest first. They wait in a temporary table.
class Watcher::Listing {
public:
    explicit Listing(Progress &progress)
        : m_progress(progress)
    {
    }

    void add(const QByteArray &name, qint64 modified)
    {
        if (!m_database) {
            m_database.emplace(QString(), Database::Access::Create, m_progress, 0);
            m_database->run("PRAGMA temp_store = FILE");
            m_database->run("CREATE TEMP TABLE files (modified, name)");
            m_database->run("BEGIN");
            m_insert = m_database->prepare("INSERT INTO files VALUES (?, ?)");
        }
        m_database->run(*m_insert, {modified, name});
    }

    void forEach(const std::function<void(const QByteArray &)> &visit)
    {
        if (!m_database)
            return;
        QSqlQuery names = m_database->run("SELECT name FROM files ORDER BY modified, length(name), name");
        while (m_database->next(names))
            visit(names.value(0).toByteArray());
    }

private:
    Progress &m_progress;
    std::optional<Database> m_database;
    std::optional<Statement> m_insert;
};

Watcher::Watcher(const ServerConfig &config, Intake &intake)
    : m_config(config)
    , m_intake(intake)
    , m_root(QFileInfo(platform::OpenFolder::created(config.watchedFolder).path()).canonicalFilePath())
    , m_claims(m_root + "/.sluice-loading")
    , m_database(databaseFrom(m_root, databaseAddress(config.load.database)))
    , m_lock(m_claims + ".lock")
{
    if (isOurs(m_root))
        throw Failure(Tr::tr("The watched folder must not be one of those that Sluice fills."), {.file = m_root});
    m_lock.setStaleLockTime(1s);
    if (!m_lock.tryLock(0))
        throw Failure(Tr::tr("Another Sluice watches this folder."), {.file = m_root});
    m_thread = std::jthread([this] { work(); });
}

Watcher::~Watcher()
{
    m_progress.cancelRequested = true;
}

bool Watcher::takes(const QString &name)
{
    // Programs give these names to what they are still writing. A DTD or schema stays for the files that need it.
    static const QSet<QString> leftAlone{"tmp", "temp", "part", "partial", "filepart", "crdownload", "dtd", "xsd"};
    const qsizetype dot = name.lastIndexOf('.');
    return !name.startsWith('.') && !name.startsWith("~$")
           && (dot < 0 || !leftAlone.contains(name.mid(dot + 1).toLower()));
}

bool Watcher::isOurs(const QString &path) const
{
    const QStringList folders = m_config.foldersInUse();
    return std::any_of(folders.begin(), folders.end(),
                       [&](const QString &one) { return QFileInfo(one).canonicalFilePath() == path; });
}

void Watcher::work()
{
    for (QString lastTrouble; !m_progress.cancelRequested;) {
        QElapsedTimer clock;
        clock.start();
        std::chrono::milliseconds pause = beforeAnotherTry;
        try {
            m_hasDelivered = false;
            takeRound();
            lastTrouble.clear();
            // Looking at many files that are not ready must not take all of a core.
            pause = m_hasDelivered ? 0ms : betweenRounds + 2 * std::chrono::milliseconds(clock.elapsed());
        } catch (const Failure &failure) {
            if (std::exchange(lastTrouble, failure.describe()) != failure.describe())
                m_intake.tellOfTrouble(m_root.section('/', -1), failure);
        } catch (const Setback &) {
        } catch (const Cancelled &) {
            return;
        }
        for (const QDeadlineTimer end(pause); !end.hasExpired() && !m_progress.cancelRequested;)
            std::this_thread::sleep_for(20ms);
    }
}

void Watcher::takeRound()
{
    deliverClaims();
    const qint64 now = platform::OpenFolder::created(m_claims).nanosecondsNow();
    Listing listing(m_progress);
    lookIn({}, now, listing);
    claimAll(listing, now);
}

void Watcher::lookIn(const QByteArray &prefix, qint64 now, Listing &listing)
{
    const QString path = QDir::cleanPath(m_root + '/' + QFile::decodeName(prefix));
    if (LoadLock::isHeld(Manifest::lockIn(path)))
        return;
    const platform::OpenFolder folder(path);
    QStringList manifests;
    QByteArrayList below;
    qint64 members = 0;
    folder.list([&](const char *name, bool isFolder) {
        if (!isUtf8(name)) { // Under its new name it is found in the next round.
            folder.move(name, folder, QByteArray(name).toPercentEncoding(" ()"));
            return;
        }
        members += name[0] == '.' ? 0 : 1;
        if (isFolder)
            below << name;
        else if (Manifest::isName(name) || Manifest::isUnfinishedName(name))
            manifests << path + '/' + QFile::decodeName(name);
    });
    // Which of the other files are not their chunks shows once those have gone.
    if (!manifests.isEmpty()) {
        deliverChunkSets(folder, manifests, members - below.size(), now);
    } else {
        folder.list([&](const char *name, bool isFolder) {
            m_progress.throwIfCancelled();
            if (isFolder || !isUtf8(name) || !takes(QFile::decodeName(name))
                || belongsToDatabase(QFile::decodeName(prefix + name), m_database))
                return;
            if (const auto status = folder.statusOf(name);
                status && status->changedNanoseconds <= now - briefQuiet.count())
                listing.add(prefix + name, status->modifiedNanoseconds);
        });
    }
    for (const QByteArray &name : below) {
        const QFileInfo inner(path + '/' + QFile::decodeName(name));
        if (takes(inner.fileName()) && inner.isWritable() && inner.isReadable() && !isOurs(inner.filePath()))
            lookIn(prefix + name + '/', now, listing);
    }
}

void Watcher::deliverChunkSets(const platform::OpenFolder &folder, const QStringList &manifests, qint64 members,
                               qint64 now)
{
    const auto quietFor = [&](const QString &path) {
        return std::chrono::nanoseconds(now
                                        - platform::statusOf(path).value_or(platform::FileStatus()).changedNanoseconds);
    };
    const auto quiet = quietFor(folder.path());
    std::multimap<std::chrono::nanoseconds, QString, std::greater<>> byAge;
    for (const QString &manifest : manifests)
        byAge.emplace(quietFor(manifest), manifest);

    // Chunks that are being copied here may come long after their manifest.
    bool looksWhole = false;
    try {
        looksWhole = std::all_of(manifests.begin(), manifests.end(), [&](const QString &manifest) {
            const ManifestReader reader(manifest);
            return reader.isWhole() && (members -= reader.manifest().files) >= 0;
        });
    } catch (const Failure &) {
    }
    const bool isQuiet = quiet >= (looksWhole ? briefQuiet : m_config.settle()) && byAge.rbegin()->first >= briefQuiet;
    if (!isQuiet && byAge.rbegin()->first < (looksWhole ? m_config.settle() : longestWaitForChunks))
        return;

    const LoadLock lock(Manifest::lockIn(folder.path()), m_progress);
    for (const auto &entry : byAge) {
        if (!QFileInfo::exists(entry.second))
            continue;
        const auto delivery = std::make_shared<ChunkSetDelivery>(m_config, entry.second);
        deliver(newDeliveryId(), delivery->name(), delivery);
    }
}

void Watcher::claimAll(Listing &listing, qint64 now)
{
    const platform::OpenFolder root(m_root);
    const auto newClaim = [&](QLatin1StringView suffix) {
        return platform::OpenFolder::created(m_claims + '/' + newDeliveryId() + suffix);
    };
    const auto claim = [&](const QByteArray &name, Readiness readiness, const platform::OpenFolder &into) {
        const QString readable = QFile::decodeName(name);
        if (readable.contains('/'))
            QDir(into.path()).mkpath(readable.section('/', 0, -2));
        // A relative link would lead nowhere from its new place.
        if (const QFileInfo link(m_root + '/' + readable);
            readiness == Readiness::File && link.isSymLink()
            && QFile::link(link.symLinkTarget(), into.path() + '/' + readable))
            root.remove(name);
        else
            root.move(name, into, name);
    };
    std::optional<platform::OpenFolder> batch;
    qint64 inBatch = 0;
    const auto deliverBatch = [&] {
        batch.reset();
        inBatch = 0;
        deliverClaims();
    };
    listing.forEach([&](const QByteArray &name) {
        m_progress.throwIfCancelled();
        const Readiness readiness = readinessOf(root, name, now, m_config.settle());
        if (readiness == Readiness::File) {
            deliverBatch();
            claim(name, readiness, newClaim(fileSuffix));
            deliverClaims();
        } else if (readiness == Readiness::Chunk) {
            claim(name, readiness, batch ? *batch : batch.emplace(newClaim(chunksSuffix)));
            if (++inBatch == mostInBatch)
                deliverBatch();
        }
    });
    deliverBatch();
}

void Watcher::deliverClaims()
{
    for (QStringList claims;
         !(claims = QDir(m_claims).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)).isEmpty();) {
        const QString folder = m_claims + '/' + claims.first();
        const QString id = claims.first().section('.', 0, 0);
        const QStringList names = filesBelow(folder);
        const QString processed = placeFor(names, m_config.processedFolder, id);
        if (names.isEmpty()) {
            if (!QDir(folder).removeRecursively())
                throw Failure(Tr::tr("The folder cannot be removed."), {.file = folder});
        } else if (folder.endsWith(chunksSuffix)) {
            deliver(id,
                    names.size() == 1 ? names.first()
                                      : Tr::tr("%1 and %2 more").arg(names.first(), formatCount(names.size() - 1)),
                    std::make_shared<BatchDelivery>(m_config, id, folder, processed));
        } else {
            const QString &name = names.first();
            const FileDelivery::Places places{folder + '/' + name, processed + '/' + name,
                                              placeFor(names, m_config.failedFolder, id) + '/' + name,
                                              name.section('/', -1), QFileInfo(m_root + '/' + name).path()};
            deliver(id, name, std::make_shared<FileDelivery>(m_config, id, places));
        }
        if (!names.isEmpty() && QFileInfo::exists(folder) && filesBelow(folder) == names)
            throw Setback{};
    }
}

void Watcher::deliver(const QString &id, const QString &name, std::shared_ptr<Delivery> delivery)
{
    m_intake.add({id, name}, std::move(delivery));
    const std::optional<Arrival> arrival = m_intake.await(id);
    if (arrival && !arrival->hasEnded())
        throw Cancelled{};
    if (arrival && (!arrival->trouble.isEmpty() || arrival->status == Arrival::Status::Cancelled))
        throw Setback{};
    m_hasDelivered = true;
}

} // namespace sluice
