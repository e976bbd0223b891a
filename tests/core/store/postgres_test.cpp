#include "browse/user_sql.h"
#include "job/loads.h"
#include "support/workspace.h"

#include <QProcess>

using namespace sluice;
using namespace sluice::test;

class PostgresTest : public QObject {
    Q_OBJECT

    static QString typesOf(const Workspace &space, const QString &table)
    {
        return space.query("SELECT format_type(atttypid, -1) FROM pg_attribute WHERE attrelid = '" + table
                           + "'::regclass AND attname NOT LIKE '\\_%' ORDER BY attnum");
    }

private slots:
    void silverHasNativeTypes()
    {
        const Workspace space;
        space.load("i,d,b,day,at,zoned,fine,xmin\n1,0.10,TRUE,31.12.2025,2025-01-02 "
                   "03:04:05.123456,2025-01-02T03:04+02:00,2025-01-02T03:04:05.1234567,7\n",
                   "t.csv");
        QCOMPARE(typesOf(space, "t"),
                 "bigint; numeric; boolean; date; timestamp without time zone; timestamp with time zone; text; bigint");
        QCOMPARE(space.query("SELECT xmin_2 FROM t"), "7");
        VERIFY_CONTAINS(space.cli({"export", "t", "-", "--from", "out.sqlite"}).out,
                        ",1,0.10,true,2025-12-31,2025-01-02T03:04:05.123456,2025-01-02T01:04:00+00:00,2025-01-02T03:04:"
                        "05.1234567,7");
    }

    void aWideRowOfLongValuesFits()
    {
        const Workspace space;
        QByteArray fields;
        for (const QByteArray &number : numbers(700))
            fields += "<f" + number + '>' + number.rightJustified(23, 'x') + "</f" + number + '>';
        QCOMPARE(outcome(space.load(shop({fields, fields}))), "2+0");
        QCOMPARE(space.query("SELECT count(*) FROM order__fields WHERE name = 'f699'"), "2");
    }

    void aRowThatTheServerRefusesIsAReject()
    {
        const Workspace space;
        space.load(notes({"a", "b"}));
        space.query("ALTER TABLE bronze_order ADD CHECK (note NOT IN ('13', '500'))");
        QCOMPARE(outcome(space.load(notes(numbers(1000)))), "998+2");
        QCOMPARE(space.query("SELECT line, raw FROM sluice_rejects ORDER BY id"),
                 "15|<order><note>13</note></order>; 502|<order><note>500</note></order>");
    }

    void aUsersViewsSurviveOrStopTheChange()
    {
        const Workspace space;
        space.load(notes({"1", "2"}));
        space.query("CREATE VIEW large AS SELECT note FROM \"order\" WHERE note > 1; CREATE VIEW top AS SELECT "
                    "max(note) FROM large;"
                    " GRANT SELECT ON large, \"order\" TO PUBLIC; COMMENT ON VIEW top IS 'mine'");
        QCOMPARE(outcome(space.load(shop({"<note>2.5</note><late>x</late>", "<note>0</note>"}))), "2+0");
        QCOMPARE(space.query("SELECT max, obj_description('top'::regclass), has_table_privilege('pg_monitor', 'large', "
                             "'SELECT') FROM top"),
                 "2.5|mine|1");

        VERIFY_CONTAINS(outcome(space.load(notes({"3", "oops"}))), QRegularExpression("view .*large.*oops"));
        QCOMPARE(space.query("SELECT count(*), (SELECT count(*) FROM bronze_order) FROM large"), "2|6");
        space.query("DROP VIEW top, large");
        QCOMPARE(outcome(space.load(notes({"3", "oops"}))), "2+0");
        QCOMPARE(space.query("SELECT count(*) FROM \"order\""), "6");
    }

    void manyLoadersWriteAtOnceWhileTheShapeChanges()
    {
        Workspace space;
        space.options.blockBytes = 3000;
        std::vector<std::unique_ptr<LoadJob>> jobs;
        for (int file = 0; file < 8; ++file) {
            QByteArrayList orders;
            for (int row = 0; row < 1500; ++row) {
                const QByteArray own = "f" + QByteArray::number(file % 6) + '_' + QByteArray::number(row / 400);
                const QByteArray id = QByteArray::number(file % 6 * 10'000 + row);
                orders << "<n>" + id + "</n><" + own + ">1</" + own + "><tag>" + id + "</tag>"
                              + (row == 700 + file % 6 * 100 ? "<tag>" + id + "</tag>" : "");
            }
            space.options.sources = QStringList{space.write(QString::number(file) + ".xml", shop(orders))};
            jobs.push_back(std::make_unique<LoadJob>(space.options));
        }
        for (const std::unique_ptr<LoadJob> &job : jobs)
            QCOMPARE(outcome(job->report()), "1500+0");
        QCOMPARE(space.query("SELECT count(*), count(DISTINCT n), count(f5_3) FROM \"order\""), "9000|9000|300");
        QCOMPARE(space.query("SELECT count(*) FROM order_tag t JOIN \"order\" o ON o._id = t._parent AND o.n = t.tag"),
                 "9006");
        QCOMPARE(
            space.cli({"export", "order_tag", "-", "--from", "out.sqlite", "--filter", "_load:=3"}).out.count('\n'),
            1502);
    }

    void aSilentPipeKeepsNoOtherLoadOut()
    {
        const Workspace space;
        QProcess slow;
        slow.start(SLUICE_CLI, {"load", "-", "--to", space.options.database});
        slow.write(notes(numbers(100'000)).chopped(8));
        AWAIT(space.query("SELECT count(*) FROM bronze_order").toInt() > 0);
        QCOMPARE(outcome(space.load(shop({"<other>1</other>", "<other>2</other>"}))), "2+0");
        QCOMPARE(space.query("SELECT count(*) FROM \"order\""), "2");
        slow.write("</shop>");
        slow.closeWriteChannel();
        QVERIFY(slow.waitForFinished() && slow.exitCode() == 0);
        QCOMPARE(space.query("SELECT count(*), count(note) FROM \"order\""), "100002|100000");
    }

    void aLoadOutlivesItsConnectionAndItsServer()
    {
        for (const bool restarts : {false, true}) {
            Workspace space;
            const QString archive = space.haltingArchive();
            bool hasHalted = false;
            space.options.askPassword = [&](bool) {
                hasHalted = true;
                if (restarts)
                    space.run("sh", {"-c", qEnvironmentVariable("SLUICE_TEST_RESTART") + " >/dev/null 2>&1"});
                else
                    space.query("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = "
                                "'sluice' AND pid <> pg_backend_pid()");
                return QStringLiteral("x");
            };
            QCOMPARE(outcome(space.loadFile(archive)), "20001+0");
            QVERIFY(hasHalted);
            QCOMPARE(space.query("SELECT count(*), count(DISTINCT note) FROM bronze_order"), "20001|20001");
        }
    }

    void aPasswordIsUsedAndNeverShown()
    {
        const Workspace space;
        space.query("CREATE ROLE guarded LOGIN SUPERUSER PASSWORD 's3;cr@t'");
        space.write("a.xml", notes({"a", "b"}));
        const auto load = [&](const QString &password, const QString &more = {}) {
            const Workspace::Outcome run =
                space.cli({"load", "a.xml", "--json", "--to",
                           QString(space.options.database).replace("sluice@", "guarded:" + password + '@') + more});
            return QString::number(run.status) + run.out + run.err;
        };
        for (const QString &said : {load("s3%3Bcr%40t", "&sslmode=disable"), load("s3wrong"), load("s3@raw"),
                                    load("s3/raw"), load("x", "&password=s3&nonsense=1")})
            QVERIFY2(!said.contains("s3%") && !said.contains("s3w") && !said.contains("raw") && !said.contains("=s3&"),
                     qPrintable(said));
        QCOMPARE(space.query("SELECT count(*) FROM \"order\""), "2");
        VERIFY_CONTAINS(load("s3wrong"), "password authentication failed");
    }

    void aUsersSqlCannotChangeWhatSluiceKeeps()
    {
        const Workspace space;
        space.load(notes({"0.10", "0.20"}));
        const auto sql = [&](const QString &text, bool mayWrite) {
            const Workspace::Outcome run = space.cli(QStringList{"sql", text, "-", "--from", "out.sqlite"}
                                                     + (mayWrite ? QStringList{"--write"} : QStringList()));
            return QString::fromUtf8(run.out + run.err);
        };
        QCOMPARE(sql("SELECT sum(note), 1 = 1 AS b FROM \"order\"", false), "sum,b\r\n0.30,true\r\n");
        VERIFY_CONTAINS(sql("SELECT 1,\nnope", false), "ine 2");
        VERIFY_CONTAINS(sql("CREATE TABLE mine (a int)", false), "not allowed");
        VERIFY_CONTAINS(sql("CREATE TABLE mine (a int); DELETE FROM bronze_order", true), "Sluice keeps bronze_order");
        VERIFY_CONTAINS(sql("DELETE FROM bronze_order; COMMIT", true), "one transaction");
        VERIFY_CONTAINS(sql("SELECT 1; commit and no chain; CREATE TABLE mine (a int)", false), "one transaction");
        QCOMPARE(sql("CREATE TABLE mine AS TABLE \"order\"; SELECT count(*) FROM mine", true), "count\r\n2\r\n");
    }
};

QTEST_GUILESS_MAIN(PostgresTest)
#include "postgres_test.moc"
