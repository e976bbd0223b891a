#include "job/split.h"
#include "serve/chunk_deliveries.h"
#include "serve/server.h"
#include "support/archives.h"
#include "support/client.h"
#include "support/workspace.h"

#include <QDateTime>
#include <QDir>
#include <QProcess>
#include <QRandomGenerator>

using namespace sluice;
using namespace sluice::test;

class WatcherTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;
    ServerConfig m_config;
    std::unique_ptr<Server> m_server;

    void start() { m_server = std::make_unique<Server>(m_config); }
    QString filesIn(const QString &folder) const
    {
        try {
            return filesBelow(m_space->path(folder)).filter(QRegularExpression("^(?!.*\\.lock$)")).join(' ');
        } catch (const Failure &) { // A folder went while it was being listed.
            return "?";
        }
    }
    void drop(const QString &name, const QByteArray &bytes, const QDateTime &modified = {}) const
    {
        QDir().mkpath(m_space->path("in/" + name).section('/', 0, -2));
        QFile file(m_space->path("in/" + name));
        QVERIFY(file.open(QIODevice::Append) && file.write(bytes) == bytes.size() && file.flush());
        QVERIFY(!modified.isValid() || file.setFileTime(modified, QFile::FileModificationTime));
    }
    void awaitEmptyFolder() const { AWAIT_EQUAL(filesIn("in"), ""); }
    static QByteArray book(const QByteArray &title) { return "<book><title>" + title + "</title></book>"; }

private slots:
    void init()
    {
        m_server.reset();
        m_space = std::make_unique<Workspace>();
        m_config = {};
        m_config.load = m_space->options;
        m_config.takesUploads = false;
        m_config.settleSeconds = 1;
        m_config.putFoldersIn(m_space->path({}));
        m_config.watchedFolder = m_space->path("in");
    }

    void cleanupTestCase() { m_server.reset(); }

    void filesLoadOldestFirstWhateverTheirTimestamps()
    {
        const QDateTime now = QDateTime::currentDateTime();
        drop("a.zip", zip({{"a.xml", notes({"future", "future"})}}), now.addYears(9));
        drop("b.xml", notes({"new", "new"}));
        drop("deep/c.xml", notes({"old", "old"}), now.addYears(-30));
        drop("x.xml", book("second"), now.addDays(-1));
        drop("y.xml", book("first"), now.addDays(-2));
        QTest::qWait(1100);
        start();
        awaitEmptyFolder();
        QCOMPARE(m_space->query("SELECT DISTINCT note FROM \"order\""), "old; new; future");
        QCOMPARE(m_space->query("SELECT title FROM book"), "first; second");
        QCOMPARE(filesIn("processed"), "a.zip b.xml deep/c.xml x.xml y.xml");
        drop("late.xml", book("late"), now.addYears(-40));
        awaitEmptyFolder();
        QCOMPARE(m_space->cli({"raw", "book", "3", "--from", m_config.load.database}).out, book("late") + '\n');
    }

    void aChunkIsKnownByNameAndContentAndAnyOtherFileByContent()
    {
        start();
        for (const QString name : {"1", "2", "1"}) {
            drop(name + ".xml", book("same"));
            drop(name + "-list.xml", notes({"a", "b"}));
            awaitEmptyFolder();
        }
        drop("1.xml", book("changed"));
        awaitEmptyFolder();
        QCOMPARE(m_space->query("SELECT title FROM book"), "same; same; changed");
        QCOMPARE(m_space->query("SELECT count(*) FROM \"order\""), "2");
        QCOMPARE(filesBelow(m_config.processedFolder).size(), 7);
        const Workspace again;
        again.loadFile(m_config.processedFolder);
        QCOMPARE(again.query("SELECT count(*) FROM \"order\""), "2");
    }

    void aFileThatIsStillBeingCopiedIsLeftAlone()
    {
        m_config.settleSeconds = 600;
        start();
        const QByteArray archive = zip({{"a.xml", notes(numbers(50))}});
        const QDateTime past = QDateTime::currentDateTime().addDays(-1);
        drop("closed between writes.zip", archive.left(60), past);
        drop("cut.xml", "<book><title>cut</title>", past);
        drop("nested.xml", "<i><i>1</i>");
        drop("t.csv", "a\n1\n", past.addYears(1));
        drop("named.xml.part", book("named"));
        QFile open(m_space->path("in/open.xml"));
        QVERIFY(open.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && open.write(book("open")) > 0);
        drop("whole.xml", book("whole"));
        AWAIT_EQUAL(filesIn("processed"), "whole.xml");

        drop("closed between writes.zip", archive.mid(60));
        drop("cut.xml", "</book>");
        QFile::remove(m_space->path("in/nested.xml"));
        QFile::remove(m_space->path("in/t.csv"));
        open.close();
        QFile::rename(m_space->path("in/named.xml.part"), m_space->path("in/named.xml"));
        awaitEmptyFolder();
        QCOMPARE(m_space->query(
                     "SELECT count(*), sum(rejected) FROM book, (SELECT sum(rejected) rejected FROM sluice_loads)"),
                 "4|0");
        QCOMPARE(m_space->query("SELECT count(*) FROM \"order\""), "50");
    }

    void whatCannotBeLoadedGoesToFailedWithItsReason()
    {
        m_config.load.limits.paths = 20;
        QByteArray wide;
        for (const QByteArray &number : numbers(30))
            wide += "<f" + number + ">1</f" + number + ">";
        drop("a.xml", book("a"));
        drop("broken.xml", book("x & y"));
        drop("empty.xml", "");
        drop("noise.bin", "\1\2\3 noise");
        drop("wide.xml", "<book>" + wide + "</book>");
        drop("z.xml", book("z"));
        QVERIFY(QFile::link("nowhere", m_space->path("in/link.xml")));
        start();
        awaitEmptyFolder();
        QCOMPARE(filesIn("processed"), "a.xml z.xml");
        QCOMPARE(filesBelow(m_config.failedFolder).size(), 10);
        VERIFY_CONTAINS(m_space->read("failed/broken.xml.reason.json"), "&amp;");
        VERIFY_CONTAINS(m_space->read("failed/wide.xml.reason.json"), "--max-paths");
        QCOMPARE(m_space->query("SELECT title FROM book ORDER BY 1"), "a; z");
    }

    void noNameHoldsTheFolderUp()
    {
        drop("data", notes({"a", "b"}));
        drop(QString(245, 'x') + ".xml", "junk");
        drop("sub/b.dtd", "<!ENTITY e 'resolved'>");
        drop("sub/a.xml", "<!DOCTYPE book SYSTEM 'b.dtd'>" + book("&e;"));
        m_space->write("real.xml", book("linked"));
        m_space->run(
            "sh",
            {"-c",
             R"(ln -s ../real.xml in/l.xml; for byte in 344 366; do cp real.xml "in/$(printf "\\$byte").xml"; done)"});
        start();
        AWAIT_EQUAL(filesIn("in"), "sub/b.dtd");
        drop("data/a.xml", book("below"));
        AWAIT_EQUAL(filesIn("in"), "sub/b.dtd");
        QCOMPARE(m_space->query("SELECT count(*), count(DISTINCT title) FROM book"), "5|3");
    }

    void aDatabaseThatFailsCostsNoFile()
    {
        start();
        m_space->write("out.sqlite", QByteArray(5000, 'x'));
        drop("a.xml", book("a"));
        AWAIT(m_server->intake().totals().ended[Arrival::Status::Failed] > 0);
        m_server.reset();
        QCOMPARE(filesIn("failed"), "");
        QFile::remove(m_config.load.database);
        start();
        awaitEmptyFolder();
        QCOMPARE(m_space->query("SELECT title FROM book"), "a");
    }

    void itsOwnFilesAndADtdStay()
    {
        m_config.putFoldersIn(m_config.watchedFolder);
        m_space->options.database = m_config.load.database = m_space->path("in/db.sqlite");
        drop("b.dtd", "<!ENTITY e 'resolved'>");
        drop("a.xml", "<!DOCTYPE book SYSTEM 'b.dtd'>" + book("&e;"));
        start();
        AWAIT_EQUAL(filesIn("in"), "b.dtd db.sqlite processed/a.xml");
        QCOMPARE(m_space->query("SELECT title FROM book"), "resolved");
        QVERIFY_THROWS_EXCEPTION(Failure, const Server second(m_config));
    }

    void theChunksOfASplitGiveTheTablesOfTheirSource()
    {
        start();
        const QByteArray xml = shop(QByteArrayList(300, "<note>same</note>")).replace("<shop>", "<shop name='s'>");
        m_space->write("s.xml", xml);
        QCOMPARE(m_space->cli({"split", "s.xml", "--into", "in"}).status, 0);
        awaitEmptyFolder();
        const Workspace direct;
        direct.load(xml, "s.xml");
        QCOMPARE(firstDifference(m_space->dump(), direct.dump()), "");
        const Workspace again;
        again.loadFile(m_config.processedFolder);
        QCOMPARE(firstDifference(again.dump(), direct.dump()), "");
    }

    void theChunksFolderItselfCanBeWatched()
    {
        m_config.chunksFolder = m_config.watchedFolder;
        drop("a.xml", book("a"));
        start();
        awaitEmptyFolder();
        QCOMPARE(m_space->query("SELECT title FROM book"), "a");
    }

    void theChunksOfADeadSplitAreNotLoaded()
    {
        Split split{m_space->options, m_config.watchedFolder};
        split.reading.sources = QStringList{m_space->write("s.xml", notes({"a", "b"}))};
        Progress progress;
        const QString manifest = split.run(progress).manifest;
        QFile::rename(manifest, manifest + ".tmp");
        start();
        awaitEmptyFolder();
        QCOMPARE(filesBelow(m_config.failedFolder).size(), 4);
        QVERIFY(!QFileInfo::exists(m_config.load.database));
    }

    void aStagedUploadGivesTheTablesOfADirectLoad()
    {
        m_config.takesUploads = m_config.isStaged = true;
        m_config.port = 0;
        m_config.token.clear();
        start();
        const QByteArray archive = zip({{"a.xml", notes({"a", "b & c", "d"})}, {"bad.xml", notes({"e"}), true, {}, 1}});
        QCOMPARE(Client(m_server->url()).upload(archive).json["count"], 3);
        QCOMPARE(Client(m_server->url()).upload("\1 nothing").status, 422);
        const Workspace direct;
        direct.load(archive);
        QCOMPARE(m_space->query("SELECT * FROM \"order\""), direct.query("SELECT * FROM \"order\""));
        QCOMPARE(filesIn("compressed") + filesIn("uncompressed") + filesIn("chunks"), "");
        VERIFY_CONTAINS(filesIn("processed"), QRegularExpression("chunks/1.xml .*chunks/3.xml .*_in.zip$"));
        const Workspace again;
        again.loadFile(m_config.processedFolder);
        QCOMPARE(again.query("SELECT note FROM \"order\""), "a; d");
    }

    void killedAtAnyMomentItEndsWithEachRecordOnce_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("direct") << QStringList();
        QTest::newRow("staged") << QStringList{"--staged"};
    }

    void killedAtAnyMomentItEndsWithEachRecordOnce()
    {
        QFETCH(QStringList, options);
        QRandomGenerator random(5);
        const int kills = rounds(12);
        QProcess process;
        process.setWorkingDirectory(m_space->path({}));
        const auto watch = [&] {
            process.start(SLUICE_CLI, QStringList{"watch", "in", "--workdir", ".", "--to", "out.sqlite"} + options);
        };
        for (int round = 0; round < kills; ++round) {
            drop(QStringLiteral("%1.zip").arg(round), zip({{"a.xml", notes(numbers(500, round * 1000))}}));
            m_space->write("s.xml", notes(numbers(500, round * 1000 + 500)));
            QCOMPARE(m_space->cli({"split", "s.xml", "--into", "in/split"}).status, 0);
            for (const QByteArray &number : numbers(40, round * 40))
                drop(number + ".xml", book("same"));
            watch();
            QTest::qWait(20 + random.bounded(200));
            process.kill();
            QVERIFY(process.waitForFinished());
        }
        watch();
        awaitEmptyFolder();
        process.terminate();
        QVERIFY(process.waitForFinished() && process.exitCode() == 0);
        QCOMPARE(m_space->query("SELECT count(*), count(DISTINCT note) FROM bronze_order"),
                 QStringLiteral("%1|%1").arg(kills * 1000));
        QCOMPARE(m_space->query("SELECT count(*) FROM bronze_book"), QString::number(kills * 40));
        QCOMPARE(filesIn("failed") + (options.isEmpty() ? "" : filesIn("chunks") + filesIn("uncompressed")), "");
    }
};

QTEST_GUILESS_MAIN(WatcherTest)
#include "watcher_test.moc"
