#include "support/archives.h"
#include "support/documents.h"
#include "support/workspace.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QThread>

#include <csignal>

using namespace sluice;
using namespace sluice::test;

/// Real processes are stopped in every way, and must end with the tables of one that was not.
class InterruptionTest : public QObject {
    Q_OBJECT

    Workspace m_space;
    const QStringList m_command{"load", "in.zip",   "--to",  "out.sqlite", "--commit-every", "60KB",  "--record",
                                "rec",  "--record", "other", "--record",   "order",          "--json"};
    QStringList m_undisturbed;
    qint64 m_microseconds = 0;

    void start(QProcess &process) const
    {
        process.setWorkingDirectory(m_space.path("."));
        process.start(SLUICE_CLI, m_command);
        process.waitForStarted();
    }

private slots:
    void initTestCase()
    {
        // Rejects, late repeats, a missing end tag, small entries and an entry that fails after several commits.
        QByteArrayList values = numbers(12'000);
        values[3000] = "R & D";
        values[9000] = "x</note><note>y";
        const QByteArray orders = notes(values)
                                      .replace(">5000</note></order>", ">5000</note>")
                                      .replace("</shop>", "<by>z</by></shop>")
                                      .replace("<shop>", "<shop><by>a</by>");
        QList<ZipEntry> entries{{"orders.xml", orders},
                                {.name = "bad.xml", .data = shop(QByteArrayList(8000, "<odd>1</odd>")), .crcError = 1},
                                {"doc.xml", randomDocument(7, 60).xml}};
        for (const QByteArray &n : numbers(600))
            entries.append({n + ".xml", notes({n})});
        m_space.write("in.zip", zip(entries));

        QElapsedTimer clock;
        clock.start();
        QCOMPARE(m_space.cli(m_command).status, 3);
        m_microseconds = clock.nsecsElapsed() / 1000; // Only to spread the kills over the whole load.
        m_undisturbed = m_space.dump();
    }

    void init() { QVERIFY(QFile::remove(m_space.options.database)); }

    void killedAtRandomPoints()
    {
        QRandomGenerator random(2027);
        int resumed = 0;
        for (int round = 0; round < rounds(20); ++round) {
            QFile::remove(m_space.options.database);
            for (int kills = random.bounded(1, 4), left = kills; left > 0; --left) {
                QProcess process;
                start(process);
                QThread::usleep(random.bounded(m_microseconds / kills));
                kill(static_cast<pid_t>(process.processId()), random.bounded(4) == 0 ? SIGINT : SIGKILL);
                process.waitForFinished();
            }
            const Workspace::Outcome last = m_space.cli(m_command);
            QVERIFY2(last.status == 3, last.err);
            resumed += last.json["loads"][0]["resumed"].toBool() ? 1 : 0;
            QCOMPARE(firstDifference(m_space.dump(), m_undisturbed), "");
        }
        qInfo("%d of %d rounds resumed from a checkpoint", resumed, rounds(20));
        QVERIFY(resumed > 0);
    }

    void outOfDiskSpace()
    {
        // A limit on file size, in blocks of 512 bytes, fails writes as a full disk does.
        for (const char *blocks : {"1500", "2200"}) {
            const Workspace::Outcome full =
                m_space.run("sh", QStringList{"-c", R"(ulimit -f $0; exec "$@")", blocks, SLUICE_CLI} + m_command);
            QCOMPARE(full.status, 1);
            VERIFY_CONTAINS(full.err, "disk");
            QCOMPARE(m_space.views(), "");
        }
        const Workspace::Outcome last = m_space.cli(m_command);
        QVERIFY(last.json["loads"][0]["resumed"].toBool());
        QCOMPARE(firstDifference(m_space.dump(), m_undisturbed), "");
    }

    void severalProcessesLoadOneFileOnce()
    {
        std::array<QProcess, 3> processes;
        for (QProcess &process : processes)
            start(process);
        for (QProcess &process : processes) {
            QVERIFY(process.waitForFinished(120'000));
            QCOMPARE(process.exitCode(), 3);
        }
        QCOMPARE(firstDifference(m_space.dump(), m_undisturbed), "");
    }

    void aKilledPipeIsClearedByTheNextLoad()
    {
        QProcess process;
        process.setWorkingDirectory(m_space.path("."));
        process.start(SLUICE_CLI, {"load", "-", "--to", "out.sqlite", "--commit-every", "60KB"});
        process.write(notes(numbers(100'000)).chopped(8));
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(m_space.options.database).size() > 1'000'000, 30'000);
        process.kill();
        process.waitForFinished();
        QVERIFY(m_space.query("SELECT count(*) FROM bronze_order").toInt() > 0);
        QCOMPARE(m_space.cli({"load", "-", "--to", "out.sqlite"}, notes({"a", "b"})).status, 0);
        QCOMPARE(m_space.query("SELECT note FROM bronze_order"), "a; b");
        QCOMPARE(m_space.query("SELECT status, count FROM sluice_loads"), "failed|0; done|2");
    }
};

QTEST_GUILESS_MAIN(InterruptionTest)
#include "interruption_test.moc"
