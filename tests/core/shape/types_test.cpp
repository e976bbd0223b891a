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
        QTEST(workspace.query("SELECT quote(note) FROM \"order\""), "silver");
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
        row("decimal comma", "1", "47,55");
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
};

QTEST_GUILESS_MAIN(TypesTest)
#include "types_test.moc"
