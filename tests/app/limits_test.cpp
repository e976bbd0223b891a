#include "support/archives.h"
#include "support/workspace.h"

using namespace sluice;
using namespace sluice::test;

namespace {

QByteArray eachWithNumber(const QByteArray &pattern, int count)
{
    QByteArray text;
    for (const QByteArray &number : numbers(count))
        text += QByteArray(pattern).replace('#', number);
    return text;
}

/// Gzip members, so that a huge text is never in the test's memory.
QByteArray huge(const QByteArray &head, const QByteArray &unit, int megabytes, const QByteArray &tail)
{
    return gzip(head) + gzip(unit.repeated(1'000'000 / unit.size())).repeated(megabytes) + gzip(tail);
}

} // namespace

/// Each limit at its default, in a process whose memory and processor time the system caps.
class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void holdsUnderACap_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<int>("status");
        QTest::addColumn<int>("loaded");
        QTest::addColumn<QString>("message");
        const QByteArray head = "<shop><order><n>1</n></order><order><n>2</n></order>";
        const QByteArray tail = "<order><n>3</n></order></shop>";
        const QByteArray text(1000, 'x');
        QTest::newRow("record size") << huge(head + "<order><n>", text, 300, "</n></order>" + tail) << 3 << 3
                                     << "--max-record-size";
        QTest::newRow("one endless comment")
            << huge(head + "<!--", text, 300, "-->" + tail) << 3 << 3 << "--max-record-size";
        QTest::newRow("endless white space") << huge(head, " ", 300, tail) << 0 << 3 << "";
        QTest::newRow("a missing end tag, far from the end")
            << huge(head + "<order>", "<order><n>" + text.left(978) + "</n></order>", 270, tail) << 3 << 270'003
            << "</order> is missing";
        QTest::newRow("every end tag missing")
            << head + QByteArray("<order><n>1</n>").repeated(100'000) + "</shop>" << 3 << 2 << "</order> is missing";
        QTest::newRow("many CDATA sections without an end")
            << huge(head, "<order><n><![CDATA[" + text.repeated(50).left(49'969) + "</n></order>", 100, tail) << 3 << 3
            << "CDATA";
        QTest::newRow("depth") << head + "<order>" + QByteArray("<d>").repeated(300'000)
                                      + QByteArray("</d>").repeated(300'000) + "</order>" + tail
                               << 3 << 3 << "--max-depth";
        QTest::newRow("depth, in the record's own name")
            << head + QByteArray("<order>").repeated(50'000) + QByteArray("</order>").repeated(50'000) + tail << 3 << 3
            << "--max-depth";
        QTest::newRow("entity size") << "<!DOCTYPE shop [<!ENTITY e '" + text + "'>]>" + head + "<order>"
                                            + QByteArray("&e;").repeated(1'000'000) + "</order>" + tail
                                     << 3 << 3 << "--max-entity-size";
        QTest::newRow("paths") << "<r>" + eachWithNumber("<o><k#>1</k#></o>", 25'000) + "</r>" << 1 << 0
                               << "--max-paths";
        QTest::newRow("tables") << "<r>" + eachWithNumber("<o><k#/><k#/></o>", 2500) + "</r>" << 1 << 0
                                << "--max-tables";
        QByteArray nested = head + tail;
        for (int depth = 0; depth < 200; ++depth)
            nested = depth < 100 ? gzip(nested) : zip({{"in.zip", nested}});
        QTest::newRow("archive depth") << nested << 1 << 0 << "--max-archive-depth";
    }
    void holdsUnderACap()
    {
        QFETCH(QByteArray, input);
        QFETCH(QString, message);
        const Workspace workspace;
        workspace.write("in", input);
#ifdef SLUICE_SANITIZED
        const QString caps = ""; // A sanitizer needs terabytes of address space.
#else
        const QString caps = "ulimit -d 200000; ulimit -t 60;";
#endif
        const Workspace::Outcome run =
            workspace.run("sh", {"-c", caps + R"(exec "$0" load in --json --threads 2)", SLUICE_CLI});
        VERIFY_CONTAINS(run.err, message);
        QTEST(run.status, "status");
        QTEST(run.json["loaded"].toInt(), "loaded");
    }

    void aLargeRecordWithinTheLimitLoads()
    {
        Workspace workspace;
        const QByteArray large = QByteArray("<order><n>1</n></order>").repeated(100'000);
        QCOMPARE(outcome(workspace.load(shop({"<k>1</k>", "<k>2</k>" + large, "<k>3</k>"}))), "3+0");
        QCOMPARE(workspace.query("SELECT count(*), min(_parent) FROM order_order"), "100000|2");
    }

    void aLongRejectWithinTheLimitKeepsAllItsText()
    {
        Workspace workspace;
        const QByteArray xml =
            notes({"a", "b", QByteArray(3'000'000, 'x') + "z", "c"}).replace("z</note></order>", "z</note>");
        QCOMPARE(outcome(workspace.load(xml)), "3+1");
        QCOMPARE(workspace.query("SELECT length(raw), substr(raw, -10) FROM sluice_rejects"), "3000022|xz</note>\n");
    }

    void aLowerLimitIsKept()
    {
        Workspace workspace;
        workspace.options.limits.recordBytes = 100;
        QCOMPARE(outcome(workspace.load(notes({QByteArray(72, 'a'), QByteArray(73, 'b'), "c"}))), "2+1");
        VERIFY_CONTAINS(workspace.query("SELECT reason FROM sluice_rejects"), "--max-record-size");
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
