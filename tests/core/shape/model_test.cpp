#include "job/loads.h"
#include "support/archives.h"
#include "support/workspace.h"

using namespace sluice;
using namespace sluice::test;

/// The data model. Each case runs in one block, and with every record in a block of its own.
class ModelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;

    Report load(const QByteArray &xml, const QString &name = "in.xml") const { return m_space->load(xml, name); }
    QString query(const QString &sql) const { return m_space->query(sql); }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("tinyBlocks");
        QTest::newRow("one block") << false;
        QTest::newRow("tiny blocks") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, tinyBlocks);
        m_space = std::make_unique<Workspace>();
        if (tinyBlocks)
            m_space->useTinyBlocks();
    }

    void repeatsBecomeRelatedTables()
    {
        const QByteArray xml =
            "<catalog at='x'><book id='a'><price currency='EUR'>1.5</price><tags><tag>p</tag><tag>q</tag></tags></book>"
            "<book id='b'><tags><tag>r</tag></tags></book><count>2</count></catalog>";
        QCOMPARE(outcome(load(xml)), "2+0");
        QCOMPARE(m_space->views(), "book; book_tag; catalog");
        QCOMPARE(m_space->columns("book"), "id; price; price_currency");
        QCOMPARE(query("SELECT b.id, t.tag FROM book_tag t JOIN book b ON b._id = t._parent"), "a|p; a|q; b|r");
        QCOMPARE(query("SELECT _id, at, count FROM catalog"), "1|x|2");
        QCOMPARE(query("SELECT _parent, _entry, _offset FROM book WHERE id = 'b'"),
                 QStringLiteral("1|1|%1").arg(xml.indexOf("<book id='b'")));
        QCOMPARE(query("SELECT path FROM sluice_columns WHERE column_name = 'price_currency'"),
                 "/catalog/book/price/@currency");
        QCOMPARE(query("SELECT version FROM sluice_format"), "1");
    }

    void recordsPointToWhatEnclosedThem()
    {
        m_space->options.records = QStringList{"pay"};
        QCOMPARE(outcome(load("<bank><account no='A'><pay n='1'/><pay n='2'/></account>"
                              "<account no='B'><pay n='3'/><owner>Acme</owner></account></bank>")),
                 "3+0");
        QCOMPARE(query("SELECT p.n, a.no, a.owner FROM pay p JOIN account a ON a._id = p._parent"),
                 "1|A|NULL; 2|A|NULL; 3|B|Acme");
    }

    void absentNilAndEmptyDiffer()
    {
        load("<r xmlns:i='http://www.w3.org/2001/XMLSchema-instance'><o/><o><v i:nil='true'/></o><o><v/></o>"
             "<o><v unit='m'/></o><o><v> </v></o><o><v>x</v></o></r>");
        QCOMPARE(query("SELECT '''' || v || '''' FROM bronze_o"), "NULL; NULL; ''; ''; ' '; 'x'");
        QCOMPARE(m_space->columns("o"), "v; v_unit");
    }

    void emptyElementsBeforeTheFirstTextAreEmptyNotNull()
    {
        load(shop({"<v unit='m'/>", "<w/>", "<v unit='k'>5</v>"}));
        QCOMPARE(query("SELECT '''' || v || '''' FROM bronze_order ORDER BY _id"), "''; NULL; '5'");
    }

    void anEmptyListIsNoColumn()
    {
        load(shop({"<lines/>", "<lines><line>1</line><line>2</line></lines><gap/>"}));
        QCOMPARE(m_space->columns("order"), "gap");
    }

    void mixedContentKeepsItsWholeText()
    {
        load(notes({"On <i>E. <b>coli</b></i> <b>K12</b> growth", "plain"}));
        QCOMPARE(query("SELECT note, note_i, note_i_b, note_b FROM \"order\""),
                 "On E. coli K12 growth|E. coli|coli|K12; plain|NULL|NULL|NULL");
    }

    void wordsBetweenRecordsAreKept()
    {
        QCOMPARE(outcome(load("<r>a &amp; b<o n='1'/><![CDATA[<c>]]><o n='2'/></r>")), "2+0");
        QCOMPARE(query("SELECT text FROM r_text"), "a & b; <c>");
    }

    void clashingNamesStayDistinct()
    {
        const QByteArray longName(70, 'n');
        const QByteArray order = "<order id='1' xmlns:x='urn:x'><id>2</id><Id>3</Id><x:id>4</x:id><_id>5</_id><"
                                 + longName + "1>6</" + longName + "1><" + longName + "2>7</" + longName + "2></order>";
        load("<shop>" + order + order + "</shop>");
        QCOMPARE(query("SELECT id, id_2, id_3, id_4, id_5 FROM \"order\" LIMIT 1"), "1|2|3|4|5");
        QCOMPARE(query("SELECT count(DISTINCT column_name), max(length(column_name)) <= 63 FROM sluice_columns"),
                 "7|1");
    }

    void prefixesDoNotMatter()
    {
        load("<s xmlns='urn:s' xmlns:p='urn:s'><o><n>a</n></o><p:o><p:n>b</p:n></p:o></s>");
        QCOMPARE(query("SELECT n FROM o"), "a; b");
    }

    void genericAndTakenNamesGetTheirParent()
    {
        m_space->createTable("book (mine TEXT)");
        query("INSERT INTO book VALUES ('kept')");
        load(zip({{"a.xml", "<posts><row n='1'/><row n='2'/></posts>"},
                  {"b.xml", "<lib><book n='1'/><book n='2'/></lib>"},
                  {"c.xml", "<sluice><loads n='1'/><loads n='2'/></sluice>"}}),
             "in.zip");
        QCOMPARE(m_space->views(), "lib; lib_book; loads; posts; posts_row; t_sluice");
        QCOMPARE(query("SELECT * FROM book"), "kept");
    }

    void aFieldThatRepeatsLateMovesWithItsChildren()
    {
        load(shop({"<k>1</k><line sku='a'><lot>x</lot><lot>y</lot></line>", "<k>2</k>",
                   "<k>3</k><line><lot>z</lot></line>", "<k>4</k><line sku='b'/><line sku='c'><lot>w</lot></line>"}));
        QCOMPARE(m_space->views(), "order; order_line; order_line_lot; shop");
        QCOMPARE(m_space->columns("bronze_order"), "k");
        QCOMPARE(query("SELECT o.k, l.sku, t.lot FROM order_line l JOIN \"order\" o ON o._id = l._parent"
                       " LEFT JOIN order_line_lot t ON t._parent = l._id ORDER BY l._id, t._id"),
                 "1|a|x; 1|a|y; 3|NULL|z; 4|b|NULL; 4|c|w");
    }

    void aHeaderFieldThatRepeatsAfterTheRecordsMoves()
    {
        QCOMPARE(outcome(load("<r><by>a</by><o n='1'/><o n='2'/><by>b</by></r>")), "2+0");
        QCOMPARE(query("SELECT \"by\" FROM r_by"), "a; b");
    }

    void fieldsPastTheColumnLimitGoByName()
    {
        QByteArray wide;
        for (const QByteArray &n : numbers(2100))
            wide += "<f" + n + ">v" + n + "</f" + n + '>';
        const Report report = load(shop({wide, wide + "<f2099>again</f2099>"}));
        VERIFY_CONTAINS(report.notes().join(' '), "order__fields");
        QCOMPARE(query("SELECT _parent, value FROM order__fields WHERE name = 'f2050'"), "1|v2050; 2|v2050");
        QCOMPARE(query("SELECT _parent, f2099 FROM order_f2099"), "1|v2099; 2|v2099; 2|again");
        QCOMPARE(query("SELECT count(*) FROM order__fields WHERE name = 'f2099'"), "0");
        QCOMPARE(query("SELECT count(*) FROM sluice_columns"), "2100");
    }

    void skippedPathsAreLeftOutAndNamed()
    {
        m_space->options.skips = QStringList{"/shop/order/secret", "/shop/order/@pin", "audit", "/shop/typo"};
        const Report report = load("<shop><order pin='77'><n>1</n><secret><deep>77</deep></secret></order>"
                                   "<audit a='77'/><audit a='77'/><order><n>2</n></order></shop>");
        QCOMPARE(outcome(report), "2+0");
        QCOMPARE(m_space->columns("bronze_order"), "n");
        QCOMPARE(m_space->views(), "order; shop");
        VERIFY_CONTAINS(report.notes().join(' '), "Left out /shop/order/secret");
        VERIFY_CONTAINS(report.notes().join(' '), "Nothing is at /shop/typo");
    }

    void aLaterLoadAddsColumnsAndReportsAChangedType()
    {
        load(notes({"1", "2"}));
        query("CREATE VIEW mine AS SELECT note FROM \"order\"");
        const Report report = load(shop({"<note>n/a</note><gift>true</gift>"}));
        QCOMPARE(query("SELECT _load, '''' || note || '''', gift FROM \"order\""), "1|'1'|NULL; 1|'2'|NULL; 2|'n/a'|1");
        VERIFY_CONTAINS(report.notes().join(' '),
                        "order.note changed from integer to text, because of the value \"n/a\"");
        QCOMPARE(query("SELECT count(*) FROM mine"), "3");
    }

    void aColumnOfAnEarlierLoadKeepsTheFirstValueWhenItRepeats()
    {
        load(shop({"<line><sku>a</sku><lot>x</lot><lot>y</lot></line>", "<k/>"}));
        const QStringList before = m_space->dump();
        const Report report = load(shop({"<line><sku>b</sku></line><line><sku>c</sku><lot>z</lot></line>", "<k/>"}));
        VERIFY_CONTAINS(report.notes().join(' '), "moved to the table order_line");
        QCOMPARE(query("SELECT line_sku FROM \"order\""), "a; NULL; b; NULL");
        QCOMPARE(query("SELECT _load, _parent, sku FROM order_line"), "1|1|a; 2|3|b; 2|3|c");
        QCOMPARE(query("SELECT t._parent, l.sku, t.lot FROM order_lot t JOIN order_line l ON l._id = t._parent_2"),
                 "1|a|x; 1|a|y; 3|c|z");
        QCOMPARE(query("SELECT path FROM sluice_columns WHERE column_name = 'line_sku'"), "/shop/order/line[1]/sku");

        Progress progress;
        removeLoad(m_space->options.database, 2, progress);
        QCOMPARE(firstDifference(m_space->dump(), before), "");
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "model_test.moc"
