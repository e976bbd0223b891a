#include "job/loads.h"
#include "support/archives.h"
#include "support/workspace.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace sluice;
using namespace sluice::test;

class CsvTest : public QObject {
    Q_OBJECT

    static QString rowsOf(const Workspace &space, const QString &table = "t")
    {
        const QString columns = space.columns("bronze_" + table).remove(';');
        return columns + ": " + space.query("SELECT " + QString(columns).replace(' ', ',') + " FROM bronze_" + table);
    }

private slots:
    void aFileAsPeopleSaveItGivesTheSameRows_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean = "name,zip,note\nÄnn,0501,\"a, b\"\nBob,1010,c\n";
        const QByteArray semicolons = "name;zip;note\nÄnn;0501;a, b\nBob;1010;c\n";
        const auto add = [](const char *name, const QByteArray &bytes) { QTest::newRow(name) << bytes; };
        add("clean", clean);
        add("semicolons", semicolons);
        add("tabs", QByteArray(semicolons).replace(';', '\t'));
        add("bars", QByteArray(semicolons).replace(';', '|'));
        add("CRLF", QByteArray(clean).replace("\n", "\r\n"));
        add("CR", QByteArray(clean).replace('\n', '\r'));
        add("no last line end", clean.chopped(1));
        add("byte order mark", "\xEF\xBB\xBF" + clean);
        add("UTF-16",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(semicolons)));
        add("sep=", "sep=:\r\n" + QByteArray(semicolons).replace(';', ':'));
        add("title", "Sales, first quarter\n" + semicolons);
        add("padded titles", "Sales;;\nPrinted:;2025-01-02;\n;;\n" + semicolons);
        add("comments", "# one, two, three, four\n" + clean);
        add("empty rows", "\n\n" + QByteArray(clean).replace("\n", "\n,,\n \n"));
        add("trailing separators", QByteArray(clean).replace("\n", ",\n"));
        add("trailing separators in the rows", "name,zip,note\nÄnn,0501,\"a, b\",\nBob,1010,c,\n");
        add("all quoted, with spaces",
            "\"Name\", \" ZIP \", \"Note\"\n\"Änn\", \"0501\", \"a, b\"\n\"Bob\", \"1010\", \"c\" \n");
    }

    void aFileAsPeopleSaveItGivesTheSameRows()
    {
        QFETCH(QByteArray, bytes);
        for (const bool isTiny : {false, true}) {
            Workspace space;
            if (isTiny)
                space.useTinyBlocks();
            QCOMPARE(outcome(space.load(bytes, "t.csv")), "2+0");
            QCOMPARE(rowsOf(space), "name zip note: Änn|0501|a, b; Bob|1010|c");
            VERIFY_CONTAINS(space.cli({"raw", "t", "1", "--from", space.options.database}).err, "Every value matches");
        }
    }

    void readsEachKindOfRow_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("counts");
        QTest::addColumn<QString>("rows");
        const auto add = [](const char *name, const QByteArray &bytes, const char *counts, const char *rows) {
            QTest::newRow(name) << bytes << counts << rows;
        };
        add("quotes and breaks", "a,b\n\"x \"\"y\"\"\r\nz\",\"\"\n", "1+0", "a b: x \"y\"\r\nz|");
        add("loose quotes", "a,b\n5\" nail,\"Al\" Y\n", "1+0", "a b: 5\" nail|\"Al\" Y");
        add("a short row", "a,b\n1\n2,3\n", "2+0", "a b: 1|NULL; 2|3");
        add("too many fields", "a,b\nx,y,z\nv,w\n", "1+1", "a b: v|w");
        add("an open quote", "a,b\n1,\"x\n2,y\n3,\"z\"\n4,\"w\n5,v", "3+2", "a b: 2|y; 3|z; 5|v");
        add("blank and repeated headings", ",a,a,A\n0,1,2,3\n", "1+0", "column_1 a a_2 a_3: 0|1|2|3");
        add("a blank last heading", "name,\nAnn,x\nBob,y\n", "2+0", "name column_2: Ann|x; Bob|y");
        add("one column of decimals", "price\n1,5\n2,25\n", "2+0", "price: 1,5; 2,25");
        add("years as headings", "Output\nland,2019,2020\nAT,1,2\n", "1+0", "land \"2019\" \"2020\": AT|1|2");
        add("blank headings over text", "name,mail,,\nAnn,a,x,y\nBob,b,v,w\n", "2+0",
            "name mail column_3 column_4: Ann|a|x|y; Bob|b|v|w");
        add("a title over months", "Sales report\nRegion,m 1,01/2025\nNorth,1,2\n", "1+0", "");
        add("labels above", "Account:,12345\nDay,Text,Amount\n2025-01-01,x,1.5\n", "1+0",
            "day text amount: 2025-01-01|x|1.5");
        add("comments with commas", "#one, two\n#a, b, c\nid,v\n1,x\n", "1+0", "id v: 1|x");
        add("tabs without quoting", "a\tb\n1\t\"Al\n2\tx\n3\t5\"\n", "3+0", "a b: 1|\"Al; 2|x; 3|5\"");
        add("an empty row in quotes", "a,b\n\"\",\"\"\n1,2\n", "1+0", "a b: 1|2");
        add("a bar in every value", "id,tags\n1,a|b\n2,c|d\n", "2+0", "id tags: 1|a|b; 2|c|d");
        add("tags as headings", "<DATE>,<OPEN>\n1,2\n", "1+0", "date open: 1|2");
        add("a NUL", "a\n" + QByteArray("x\n").repeated(3000) + QByteArray("y\0\n", 3), "3000+1", "");
        add("damage among UTF-8", "a\nä\nö\n\xE4\n", "2+1", "a: ä; ö");
    }

    void readsEachKindOfRow()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, counts);
        QFETCH(QString, rows);
        const Workspace space;
        QCOMPARE(outcome(space.load(bytes, "t.csv")), counts);
        if (rows.contains("2019"))
            QCOMPARE(space.query("SELECT land, \"2019\", \"2020\" FROM t"), "AT|1|2");
        else if (!rows.isEmpty())
            QCOMPARE(rowsOf(space), rows);
    }

    void anotherEncodingIsNamedAndThenLoads()
    {
        const Workspace space;
        space.write("t.csv", "name\nAnn\nM\xFCller\n");
        const Workspace::Outcome refused = space.cli({"load", "t.csv", "--to", "out.sqlite"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, QRegularExpression("line 3.*UTF-8.*--encoding"));
        QCOMPARE(space.cli({"load", "t.csv", "--encoding", "klingon"}).status, 2);
        QCOMPARE(space.cli({"load", "t.csv", "--to", "out.sqlite", "--encoding", "windows-1252"}).status, 0);
        QCOMPARE(rowsOf(space), "name: Ann; Müller");
        QCOMPARE(space.cli({"raw", "t", "2", "--from", "out.sqlite"}).out, "Müller\n");
    }

    void whatTheUserSaysIsNotOverruled()
    {
        Workspace space;
        space.options.text = {{}, {}, ",", TextOptions::noHeader, "t"};
        space.load("a;b,c\n1;2\n", "other.csv");
        QCOMPARE(rowsOf(space), "column_1 column_2: a;b|c; 1;2|NULL");
        space.options.text = {.headerLine = 2};
        space.load("x,y\na,b\n1,2\n", "u.csv");
        QCOMPARE(rowsOf(space, "u") + space.query("SELECT reason FROM sluice_entries WHERE load = 2"),
                 "a b: 1|2Above its header: x y");
    }

    void filesWithTheSameHeaderShareATable()
    {
        const Workspace space;
        space.load(zip({{"Jan Sales.csv", "id,Unit Price\n1,2\n"},
                        {"feb.tsv.gz", gzip("UNIT_PRICE\tID\n4\t3\n")},
                        {"a/data.csv", "x,y\n1,2\n"},
                        {"b/data.csv", "p,q\n1,2\n"},
                        {"readme.txt", "Hello, you.\nBye, now.\n"},
                        {"export.txt", "x\ty\n3\t4\n"}}),
                   "in.zip");
        space.load("id;unit price\n5;6\n", "mar.csv");
        space.load("id,Unit Price,tax\n7,8,9\n", "jan_sales.csv");
        QCOMPARE(space.views(), "data; data_2; jan_sales");
        QCOMPARE(rowsOf(space, "jan_sales"), "id unit_price tax: 1|2|NULL; 3|4|NULL; 5|6|NULL; 7|8|9");
        QCOMPARE(rowsOf(space, "data"), "x y: 1|2; 3|4");
    }

    void aRejectIsCorrectedInItsOwnDialect()
    {
        const Workspace space;
        space.load("a;b\n1;x;y\n2;z\n3;;;4\n", "t.csv");
        QCOMPARE(space.query("SELECT line, raw FROM sluice_rejects"), "2|1;x;y; 4|3;;;4");
        space.exportRejects(1, "fix.txt");
        QCOMPARE(outcome(space.load(space.read("fix.txt").replace("x;y", "\"x;y\"").replace("3;;;4", "<!-- no -->"),
                                    "fix.txt")),
                 "1+0");
        QCOMPARE(rowsOf(space), "a b: 2|z; 1|x;y");
        QCOMPARE(space.query("SELECT count(resolved_by) FROM sluice_rejects"), "2");
    }

    void aRowPastTheLimitIsOneReject()
    {
        Workspace space;
        space.options.blockBytes = space.options.limits.recordBytes = 1000;
        const QByteArray large(3'000'000, 'x');
        QCOMPARE(outcome(space.load("a,b\n1,2\n3," + large + "\n4,\"" + large.left(2000) + "\"\n5,6\n", "t.csv")),
                 "2+2");
        QCOMPARE(space.query("SELECT line, bytes FROM sluice_rejects"), "3|3000002; 4|2004");
    }

    void anyValuesSurviveAnyBlocksAndAnInterruption()
    {
        for (int seed = 0; seed < rounds(20); ++seed) {
            QRandomGenerator random(seed);
            const QByteArray separator(1, ",;\t|"[seed % 4]);
            const QByteArrayList parts{"a", "ü", "\"", "\n", "\r\n", ",", ";", "\t", "|", " ", "0"};
            QByteArray csv = "first" + separator + "second\n";
            QStringList expected;
            for (int row = 0; row < 60; ++row) {
                QByteArray value;
                for (int length = random.bounded(6); length > 0; --length)
                    value += parts[random.bounded(parts.size())];
                expected << QString::number(row) + '|' + QString::fromUtf8(value);
                csv += QByteArray::number(row) + separator + '"' + value.replace("\"", "\"\"")
                       + (seed % 3 == 0 ? "\"\r\n" : "\"\n");
            }
            Workspace space;
            space.options.blockBytes = 1 + random.bounded(200);
            QCOMPARE(outcome(space.loadInterrupted(space.write("t.csv", csv))), "60+0");
            QCOMPARE(rowsOf(space), "first second: " + expected.join("; "));
        }
    }
};

QTEST_GUILESS_MAIN(CsvTest)
#include "csv_test.moc"
