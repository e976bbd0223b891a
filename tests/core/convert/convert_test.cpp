#include "convert/conversion.h"
#include "support/archives.h"
#include "support/workspace.h"

#include <QDir>
#include <QProcess>

using namespace sluice;
using namespace sluice::test;

class ConvertTest : public QObject {
    Q_OBJECT

    const QByteArray m_people =
        "Full Name,zip,price,v\nAnn,0501,12.50,1.10\nBob,1010,9,1.1\nCy,20095,,1.10\nDi,501,100,2\n";
    const QByteArray m_books = "<c n='1'><b id='1'><p cur='EUR'>9.5</p><tag>x</tag></b><b "
                               "id='2'><tag>y</tag><n/><tag>z</tag><late>!</late></b></c>";

    /// With apostrophes for quotes, and bars for line ends.
    static QString convert(const QByteArray &input, const QString &options)
    {
        const Workspace::Outcome run =
            Workspace().cli(QStringList{"convert", "-", "-"} + QProcess::splitCommand(options), input);
        return QString::fromUtf8(run.status == 0 ? run.out : run.err)
            .trimmed()
            .replace('"', '\'')
            .remove('\r')
            .replace('\n', '|');
    }

private slots:
    void noValueChangesOnTheWay()
    {
        QCOMPARE(convert("a,b\n0501,+4930\n", "--format jsonl"), "{'a':'0501','b':'+4930'}");
        QCOMPARE(convert("a,b\n0501,+4930\n", ""), "a,b|0501,+4930");
        const QByteArray json =
            R"({"n":1.50,"big":12345678901234567890123,"s":"1","t":true,"z":null,"o":{},"l":[],"m":[[1],[],[{"a":"\n\u0001"}]]})";
        for (const char *options : {"", "--order-by n", "--distinct"})
            QCOMPARE(convert('[' + json + ']', "--format jsonl " + QString(options)), QString(json).replace('"', '\''));
        QCOMPARE(convert('[' + json + ']', "--format json --select n,big,s,t,z"),
                 "[|{'n':1.50,'big':12345678901234567890123,'s':'1','t':true,'z':null}|]");
    }

    void treesStayTrees()
    {
        QCOMPARE(convert(m_books, "--format jsonl"),
                 "{'id':'1','p':{'cur':'EUR','#text':'9.5'},'tag':['x']}|{'id':'2','tag':['y','z'],'n':'','late':'!'}");
        const QByteArray mixed =
            R"(<b xmlns="urn:a" xml:lang="de" q="&#10;&lt;"><t>a <i>b<u>c</u></i> &amp; <i>d</i>.</t></b>)";
        for (const char *options : {"", "--where 1"})
            VERIFY_CONTAINS(convert("<c>" + mixed + mixed + "</c>", "--format xml " + QString(options)),
                            QString(mixed).replace('"', '\''));
        VERIFY_CONTAINS(convert(R"([{"1 a":[1,null]}])", "--format xml"),
                        QRegularExpression("<_1_a>1</_1_a><_1_a .*nil='true'/>"));
        VERIFY_CONTAINS(convert(R"([{"a":"\u0001"}])", "--format xml"), "control character");
    }

    void aLateFieldGetsItsColumn()
    {
        QCOMPARE(convert(m_books, ""), "id,p,p_cur,tag,n,late|1,9.5,EUR,x,,|2,,,'[''y'',''z'']','',!");
        QCOMPARE(convert(QByteArray("{\"a\":1}\n").repeated(200'000) + "{\"b\":2}", "--select \"*, 7 AS c\"")
                     .remove("1,,7|"),
                 "a,b,c|,2,7");
        QCOMPARE(convert(zip({{"a.csv", "x,y\n1,2\n"}, {"b.csv", "y,z\n3,4\n"}}), ""), "x,y,z|1,2,|,3,4");
        QCOMPARE(convert(m_books, "--select id,p_cur,late"), "id,p_cur,late|1,EUR,|2,,!");
    }

    void clausesAreSql_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("result");
        const auto add = [](const char *options, const char *result) { QTest::newRow(options) << options << result; };
        add("--select zip --where price>10", "zip|0501|501");
        add("--select zip --where price<10", "zip|1010");
        add("--select zip --where coalesce(price,0)<10", "zip|1010|20095");
        add("--select zip --where price=''", "zip|20095");
        add("--select price --where zip='0501'", "price|12.50");
        add("--select price --where zip='1010' --where zip=1010", "price|9");
        add("--select \"[Full Name], full_name || '!' AS n, price * 2 AS p\" --limit 1", "Full Name,n,p|Ann,Ann!,25");
        add("--select zip --order-by zip", "zip|0501|501|1010|20095");
        add("--select \"price AS p\" --order-by \"p DESC\" --limit 2", "p|100|12.50");
        add("--select v --distinct", "v|1.10|1.1|2");
        add("--group-by v --order-by \"count DESC\" --limit 1", "v,count|1.10,2");
        add("--select sum(price),count(price),max(price)", "sum(price),count(price),max(price)|121.5,3,100");
        add("--select \"v || '' AS t\" --where \"price LIKE '%.50'\"", "t|1.10");
        add("--limit 0", "Full Name,zip,price,v");
        add("--where prize>1", "Error: No record has a value 'prize'. There are full_name, zip, price, v. Text in SQL "
                               "stands in 'single quotes'.");
    }

    void clausesAreSql()
    {
        QFETCH(QString, options);
        QFETCH(QString, result);
        QCOMPARE(convert(m_people, options), result);
    }

    void anyNumberComparesAsOne()
    {
        QCOMPARE(convert("v\n51.50735091234567\n60.1\n1e-7\n", "--select min(v),max(v)"),
                 "min(v),max(v)|0.0000001,60.1");
        QCOMPARE(
            convert("v\n7\n+5\n.5\n9007199254740993\n9007199254740992\n", "--order-by v --where v<>9007199254740992"),
            "v|.5|+5|7|9007199254740993");
    }

    void oneRecordDoesNotChangeHowAnotherIsRead()
    {
        QCOMPARE(convert(m_books, "--select id --where tag='x'"), "id|1");
        QCOMPARE(convert(m_books, "--select tag --format jsonl"), "{'tag':'x'}|{'tag':['y','z']}");
        QCOMPARE(convert(QByteArray("{\"a\":1}\n").repeated(3) + "{\"b\":2}", "--select a,b --limit 1"), "a,b|1,");
        VERIFY_CONTAINS(convert("{\"userId\":1}\n{\"user_id\":2}", "--select user_id"), "user_id_2");
    }

    void equalRecordsAreWrittenOnce()
    {
        QCOMPARE(convert("oid,b\n1,x\n1,y\n1,x\n", "--distinct --where oid=1"), "oid,b|1,x|1,y");
    }

    void aFileAppearsWholeOrNotAtAll()
    {
        const Workspace space;
        space.write("in.zip", zip({{"a.xml", notes(numbers(60'000)), true, {}, 1}}));
        VERIFY_CONTAINS(space.cli({"convert", "in.zip", "out.json"}).err, "CRC");
        space.write("in.xml", notes({"a", "b & c"}));
        QCOMPARE(space.cli({"convert", "in.xml", "out.json", "--select", "typo"}).status, 1);
        QCOMPARE(QDir(space.path({})).entryList(QDir::Files | QDir::Hidden).join(' '), "in.xml in.zip");
        QCOMPARE(space.cli({"convert", "in.xml", "out.json"}).status, 3);
        QCOMPARE(space.cli({"convert", "in.xml", "out.json"}).status, 1);
        QCOMPARE(space.cli({"convert", "in.xml", "in.xml", "--force"}).status, 1);
        QCOMPARE(space.read("out.json"), "[\n{\"note\":\"a\"}\n]\n");
    }

    void inAPipeRowsComeBeforeTheInputEnds_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("CSV") << QByteArray("a,b\n1,x\n2,y\n3,");
        QTest::newRow("JSON Lines") << QByteArray("{\"a\":1}\n{\"a\":2}\n");
        QTest::newRow("a JSON array") << QByteArray("{\"data\":[{\"a\":1},{\"a\":2},{");
        QTest::newRow("XML") << QByteArray("<c><r><a>1</a></r><r><a>2</a></r>");
    }

    void inAPipeRowsComeBeforeTheInputEnds()
    {
        QFETCH(QByteArray, start);
        QProcess endless;
        endless.start(SLUICE_CLI, {"convert", "-", "-", "--select", "a"});
        endless.write(start);
        QByteArray out;
        AWAIT_EQUAL(out += endless.readAll(), "a\r\n1\r\n2\r\n");
        endless.kill();
        endless.waitForFinished();

        endless.start(SLUICE_CLI, {"convert", "-", "-", "--format", "jsonl", "--limit", "2"});
        endless.write(start);
        QVERIFY(endless.waitForFinished());
        QCOMPARE(endless.readAll().count('\n'), 2);
    }

    void eachStepIsExplained()
    {
        VERIFY_CONTAINS(
            convert(m_books, "--explain --where id>1 --order-by id"),
            QRegularExpression("Read +streams.*--where +streams.*--order-by +spills.*columns +spills.*csv +streams"));
        VERIFY_CONTAINS(convert(m_people, "--explain --select count(*)"), "runs in the database");
        QVERIFY(!convert(m_people, "--explain").contains("spills"));
    }

    void exportNestsChildTablesAgain()
    {
        const Workspace space;
        space.load("<c><b id='1'><p>9.50</p><tag>x</tag><l n='1'><s>a</s><s>b</s></l><l n='2'/></b><b "
                   "id='2'><p>10</p><tag>y</tag><tag>z</tag></b></c>");
        const auto exported = [&](const QString &options) {
            return QString::fromUtf8(
                       space.cli(QProcess::splitCommand("export --from out.sqlite --nest " + options)).out)
                .replace('"', '\'');
        };
        const QString first = "{'id':1,'p':9.50,'tag':['x'],'l':[{'n':1,'s':['a','b']},{'n':2,'s':[]}]}";
        const QString second = "{'id':2,'p':10.00,'tag':['y','z'],'l':[]}";
        QCOMPARE(exported("b - --format jsonl --sort p --descending"), second + '\n' + first + '\n');
        QCOMPARE(exported("c - --format jsonl"), "{'b':[" + first + ',' + second + "]}\n");
        VERIFY_CONTAINS(exported("b - --format xml --filter id:=2"),
                        "<rows>\n<b><id>2</id><p>10.00</p><tag>y</tag><tag>z</tag></b>\n</rows>");
    }

    void aWorkbookKeepsTextAsTextAndGoesOnToTheNextSheet()
    {
        const Workspace space;
        OutputTarget target{space.path("a.xlsx"), OutputFormat::Excel};
        target.rowsPerSheet = 5;
        const std::unique_ptr<RecordWriter> writer = RecordWriter::create(target, "a/b");
        const Label label{"=v"};
        writer->setColumns(std::array{&label});
        for (const Datum datum : {Datum{Datum::Text, "=1+1"},
                                  {Datum::Text, "<r><f>x</f></r>"},
                                  {Datum::Text, "_x0041_"},
                                  {Datum::Number, "1.50"},
                                  {Datum::Number, "1234567890123456789"},
                                  {Datum::Moment, "2025-12-31"}}) {
            writer->open(label);
            writer->put(label, datum);
            writer->close();
        }
        writer->commit();
        const auto sheet = [&](const QString &number) {
            return space.run("unzip", {"-p", "a.xlsx", "xl/worksheets/sheet" + number + ".xml"}).out;
        };
        QVERIFY(!sheet("1").contains("<f>"));
        VERIFY_CONTAINS(sheet("1"),
                        QRegularExpression("<t>=v</t>.*<t>=1\\+1</t>.*&lt;f&gt;.*_x005F_x0041_.*<v>1.5</v>"));
        VERIFY_CONTAINS(sheet("2"), QRegularExpression("<t>=v</t>.*<t>1234567890123456789</t>.*<v>46022</v>"));
    }
};

QTEST_GUILESS_MAIN(ConvertTest)
#include "convert_test.moc"
