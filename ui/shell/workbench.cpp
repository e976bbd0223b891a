#include "shell/workbench.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace sluice::ui {
namespace {

constexpr int recentFiles = 10;

/// An address is left as it is, so that whoever opens it refuses it by name.
QString absolute(const QString &path)
{
    return path.contains("://") ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace

QString demoFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/demo";
}

Workbench::Workbench(LoadOptions defaults, QWidget *window)
    : m_defaults(std::move(defaults))
    , m_database(absolute(m_defaults.database))
    , m_passwords(window)
{
    m_defaults.database = m_database;
    m_settingsWriter.setMaxThreadCount(1);
    const QSettings stored;
    for (const QString &key : stored.allKeys())
        m_settings[key] = stored.value(key);
    connect(&m_queue, &LoadQueue::itemEnded, this, &Workbench::changed);
}

bool Workbench::hasDatabase() const
{
    return QFileInfo(m_database).isFile();
}

void Workbench::useDatabase(const QString &path)
{
    if (path.contains("://")) // It may hold a password, which must not be shown or saved.
        return;
    m_defaults.database = absolute(path);
    remember(databaseKey, m_defaults.database);
    showDatabase(path);
}

void Workbench::showDatabase(const QString &path)
{
    if (std::exchange(m_database, absolute(path)) != m_database)
        emit changed();
}

QString Workbench::besideDatabase(const QString &fileName) const
{
    return QFileInfo(m_defaults.database).dir().filePath(fileName);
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
