#include "support/archives.h"
#include "support/workspace.h"

#include <QRandomGenerator>

using namespace sluice;
using namespace sluice::test;

class JsonTest : public QObject {
    Q_OBJECT

    /// Apostrophes are easier to read here.
    static QByteArray json(QByteArray text) { return text.replace('\'', '"'); }
    static QString recordsOf(const Workspace &space)
    {
        return space.query("SELECT path, row_count FROM sluice_tables WHERE role = 'record'");
    }

private slots:
    void findsTheRecords_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("records");
        const auto add = [](const char *name, const QByteArray &text, const char *records) {
            QTest::newRow(name) << json(text) << records;
        };
        add("an array", "[{'a':1},{'a':2}]", "/t|2");
        add("with a byte order mark", "\xEF\xBB\xBF[\r\n{'a':1},\r\n{'a':2},\r\n]", "/t|2");
        add("plain values", "[1,'x',null]", "/t|3");
        add("lines", "{'a':1,'l':[{'x':1}]}\n\n{'a':2}\r\n", "/t|2");
        add("lines of arrays", "[1,2]\n[3,4]\n", "/t|2");
        add("values in a row", "{\n 'a':1\n}\n{\n 'a':2\n}{'a':3}", "/t|3");
        add("an array broken over lines", "{'users':[{'a':1},\n{'a':2}]}", "/t/users|2");
        add("two to a line", "{'a':1}{'a':2}\n{'a':3}{'a':4}\n", "/t|4");
        add("keyed by day", "{'2025-01-01':[{'a':1}],'2025-01-02':[{'a':2}],'2025-01-03':[]}", "/t|3");
        add("deep inside", "{'meta':{'n':2},'result':{'page':{'users':[{'a':1},{'a':2}]}},'after':1}",
            "/t/result/page/users|2");
        add("two lists", "{'users':[{'a':1}],'orders':[{'b':1},{'b':2}],'tags':['x']}", "/t/users|1; /t/orders|2");
        add("a small list in the header", "{'meta':{'columns':[{'n':1}]},'data':[[1,2,3,4,5],[6,7,8,9,10]]}",
            "/t/data|2");
        add("keyed by number", "{'0':{'a':1},'1':{'b':2}}", "/t|2");
        add("keyed by name", "{'ok':true,'users':{'ann':{'age':1},'bob':{'age':2}}}", "/t/users|2");
        add("one record", "{'id':7,'lines':[{'a':1},{'a':2}]}", "/t|1");
        add("one flat record", "{'a':1,'tags':['x','y']}", "/t|1");
        add("an empty list", "{'total':0,'items':[]}", "");
    }

    void findsTheRecords()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, records);
        for (const bool isTiny : {false, true}) {
            Workspace space;
            if (isTiny)
                space.useTinyBlocks();
            VERIFY_CONTAINS(outcome(space.load(text, "t.json")), QRegularExpression("^\\d+\\+0$"));
            QCOMPARE(recordsOf(space), records);
            for (const QString &table : space.views().split("; "))
                QCOMPARE(space.cli({"raw", table, "1", "--from", space.options.database}).status, 0);
        }
    }

    void arraysBecomeTablesAndNumbersKeepTheirDigits()
    {
        const Workspace space;
        space.load(json("[{'n':12345678901234567890123,'p':1.50,'ok':true,'s':'\\u00e4\\n','at':{'x':1},'tags':['a'],'"
                        "grid':[[1,2],[]]},"
                        " {'n':1E400x}, {'n':-0.1000000000000000055511,'p':null,'at':{},'tags':[]}]"),
                   "t.json");
        QCOMPARE(space.query("SELECT n, p, ok, s, at_x FROM bronze_t"),
                 "12345678901234567890123|1.50|true|ä\n|1; -0.1000000000000000055511|NULL|NULL|NULL|NULL");
        QCOMPARE(space.query("SELECT _parent, tags FROM t_tags"), "1|a");
        QCOMPARE(space.query("SELECT _parent, item FROM t_grid_item"), "1|1; 1|2");
        const Workspace::Outcome raw = space.cli({"raw", "t_grid_item", "2", "--from", space.options.database});
        QCOMPARE(raw.out, "2\n");
        VERIFY_CONTAINS(raw.err, "Every value matches");
    }

    void keysAndHeadersAreKept()
    {
        const Workspace space;
        space.load(json("{'v':3,'users':{'u1':{'key':'k'},'u2':{'key':'l'}},'next':'p2'}"), "t.json");
        QCOMPARE(space.query("SELECT key, key_2, v, next FROM users JOIN t ON t._id = _parent"),
                 "u1|k|3|p2; u2|l|3|p2");
    }

    void aBrokenRecordCostsOnlyItself_data()
    {
        QTest::addColumn<QByteArray>("broken");
        for (const char *broken : {"{'a':x}", "{'a':1", "{'a':{'b':1}", "{'a':1}}", "{'a':{'b':1}},'c':2}", "{'a':[1}",
                                   "{'a':'x,'b':1}", "{'a':'say 'hi' now'}", "{a:1}", "{'a':'\\x'}", "{'a':'\\u0000'}",
                                   "{'a':'\\udc00'}", "{'a':'ä\xFF äö'}", "{'a':1 'b':2}"})
            QTest::newRow(QByteArray(broken).toPercentEncoding("{}[]':,")) << json(broken);
        QTest::newRow("too deep") << json("{'a':") + QByteArray(2000, '[') + QByteArray(2000, ']') + '}';
    }

    void aBrokenRecordCostsOnlyItself()
    {
        QFETCH(QByteArray, broken);
        const QByteArrayList records{json("{'a':1}"), broken, json("{'a':3}")};
        for (const QByteArray &text : QByteArrayList{'[' + records.join(",\n") + ']', records.join('\n')}) {
            const Workspace space;
            QCOMPARE(outcome(space.load(text, "t.json")), "2+1");
            QCOMPARE(space.query("SELECT a FROM t") + ' ' + space.query("SELECT line, bytes FROM sluice_rejects"),
                     "1; 3 2|" + QString::number(broken.size()));
        }
    }

    void brokenFirstLinesCostOnlyThemselves()
    {
        QCOMPARE(outcome(Workspace().load(json("{'a':[1,\nby me\n" + QByteArray("{'a':1}\n").repeated(5)), "t.jsonl")),
                 "5+2");
        QCOMPARE(outcome(Workspace().load(json("// note\n[{'a':1},\n{'a':2}]"), "t.json")), "2+1");
    }

    void aDocumentThatEndsEarlyKeepsItsWholeRecords()
    {
        const QByteArray whole = json("{'data':[{'a':1},{'a':2},{'a':'three'}]}");
        for (qsizetype size = whole.indexOf("2}") + 2; size < whole.size(); ++size) {
            const Workspace space;
            QCOMPARE(outcome(space.load(whole.left(size), "t.json")), size < whole.size() - 2 ? "2+1" : "3+1");
        }
    }

    void aCorrectionGoesWhereItsRejectStood()
    {
        const Workspace space;
        space.load(json("{'v':x,'users':{'u1':{'a':1},'u2':{'a':y}}}"), "t.json");
        space.exportRejects(1, "fix.txt");
        QCOMPARE(outcome(space.load(space.read("fix.txt").replace(":x", ":5").replace(":y", ":2"), "fix.txt")), "1+0");
        QCOMPARE(space.query("SELECT key, a, _parent FROM users") + ' ' + space.query("SELECT v FROM t"),
                 "u1|1|1; u2|2|1 5");
    }

    void theUserCanChooseTheRecords()
    {
        for (const char *typed : {"lines", "/orders/lines", "/t/orders/lines"}) {
            Workspace space;
            space.options.records = QStringList{typed};
            QCOMPARE(outcome(space.load(
                         json("{'orders':[{'n':1,'lines':[{'a':1},{'a':2}]},{'n':2,'lines':[{'a':3}]}]}"), "t.json")),
                     "3+0");
            QCOMPARE(space.query("SELECT n, a FROM lines JOIN orders ON orders._id = lines._parent"), "1|1; 1|2; 2|3");
        }
        Workspace space;
        space.options.records = QStringList{"nothing"};
        VERIFY_CONTAINS(outcome(space.load(json("{'orders':[{'n':1}]}"), "t.json")), "/t/orders");
    }

    void documentsOfOneKindShareATable()
    {
        const Workspace space;
        space.load(zip({{"inv1.json", json("{'no':1,'lines':[{'a':1}]}")},
                        {"inv2.json", json("{'no':2,'paid':true}")},
                        {"users.json", json("{'data':[{'name':'a'}]}")},
                        {"cars.json", json("{'data':[{'make':'b'}]}")}}),
                   "in.zip");
        QCOMPARE(recordsOf(space), "/inv1|2; /users/data|1; /cars/data|1");
    }

    void damageLosesNoValueWhateverTheBlocks()
    {
        for (int seed = 0; seed < rounds(30); ++seed) {
            QRandomGenerator random(seed);
            QByteArrayList records;
            for (const QByteArray &number : numbers(40, 100))
                records << json("{'id':'v" + number + "','l':[{'s':'}]\\''}],'o':{'n':1}}");
            QByteArray text = seed % 2 == 0 ? records.join('\n')
                                            : json("{'data':[") + records.join(seed % 4 == 1 ? "," : ",\n") + "]}";
            for (int damage = 0; damage < 2; ++damage) {
                const qsizetype at =
                    text.indexOf("{}[]\","[random.bounded(6)], text.size() / 4 + random.bounded(text.size() / 2));
                text.remove(at, 1);
            }
            const Workspace whole;
            Workspace cut;
            cut.options.blockBytes = 1 + random.bounded(300);
            QCOMPARE(outcome(cut.loadInterrupted(cut.write("t.json", text))), outcome(whole.load(text, "t.json")));
            const QString dump = whole.dump().join(' ');
            for (const QByteArray &number : numbers(40, 100))
                QVERIFY2(dump.contains('v' + number),
                         qPrintable(QStringLiteral("Seed %1 lost %2").arg(seed).arg(number)));
        }
    }
};

QTEST_GUILESS_MAIN(JsonTest)
#include "json_test.moc"
