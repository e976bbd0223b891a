#include "job/loads.h"
#include "store/load_lock.h"
#include "support/archives.h"
#include "support/workspace.h"

using namespace sluice;
using namespace sluice::test;
using namespace std::chrono_literals;

class ExactlyOnceTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;

    QString query(const QString &sql) const { return m_space->query(sql); }
    QString storedNotes() const { return query("SELECT note FROM \"order\""); }

    void remove(qint64 load) const
    {
        Progress progress;
        removeLoad(m_space->options.database, load, progress);
    }

    Report loadAndMidway(const QString &source, const std::function<void(LoadJob &)> &act) const
    {
        std::promise<LoadJob *> started;
        LoadOptions options = m_space->options;
        options.sources = QStringList{source};
        options.askPassword = [&](bool) {
            act(*started.get_future().get());
            return "x";
        };
        LoadJob job(options);
        started.set_value(&job);
        return job.report();
    }

private slots:
    void init() { m_space = std::make_unique<Workspace>(); }

    void theSameContentUnderAnyNameAddsNothing()
    {
        m_space->load(notes({"a", "b"}));
        const QStringList before = m_space->dump();
        const Report again = m_space->load(notes({"a", "b"}), "other.xml");
        QCOMPARE(outcome(again), "2+0");
        VERIFY_CONTAINS(again.notes().join(' '), "Already loaded, as load 1");
        QCOMPARE(m_space->dump(), before);
    }

    void otherOptionsAreRefusedUnlessAgain()
    {
        const QByteArray xml = shop({"<note>a</note><pin>1</pin>", "<note>b</note>"});
        m_space->load(xml);
        m_space->options.skips = QStringList{"pin"};
        VERIFY_CONTAINS(outcome(m_space->load(xml)), "--again");
        m_space->options.again = true;
        QCOMPARE(outcome(m_space->load(xml)), "2+0");
        QCOMPARE(query("SELECT _load, note FROM bronze_order"), "2|a; 2|b");
        QCOMPARE(query("SELECT id FROM sluice_loads"), "2");
        QCOMPARE(m_space->columns("bronze_order"), "note");
    }

    void aRemovedLoadLeavesNoTrace()
    {
        m_space->createTable("mine (x TEXT)");
        m_space->load(notes({"1", "2"}));
        query("CREATE INDEX my_index ON bronze_order (note)");
        const QStringList before = m_space->dump();
        m_space->load(shop({"<note>text</note><gift>1</gift><t/><t/>", "&"}));
        remove(2);
        QCOMPARE(firstDifference(m_space->dump(), before), "");
        VERIFY_CONTAINS(m_space->names(), "my_index");
        remove(1);
        QCOMPARE(m_space->names(), "mine");
        QCOMPARE(outcome(m_space->load(notes({"1", "2"}))), "2+0");
        QVERIFY_THROWS_EXCEPTION(Failure, remove(1));
    }

    void aCancelledLoadIsOutOfSightAndResumes()
    {
        const QString source = m_space->haltingArchive();
        const Report cancelled = loadAndMidway(source, [](LoadJob &job) { job.cancel(); });
        QCOMPARE(cancelled.status(), LoadStatus::Cancelled);
        QVERIFY(cancelled.loads[0].canResume);
        QCOMPARE(m_space->views(), "");
        QCOMPARE(query("SELECT count(*) FROM bronze_order").toLongLong(), cancelled.loaded());

        m_space->options.skips = QStringList{"x"};
        VERIFY_CONTAINS(outcome(m_space->loadFile(source)), "--again");
        m_space->options.skips.clear();
        const Report resumed = m_space->loadFile(source);
        QCOMPARE(resumed.loads[0].resumedAfter, cancelled.loaded());
        QCOMPARE(resumed.loads[0].run.readRecords, 20'001 - cancelled.loaded());
        const auto ids =
            isOnPostgres() ? Workspace::Ids::Ranked : Workspace::Ids::AsTheyAre; // A sequence never goes back.
        const QStringList afterResume = m_space->dump(ids);
        m_space->options.database += "2";
        m_space->loadFile(source);
        QCOMPARE(firstDifference(afterResume, m_space->dump(ids)), "");
    }

    void aLoadResumesAfterOthersHaveComeAndGone()
    {
        const QString source = m_space->haltingArchive();
        loadAndMidway(source, [](LoadJob &job) { job.cancel(); });
        m_space->load(shop({"<note>1</note><note>2</note>", "<gift/>"}));
        QCOMPARE(query("SELECT count(*) FROM \"order\""), "2");
        m_space->load(shop({"<other>1</other>", "<gift/>"}));
        remove(3);
        QCOMPARE(outcome(m_space->loadFile(source)), "20001+0");
        QCOMPARE(query("SELECT count(*), count(DISTINCT n.note), count(DISTINCT o._parent) FROM order_note n"
                       " JOIN \"order\" o ON o._id = n._parent AND o._load = 1 AND o.note = n.note"),
                 "20001|20001|2");
    }

    void aSourceThatChangesFailsTheLoad()
    {
        const QString source = m_space->haltingArchive();
        const Report report = loadAndMidway(source, [&](LoadJob &) {
            QFile file(source);
            QVERIFY(file.open(QIODevice::Append) && file.write("x") == 1);
        });
        VERIFY_CONTAINS(outcome(report), "changed while it was being read");
        QCOMPARE(m_space->names(), "");
    }

    void correctedRejectsJoinTheSameTablesAndAreResolved()
    {
        m_space->options.records = QStringList{"order"};
        m_space->load(
            "<!DOCTYPE r [<!ENTITY co 'Acme'>]><r xmlns='urn:r' xmlns:p='urn:p'>\n"
            "<day n='1'><order><p:note>a</p:note></order><order><p:note>&co; R & D</p:note></order></day>\n"
            "<day n='2'><order><p:note>caf\xE9</p:note></order><order><p:note><b></p:note></order></day></r>");
        m_space->options.records.clear();
        QCOMPARE(m_space->exportRejects(1, "fix.xml"), 3);

        QByteArray fixed =
            "\xEF\xBB\xBF"
            + m_space->read("fix.xml").replace("R & D", "R &amp; D").replace("\xE9", "é").replace("\n", "\r\n");
        const Report partly = m_space->load(fixed, "fix.xml");
        QCOMPARE(outcome(partly), "2+0");
        QCOMPARE(partly.failedEntries(), 1);
        QCOMPARE(query("SELECT resolved_by FROM sluice_rejects ORDER BY id"), "2; 2; NULL");
        QCOMPARE(outcome(m_space->load(fixed.replace("<b></p", "d</p"), "fix.xml")), "1+0");
        QCOMPARE(outcome(m_space->load(fixed, "fix.xml")), "0+0");
        QCOMPARE(query("SELECT d.n, o.note FROM \"order\" o JOIN day d ON d._id = o._parent ORDER BY o._id"),
                 "1|a; 1|Acme R & D; 2|café; 2|d");

        remove(3);
        QCOMPARE(query("SELECT resolved_by FROM sluice_rejects ORDER BY id"), "2; 2; NULL");
        remove(1);
        QCOMPARE(query("SELECT count(*) FROM sluice_loads"), "0");
        VERIFY_CONTAINS(outcome(m_space->load(fixed, "fix.xml")), "not in this database");
    }

    void correctionsApplyAgainAfterTheirLoadIsReplaced()
    {
        const QByteArray xml = notes({"a", "R & D"});
        m_space->load(xml);
        m_space->exportRejects(1, "fix.xml");
        const QByteArray fixed = m_space->read("fix.xml").replace("R & D", "b");
        m_space->load(fixed, "fix.xml");
        m_space->options.again = true;
        const QString said = m_space->load(xml).notes().join(' ');
        VERIFY_CONTAINS(said, Workspace::savedCorrections());
        VERIFY_CONTAINS(m_space->read(Workspace::savedCorrections()), "?>\n<order><note>b</note></order>\n");
        VERIFY_CONTAINS(outcome(m_space->load(gzip(fixed), "fix.xml.gz")), "exported rejects");
        QCOMPARE(outcome(m_space->load(fixed, "fix.xml")), "1+0");
        QCOMPARE(storedNotes(), "a; b");
    }

    void aCorrectedHeaderAndRootTagFillTheirRow()
    {
        m_space->load("<shop src='R & D'><title>R & D</title><order n='1'/><order n='2'/></shop>");
        m_space->exportRejects(1, "fix.xml");
        QCOMPARE(outcome(m_space->load(m_space->read("fix.xml").replace("R & D", "b"), "fix.xml")), "0+0");
        QCOMPARE(query("SELECT src, title FROM shop"), "b|b");
        QCOMPARE(query("SELECT resolved_by FROM sluice_rejects ORDER BY id"), "2; 2");
    }

    void theNameOfARemovedColumnIsFreeAgain()
    {
        m_space->load(notes({"a", "b"}));
        m_space->useTinyBlocks();
        m_space->load(shop({"<tag>1</tag>", "<tag>1</tag><tag>2</tag>"}));
        remove(2);
        m_space->load(shop({"<tag>3</tag>"}));
        QCOMPARE(m_space->columns("order"), "note; tag");
    }

    void aCorrectedHeaderDoesNotOverwriteAValue()
    {
        m_space->load("<shop><by>a</by><order n='1'/><order n='2'/><by>R & D</by></shop>");
        m_space->exportRejects(1, "fix.xml");
        QCOMPARE(m_space->load(m_space->read("fix.xml").replace("R & D", "b"), "fix.xml").exitStatus(), 0);
        QCOMPARE(query("SELECT _parent, \"by\" FROM shop_by"), "1|a; 1|b");
    }

    void aLoadWaitsForAReaderAndSaysSo()
    {
        ONLY_ON_SQLITE;
        m_space->load(notes({"a", "b"}));
        Progress progress;
        Database other(m_space->options.database, Database::Access::Read, progress, 1);
        other.run("BEGIN");
        other.value("SELECT count(*) FROM sluice_loads");
        m_space->options.waitSeconds = 0;
        VERIFY_CONTAINS(outcome(m_space->load(notes({"c"}))), "Another program keeps the database locked");

        m_space->options.waitSeconds = 60;
        m_space->options.sources = QStringList{m_space->path("in.xml")};
        const LoadJob job(m_space->options);
        QTRY_COMPARE_WITH_TIMEOUT(job.snapshot().phase, Phase::WaitingForDatabase, 30'000);
        other.run("COMMIT");
        QCOMPARE(outcome(job.report()), "1+0");
        QCOMPARE(storedNotes(), "a; b; c");
    }

    void anOldLockCountsOnlyWhileItsHolderLives()
    {
        ONLY_ON_SQLITE;
        const QString lock = m_space->path("out.sqlite.lock");
        const auto age = [&] { m_space->run("touch", {"-d", "1 hour ago", lock}); };
        {
            Progress progress;
            const LoadLock held(m_space->options.database, progress);
            age();
            QVERIFY(LoadLock::isHeld(m_space->options.database));
        }
        m_space->write("out.sqlite.lock", "1\nsluice-cli\nanother-machine\n");
        age();
        QCOMPARE(outcome(m_space->load(notes({"a", "b"}))), "2+0");
    }

    void aDatabaseInWalModeStaysSo()
    {
        ONLY_ON_SQLITE;
        query("PRAGMA journal_mode = WAL");
        QCOMPARE(outcome(m_space->load(notes({"a", "b"}))), "2+0");
        QCOMPARE(query("PRAGMA journal_mode"), "wal");
    }

    void leavesUntouched_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("message");
        QTest::newRow("a file that is not a database") << ""
                                                       << "not a SQLite database";
        QTest::newRow("a newer format") << "CREATE TABLE sluice_format AS SELECT 2 AS version"
                                        << "newer Sluice";
        QTest::newRow("a table with one of our names") << "CREATE TABLE sluice_loads (mine)"
                                                       << "already exists";
    }
    void leavesUntouched()
    {
        ONLY_ON_SQLITE;
        QFETCH(QString, sql);
        QFETCH(QString, message);
        if (sql.isEmpty())
            m_space->write("out.sqlite", QByteArray("Dear diary, ").repeated(50));
        else
            query(sql);
        const QByteArray before = m_space->read("out.sqlite");
        VERIFY_CONTAINS(outcome(m_space->load(notes({"a", "b"}))), message);
        QCOMPARE(m_space->read("out.sqlite"), before);
    }

    void aUsersTableInPlaceOfOurViewIsNeverDropped()
    {
        m_space->load(notes({"a", "b"}));
        query("DROP VIEW \"order\"");
        query("CREATE TABLE \"order\" AS SELECT 'mine' AS note");
        VERIFY_CONTAINS(outcome(m_space->load(notes({"c"}))), "already exists");
        QCOMPARE(storedNotes(), "mine");
    }
};

QTEST_GUILESS_MAIN(ExactlyOnceTest)
#include "exactly_once_test.moc"
