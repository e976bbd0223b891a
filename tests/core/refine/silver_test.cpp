#include "job/loads.h"
#include "support/workspace.h"

#include <QMessageAuthenticationCode>
#include <QRandomGenerator>

using namespace sluice;
using namespace sluice::test;

class SilverTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;

    QString query(const QString &sql) const { return m_space->query(sql); }

    /// The column as an output spells it, and after a slash, the rules that quarantined rows.
    QString cleaned(const QByteArrayList &values, const QByteArray &rules) const
    {
        QByteArrayList orders;
        for (const QByteArray &value : values)
            orders << "<n>" + QByteArray::number(orders.size()) + "</n>"
                          + (value == "absent" ? "" : "<v>" + value + "</v>");
        m_space->write("in.xml", shop(orders));
        const RecipeReport report =
            m_space->cook("sources: [{file: in.xml, record: order}]\nsilver: {order: {columns: {v: {" + rules
                          + "}}}}\noutputs: [{from: order, columns: v, to: out.jsonl}]");
        const QString quarantined = query("SELECT rule FROM sluice_set_aside ORDER BY row_id");
        return report.failure ? report.failure->cause()
                              : QString(m_space->read("out.jsonl"))
                                        .remove("{\"v\":")
                                        .replace("}\n", " ")
                                        .replace('"', '\'')
                                        .trimmed()
                                    + (quarantined.isEmpty() ? "" : " / " + quarantined);
    }

private slots:
    void init() { m_space = std::make_unique<Workspace>(); }

    void aRuleGivesTheSameInBothDatabases_data()
    {
        QTest::addColumn<QByteArray>("values");
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *values, const char *rules, const char *expected) {
            QTest::addRow("%s on %s", rules, values) << QByteArray(values) << QByteArray(rules) << expected;
        };
        row(" a |b|", "trim: true", "'a' 'b' ''");
        row("007|+5| 6 |5.0|5.5|n/a||99999999999999999999", "type: integer", "7 5 6 5 null / v.type; v.type; v.type");
        row("1|x|absent", "type: integer, invalid: null, default: 9", "1 null 9");
        row("1|x|absent", "type: integer, invalid: default, default: 9", "1 9 9");
        row("0|absent", "default: 9", "0 9");
        row("false|absent", "default: true", "false true");
        row("a||absent", "default: none", "'a' '' 'none'");
        row("absent|absent", "default: DE", "'DE' 'DE'");
        row("1.5|.25|1e2|x|1234567890.1234567", "type: decimal", "1.50 0.25 100.00 / v.type; v.type");
        row("1.005|-2.675|3|x", "type: decimal, scale: 2", "1.01 -2.68 3.00 / v.type");
        row("1.234,5|1.234|7,25|1.23", "type: decimal, format: '1.234,50'", "1234.50 1234.00 7.25 / v.type");
        row("1,234|12,34", "type: integer, format: '1,234'", "1234 / v.type");
        row("1,5|2,25", "type: decimal", "1.50 2.25");
        row("0501|501", "type: text", "'0501' '501'");
        row("Yes|0|maybe", "type: boolean", "true false / v.type");
        row("ja|NEIN|true", "type: boolean, format: ja/nein", "true false / v.type");
        row("03/04/2025|3/4/2025|30/02/2025|x", "type: date, format: DD/MM/YYYY",
            "'2025-04-03' '2025-04-03' / v.type; v.type");
        row("20240229|2024229", "type: date, format: yyyymmdd", "'2024-02-29' / v.type");
        row("5 March 2025|31 DEC 2024", "type: date, format: '%d %b %Y'", "'2025-03-05' '2024-12-31'");
        row("1/2/2025 12:05 AM|1/2/2025 1:05 pm", "type: timestamp, format: 'MM/DD/YYYY hh:mm AM'",
            "'2025-01-02T00:05:00' '2025-01-02T13:05:00'");
        row("2025-01-01 00:30:10.250+01:30|2025-01-02|x", "type: timestamp",
            "'2024-12-31T23:00:10.25' '2025-01-02T00:00:00' / v.type");
        row("a| |absent", "required: true", "'a' / v.required; v.required");
        row("1|5|10|absent", "min: 2, max: 9.5, type: decimal", "5 null / v.min; v.max");
        row("2025-01-01T00:00:00|2025-01-01T00:00:01", "max: 2025-01-01", "'2025-01-01T00:00:00' / v.max");
        row("a|A||it's", "allowed: [a, \"it's\"]", "'a' '' 'it's' / v.allowed");
        row("AB1|AB1x|xAB1|AB1&#10;", "pattern: '[A-Z]{2}\\d\\b'", "'AB1' / v.pattern; v.pattern; v.pattern");
        row("1|2|7", "references: order.n", "1 2 / v.references");
        row("2|3", "compute: v * 1.25, type: decimal, scale: 1, max: 3", "2.5 / v.max");
        row("0.10|100.10", "compute: v + 0.20 - -v * 3", "0.6 400.6");
        row("10.50|4.00", "pattern: '\\d+\\.\\d\\d'", "10.50 4.00");
        row("2025-01-01T10:00:00.1234567Z|x", "type: timestamp", "'2025-01-01T10:00:00.123456' / v.type");
        row("secret||absent", "mask: redact", "'***' '' null");
        row("4111 1111 1111 1234|1234|Müller", "mask: last 4", "'***1234' '***' '***ller'");
        row("1|n/a", "min: 0", "v is text, because of the value \"n/a\", so it has no range. Give it a type.");
        row("1|2", "default: x", "The column's type is integer, so this has to be written like 1234.");
    }
    void aRuleGivesTheSameInBothDatabases()
    {
        QFETCH(QByteArray, values);
        QFETCH(QByteArray, rules);
        QTEST(cleaned(values.split('|'), rules), "expected");
    }

    void columnsAreRenamedDroppedAndComputed()
    {
        m_space->load("Unit Price,qty,junk\n2.5,4,x\n1,0,y\n3,3,z\n", "t.csv");
        const QByteArray recipe = "parameters: {most: 100}\nsilver:\n  T:\n    columns:\n      Unit Price: {rename: "
                                  "price}\n      junk: {drop: yes}\n"
                                  "      total: {compute: price * qty}\n      each: {compute: total / qty}\n"
                                  "    checks:\n      some: qty > 0\n      cheap: unit_price < :most\n";
        QCOMPARE(outcome(m_space->cook(recipe), "t"), "2+0+1");
        QCOMPARE(m_space->columns("t"), "price; qty; total; each");
        QCOMPARE(outcome(m_space->cook(recipe, {{"most", "2.75"}}), "t"), "1+0+2");
        QCOMPARE(m_space->cli({"export", "t", "-", "--from", "out.sqlite", "--sort", "total"})
                     .out.split('\n')
                     .value(1)
                     .split(',')
                     .mid(4)
                     .join(' '),
                 "2.5 4 10 2.5\r");
        QCOMPARE(query("SELECT row_id, rule FROM sluice_set_aside ORDER BY 1"), "2|some; 3|cheap");
        QCOMPARE(m_space->cli({"raw", "t", "2", "--from", "out.sqlite"}).out, "1,0,y\n");

        QCOMPARE(outcome(m_space->cook("silver:"), "t"), "3+0+0");
        QCOMPARE(m_space->views(), "t");
    }

    void aKeyMergesLaterLoadsWithTheirChildren_data()
    {
        QTest::addColumn<QByteArray>("how");
        QTest::addColumn<QString>("expected");
        QTest::newRow("last") << QByteArray() << "1|d; 1|e; 2|c";
        QTest::newRow("first") << QByteArray(", keep: first") << "1|a; 1|b; 2|c";
        QTest::newRow("version") << QByteArray(", version: v") << "1|a; 1|b; 2|c";
    }
    void aKeyMergesLaterLoadsWithTheirChildren()
    {
        QFETCH(QByteArray, how);
        const QByteArray recipe = "sources: '*.xml'\nsilver: {order: {key: id" + how + "}}";
        m_space->write("1.xml", shop({"<id>1</id><v>10</v><t>a</t><t>b</t>", "<id>2</id><t>c</t>", "<t>lost</t>"}));
        QCOMPARE(outcome(m_space->cook(recipe), "order"), "2+0+1");
        m_space->write("2.xml", shop({"<id>1</id><v>9</v><t>d</t><t>e</t>"}));
        const RecipeReport report = m_space->cook(recipe);
        QCOMPARE(outcome(report, "order"), "2+1+1");
        QCOMPARE(outcome(report, "order_t"), "3+2+1");
        QCOMPARE(report.steps.back().handledRows, 2);
        const QString tags = "SELECT id, t FROM \"order\" o JOIN order_t ON order_t._parent = o._id ORDER BY 1, 2";
        QTEST(query(tags), "expected");

        Progress progress;
        removeLoad(m_space->options.database, 2, progress);
        QCOMPARE(query("SELECT count(*) FROM order_t WHERE _load = 2"), "0");
        QFile::remove(m_space->path("2.xml"));
        m_space->cook(recipe);
        QCOMPARE(query(tags), "1|a; 1|b; 2|c");
    }

    void newLoadsGiveWhatARebuildWould()
    {
        for (int seed = 0; seed < rounds(8); ++seed) {
            init();
            QRandomGenerator random(seed);
            const auto number = [&](int below) { return QByteArray::number(random.bounded(below)); };
            const QByteArray recipe =
                "silver:\n  people: {key: " + QByteArray(seed % 4 == 0 ? "age" : "id")
                + ", columns: {age: {max: 7}}}\n"
                  "  order: {key: id, "
                + QByteArrayList{"keep: last", "keep: first", "version: v"}[seed % 3]
                + ", columns: {who: {references: people.id}}}\n  order_line: {key: n, columns: {n: {min: 1}}}";
            for (int day = 0; day < 4; ++day) {
                QByteArrayList orders;
                for (int order = 0; order < 6; ++order)
                    orders << "<id>" + number(8) + "</id><v>" + number(3) + "</v><who>" + number(6) + "</who><line n='"
                                  + number(3) + "'/><line n='" + number(3) + "'/>";
                m_space->load(shop(orders));
                m_space->load("id,age\n" + number(6) + ',' + number(10) + '\n' + number(6) + ',' + number(10) + '\n',
                              "people.csv");
                QCOMPARE(outcome(m_space->cook(recipe), {}), "done");
            }
            const auto state = [&] {
                return query("SELECT table_name, row_id, rule FROM sluice_set_aside ORDER BY 1, 2")
                       + query("SELECT * FROM \"order\" ORDER BY _id") + query("SELECT * FROM order_line ORDER BY _id");
            };
            const QString stepByStep = state();
            QVERIFY(m_space->cook(recipe, {}, true).steps.back().isRebuilt);
            QCOMPARE(stepByStep, state());
        }
    }

    void aMaskedValueShowsNowhereButInBronze()
    {
        const QByteArray recipe = "sources: '*.xml'\nsilver:\n  order:\n    columns:\n      mail: {mask: hash}\n      "
                                  "pin: {mask: drop, type: integer}\n"
                                  "gold: {g: 'SELECT * FROM \"order\"'}\noutputs: {from: g, to: g.csv}\n";
        m_space->write("1.xml", shop({"<mail> ada@hidden </mail><pin>7777771</pin>", "<mail/><pin>7777772</pin>"}));
        VERIFY_CONTAINS(outcome(m_space->cook(recipe), {}), "SLUICE_SET_MASK_KEY");
        const QMap<QString, QString> key{{"mask_key", "sesame"}};
        QCOMPARE(outcome(m_space->cook(recipe, key), "order"), "2+0+0");
        QCOMPARE(query("SELECT mail FROM g ORDER BY _id"),
                 QMessageAuthenticationCode::hash("ada@hidden", "sesame", QCryptographicHash::Sha256).toHex() + "; ");

        // A load by itself, in which the field turns out to repeat.
        QString shown = m_space->load(shop({"<mail>b@hidden</mail><mail>c@hidden</mail><pin>hidden</pin>"}), "2.xml")
                            .notes()
                            .join(' ');
        shown += query("SELECT * FROM order_mail");
        QCOMPARE(outcome(m_space->cook(recipe, key), "order"), "2+0+1");
        for (const QString table :
             {"\"order\"", "order_mail", "g", "sluice_columns", "sluice_set_aside", "sluice_refined"})
            shown += query("SELECT * FROM " + table);
        for (const char *load : {"1", "2"})
            QCOMPARE(m_space->cli({"report", load, QString(load) + ".html", "--from", "out.sqlite"}).status, 0);
        shown += m_space->read("1.html") + m_space->read("2.html") + m_space->read("g.csv")
                 + m_space->cli({"compare", "1", "2", "--from", "out.sqlite"}).out;
        QVERIFY2(!shown.contains(QRegularExpression("hidden|777777|sesame")), qPrintable(shown));
        VERIFY_CONTAINS(outcome(m_space->cook(QByteArray(recipe).replace("\"order\"", "bronze_order"), key), {}),
                        "keeps the original");
        VERIFY_CONTAINS(outcome(m_space->cook("gold: {leak: SELECT * FROM bronze_order}"), {}), "keeps the original");
    }

    void aFailedRunLeavesSilverAndGoldAsTheyWere()
    {
        const QByteArray recipe =
            "sources: '*.csv'\nsilver: {t: {key: id}}\ngold:\n  big: SELECT id FROM t WHERE v > 9\n";
        m_space->write("t.csv", "id,v\n1,5\n2,50\n");
        QCOMPARE(outcome(m_space->cook(recipe), "big"), "1+0+0");
        query("CREATE VIEW mine AS SELECT id FROM t");
        m_space->write("t.csv", "id,v\n1,n/a\n3,7\n");
        VERIFY_CONTAINS(outcome(m_space->cook(recipe), {}), QRegularExpression("^4: .*(n/a|text)"));
        QCOMPARE(query("SELECT id FROM t ORDER BY 1") + " and " + query("SELECT * FROM big"), "1; 2 and 2");
        QCOMPARE(outcome(m_space->cook(QByteArray(recipe).replace("key: id", "key: id, columns: {v: {type: integer}}")),
                         "t"),
                 "3+0+1");
        QCOMPARE(query("SELECT count(*) FROM mine"), "3");
    }

    void moneyAddsUpInChecks()
    {
        m_space->load("net,tax,gross\n0.10,0.20,0.30\n1000.10,0.05,1000.15\n1.00,1.00,2.01\n", "t.csv");
        QCOMPARE(outcome(m_space->cook(
                             "silver: {t: {checks: {adds_up: gross = net + tax, twice: (gross - net) * 3 = 3 * tax}}}"),
                         "t"),
                 "2+0+1");
    }

    void timesAreComparedByTheirInstant()
    {
        m_space->load("id,at\n1,2020-01-01T10:00:00+05:00\n2,2020-01-01T08:00:00.0002Z\n2,2020-01-01T08:00:00.0001Z\n3,"
                      "2020-01-01T05:00:00Z\n",
                      "t.csv");
        QCOMPARE(outcome(m_space->cook("silver: {t: {key: at}}"), "t"), "3+1+0");
        m_space->cook("silver: {t: {key: id, version: at}}\ngold: {g: {from: t, totals: {m: maximum(at)}}}\noutputs: "
                      "{from: g, to: g.csv}");
        VERIFY_CONTAINS(m_space->read("g.csv"), "08:00:00.0002");
    }

    void eachSourceHasItsOwnTableAndAPatternOne()
    {
        m_space->write("debits.csv", "who,amount\na,10\n");
        m_space->write("credits-1.csv", "who,amount\na,3\n");
        m_space->write("credits-2.csv", "amount,more,other\n4,x,y\n");
        QCOMPARE(outcome(m_space->cook("sources: [debits.csv, credits-*.csv]"), "credits"), "2+0+0");
        QCOMPARE(m_space->views(), "credits; debits");
    }

    void aReplacedSourceMayFailOrBeEmpty()
    {
        const QByteArray recipe = "sources: {file: t.csv, replace: true}\nsilver: {t: {key: id}}\ngold: {g: {from: t, "
                                  "totals: {s: total(v)}}}\n"
                                  "outputs: [{from: g, to: g.csv}, {from: t, to: out.csv}]";
        for (const auto &[rows, total] :
             {std::pair("", "0"), {"1,5\n2,6\n", "11"}, {"", "0"}, {"1,\n", "0"}, {"1,7\n", "7"}}) {
            m_space->write("t.csv", QByteArray("id,v\n") + rows);
            QCOMPARE(outcome(m_space->cook(recipe), "g"), "1+0+0");
            QCOMPARE(m_space->read("g.csv").simplified(), QByteArray("s ") + total);
        }
        m_space->write("t.csv", "id,v\n1,oops\n");
        VERIFY_CONTAINS(outcome(m_space->cook(recipe), "g"), "not a number");
        VERIFY_CONTAINS(m_space->cli({"export", "t", "-", "--from", "out.sqlite"}).out, ",1,7\r\n");
    }

    void aReplacedSourceLeavesOnlyItsLatestContent()
    {
        for (const QByteArray value : {"1", "2", "1"}) {
            m_space->write("t.csv", "v,w\n" + value + ",x\n");
            QCOMPARE(outcome(m_space->cook("sources: {file: t.csv, replace: true}\nsilver: {t: {trim: true}}"), "t"),
                     "1+0+0");
            QCOMPARE(query("SELECT v FROM t"), value);
        }
    }
};

QTEST_GUILESS_MAIN(SilverTest)
#include "silver_test.moc"
