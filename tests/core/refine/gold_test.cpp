#include "base/sorter.h"
#include "support/workspace.h"

#include <QDir>
#include <QRandomGenerator>

using namespace sluice;
using namespace sluice::test;

class GoldTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;

    /// The file `out`, or the error.
    QString written(const QByteArray &recipe, const QString &out, const QMap<QString, QString> &set = {}) const
    {
        const RecipeReport report = m_space->cook(recipe, set);
        return report.failure ? outcome(report, {}) : QString(m_space->read(out)).replace('"', '\'').simplified();
    }

    Workspace::Outcome runExample(const QString &name, const QStringList &more = {}) const
    {
        m_space->run("cp", {"-r", SLUICE_SOURCE "/resources/examples/" + name, "."});
        return m_space->cli(QStringList{"run", name + "/recipe.yaml", "--to", "out.sqlite"} + more);
    }

private slots:
    void init() { m_space = std::make_unique<Workspace>(); }

    void aggregatesAreExactAndRightOnEmptyGroups()
    {
        m_space->load("g,v,n\n" + QByteArray("a,0.10,1\n").repeated(1000) + "b,,1\n,0.01,2\n,0.02,3\n"
                          + QByteArray("c,9999999999999.99,4\n").repeated(101),
                      "t.csv");
        const QByteArray totals = "totals: {n: count, some: count(v), t: total(v), a: average(v), lo: minimum(v), hi: "
                                  "max(v)}}\noutputs: {from: s, to: s.csv}";
        QCOMPARE(
            written("gold:\n  s: {from: t, by: g, " + totals, "s.csv"),
            "g,n,some,t,a,lo,hi '',2,2,0.03,0.015000,0.01,0.02 a,1000,1000,100.00,0.100000,0.10,0.10 b,1,0,0.00,,, "
            "c,101,101,1009999999999998.99,9999999999999.990000,9999999999999.99,9999999999999.99");
        QCOMPARE(written("gold:\n  s: {from: t, where: n > 9, " + totals, "s.csv"), "n,some,t,a,lo,hi 0,0,0.00,,,");
    }

    void stepsRunInOrderOfNeedWithIndexesAndBoundParameters()
    {
        m_space->load("id,name,since,vip\n1,Ann,2020-01-01,true\n2,x' OR '1'='1,2021-01-01,false\n", "people.csv");
        m_space->load("who,amount\n1,1.25\n1,2.00\n2,5.50\n", "pays.csv");
        const QByteArray recipe = "parameters: {name: Ann, after: 2019-01-01}\ngold:\n"
                                  "  picked: SELECT name, since, vip, spent FROM spent WHERE name = :name AND since > "
                                  ":after AND ':x' <> ''; -- done\n"
                                  "  spent: SELECT name, since, vip, sum(amount) AS spent FROM people p, pays WHERE "
                                  "who = p.id GROUP BY name, since, vip\n"
                                  "outputs: {from: picked, to: p.jsonl}";
        QCOMPARE(written(recipe, "p.jsonl"), "{'name':'Ann','since':'2020-01-01','vip':true,'spent':3.25}");
        VERIFY_CONTAINS(written(recipe, "p.jsonl", {{"name", "x' OR '1'='1"}}),
                        QRegularExpression("^[^A]*'vip':false,'spent':5.50?}$"));
        VERIFY_CONTAINS(m_space->cli({"run", "recipe.yaml", "--explain", "--to", "out.sqlite"}).out,
                        "Indexed: pays.who, people.id.");
        QCOMPARE(m_space->cli({"export", "spent", "s.csv", "--from", "out.sqlite"}).status, 0);

        m_space->cook("gold: {spent: SELECT 1 AS one}");
        QVERIFY(!m_space->names().contains("picked"));
        m_space->createTable("mine (a INTEGER)");
        VERIFY_CONTAINS(outcome(m_space->cook("gold: {mine: SELECT 1 AS one}"), {}), "did not make");
        VERIFY_CONTAINS(outcome(m_space->cook("gold: {two: 'SELECT id, id FROM people'}"), {}), "id");
    }

    void listsNestByAnyKeyAndAtAnyDepth()
    {
        m_space->load("id,town\n10,x\n9,y\n9,x\n,x\n3,\n", "people.csv");
        m_space->load("nr,owner,sum\n1,9,0.10\n2,10,7.00\n3,9,0.20\n4,77,1.00\n5,,1.00\n", "accounts.csv");
        m_space->load("account,note\n3,b\n1,a\n3,c\n", "notes.csv");
        m_space->load("town,shop\nx,s\n", "shops.csv");
        const QByteArray recipe =
            "outputs:\n  from: people\n  to: p.jsonl\n  columns: id\n  nest:\n"
            "    a: {from: accounts, by: {id: owner}, columns: nr, nest: {notes: {by: {nr: account}, columns: note}}}\n"
            "    shops: {by: town, columns: shop}\n  totals: {t: total(a.sum), m: avg(a.sum), lo: min(a.sum), n: "
            "count(shops)}\n";
        const QString nine = "{'id':9,'a':[{'nr':1,'notes':[{'note':'a'}]},{'nr':3,'notes':[{'note':'b'},{'note':'c'}]}"
                             "],'t':0.30,'m':0.150000,'lo':0.10,";
        const QString none = "'a':[],'t':0.00,'m':null,'lo':null,";
        const QString inX = "'shops':[{'shop':'s'}],'n':1} ";
        QCOMPARE(written(recipe, "p.jsonl"), "{'id':3," + none + "'shops':[],'n':0} {'id':null," + none + inX + nine
                                                 + inX
                                                 + "{'id':10,'a':[{'nr':2,'notes':[]}],'t':7.00,'m':7.000000,'lo':7.00,"
                                                 + inX + nine + "'shops':[],'n':0}");
        VERIFY_CONTAINS(m_space->cook(recipe).notes.join(' '), "no parent, and so are not in p.jsonl: 2");
    }

    void childTablesNestByTheirLinkIntoXml()
    {
        m_space->load(shop({"<n>1</n><t>a</t><t>b&amp;</t>", "<n>2</n>"}));
        VERIFY_CONTAINS(written("outputs: {from: order, to: o.xml, nest: {order_t: }}", "o.xml")
                            .remove(QRegularExpression(">\\K ")),
                        "<order><n>1</n><order_t><t>a</t></order_t><order_t><t>b&amp;</t></order_t></"
                        "order><order><n>2</n></order>");
    }

    void theSorterKeepsEqualKeysInOrderThroughManyRuns()
    {
        QRandomGenerator random(1);
        Sorter sorter;
        std::vector<std::pair<std::string, std::string>> records;
        for (const qint64 part : {0, 1}) {
            Sorter::Feeder feeder(sorter, part, 2000);
            for (int count = 0; count < 3000; ++count) {
                records.emplace_back(std::string(random.bounded(20), 'k')
                                         + std::string(random.bounded(3), "\0a\xFF"[random.bounded(3)]),
                                     std::to_string(records.size()) + std::string(count % 500 == 0 ? 9000 : 0, 'v'));
                feeder.add(records.back().first, records.back().second);
            }
            feeder.spill();
        }
        std::stable_sort(records.begin(), records.end(),
                         [](const auto &a, const auto &b) { return a.first < b.first; });
        decltype(records) sorted;
        for (Sorter::Cursor cursor(sorter, 0); !cursor.isAtEnd(); cursor.next())
            sorted.emplace_back(cursor.key(), cursor.value());
        QVERIFY(sorted == records);
    }

    void anOutputReplacesOrAppendsInAnotherDatabase()
    {
        m_space->load("v,ok\n1.50,true\n", "t.csv");
        Workspace other;
        for (const auto &[rows, expected] :
             {std::pair("replace", "1.5|1"), {"append", "1.5|1; 1.5|1"}, {"replace", "1.5|1"}}) {
            QCOMPARE(outcome(m_space->cook("outputs: {from: t, into: copy, to: '" + other.options.database.toUtf8()
                                           + "', rows: " + rows + '}'),
                             {}),
                     "done");
            QCOMPARE(other.query("SELECT * FROM copy"), expected);
        }
    }

    void theExamplesRun()
    {
        const Workspace::Outcome books = runExample("books", {"--set", "least_price=20", "--json"});
        QCOMPARE(books.status, 0);
        QCOMPARE(books.json["steps"][2]["bronze_rows"], 12);
        VERIFY_CONTAINS(m_space->read("books/by_genre.csv"), "Computing,2,56.23,28.115000,21.46,34.77");
        QCOMPARE(runExample("customer360").status, 0);
        const QByteArray lines = m_space->read("customer360/customer360.ndjson");
        QCOMPARE(QList<qsizetype>({lines.count('\n'), lines.count("account_id"), lines.count("loan_id")}),
                 QList<qsizetype>({12, 60, 24}));
        VERIFY_CONTAINS(lines, "\"total_balance\":75335.02}");
    }

    void theWatcherRunsARecipeAfterEachLoad()
    {
        m_space->write("recipe.yaml", "gold: {s: {from: t, totals: {all_v: total(v)}}}\noutputs: {from: s, to: s.csv}");
        m_space->write("in/t.csv", "v,w\n1,a\n2,b\n");
        QProcess watcher;
        watcher.start(SLUICE_CLI, {"watch", m_space->path("in"), "--settle", "1", "--to", m_space->options.database,
                                   "--recipe", m_space->path("recipe.yaml")});
        AWAIT_EQUAL(m_space->read("s.csv"), "all_v\r\n3\r\n");
        m_space->write("in/more.csv", "v,w\n4,c\n");
        AWAIT_EQUAL(m_space->read("s.csv"), "all_v\r\n7\r\n");
        watcher.terminate();
        QVERIFY(watcher.waitForFinished());
    }
};

QTEST_GUILESS_MAIN(GoldTest)
#include "gold_test.moc"
