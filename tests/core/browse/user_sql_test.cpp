#include "browse/user_sql.h"
#include "support/workspace.h"

#include <QRandomGenerator>

using namespace sluice;
using namespace sluice::test;

class UserSqlTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;

    QString run(const QString &text, bool mayWrite = false) const
    {
        try {
            Progress progress;
            const UserSql::Result result = UserSql{m_space->options.database, text, mayWrite}.run(5, progress);
            QStringList rows;
            for (const QVariantList &row : result.rows)
                rows << displayRow(result.columns, row).join('|');
            return rows.join("; ") + (result.isCut ? "; …" : "");
        } catch (const Failure &failure) {
            return failure.describe();
        }
    }

private slots:
    void init()
    {
        m_space = std::make_unique<Workspace>();
        m_space->load(notes({"0.10", "0.20"}));
    }

    void sums_data()
    {
        QTest::addColumn<QString>("select");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("expected");
        QTest::newRow("equal to its decimal") << "sum(x) = 0.3"
                                              << "(0.1), (0.2)"
                                              << "1";
        QTest::newRow("cents beside billions") << "sum(x)"
                                               << "(90000000000.01), (0.01), (-90000000000.0)"
                                               << "0.02";
        QTest::newRow("products") << "sum(x * 3) = 60.27"
                                  << "(19.99), (0.1)"
                                  << "1";
        QTest::newRow("more digits than a double")
            << "sum(x)"
            << "(9999999999999.99), (9999999999999.99), (999999999999999.0), (0.03)"
            << "1019999999999999.01";
        QTest::newRow("integers stay integers") << "typeof(sum(x)), sum(x)"
                                                << "(1), (NULL), (2)"
                                                << "integer|3";
        QTest::newRow("past 64 bits") << "sum(x)"
                                      << "(9223372036854775807), (9223372036854775807)"
                                      << "18446744073709551614";
        QTest::newRow("text, as in Bronze") << "sum(x) = 0.3"
                                            << "('0.10'), ('0.20')"
                                            << "1";
        QTest::newRow("long text") << "sum(x)"
                                   << "(' 12345678901234.56 '), ('-0.000000001'), (''), (1)"
                                   << "12345678901235.559999999";
        QTest::newRow("a decimal comma")
            << "sum(x)"
            << "('47,5')"
            << "line 1: \"47,5\" is not a number, so it cannot be added. Leave it out with WHERE, or convert it.";
        QTest::newRow("nothing") << "sum(x) IS NULL, total(x), avg(x) IS NULL"
                                 << "(NULL)"
                                 << "1|0|1";
        QTest::newRow("average") << "avg(x)"
                                 << "(0.1), (0.2), (NULL)"
                                 << "0.15";
        QTest::newRow("distinct") << "sum(DISTINCT x)"
                                  << "(0.1), (0.1), (0.2)"
                                  << "0.3";
        QTest::newRow("a moving window") << "sum(x) OVER (ROWS 1 PRECEDING)"
                                         << "(1e12), (0.01), (0.02)"
                                         << "1000000000000.00; 1000000000000.01; 0.03";
        QTest::newRow("beyond decimals") << "sum(x) = 1e300, sum(x / 1e300 / 1e30) > 0"
                                         << "(1e300), (1)"
                                         << "1|1";
    }

    void sums()
    {
        QFETCH(QString, select);
        QFETCH(QString, values);
        QTEST(run("WITH t(x) AS (VALUES " + values + ") SELECT " + select + " FROM t"), "expected");
    }

    void pricesAddUpToTheirCents()
    {
        QRandomGenerator random(1);
        QByteArrayList prices;
        qint64 cents = 30;
        for (int count = 0; count < 50'000; ++count) {
            const qint64 price = random.bounded(qint64{20'000'000'000});
            cents += price;
            prices << QByteArray::number(price / 100) + '.' + QByteArray::number(100 + price % 100).mid(1);
        }
        m_space->load(notes(prices));
        QCOMPARE(run("SELECT printf('%.2f', sum(note)) FROM \"order\"").remove('.').toLongLong(), cents);
    }

    void nothingIsChangedUnlessThatIsAllowed_data()
    {
        QTest::addColumn<QString>("sql");
        for (const char *sql : {"DELETE FROM bronze_order", "CREATE TABLE t (a)",
                                "PRAGMA query_only = OFF; DROP TABLE bronze_order", "COMMIT; PRAGMA journal_mode = WAL",
                                "COMMIT; VACUUM INTO '%1'", "ATTACH '%1' AS other", "PRAGMA user_version = 5"})
            QTest::newRow(sql) << sql;
    }

    void nothingIsChangedUnlessThatIsAllowed()
    {
        QFETCH(QString, sql);
        const QByteArray before = m_space->read("out.sqlite");
        VERIFY_CONTAINS(run(sql.replace("%1", m_space->path("new.sqlite"))), "changes are not allowed");
        QVERIFY(m_space->read("out.sqlite") == before);
        QVERIFY(!QFile::exists(m_space->path("new.sqlite")));
    }

    void allowedChangesSpareWhatSluiceKeeps()
    {
        QCOMPARE(run("CREATE TABLE mine AS SELECT note FROM \"order\"; CREATE INDEX i ON bronze_order (note);\n"
                     "VACUUM; SELECT sum(note) FROM mine; -- done",
                     true),
                 "0.3");
        for (const char *sql : {"DELETE FROM bronze_order", "DROP VIEW \"order\"", "UPDATE Sluice_Loads SET count = 0",
                                "ALTER TABLE bronze_order ADD x", "/**/ CREATE UNIQUE INDEX u ON bronze_order (note)"})
            VERIFY_CONTAINS(run(sql, true), "Sluice keeps");
        VERIFY_CONTAINS(run("BEGIN; DROP TABLE mine", true), "rolled back");
        VERIFY_CONTAINS(run("DELETE FROM mine; SELECT nope", true), "no such column");
        QCOMPARE(run("SELECT count(*) FROM mine"), "2");
    }

    void anErrorHasItsLine()
    {
        QCOMPARE(run("SELECT 1;\n\nSELECT\n  nope FROM \"order\""), "line 4: no such column: nope.");
        VERIFY_CONTAINS(run("SELECT \"nope\" FROM \"order\""), "no such column");
        QCOMPARE(run(" -- nothing\n;"), "There is no statement to run.");
    }

    void anEndlessQueryIsCutOrCancelled()
    {
        const QString endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT ";
        QCOMPARE(run(endless + "i FROM n"), "1; 2; 3; 4; 5; …");
        Progress progress;
        progress.cancelRequested = true;
        const UserSql sql{m_space->options.database, endless + "count(*) FROM n"};
        QVERIFY_THROWS_EXCEPTION(Cancelled, sql.exportTo({m_space->path("out.csv")}, progress));
        QVERIFY(!QFile::exists(m_space->path("out.csv")));
    }
};

QTEST_GUILESS_MAIN(UserSqlTest)
#include "user_sql_test.moc"
