#include "job/split.h"
#include "support/archives.h"
#include "support/documents.h"
#include "support/workspace.h"

#include <QDir>
#include <QRandomGenerator>
#include <QXmlStreamReader>

using namespace sluice;
using namespace sluice::test;

class SplitTest : public QObject {
    Q_OBJECT

    static Split::Result split(const Workspace &space, const QByteArray &bytes, qint64 perFile = 1)
    {
        Split split{space.options, space.path("out"), perFile};
        split.reading.sources = QStringList{space.write("in.xml", bytes)};
        Progress progress;
        return split.run(progress);
    }

    static QString chunksIn(const Workspace &space) { return QDir(space.path("out")).entryList(QDir::Files).join(' '); }

    static QByteArray books(const QByteArrayList &ids)
    {
        QByteArray xml = "<catalog>";
        for (const QByteArray &id : ids)
            xml += "<book id=\"" + id + "\"><n>" + QByteArray::number(xml.count("<book") + 1) + "</n></book>";
        return xml + "</catalog>";
    }

    static QString differenceFromDirectLoad(const QByteArray &bytes, qint64 perFile, bool tinyBlocks)
    {
        Workspace direct;
        Workspace staged;
        if (tinyBlocks) {
            direct.useTinyBlocks();
            staged.useTinyBlocks();
        }
        direct.load(bytes);
        split(staged, bytes, perFile);
        staged.loadFile(staged.path("out"));
        return firstDifference(staged.dump(), direct.dump());
    }

private slots:
    void aChunkStandsAlone()
    {
        const Workspace space;
        split(space, "<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE c [<!ENTITY co 'M\xFCller &amp; Co'>]>"
                     "<c xmlns='urn:c' xmlns:p='urn:old'><l xmlns:p='urn:p'><b id='a' p:x='1'>&co;</b>"
                     "<b id='b' xmlns:p='urn:own'>2</b></l></c>");
        const QByteArray declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
        QCOMPARE(space.read("out/a.xml"),
                 declaration + "<b xmlns='urn:c' xmlns:p='urn:p' id='a' p:x='1'>Müller &amp; Co</b>\n");
        QCOMPARE(space.read("out/b.xml"), declaration + "<b xmlns='urn:c' id='b' xmlns:p='urn:own'>2</b>\n");
    }

    void defaultsOfAttributesGoWithIt()
    {
        const Workspace space;
        split(space, "<!DOCTYPE c [<!ATTLIST b lang CDATA 'en'><!ATTLIST c xmlns:x CDATA #FIXED 'urn:x'>]><c><b id='a' "
                     "x:y='1'/><b id='b'/></c>");
        QXmlStreamReader reader(space.read("out/a.xml"));
        QVERIFY(reader.readNextStartElement());
        QCOMPARE(reader.attributes().value("lang").toString(), "en");
    }

    void noIdOverwritesAFileOrLeavesTheFolder()
    {
        const Workspace space;
        QDir().mkpath(space.path("out"));
        space.write("out/mine.xml", "mine");
        split(space, books({"bk1", "bk1", "../up", "", "BK1", "mine", ".hidden", QByteArray(300, 'x'), "3", "-rf"}));
        QCOMPARE(chunksIn(space),
                 "10.xml 3.xml 3_9.xml 4.xml 7.xml 8.xml bk1.xml bk1_2.xml BK1_5.xml mine.xml mine_6.xml");
        QCOMPARE(space.read("out/mine.xml"), "mine");
        VERIFY_CONTAINS(space.read("out/bk1.xml"), "<n>1</n>");
    }

    void anIdCanBeAChild()
    {
        const Workspace space;
        split(space, shop({"<by><id>no</id></by><ID> o1 </ID>", "<note>x</note>"}));
        QCOMPARE(chunksIn(space), "2.xml o1.xml");
    }

    void groupsAreNamedByTheirFirstRecord()
    {
        Workspace space;
        space.useTinyBlocks();
        QCOMPARE(split(space, notes(numbers(5)), 2).files, 3);
        QCOMPARE(chunksIn(space), "1.xml 3.xml 5.xml");
        VERIFY_CONTAINS(space.read("out/3.xml"),
                        "<shop>\n<order><note>2</note></order>\n<order><note>3</note></order>\n</shop>");
    }

    void aBrokenRecordGetsNoFileAndIsNotLost()
    {
        const Workspace space;
        space.write("in.xml", notes({"a", "b & c", "d"}));
        const Workspace::Outcome run = space.cli({"split", "in.xml", "--into", "out"});
        QCOMPARE(run.status, 3);
        VERIFY_CONTAINS(run.err, "line 3");
        QCOMPARE(chunksIn(space), "1.xml 3.xml");
        QCOMPARE(outcome(space.loadFile(space.path("out"))), "2+1");
        VERIFY_CONTAINS(space.query("SELECT raw FROM sluice_rejects"), "b & c");
    }

    void aDamagedEntryLeavesNoFiles()
    {
        Workspace space;
        space.options.blockBytes = 2000;
        const QByteArray archive = zip({{"a.xml", notes(numbers(3000)), true, {}, 1}, {"b.xml", books({"x", "y"})}});
        const Split::Result result = split(space, archive);
        QCOMPARE(result.report.entriesFailed, 1);
        QCOMPARE(chunksIn(space), "x.xml y.xml");
        QCOMPARE(outcome(space.loadFile(space.path("out"))), "2+0");
    }

    void aFailedSplitLeavesNothing()
    {
        Workspace space;
        space.useTinyBlocks();
        space.options.limits.paths = 5;
        QVERIFY_THROWS_EXCEPTION(BadInput, split(space, shop({"<a/>", "<b/>", "<c/>", "<d/>", "<e/>", "<f/>"})));
        QCOMPARE(QDir(space.path("out")).entryList(QDir::Files | QDir::Hidden), QStringList());
    }

    void splittingAgainKeepsOnlyWhatWasEdited()
    {
        const Workspace space;
        split(space, books({"a", "b"}));
        space.write("out/b.xml", "<book/>");
        split(space, books({"a", "b"}));
        QCOMPARE(chunksIn(space), "a.xml b.xml b_2.xml");
        QCOMPARE(QDir(space.path("out")).entryList({".sluice*"}, QDir::Files | QDir::Hidden).size(), 1);
    }

    void chunksAreLoadedAsTheyAreNow()
    {
        const Workspace space;
        split(space, books({"a", "b", "c", "d"}));
        space.write("out/a.xml", "<book id='a'><n>100</n></book><!-- edited -->");
        QFile::remove(space.path("out/b.xml"));
        space.write("out/d.xml", "<book id='d'><n>4</n></book><book id='e'/>");
        QCOMPARE(outcome(space.loadFile(space.path("out"))), "3+2");
        QCOMPARE(space.query("SELECT n FROM book"), "100; 3; 4");
        VERIFY_CONTAINS(space.query("SELECT reason, raw FROM sluice_rejects"),
                        QRegularExpression("b.xml is missing.*d.xml holds more.*id='e'"));
        QCOMPARE(outcome(space.loadFile(space.path("in.xml"))), "4+0");
        QCOMPARE(space.query("SELECT n FROM book"), "1; 2; 3; 4");
    }

    void chunksAndTheirSourceAreOneContent()
    {
        const Workspace space;
        split(space, books({"a", "b"}));
        space.write("out/other.xml", notes({"x", "y"}));
        QCOMPARE(outcome(space.loadFile(space.path("out"))), "4+0");
        QVERIFY(space.loadFile(space.path("in.xml")).loads.at(0).alreadyLoaded);
        QCOMPARE(space.cli({"raw", "book", "2", "--from", space.options.database}).out,
                 "<book id=\"b\"><n>2</n></book>\n");
    }

    void aManifestWithoutItsChunksLoadsNothing()
    {
        const Workspace space;
        split(space, books({"a", "b"}));
        QFile::remove(space.path("out/a.xml"));
        QFile::remove(space.path("out/b.xml"));
        VERIFY_CONTAINS(outcome(space.loadFile(space.path("out"))), "None of the chunk files");
        QCOMPARE(outcome(space.loadFile(space.path("in.xml"))), "2+0");
    }

    void aDamagedManifestIsRefused()
    {
        const Workspace space;
        const QString name = "out/" + split(space, books({"a", "b"})).manifest.section('/', -1);
        const QByteArray whole = space.read(name);
        for (qsizetype at = 0; at < whole.size() - 100; at += 37) {
            QByteArray damaged = whole;
            damaged[at] = static_cast<char>(damaged[at] ^ 0x10);
            VERIFY_CONTAINS(outcome(space.loadFile(space.write(name, damaged))), "damaged");
        }
    }

    void anInterruptedLoadOfTheSourceIsStartedOver()
    {
        Workspace space;
        const QString archive = space.haltingArchive();
        space.options.askPassword = [](bool) -> std::optional<QString> { throw Cancelled{}; };
        QVERIFY(space.loadFile(archive).loads.at(0).canResume);
        space.options.askPassword = [](bool) { return QStringLiteral("x"); };
        Split split{space.options, space.path("out")};
        split.reading.sources = QStringList{archive};
        Progress progress;
        const qint64 records = split.run(progress).report.load.loaded;
        QCOMPARE(space.loadFile(space.path("out")).loaded(), records);
        QCOMPARE(space.query("SELECT count(*) FROM bronze_order"), QString::number(records));
    }

    void chunksGiveTheTablesOfADirectLoad()
    {
        for (int seed = 0; seed < rounds(24); ++seed) {
            QRandomGenerator random(seed);
            QByteArray xml = randomDocument(seed, 30).xml;
            for (int damage = seed % 3; damage > 0; --damage)
                xml.remove(xml.size() / 4 + random.bounded(xml.size() / 2), 1 + random.bounded(9));
            const QByteArray source = seed % 4 == 0 ? zip({{"a.xml", xml}, {"x.pdf", "%PDF"}, {"b.xml", xml}}) : xml;
            const QString difference = differenceFromDirectLoad(source, seed % 5 < 3 ? 1 : 7, seed % 2 == 0);
            QVERIFY2(difference.isEmpty(), qPrintable(QStringLiteral("Seed %1: %2").arg(seed).arg(difference)));
        }
    }
};

QTEST_GUILESS_MAIN(SplitTest)
#include "split_test.moc"
