#include "shell/workbench.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

#include <qt6keychain/keychain.h>

namespace sluice::ui {
namespace {

constexpr int recentFiles = 10;

constexpr QLatin1StringView keychainKey("keychain/addresses");

QString absolute(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

/// Nothing for one that is malformed, and may hold a password.
QString addressOrNothing(const QString &named)
{
    try {
        return databaseAddress(named);
    } catch (const Failure &) {
        return {};
    }
}

} // namespace

QString demoFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/demo";
}

Workbench::Workbench(LoadOptions defaults, QWidget *window)
    : m_defaults(std::move(defaults))
    , m_database(addressOrNothing(m_defaults.database))
    , m_passwords(window)
{
    m_defaults.database = m_database.isEmpty() ? m_defaults.database : m_database;
    m_settingsWriter.setMaxThreadCount(1);
    const QSettings stored;
    for (const QString &key : stored.allKeys())
        m_settings[key] = stored.value(key);
    connect(&m_queue, &LoadQueue::itemEnded, this, &Workbench::changed);
    for (const QString &address : setting(keychainKey).toStringList()) {
        auto *job = new QKeychain::ReadPasswordJob("Sluice", this);
        job->setKey(address);
        connect(job, &QKeychain::Job::finished, this, [this, job] {
            if (job->error() != QKeychain::NoError)
                return;
            rememberPassword(job->key(), job->textData());
            emit changed();
        });
        job->start();
    }
}

void Workbench::keepPassword(const QString &address, const QString &password)
{
    auto *job = new QKeychain::WritePasswordJob("Sluice", this);
    job->setKey(address);
    job->setTextData(password);
    connect(job, &QKeychain::Job::finished, this, [this, job] {
        if (job->error() == QKeychain::NoError)
            rememberRecent(keychainKey, job->key(), recentFiles);
        else
            emit troubled(tr("There is no keychain to keep the password in, so it is known only until the window "
                             "closes. ~/.pgpass can keep it."));
    });
    job->start();
}

bool Workbench::hasDatabase() const
{
    return mayExist(m_database);
}

void Workbench::useDatabase(const QString &path)
{
    if (addressOrNothing(path).isEmpty())
        return;
    m_defaults.database = addressOrNothing(path);
    remember(databaseKey, m_defaults.database);
    showDatabase(path);
}

void Workbench::showDatabase(const QString &path)
{
    if (std::exchange(m_database, addressOrNothing(path)) != m_database)
        emit changed();
}

QString Workbench::besideDatabase(const QString &fileName) const
{
    return (isPostgresAddress(m_defaults.database) ? QDir::home() : QFileInfo(m_defaults.database).dir())
        .filePath(fileName);
}

LoadOptions Workbench::optionsFor(const QStringList &sources)
{
    LoadOptions options = m_defaults;
    options.sources = sources;
    options.askPassword = m_passwords.asker();
    return options;
}

void Workbench::load(const LoadOptions &options)
{
    useDatabase(options.database);
    for (const QString &source : options.sources.mid(options.sources.size() - recentFiles)) {
        if (QFileInfo(source).isFile() || QFileInfo(source).isDir())
            rememberRecent(recentFilesKey, absolute(source), recentFiles);
    }
    m_queue.add(options);
    emit pageWanted(PageId::Load);
}

void Workbench::resume(const QString &database, const LoadRecord &load)
{
    LoadOptions options = optionsFor({load.source});
    options.database = database;
    options.adopt(load.options);
    m_queue.add(options);
    emit pageWanted(PageId::Load);
}

void Workbench::remember(const QString &key, const QVariant &value)
{
    if (std::exchange(m_settings[key], value) == value)
        return;
    m_settingsWriter.start([key, value] { QSettings().setValue(key, value); });
    emit remembered(key);
}

void Workbench::rememberRecent(const QString &key, const QString &entry, int most)
{
    QStringList entries = setting(key).toStringList();
    entries.removeAll(entry);
    entries.prepend(entry);
    remember(key, entries.mid(0, most));
}

} // namespace sluice::ui
