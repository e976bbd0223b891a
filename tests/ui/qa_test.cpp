#include "support/archives.h"
#include "ui/driver.h"

using namespace sluice;
using namespace sluice::test;

/// From a load to the evidence that it is right.
class QaTest : public QObject, Driver {
    Q_OBJECT

    void load(const QString &name, const QByteArray &bytes) const
    {
        drop({space->write(name, bytes)});
        click("load");
        awaitLoads();
    }

private slots:
    void initTestCase() { prepareApplication(); }
    void init() { start(); }
    void cleanup() { stop(); }

    void checksALoadAgainstTheDatabaseAndItsSource()
    {
        load("in.zip", zip({{"a.xml", shop({"<note k='é'>\r\n one</note>\r\n<n>1</n>", "<note>&</note>",
                                            "<note>&lt;b&gt;</note><n>3</n>"})}}));
        AWAIT_EQUAL(textOf("verdict"), "✓ 3 found = 2 loaded + 1 rejected, as counted in the database.");
        clickTab("result", "Checks (21 passed)");
        VERIFY_CONTAINS(cells("schemaChecks", 1), "required properties; count; elapsed_time");
        QVERIFY(!cells("schemaChecks", 0).contains("Failed"));
        clickTab("result", "JSON");
        VERIFY_CONTAINS(textOf("json"), "\"count\": 3");
        click("saveReport");
        answer(space->path("ticket"));
        AWAIT_TEXT("message", "ticket.html");
        VERIFY_CONTAINS(space->read("ticket.html"), "<polyline");

        click("browse");
        clickCell("grid", 0, 2);
        AWAIT_EQUAL(markedIn("rawText"), "1");
        press(Qt::Key_Left);
        QCOMPARE(markedIn("rawText"), "k='é'");
        QCOMPARE(textOf("rawVerdict"), "✓ Every value matches the source.");

        QFile::rename(space->path("in.zip"), space->path("moved.zip"));
        clickCell("grid", 1, 0);
        click("findSource");
        answer(space->write("other.zip", zip({{"a.xml", notes({"x"})}})));
        click("findSource");
        answer(space->path("moved.zip"));
        AWAIT_EQUAL(markedIn("rawText"), "&lt;b&gt;");

        space->query("DELETE FROM bronze_order WHERE _id = 1");
        restart();
        click("show:history");
        click("openLoad");
        AWAIT_TEXT("verdict", "does not hold what this load reported");
        clickTab("result", "Checks (3 failed)");
    }

    void correctsRejectsOneByOneOrInAFile()
    {
        load("in.xml", notes({"a", "R & D", "caf\xE9", "x & y"}));
        click("seeRejects");
        AWAIT_EQUAL(cells("reasons", 0), "2; 1");
        AWAIT_EQUAL(markedIn("rejectText"), "&");
        QCOMPARE(textOf("rejectPlace"), "in.xml, line 3");
        click("loadCorrection");
        AWAIT_TEXT("correctionMessage", "It was not loaded. An & stands by itself.");
        type("rejectText", "<order><note>R &amp; D</note></order>");
        click("loadCorrection");
        AWAIT_EQUAL(cells("rejects", 0), "✓ Corrected; Open");
        AWAIT_TEXT("rejectText", "x & y");

        clickCell("reasons", 1, 2);
        AWAIT_TEXT("rejectText", "caf");
        click("loadCorrection");
        AWAIT_TEXT("correctionMessage", "could not be read");

        click("exportRejects");
        answer(space->path("fix.xml"));
        AWAIT_TEXT("message", "Exported");
        load("fix.xml", space->read("fix.xml").replace("x & y", "xy").replace("caf\xE9", "café"));
        QCOMPARE(space->query("SELECT note FROM \"order\""), "a; R & D; café; xy");
        click("show:rejects");
        AWAIT_TEXT("rejectsSummary", "3 rejected, 0 still open");

        drop({space->path("in.xml")});
        click("again");
        AWAIT_TEXT("message", "saved to a file");
        click("load");
        awaitLoads();
        load("saved.xml", space->read(Workspace::savedCorrections()));
        QCOMPARE(space->query("SELECT note FROM \"order\""), "a; R & D; café; xy");
    }

    void comparesAndRemovesLoads()
    {
        space->load(shop({"<zip>1</zip><old/>", "<zip>2</zip>"}), "monday.xml");
        space->load(shop({"<zip>n/a</zip>", "<zip>2</zip><new>1</new>", "<zip/>"}), "tuesday.xml");
        click("show:history");
        for (const int row : {1, 0}) {
            clickCell("loads", row, 1);
            press(Qt::Key_Space);
        }
        clickTab("comparison", "Differences");
        AWAIT(shows("differences"));
        QCOMPARE(cells("differences", 3),
                 "+1; +1; same; same; +1; missing column; other type, because of \"n/a\"; more empties; new column");

        click("openLoad");
        AWAIT_TEXT("verdict", "3 found");
        click("show:history");
        click("removeLoad");
        click("confirm");
        AWAIT_TEXT("message", "Removed load 2.");
        AWAIT_EQUAL(cells("loads", 0), "Load 1: monday.xml");
        QCOMPARE(space->columns("order"), "zip; old");
        click("show:load");
        AWAIT(shows("empty"));
    }
};

QTEST_MAIN(QaTest)
#include "qa_test.moc"
