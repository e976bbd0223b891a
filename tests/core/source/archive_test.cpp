#include "support/archives.h"
#include "support/workspace.h"

using namespace sluice;
using namespace sluice::test;

class ArchiveTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;

    QString entries() const
    {
        return m_space->query("SELECT name, status, count FROM sluice_entries ORDER BY load, number");
    }
    QString storedNotes() const { return m_space->query("SELECT note FROM \"order\""); }

    bool pack(const QString &command) const
    {
        m_space->write("a.xml", notes(numbers(3000)));
        m_space->write("-b [1].xml", notes({"x", "y"}));
        return m_space->run("sh", {"-ec", command}).status == 0;
    }

private slots:
    void init() { m_space = std::make_unique<Workspace>(); }

    void readsWhatRealToolsPack_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *method : {"Copy", "Deflate", "Deflate64", "BZip2", "LZMA"})
            QTest::addRow("zip, %s", method)
                << QStringLiteral("7zz a -tzip -mm=%1 p.zip '*.xml'; mv p.zip packed").arg(method);
        QTest::newRow("7z") << "7zz a p.7z '*.xml'; mv p.7z packed";
        QTest::newRow("tar") << "tar cf packed ./*.xml";
        QTest::newRow("tar.gz") << "tar czf packed ./*.xml";
        QTest::newRow("tar.zst") << "tar c ./*.xml | zstd > packed";
        for (const char *tool : {"gzip", "bzip2", "xz", "zstd"})
            QTest::addRow("%s, two members", tool)
                << QStringLiteral("for f in ./*.xml; do %1 -c \"$f\"; done > packed").arg(tool);
        QTest::newRow("7z in tar in xz") << "7zz a p.7z '*.xml'; tar c p.7z | xz > packed";
    }
    void readsWhatRealToolsPack()
    {
        QFETCH(QString, command);
        QVERIFY(pack(command));
        QCOMPARE(outcome(m_space->loadFile(m_space->path("packed"))), "3002+0");
    }

    void aTruncatedOrDamagedDumpNeverPassesAsWhole_data() { readsWhatRealToolsPack_data(); }
    void aTruncatedOrDamagedDumpNeverPassesAsWhole()
    {
        QFETCH(QString, command);
        QVERIFY(pack(command));
        QByteArray bytes = m_space->read("packed");
        QVERIFY(m_space->load(bytes.left(bytes.size() / 2), "half").exitStatus() != 0);
        if (command.startsWith("tar cf")) // It has no checksum.
            return;
        m_space->options.database = m_space->path("second.sqlite");
        bytes[bytes.size() / 2] = static_cast<char>(bytes[bytes.size() / 2] ^ 1);
        QVERIFY(m_space->load(bytes, "flipped").exitStatus() != 0);
        QCOMPARE(m_space->query("SELECT count(*) FROM sluice_entries WHERE status = 'done' AND count > 2"), "0");
    }

    void aWrongChecksumAfterATarArchiveTakesBackAllItsFiles()
    {
        m_space->write("1.xml", notes(numbers(30'000)));
        m_space->write("2.xml", notes(numbers(30'000, 1)));
        QByteArray packed = gzip(m_space->run("tar", {"c", "1.xml", "2.xml"}).out);
        packed[packed.size() - 8] = static_cast<char>(packed[packed.size() - 8] ^ 1);
        VERIFY_CONTAINS(outcome(m_space->load(packed, "in.tgz")), "cannot be trusted");
        QCOMPARE(m_space->views(), "");
    }

    void asksForThePasswordUntilItIsRight_data()
    {
        QTest::addColumn<QString>("cipher");
        for (const char *cipher : {"ZipCrypto", "AES128", "AES256"})
            QTest::newRow(cipher) << cipher;
    }
    void asksForThePasswordUntilItIsRight()
    {
        QFETCH(QString, cipher);
        QVERIFY(pack("7zz a -tzip -psesame -mem=" + cipher + " p.zip '*.xml'"));
        VERIFY_CONTAINS(outcome(m_space->loadFile(m_space->path("p.zip"))), "needs a password");
        QStringList answers{"wrong", "sesame"};
        QList<bool> toldWrong;
        m_space->options.askPassword = [&](bool lastWasWrong) {
            toldWrong << lastWasWrong;
            return answers.isEmpty() ? std::nullopt : std::optional(answers.takeFirst());
        };
        QCOMPARE(outcome(m_space->loadFile(m_space->path("p.zip"))), "3002+0");
        QCOMPARE(toldWrong, (QList<bool>{false, true}));
        QVERIFY(!m_space->read("out.sqlite").contains("sesame"));
    }

    void readsNamesInEveryEncoding()
    {
        const QByteArray xml = notes({"a", "b"});
        m_space->load(zip({{"\x99l.xml", xml},
                           {"世界.xml", xml},
                           {"_.xml", xml, true, unicodePathField("_.xml", "€.xml")},
                           {"new.xml", xml, true, unicodePathField("old.xml", "stale.xml")},
                           {"dir\\w.xml", xml}}),
                      "in.zip");
        QCOMPARE(m_space->query("SELECT name FROM sluice_entries"), "Öl.xml; 世界.xml; €.xml; new.xml; dir/w.xml");
    }

    void readsZip64Fields()
    {
        m_space->load(zip({{"a.xml", notes({"a", "b"})}, {.name = "b.xml", .data = notes({"c"}), .zip64 = true}}),
                      "in.zip");
        QCOMPARE(storedNotes(), "a; b; c");
    }

    void readsMoreEntriesThanTheDirectoryCanCount()
    {
        QList<ZipEntry> many;
        for (const QByteArray &n : numbers(65'540))
            many.append({n + ".xml", "<doc id='" + n + "'/>", false});
        QCOMPARE(outcome(m_space->load(zip(many), "in.zip")), "65540+0");
        QCOMPARE(m_space->query("SELECT e.name FROM doc d JOIN sluice_entries e ON e.load = d._load AND e.number = "
                                "d._entry WHERE id = 65539"),
                 "65539.xml");
    }

    void opensInnerArchivesAndSkipsClutter()
    {
        const Report report = m_space->load(zip({{"a.xml", notes({"a", "b"})},
                                                 {"__MACOSX/._a.xml", "junk"},
                                                 {"dir/", ""},
                                                 {"r.pdf", "%PDF"},
                                                 {"s.xsd", "<schema/>"},
                                                 {"in.zip", zip({{"B.XML.GZ", gzip(notes({"c"}))}})}}),
                                            "in.zip");
        QCOMPARE(report.exitStatus(), 0);
        QCOMPARE(entries(),
                 "a.xml|done|2; __MACOSX/._a.xml|skipped|0; r.pdf|skipped|0; s.xsd|skipped|0; in.zip/B.XML.GZ|done|1");
        VERIFY_CONTAINS(report.notes().join(' '), "Skipped r.pdf");
    }

    void aBrokenEntryLeavesNoTraceAndTheOthersLoad_data()
    {
        QTest::addColumn<int>("blockBytes");
        QTest::newRow("found before it is cut") << 512'000;
        QTest::newRow("found after commits") << 3000;
    }
    void aBrokenEntryLeavesNoTraceAndTheOthersLoad()
    {
        QFETCH(int, blockBytes);
        m_space->options.blockBytes = m_space->options.checkpointBytes = blockBytes;
        const QByteArray bad = shop(QByteArrayList(1000, "<note>text</note><x>1</x><x>2</x>") + QByteArrayList{"&"});
        const Report report =
            m_space->load(zip({{"a.xml", notes({"1", "2"})},
                               {.name = "bad.xml", .data = bad + QByteArray(9000, ' '), .crcError = 1},
                               {"empty.xml", ""},
                               {"c.xml", notes({"3"})}}),
                          "in.zip");
        QCOMPARE(outcome(report), "3+0");
        QCOMPARE(report.exitStatus(), 3);
        QCOMPARE(entries(), "a.xml|done|2; bad.xml|failed|0; empty.xml|failed|0; c.xml|done|1");
        VERIFY_CONTAINS(report.loads[0].firstFailedEntries.at(0).reason, "CRC");
        QCOMPARE(m_space->query("SELECT _parent, quote(note) FROM \"order\""), "1|1; 1|2; 2|3");
        QCOMPARE(m_space->query("SELECT name FROM sqlite_master WHERE name GLOB 'bronze*' ORDER BY name"),
                 "bronze_order; bronze_shop");
        QCOMPARE(m_space->query("SELECT count(*) FROM sluice_rejects"), "0");
    }

    void failsWhereNoEntryLoads_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QByteArray nested = notes({"a", "b"});
        for (int depth = 0; depth < 5; ++depth)
            nested = zip({{"in.zip", nested}});
        QTest::newRow("empty file") << QByteArray() << "empty";
        QTest::newRow("empty archive") << zip({}) << "empty";
        QTest::newRow("no XML") << zip({{"a.txt", "hello"}}) << "no XML";
        QTest::newRow("not XML") << QByteArray("Dear Ann,\nhello\n") << "not XML";
        QTest::newRow("half a ZIP") << zip({{"a.xml", notes(numbers(999))}}).left(900) << "damaged or incomplete";
        QTest::newRow("wrong CRC") << zip({{.name = "a.xml", .data = notes({"a"}), .crcError = 1}})
                                   << "entry a.xml: The checksum";
        QTest::newRow("nested too deep") << nested << "--max-archive-depth";
    }
    void failsWhereNoEntryLoads()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Report report = m_space->load(bytes, "in.zip");
        QCOMPARE(report.exitStatus(), 1);
        VERIFY_CONTAINS(outcome(report), cause);
        QCOMPARE(m_space->query("SELECT status FROM sluice_loads"), "failed");
        QCOMPARE(m_space->views(), "");
    }

    void loadsAFolderOnceEvenWithTheDatabaseInIt()
    {
        m_space->write("b/2.xml", notes({"c"}));
        m_space->write("a.xml", notes({"a", "b"}));
        m_space->write("c.zip", zip({{"3.xml", notes({"d"})}}));
        QCOMPARE(outcome(m_space->loadFile(m_space->path("."))), "4+0");
        QCOMPARE(entries(), "a.xml|done|2; b/2.xml|done|1; c.zip/3.xml|done|1");
        QVERIFY(m_space->loadFile(m_space->path(".")).loads[0].alreadyLoaded);
        QCOMPARE(storedNotes(), "a; b; c; d");
    }

    void aFolderThatHasGrownAddsOnlyItsNewFiles()
    {
        const QString folder = m_space->path("in");
        m_space->loadFile(m_space->write("in/1.xml", notes({"a", "b"})));
        m_space->write("in/2.zip", zip({{"x.xml", notes({"c"})}}));
        m_space->write("in/3.xml", "");
        QCOMPARE(outcome(m_space->loadFile(folder)), "1+0");
        m_space->write("in/3.xml", notes({"d"}));
        QCOMPARE(outcome(m_space->loadFile(folder + '/')), "1+0");
        QVERIFY(m_space->loadFile(folder + "/2.zip").loads[0].alreadyLoaded);
        QFile::rename(folder + "/3.xml", folder + "/4.xml");
        QCOMPARE(m_space->loadFile(folder).exitStatus(), 0);
        QCOMPARE(storedNotes(), "a; b; c; d");

        m_space->options.again = true;
        m_space->write("in/4.xml", notes({"e"}));
        QCOMPARE(outcome(m_space->loadFile(folder)), "2+0");
        QCOMPARE(storedNotes(), "a; b; c; e");
    }
};

QTEST_GUILESS_MAIN(ArchiveTest)
#include "archive_test.moc"
