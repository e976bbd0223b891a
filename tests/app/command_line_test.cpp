#include "job/report_schema.h"
#include "support/archives.h"
#include "support/workspace.h"

#include <QJsonArray>

#include <unistd.h>

using namespace sluice;
using namespace sluice::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;

    Workspace::Outcome cli(const QString &words, const QByteArray &input = {}) const
    {
        return m_space->cli(words.split(' ', Qt::SkipEmptyParts), input);
    }

private slots:
    void init()
    {
        m_space = std::make_unique<Workspace>();
        m_space->options.database = m_space->path("sluice.sqlite");
        m_space->write("in.xml", notes({"1", "2"}));
    }

    void aDemoLoadsToItsTotalsOnTheFastPath()
    {
        const QJsonObject totals = cli("demo a.zip --size 3MB --seed 5 --json").json;
        const Workspace::Outcome load = cli("load a.zip --json");
        QCOMPARE(load.status, 0);
        QCOMPARE(countFailed(checkAgainstReportSchema(load.json)), 0);
        QCOMPARE(load.json["count"], totals["books"]);
        QCOMPARE(load.json["text_bytes"], totals["xml_bytes"]);
        QCOMPARE(load.json["fast_share"].toDouble(), 1.0);
        QCOMPARE(m_space->query("SELECT sum(CAST(round(price * 100) AS INTEGER)) FROM book").toLongLong(),
                 totals["price_cents"].toInteger());
        QCOMPARE(m_space->query("SELECT count(*) FROM book_tag").toLongLong(), totals["tags"].toInteger());
        QCOMPARE(m_space->run("unzip", {"-t", "a.zip"}).status, 0);

        cli("demo b.zip --size 3MB --seed 5");
        QVERIFY(m_space->read("a.zip") == m_space->read("b.zip"));
        VERIFY_CONTAINS(cli("demo in.xml").err, "--force");
    }

    void theSchemaCatchesABadReport()
    {
        QJsonObject report = cli("load in.xml --json").json;
        report["count"] = "2";
        report.remove("elapsed_time");
        QStringList failed;
        for (const Check &check : checkAgainstReportSchema(report)) {
            if (!check.passed)
                failed << check.subject + ": " + check.found;
        }
        QCOMPARE(failed.size(), 2);
        VERIFY_CONTAINS(failed[0], "elapsed_time");
        VERIFY_CONTAINS(failed[1], "count: [count]");
    }

    void summarisesForPeople()
    {
        const Workspace::Outcome load = cli("load in.xml");
        VERIFY_CONTAINS(load.out, "Loaded 2 records into sluice.sqlite");
        VERIFY_CONTAINS(load.out, "/shop/order (record)");
        QCOMPARE(load.err, "");
        VERIFY_CONTAINS(cli("load in.xml").out, "Already loaded");
    }

    void inspectWritesNothing()
    {
        VERIFY_CONTAINS(cli("inspect in.xml").out, "note  integer");
        QVERIFY(!QFile::exists(m_space->options.database));
        m_space->query("CREATE TABLE \"order\" (mine)");
        QCOMPARE(cli("inspect in.xml --json").json["tables"][1]["name"].toString(), "shop_order");
    }

    void inspectListsAnArchiveThatHasNoXml()
    {
        m_space->write("in.zip", zip({{"a.txt", "hello"}}));
        const Workspace::Outcome run = cli("inspect in.zip");
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "a.txt  Skipped.");
    }

    void standardInputIsLoadedOnce()
    {
        const QByteArray packed = zip({{"a.xml", notes({"3", "4"})}});
        QCOMPARE(cli("load -", notes({"1", "2"})).status, 0);
        QVERIFY(cli("load in.xml --json").json["loads"][0]["already_loaded"].toBool());
        QCOMPARE(cli("load -", packed).status, 0);
        QVERIFY(cli("load - --json", packed).json["loads"][0]["already_loaded"].toBool());
        QCOMPARE(cli("load -", gzip(notes({"5"}))).status, 0);
        QCOMPARE(m_space->query("SELECT note FROM bronze_order"), "1; 2; 3; 4; 5");
    }

    void oneReportCoversAllFilesAlsoWhenOneFails()
    {
        m_space->write("more.xml", notes({"3"}));
        const Workspace::Outcome load = cli("load in.xml missing.xml more.xml --json");
        QCOMPARE(load.status, 1);
        QCOMPARE(load.json["status"].toString(), "failed");
        QCOMPARE(load.json["tables"][1]["rows"].toInt(), 3);
        QCOMPARE(load.json["error"]["file"].toString(), "missing.xml");
        VERIFY_CONTAINS(load.err, "missing.xml: There is no such file");
    }

    void rejectsAreListedExportedAndResolved()
    {
        m_space->write("in.zip", zip({{"a\33[2J.xml", notes({"1", "R & D", "3"})}}));
        const Workspace::Outcome load = cli("load in.zip");
        QCOMPARE(load.status, 3);
        VERIFY_CONTAINS(load.err, "in.zip, entry a�[2J.xml, line 3: An &");
        VERIFY_CONTAINS(cli("rejects").out, "1 still open");
        VERIFY_CONTAINS(cli("rejects in.xml").err, "--force");
        QCOMPARE(cli("rejects fix.xml").status, 0);
        m_space->write("fix.xml", m_space->read("fix.xml").replace("R & D", "2"));
        QCOMPARE(cli("load fix.xml").status, 0);
        VERIFY_CONTAINS(cli("rejects --load 1").out, "resolved");
        VERIFY_CONTAINS(cli("loads").out, "fix.xml");
        QCOMPARE(cli("remove 1").status, 0);
        QCOMPARE(cli("loads --json").out.simplified(), "[ ]");
    }

    void thePasswordComesFromTheEnvironmentOrAPrompt()
    {
        QCOMPARE(m_space->run("7zz", {"a", "-tzip", "-psesame", "p.zip", "in.xml"}).status, 0);
        VERIFY_CONTAINS(m_space->run("env", {"SLUICE_PASSWORD=no", SLUICE_CLI, "load", "p.zip"}).err,
                        "password is wrong");
        QCOMPARE(m_space->run("env", {"SLUICE_PASSWORD=sesame", SLUICE_CLI, "load", "p.zip"}).status, 0);

        QProcess terminal;
        terminal.setWorkingDirectory(m_space->path("."));
        terminal.start("script", {"-qec", "'" SLUICE_CLI "' load p.zip --again", "/dev/null"});
        QByteArray screen;
        while (!screen.contains("Password") && terminal.waitForReadyRead())
            screen += terminal.readAll();
        terminal.write("sesame\n");
        QVERIFY(terminal.waitForFinished());
        screen += terminal.readAll();
        VERIFY_CONTAINS(screen, "Loaded 2 records");
        QVERIFY(!screen.contains("sesame"));
    }

    void aReadOnlyFolderIsNamed()
    {
        // Root may write anywhere, so it becomes nobody, who needs a copy of the program within reach.
        const QStringList asUser =
            geteuid() == 0 ? QStringList{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"} : QStringList();
        QVERIFY(QFile::copy(SLUICE_CLI, m_space->path("cli")));
        m_space->run("chmod", {"555", "."});
        const Workspace::Outcome load = m_space->run("env", asUser + QStringList{"./cli", "load", "in.xml"});
        m_space->run("chmod", {"700", "."});
        QCOMPARE(load.status, 1);
        VERIFY_CONTAINS(load.err, "read-only");
    }

    void aDatabaseAddressIsNotRepeated()
    {
        const Workspace::Outcome load = cli("load in.xml --json --to postgresql://me:sesame@127.0.0.1/db");
        QCOMPARE(load.status, 1);
        QVERIFY(!(load.out + load.err).contains("sesame"));
    }

    void wrongUsageGivesStatusTwo_data()
    {
        QTest::addColumn<QString>("words");
        for (const char *words :
             {"", "lode", "load", "load in.xml --nope", "load in.xml --reader slow", "load in.xml --threads x",
              "load in.xml --record /", "inspect a b", "demo a.txt", "demo a.zip --size big", "remove first"})
            QTest::addRow("'%s'", words) << words;
    }
    void wrongUsageGivesStatusTwo()
    {
        QFETCH(QString, words);
        const Workspace::Outcome run = cli(words);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "--help");
    }

    void aNewcomersMistakeIsNamed_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char *words, const char *advice) { QTest::newRow(words) << words << advice; };
        row("a.csv", "sluice-cli load FILE");
        row("load a.csv my.db", "--to.");
        row("load a.csv --from my.db", "--to.");
        row("load a.csv --to b.csv", "convert");
        row("load a.xlsx --to my.db", "spreadsheet");
        row("profile", "--from.");
        row("rejects my.db --force", "--from.");
        row("export a my.db --format csv --force --from other.db", "another name");
    }
    void aNewcomersMistakeIsNamed()
    {
        QFETCH(QString, words);
        QFETCH(QString, advice);
        const Workspace space;
        space.write("a.csv", "n,m\n1,2\n");
        space.cli({"convert", "a.csv", "a.xlsx"});
        for (const char *database : {"my.db", "other.db"})
            space.cli({"load", "a.csv", "--to", database});
        const Workspace::Outcome run = space.cli(words.split(' '));
        QVERIFY(run.status == 1 || run.status == 2);
        VERIFY_CONTAINS(run.err, advice);
        QVERIFY(space.read("my.db").startsWith("SQLite"));
        QVERIFY(!QFile::exists(space.path("sluice.sqlite")) && !QFile::exists(space.path("b.csv")));
    }

    void fieldsNamedTrueAndFalseKeepTheirValues()
    {
        const Workspace space;
        space.cli({"load", space.write("a.csv", "id,true,FALSE\n1,10,20\n")});
        VERIFY_CONTAINS(space.cli({"export", "a", "-", "--format", "jsonl"}).out, R"("true_2":10,"false_2":20)");
    }

    void everyCommandHasHelp()
    {
        for (const QString command : {"load", "inspect", "loads", "rejects", "remove", "demo"}) {
            VERIFY_CONTAINS(cli("--help").out, "  " + command + ' ');
            QVERIFY(cli(command + " --help").out.startsWith("Usage: sluice-cli " + command.toUtf8()));
        }
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
