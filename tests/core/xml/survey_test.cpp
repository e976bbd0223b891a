#include "support/archives.h"
#include "support/workspace.h"

using namespace sluice;
using namespace sluice::test;

namespace {

QString recordsOf(const Workspace &workspace)
{
    return workspace.query("SELECT path || ' ' || row_count FROM sluice_tables WHERE role = 'record' ORDER BY path");
}

/// More than a survey reads.
const QByteArray manyOrders = QByteArray("<order><n>1</n></order>\n").repeated(60'000);

} // namespace

class SurveyTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheRecords_data()
    {
        QTest::addColumn<QByteArray>("xml");
        QTest::addColumn<QString>("records");
        QTest::addColumn<int>("count");
        const auto row = [](const char *name, const QByteArray &xml, const char *records, int count) {
            QTest::newRow(name) << xml << records << count;
        };
        row("several kinds", "<m><bounds a='1'/><node i='1'/><node i='2'/><way i='1'/><way i='2'/></m>",
            "/m/node 2; /m/way 2", 4);
        row("a lone one amid records", "<m><a i='1'/><b i='1'/><a i='2'/><sum i='1'/></m>", "/m/a 2; /m/b 1", 3);
        row("plain values", "<names><name>a</name><name>b</name></names>", "/names/name 2", 2);
        row("a single record", "<c><book id='1'><t>x</t><a><n>1</n></a><a><n>2</n></a></book></c>", "/c/book 1", 1);
        row("a single record, named as a member",
            "<ArticleSet><Article><Ref a='1'/><Ref a='2'/></Article></ArticleSet>", "/ArticleSet/Article 1", 1);
        row("a long list, named as a member",
            "<suites><suite a='1'>" + QByteArray("<case a='1'/>").repeated(10) + "</suite></suites>",
            "/suites/suite/case 10", 10);
        row("a chunk file", "<book id='1'><t>x</t><tags><tag>a</tag><tag>b</tag></tags></book>", "/book 1", 1);
        row("a chunk file of attributes", "<row a='1'/>", "/row 1", 1);
        row("an empty delivery", "<catalog/>", "", 0);
        row("a feed", "<rss><channel><title>t</title><item><t>1</t></item><item><t>2</t></item></channel></rss>",
            "/rss/channel/item 2", 2);
        row("a list under a header", "<r><status>ok</status><list><p a='1'/><p a='2'/></list></r>", "/r/list/p 2", 2);
        row("two lists", "<db><as><a n='1'/><a n='2'/></as><bs><b n='1'/><b n='2'/></bs></db>",
            "/db/as/a 2; /db/bs/b 2", 4);
        row("a header with a list of its own", "<r><head><c a='1'/><c a='2'/></head>" + manyOrders + "</r>",
            "/r/order 60000", 60'000);
        row("a second kind comes late", "<r>" + manyOrders + "<refund n='1'/><refund n='2'/></r>",
            "/r/order 60000; /r/refund 2", 60'002);
        row("a trailer comes late", "<r>" + manyOrders + "<total n='1'/></r>", "/r/order 60000", 60'000);
        row("a header turns out to repeat", "<r><day n='1'/>" + manyOrders + "<day n='2'/></r>",
            "/r/day 2; /r/order 60000", 60'002);
        row("a large list comes late", "<r>" + manyOrders + "<old>" + manyOrders + "</old></r>",
            "/r/old/order 60000; /r/order 60000", 120'000);
        row("repeating groups that are large", "<r><g>" + manyOrders + "</g><g>" + manyOrders + "</g></r>",
            "/r/g/order 120000", 120'000);
        row("records with one large value",
            "<r>" + ("<doc><blob>" + QByteArray(1'500'000, 'x') + "</blob></doc>").repeated(2) + "</r>", "/r/doc 2", 2);
    }
    void findsTheRecords()
    {
        QFETCH(QByteArray, xml);
        QFETCH(int, count);
        Workspace workspace;
        QCOMPARE(outcome(workspace.load(xml)), QStringLiteral("%1+0").arg(count));
        QTEST(recordsOf(workspace), "records");
        QCOMPARE(workspace.query("SELECT count FROM sluice_entries").toInt(), count);
    }

    void manyDocumentsWithFieldsOfTheirOwnAreRecords()
    {
        const QByteArray invoice = "<invoice><no>1</no><line n='1'/><line n='2'/></invoice>";
        Workspace many;
        many.load(zip({{"a.xml", invoice}, {"b.xml", invoice}, {"c.xml", invoice}}), "in.zip");
        QCOMPARE(recordsOf(many), "/invoice 3");
        Workspace one;
        one.load(zip({{"a.xml", invoice}, {"readme.txt", "hello"}}), "in.zip");
        QCOMPARE(recordsOf(one), "/invoice/line 2");
    }

    void anEmptyFirstDocumentDoesNotDecideForTheRest()
    {
        Workspace workspace;
        workspace.load(zip({{"a.xml", "<shop v='1'/>"}, {"b.xml", notes({"a", "b", "c"})}}), "in.zip");
        VERIFY_CONTAINS(recordsOf(workspace), "/shop/order 3");
    }

    void manyDocumentsThatAreLongListsAreNotRecords()
    {
        const QByteArray feed = "<feed><title>t</title>" + QByteArray("<entry n='1'/>").repeated(200) + "</feed>";
        Workspace workspace;
        workspace.load(zip({{"a.xml", feed}, {"b.xml", feed}}), "in.zip");
        QCOMPARE(recordsOf(workspace), "/feed/entry 400");
    }

    void aThinFirstDeliveryDoesNotDecideForLaterLoads()
    {
        Workspace workspace;
        workspace.load("<orders><created>today</created></orders>");
        QCOMPARE(outcome(workspace.load("<orders><created>x</created><order n='1'/><order n='2'/></orders>")), "2+0");
    }

    void aHugeRecordAmongSmallOnesIsStreamedAndStillOneRecord()
    {
        const QByteArray small = "<stmt id='s'><order><n>1</n></order><order><n>1</n></order></stmt>";
        const QByteArray xml = "<doc>" + small.repeated(5) + "<stmt id='big'>" + manyOrders
                               + "<order>&</order><sum>7</sum></stmt>" + small + "</doc>";
        Workspace workspace;
        workspace.options.limits.recordBytes = 1'200'000;
        QCOMPARE(outcome(workspace.load(xml)), "7+1");
        QCOMPARE(workspace.query(
                     "SELECT count(*), s.sum FROM stmt_order o JOIN stmt s ON s._id = o._parent WHERE s.id = 'big'"),
                 "60000|7");
        QCOMPARE(workspace.views(), "doc; stmt; stmt_order");
    }

    void aHeaderWithoutItsEndTagCostsOnlyItself()
    {
        Workspace workspace;
        QCOMPARE(outcome(workspace.load(notes(numbers(20)).replace("<shop>", "<shop><title>Mine"))), "20+1");
        QCOMPARE(recordsOf(workspace), "/shop/order 20");
    }

    void prefersWhatTheDatabaseKnows()
    {
        Workspace workspace;
        workspace.load("<r><list><p a='1'/><p a='2'/></list></r>");
        QCOMPARE(outcome(workspace.load("<r><list><p a='3'/></list></r>")), "1+0");
        QCOMPARE(recordsOf(workspace), "/r/list/p 3");
    }

    void aMistypedRecordPathFailsAndProposesOne()
    {
        Workspace workspace;
        workspace.options.records = QStringList{"/shop/Order"};
        VERIFY_CONTAINS(outcome(workspace.load(notes({"a", "b"}))),
                        "No element is at /shop/Order. The records seem to be at /shop/order.");
        QCOMPARE(workspace.query("SELECT count(*) FROM sqlite_master WHERE name GLOB 'bronze*' OR type = 'view'"), "0");
    }

    void aPreviewReadsTheStartOfEachEntryAndWritesNothing()
    {
        Workspace workspace;
        workspace.options.previewOnly = true;
        workspace.options.sampleRows = 3;
        const Report report = workspace.load(zip({{"a.xml", "<shop>" + manyOrders.repeated(3) + "</shop>"},
                                                  {"b.xml", "<u><user n='1'/><user n='2'/></u>"}}),
                                             "in.zip");
        QVERIFY(report.loads[0].isPartial);
        QVERIFY(report.loaded() < 60'000);
        QCOMPARE(report.tables().size(), 4);
        QCOMPARE(report.tables()[1].sampleRows.size(), 3);
        QCOMPARE(report.tables()[3].table.name, "user");
        QVERIFY(!QFile::exists(workspace.options.database));
    }
};

QTEST_GUILESS_MAIN(SurveyTest)
#include "survey_test.moc"
