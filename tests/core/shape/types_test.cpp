#include "job/history.h"
#include "shape/naming.h"
#include "support/workspace.h"

using namespace sluice;
using namespace sluice::test;

class TypesTest : public QObject {
    Q_OBJECT

private slots:
    void typesAColumnOnlyWhereEveryValueConverts_data()
    {
        QTest::addColumn<QByteArray>("values");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("silver");
        const auto row = [](const char *name, const char *values, const char *type, const char *silver) {
            QTest::newRow(name) << QByteArray(values) << type << silver;
        };
        row("integers and an empty", "7|-12|", "integer", "7; -12; NULL");
        row("the ends of 64 bits", "9223372036854775807|-9223372036854775808", "integer",
            "9223372036854775807; -9223372036854775808");
        row("padded numbers", " 7 |\n8\n| ", "integer", "7; 8; NULL");
        row("decimals and integers", "44.95|5|-.5", "decimal", "44.95; 5.0; -0.5");
        row("zeros that add no digits", "46.4349810000000000|1.0", "decimal", "46.434981; 1.0");
        row("booleans in any case", "true|False|TRUE|", "boolean", "1; 0; 1; NULL");
        row("dates", "2024-02-29|1999-12-31|", "date", "'2024-02-29'; '1999-12-31'; NULL");
        row("timestamps", "2024-01-02T03:04:05.678|2024-01-02 03:04", "timestamp",
            "'2024-01-02T03:04:05.678'; '2024-01-02T03:04'");
        row("zones", "2016-11-20 17:57:19 -0700|2016-11-20T17:57:19Z|2016-11-20T17:57:19+01:00", "timestamp",
            "'2016-11-20T17:57:19-07:00'; '2016-11-20T17:57:19Z'; '2016-11-20T17:57:19+01:00'");
        row("only empties", "|", "text", "''; ''");
    }
    void typesAColumnOnlyWhereEveryValueConverts()
    {
        QFETCH(QByteArray, values);
        Workspace workspace;
        workspace.load(notes(values.split('|')));
        QTEST(workspace.query("SELECT type FROM sluice_columns"), "type");
        QFETCH(QString, silver);
        const QString onServer = QStringLiteral("SELECT count(*) FROM (SELECT note, row_number() OVER (ORDER BY _id) n "
                                                "FROM \"order\") o WHERE note IS DISTINCT FROM CASE n%1 END");
        QString expected;
        for (qsizetype index = 0; const QString &value : silver.split("; "))
            expected += QStringLiteral(" WHEN %1 THEN coalesce(%2, (SELECT note FROM \"order\" LIMIT 0))")
                            .arg(++index)
                            .arg(value == "NULL" || value.startsWith('\'') ? value : '\'' + value + '\'');
        QCOMPARE(workspace.query(isOnPostgres() ? onServer.arg(expected) : "SELECT quote(note) FROM \"order\""),
                 isOnPostgres() ? "0" : silver);
        QCOMPARE(workspace.query("SELECT note FROM bronze_order"), values.replace('|', "; "));
    }

    void keepsTextAndNamesTheValueThatDid_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("culprit");
        const auto row = [](const char *name, const char *first, const char *culprit) {
            QTest::newRow(name) << QByteArray(first) << QByteArray(culprit);
        };
        row("leading zero", "1234", "0501");
        row("plus sign", "1", "+4930123");
        row("beyond 64 bits", "1", "9223372036854775808");
        row("25 digits", "1", "1234567890123456789012345");
        row("more digits than a double has", "1.5", "0.12345678901234567");
        row("a long integer among decimals", "1.5", "12345678901234567");
        row("exponent", "1", "1e5");
        row("a marker", "1", "n/a");
        row("a lone minus", "1", "-");
        row("a version", "1.2", "1.2.3");
        row("no such day", "2024-02-29", "2023-02-29");
        row("no such month", "2024-02-29", "1999-00-00");
        row("no such hour", "2024-01-01T10:00:00", "2024-01-01T25:00:00");
        row("with and without a zone", "2024-01-01T10:00:00", "2024-01-01T10:00:00Z");
        row("a number among booleans", "true", "2");
    }
    void keepsTextAndNamesTheValueThatDid()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, culprit);
        Workspace workspace;
        workspace.useTinyBlocks();
        workspace.load(notes({first, first, culprit, "later"}));
        QCOMPARE(workspace.query("SELECT type, kept_text_by FROM sluice_columns"), "text|" + culprit);
        workspace.options.database = workspace.path("second.sqlite");
        workspace.load(notes({first, culprit}));
        QCOMPARE(workspace.query("SELECT quote(note) FROM \"order\""), '\'' + first + "'; '" + culprit + '\'');
    }

    void keepsScaleAndRange()
    {
        Workspace workspace;
        workspace.load(notes({"1.250", "-3", "", "19.9"}));
        QCOMPARE(workspace.query("SELECT scale, value_count, empty_count, least, greatest FROM sluice_columns"),
                 "3|4|1|-3|19.9");
    }

    void spellsNamesInSnakeCase()
    {
        QCOMPARE(snakeCase("PostTypeId"), "post_type_id");
        QCOMPARE(snakeCase("XMLHttpURL"), "xml_http_url");
        QCOMPARE(snakeCase("userIDs"), "user_ids");
        QCOMPARE(snakeCase("_a--b.c"), "a_b_c");
        QCOMPARE(snakeCase("GrößeÄnderung"), "größe_änderung");
        QCOMPARE(snakeCase("業務報告"), "業務報告");
        QCOMPARE(snakeCase("_"), "unnamed");
    }

    void chartHistoryIsBoundedAndKeepsExtremes()
    {
        History history;
        for (int sample = 0; sample < 100'000; ++sample)
            history.add(sample, sample == 777 ? 90 : sample == 54'321 ? 1 : 30);
        const auto &points = history.points();
        QVERIFY(points.size() <= History::capacity);
        QCOMPARE(points.back().seconds, 99'999.0);
        QCOMPARE(std::count_if(points.begin(), points.end(), [](const auto &p) { return p.greatest == 90; }), 1);
        QCOMPARE(std::count_if(points.begin(), points.end(), [](const auto &p) { return p.least == 1; }), 1);
    }

    void aColumnIsTypedWhereItsValuesLeaveOneSpelling_data()
    {
        QTest::addColumn<QByteArray>("values");
        QTest::addColumn<QString>("said");
        QTest::addColumn<QString>("typed");
        const auto add = [](const char *values, const char *said, const char *typed) {
            QTest::addRow("%s %s", values, said) << QByteArray(values) << said << typed;
        };
        add("1,5|-1.234,25|7|1.000", "", "decimal -1234.25 1000: 1.5; -1234.25; 7; 1000");
        add("1,234|1,234,567", "", "integer 1234 1234567: 1234; 1234567");
        add("1,234|0.5", "", "decimal 0.5 1234: 1234; 0.5");
        add("1 234|12'345", "", "integer 1234 12345: 1234; 12345");
        add("0,125|1,234", "", "decimal 0.125 1.234: 0.125; 1.234");
        add("192.168.100.200", "", "text: 192.168.100.200");
        add("1e-05|2.5E+3|\u22121", "", "decimal -1 2500: 1e-05; 2500; -1");
        add("1,234|2", "", "text: 1,234; 2");
        add("1,234|2", "decimal-comma", "decimal 1.234 2: 1.234; 2");
        add("1,234|2", "decimal-point", "integer 2 1234: 1234; 2");
        add("1,5|1.5", "decimal-comma", "text: 1,5; 1.5");
        add("12,34,567|1,5", "", "text: 12,34,567; 1,5");
        add("01,5|1,5", "", "text: 01,5; 1,5");
        add("31.12.2025|3.4.2025|", "", "date 2025-04-03 2025-12-31: 2025-12-31; 2025-04-03; NULL");
        add("03.04.2025", "", "date 2025-04-03 2025-04-03: 2025-04-03");
        add("12/31/2025|3/4/2025|2024-02-29", "", "date 2024-02-29 2025-12-31: 2025-12-31; 2025-03-04; 2024-02-29");
        add("2025/03/04", "", "date 2025-03-04 2025-03-04: 2025-03-04");
        add("03/04/2025", "", "text: 03/04/2025");
        add("03/04/2025", "day-first", "date 2025-04-03 2025-04-03: 2025-04-03");
        add("12/31/2025|31/12/2025", "", "text: 12/31/2025; 31/12/2025");
        add("30.02.2025", "", "text: 30.02.2025");
        add("31/12/25", "", "text: 31/12/25");
        add("12/31/2025 1:05 PM|1/2/2025 12:00:09 am", "",
            "timestamp 2025-01-02T00:00:09 2025-12-31T13:05: 2025-12-31T13:05; 2025-01-02T00:00:09");
        add("1|NA|NULL", "", "text: 1; NA; NULL");
        add("1|NA| null ", "nulls", "integer 1 1: 1; NULL; NULL");
        add("1,234|n/a", "nulls decimal-comma", "decimal 1.234 1.234: 1.234; NULL");
        add("EU|NA", "nulls", "text: EU; NA");
    }

    void aColumnIsTypedWhereItsValuesLeaveOneSpelling()
    {
        QFETCH(QByteArray, values);
        QFETCH(QString, said);
        QFETCH(QString, typed);
        for (const bool isTiny : {false, true}) {
            Workspace space;
            if (isTiny)
                space.useTinyBlocks();
            for (const QString &name : said.split(' ', Qt::SkipEmptyParts))
                space.options.settlements.push_back(Settlement::named(name).value_or(Settlement()));
            space.load(notes(values.split('|')));
            QCOMPARE(
                space.query("SELECT type || coalesce(' ' || least || ' ' || greatest, '') FROM sluice_columns") + ": "
                    + space.query("SELECT note FROM \"order\"").remove('Z'), // Newer Qts give each time a zone.

                isOnPostgres() ? typed.replace(QRegularExpression(R"((: .*T\d\d:\d\d)(?=;|$))"), "\\1:00") : typed);
        }
    }

    void aPlainDecimalIsNeverTurnedIntoThousands()
    {
        const Workspace space;
        space.load("k,p\n1,1.250\n", "t.csv");
        space.load("k;p\n2;2,5\n", "t.csv");
        space.load(R"([{"a":1.234},{"a":"1,5"}])", "j.json");
        QCOMPARE(space.query("SELECT p FROM t") + ' ' + space.query("SELECT a FROM j"), "1.250; 2,5 1.234; 1,5");
    }

    void anOpenColumnIsExplainedAndSettledLater()
    {
        const Workspace space;
        const auto cli = [&](const QString &words) { return space.cli(words.split(' ')); };
        space.write("t.csv", "day;amount\n03/04/2025;1.234\n");
        VERIFY_CONTAINS(cli("load t.csv --to out.sqlite").out,
                        QRegularExpression("t.day stays text.*day-first.*\n.*t.amount stays text"));
        QCOMPARE(cli("load t.csv --to out.sqlite --read-as month-first").status, 0);
        QCOMPARE(cli("settle t amount day-first --from out.sqlite").status, 1);
        QCOMPARE(cli("settle t amount decimal-comma --from out.sqlite").status, 0);
        QCOMPARE(space.query("SELECT day, amount FROM t"), "2025-03-04|1234");
        // What was said is never turned into its opposite.
        space.load("day;amount\n31/12/2025;0.5\n", "t.csv");
        QCOMPARE(space.query("SELECT day, amount FROM t WHERE _id = 1"), "03/04/2025|1.234");
        QCOMPARE(cli("settle t day auto --from out.sqlite").status, 0);
        QCOMPARE(space.query("SELECT day FROM t"), "2025-04-03; 2025-12-31");
    }
};

QTEST_GUILESS_MAIN(TypesTest)
#include "types_test.moc"
