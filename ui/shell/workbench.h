#pragma once

#include "shell/load_queue.h"
#include "store/reader.h"
#include "widgets/password_prompt.h"

#include <QThreadPool>

namespace sluice::ui {

enum class PageId { Start, Load, Tables, Sql, Recipe, Rejects, History, Server, Transfer, Demo, Preview };

/// What the pages share, and how they reach each other.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// Each job starts from `defaults`.
    Workbench(LoadOptions defaults, QWidget *window);

    /// The one that the pages show.
    const QString &database() const { return m_database; }
    bool hasDatabase() const;
    /// Also makes it the destination of new loads.
    void useDatabase(const QString &path);
    void showDatabase(const QString &path);
    void keepPassword(const QString &address, const QString &password);
    QString besideDatabase(const QString &fileName) const;

    /// Work for a Task, which gives `read` a Reader on the database.
    template <typename Read>
    auto reading(Read read) const
    {
        return [database = m_database, read](Progress &progress) {
            Reader reader(database, progress);
            return read(reader);
        };
    }

    LoadOptions optionsFor(const QStringList &sources);
    void load(const LoadOptions &options);
    void resume(const QString &database, const LoadRecord &load);
    LoadQueue &queue() { return m_queue; }

    QVariant setting(const QString &key) const { return m_settings.value(key); }
    void remember(const QString &key, const QVariant &value);
    /// Puts `entry` first in a list that keeps only the latest.
    void rememberRecent(const QString &key, const QString &entry, int most);

    static constexpr QLatin1StringView recentFilesKey{"recent/files"};
    static constexpr QLatin1StringView databaseKey{"recent/database"};
    static constexpr QLatin1StringView languageKey{"language"};

signals:
    /// The database is another one, or holds something else.
    void changed();
    void troubled(const QString &message);
    void remembered(const QString &key);
    void pageWanted(sluice::ui::PageId page);
    void filesWanted(const QStringList &sources);
    void tableWanted(const QString &table);
    void rulesWanted(const QString &table, const QString &column);
    void rejectsWanted(qint64 load);
    void reportWanted(qint64 load);

private:
    LoadOptions m_defaults;
    QString m_database;
    QVariantHash m_settings;
    QThreadPool m_settingsWriter; ///< Saving waits for the disk, which a load keeps busy.
    LoadQueue m_queue;
    PasswordPrompt m_passwords; // Goes before the queue, whose job may be waiting on it.
};

/// Where the sample catalogs and the demo's databases are kept.
QString demoFolder();

} // namespace sluice::ui
