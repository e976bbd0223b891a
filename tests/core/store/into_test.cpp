#include "job/loads.h"
#include "support/archives.h"
#include "support/workspace.h"

using namespace sluice;
using namespace sluice::test;

class IntoTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;

    QString sales() const { return m_space->query("SELECT id, amount, who FROM sales ORDER BY id"); }

private slots:
    void init()
    {
        m_space = std::make_unique<Workspace>();
        m_space->createTable("sales (id INTEGER PRIMARY KEY, amount NUMERIC CHECK (amount > 0), who TEXT, since "
                             "TEXT DEFAULT 'ever')");
        m_space->query("INSERT INTO sales VALUES (1, 5, 'mine', NULL)");
        m_space->options.into = {"sales", {{"who", "Customer Name"}}};
    }

    void recordsAreAppendedOnce()
    {
        const QByteArray csv = "ID,Amount,Customer Name,extra\n2,1.5,0501,x\n3,,,y\n";
        VERIFY_CONTAINS(m_space->load(csv, "sales.csv").notes().join(' '), "only: extra");
        QVERIFY(m_space->load(csv, "again.csv").loads.at(0).alreadyLoaded);
        QCOMPARE(
            m_space
                ->cli({"load", "-", "--to", m_space->options.database, "--into", "sales", "--map", "Customer Name=who"},
                      csv)
                .status,
            0);
        m_space->options.again = true;
        VERIFY_CONTAINS(outcome(m_space->load("ID,Amount,Customer Name,extra\n2,1.5,0501,x\n3,,,y\n", "sales.csv")),
                        "never takes rows out");
        QCOMPARE(sales(), "1|5|mine; 2|1.5|0501; 3|NULL|");
        QCOMPARE(m_space->query("SELECT count(*) FROM sales WHERE since = 'ever'"), "2");
    }

    void aRowThatIsRefusedBecomesARejectAndCanBeCorrected()
    {
        for (const qint64 blockBytes : {500'000, 100}) {
            init();
            m_space->options.blockBytes = blockBytes;
            QByteArrayList orders;
            for (const QByteArray &id : numbers(40, 1) + QByteArrayList{"7"})
                orders << "<id>" + id + "</id><amount>" + (id == "20" ? "-1" : "1")
                              + "</amount><customerName>n</customerName><tag>a</tag><tag>b</tag>";
            QCOMPARE(outcome(m_space->load(shop(orders))), "38+3");
            QCOMPARE(m_space->query("SELECT line FROM sluice_rejects ORDER BY id"), "2; 21; 42");
            QCOMPARE(m_space->query("SELECT count(*), (SELECT count(*) FROM order_tag) FROM sales"), "39|76");
        }
        m_space->exportRejects(1, "fix.xml");
        m_space->options.into = {};
        QCOMPARE(m_space->load(m_space->read("fix.xml").replace(">-1<", ">9<"), "fix.xml").loaded(), 1);
        QCOMPARE(m_space->query("SELECT amount FROM sales WHERE id = 20"), "9");
    }

    void valuesArriveInTheTypesOfTheirColumns()
    {
        m_space->createTable("stock (price NUMERIC, day DATE, ok BOOLEAN, qty INTEGER)");
        m_space->options.into = {"stock"};
        m_space->options.settlements = {{.markersAreNull = true}};
        QCOMPARE(outcome(m_space->load(
                     "price;day;ok;qty\n1.234,56;25/03/2025;yes;N/A\n7,50;03/04/2025;no;5\n1;01/01/2025;maybe;1\n",
                     "a.csv")),
                 "2+1");
        QCOMPARE(m_space->query("SELECT * FROM stock"), "1234.56|2025-03-25|1|NULL; 7.5|2025-04-03|0|5");
    }

    void aLoadThatFailsAppendsNothing()
    {
        m_space->useTinyBlocks();
        QByteArray csv = "id,customer name\n";
        for (const QByteArray &id : numbers(2000, 2))
            csv += id + ",n\n";
        m_space->options.blockBytes = 2000;
        VERIFY_CONTAINS(outcome(m_space->load(zip({{"a.csv", csv, true, {}, 1}}), "in.zip")), "CRC");
        VERIFY_CONTAINS(outcome(m_space->load("id,name\n2,n\n", "b.csv")), "Customer Name");
        m_space->options.into.name = "nowhere";
        VERIFY_CONTAINS(outcome(m_space->load(csv, "a.csv")), "no table");
        QCOMPARE(sales(), "1|5|mine");
    }

    void partsOfAnArchiveAddUpToItOnce()
    {
        m_space->options.into = {};
        const QByteArray archive =
            zip({{"a.xml", notes({"a", "a"})}, {"b.xml", notes({"b", "b"})}, {"c.xml", notes({"c", "c"})}});
        for (const qint64 part : {2, 1, 2}) {
            m_space->options.part = {part, 2};
            QCOMPARE(outcome(m_space->load(archive, "in.zip")), part == 1 ? "4+0" : "2+0");
        }
        m_space->options.part = {};
        VERIFY_CONTAINS(outcome(m_space->load(archive, "in.zip")), "another number of parts");
        QCOMPARE(m_space->query("SELECT note FROM \"order\" ORDER BY _id"), "b; b; a; a; c; c");
        QCOMPARE(m_space->cli({"raw", "order", "6", "--from", m_space->options.database}).out,
                 "<order><note>c</note></order>\n");
    }
};

QTEST_GUILESS_MAIN(IntoTest)
#include "into_test.moc"
