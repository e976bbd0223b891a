#pragma once

#include "job/load_job.h"
#include "refine/recipe_report.h"
#include "store/reader.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace sluice::test {

/// A scratch folder with one database in it.
class Workspace {
public:
    /// Under tests/with-postgres, that is a new schema.
    Workspace();

    LoadOptions options;

    QString path(const QString &name) const { return m_folder.filePath(name); }
    QString write(const QString &name, const QByteArray &bytes) const;
    QByteArray read(const QString &name) const;

    Report loadFile(const QString &file) const;
    Report load(const QByteArray &bytes, const QString &name = "in.xml") const { return loadFile(write(name, bytes)); }
    /// Commits after each block, and is cancelled and resumed a few times on the way.
    Report loadInterrupted(const QString &file) const;
    /// Makes every record a block of its own and a commit, so that a few bytes behave like a large file.
    void useTinyBlocks();

    /// An archive that stops a load at a known point, after several commits: it asks for the password "x".
    QString haltingArchive();
    /// Gives `look` a reader on the database. A Failure becomes its description.
    QString reading(const std::function<QString(Reader &)> &look) const;
    qint64 exportRejects(qint64 load, const QString &name) const;

    /// Into this database. A Failure of its text is in the report too.
    RecipeReport cook(const QByteArray &recipe, const QMap<QString, QString> &set = {}, bool rebuilds = false) const;

    /// Rows joined by "; " and cells by "|". NULL is "NULL".
    QString query(const QString &sql) const;
    /// The columns of a table or view that hold values.
    QString columns(const QString &table) const;
    QString views() const;
    /// Of all tables, views and indexes but the catalog's.
    QString names() const;
    /// The file that takes the corrections of load 1 when it is replaced.
    static QString savedCorrections();
    /// As a user would before the first load.
    void createTable(const QString &definition) const;

    enum class Ids { AsTheyAre, Ranked };
    /// All that a load leaves behind but for times and file names. Ranked ids leave the gaps out.
    QStringList dump(Ids ids = Ids::AsTheyAre) const;

    struct Outcome {
        int status = -1;
        QByteArray out;
        QByteArray err;
        const QJsonObject json;
    };

    /// In this folder. A crash gives the status -1.
    Outcome run(const QString &program, const QStringList &arguments, const QByteArray &input = {}) const;
    Outcome cli(const QStringList &arguments, const QByteArray &input = {}) const;

private:
    QTemporaryDir m_folder;
};

/// `<shop>` around an `<order>` for each body, one to a line from line 2.
QByteArray shop(const QByteArrayList &orders);
/// The same, with each value as an order's `<note>`.
QByteArray notes(const QByteArrayList &values);
QByteArrayList numbers(int count, int first = 0);

bool isOnPostgres();
/// "loaded+rejected", or the error.
QString outcome(const Report &report);
/// "silver+duplicates+quarantined" of one table, or the error.
QString outcome(const RecipeReport &report, const QString &table);
/// The first line on which two dumps differ; empty where none does.
QString firstDifference(const QStringList &actual, const QStringList &expected);
/// How many cases a seeded test tries: `usual`, or SLUICE_ROUNDS for a longer run.
int rounds(int usual);

} // namespace sluice::test

/// A slow or busy machine must not fail a test.
#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 30'000)
#define AWAIT_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 30'000)
#define ONLY_ON_SQLITE                                                                                                 \
    if (isOnPostgres())                                                                                                \
    QSKIP("This is particular to SQLite.")
#define VERIFY_CONTAINS(text, part)                                                                                    \
    if (const QString &whole = QString(text); true)                                                                    \
    QVERIFY2(whole.contains(part), qPrintable(whole))
