#include "support/workspace.h"

#include <QJsonDocument>
#include <QXmlStreamReader>

using namespace sluice;
using namespace sluice::test;

/// The commands that look at what has been loaded.
class WorkbenchCommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;

    Workspace::Outcome cli(const QString &line) const { return m_space->cli(QProcess::splitCommand(line)); }
    QString simplified(const QString &line) const { return QString::fromUtf8(cli(line).out).simplified(); }

    /// Of well-formed markup; otherwise what is wrong with it.
    QString elementsIn(const QString &file) const
    {
        QXmlStreamReader reader(m_space->read(file));
        QStringList names;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement)
                names << reader.name().toString();
        }
        return reader.hasError() ? reader.errorString() : names.join(' ');
    }

private slots:
    void init()
    {
        m_space = std::make_unique<Workspace>();
        m_space->options.database = m_space->path("sluice.sqlite");
        m_space->load(shop({"<price>0.10</price><zip>1</zip><old/>", "<price>0.20</price><zip>2</zip>",
                            "<price>5</price><zip>3</zip>"}),
                      "a.xml");
    }

    void queriesAndExports()
    {
        QCOMPARE(simplified("sql \"SELECT sum(price) AS total FROM [order]\""), "total 5.3");
        QCOMPARE(cli("sql \"SELECT price, zip FROM [order] LIMIT 1\" -").out, "price,zip\r\n0.1,1\r\n");
        QCOMPARE(cli("sql \"CREATE TABLE t (a)\"").status, 1);
        QCOMPARE(cli("sql \"CREATE TABLE t (a)\" --write").status, 0);

        QCOMPARE(cli("export order out.csv --filter Price:<1 --sort zip --descending --bom").status, 0);
        QVERIFY(m_space->read("out.csv").startsWith("\xEF\xBB\xBF_load,_id"));
        VERIFY_CONTAINS(m_space->read("out.csv"), QRegularExpression(",0.20,2,\r\n[0-9,]+,0.10,1,\"\"\r\n$"));
        VERIFY_CONTAINS(cli("export order out.csv").err, "--force");
        VERIFY_CONTAINS(cli("export orders -").err, "There are shop, order.");
        VERIFY_CONTAINS(cli("export order - --sort cost").err, "price, zip");
    }

    void profilesAndShowsRawText()
    {
        VERIFY_CONTAINS(simplified("profile"), "order 3 shop /shop/order");
        VERIFY_CONTAINS(simplified("profile order"), "price decimal None 0.10 to 5.00");
        VERIFY_CONTAINS(simplified("profile order price"), "Sum 5.30");
        QCOMPARE(cli("raw order 3").out, "<order><price>5</price><zip>3</zip></order>\n");
        QFile::rename(m_space->path("a.xml"), m_space->path("b.xml"));
        VERIFY_CONTAINS(cli("raw order 3").err, "--source");
        QCOMPARE(cli("raw order 3 --source b.xml").status, 0);
    }

    void comparesEachLoadByItsOwnValues()
    {
        m_space->load(
            shop({"<price/><zip>n/a</zip><new>1</new><tag/><tag/>", "<price>1.5</price><zip>2</zip>", "<x>&</x>"}),
            "b.xml");
        const QString changes = simplified("compare 1 2 --charts both.svg");
        for (const char *line :
             {"Loaded 3 2 -1", "Rejected 0 1 +1", "Rows in order_tag 2 new table", "order.old text missing column",
              "order.new integer new column", "order.zip integer text other type, because of \"n/a\"",
              "order.price 0% empty 50% empty more empties"})
            VERIFY_CONTAINS(changes, line);
        VERIFY_CONTAINS(m_space->read("both.svg"), "Load 2: b.xml: up to");
        QVERIFY(elementsIn("both.svg").startsWith("svg title"));
    }

    void aReportNoticesMissingRows()
    {
        QCOMPARE(cli("report 1").status, 0);
        m_space->query("DELETE FROM bronze_order WHERE _id = 2");
        VERIFY_CONTAINS(simplified("report 1"), "Failed Found = loaded + rejected 3 2");
        QCOMPARE(cli("report 1 out.html").status, 1);
        VERIFY_CONTAINS(m_space->read("out.html"), "Checks that failed: 3.");
    }

    void aSavedReportStandsAloneAndKeepsTextAsText()
    {
        m_space->load(shop({"<zip>&lt;script&gt;x&lt;/script&gt;&#1;</zip>", "<zip>&bad;</zip>"}), "<img src=x>.xml");
        QCOMPARE(cli("report 2 out.html").status, 0);
        const QString elements = elementsIn("out.html");
        VERIFY_CONTAINS(elements, "svg");
        VERIFY_CONTAINS(elements, "polyline");
        QVERIFY(!elements.contains(QRegularExpression("script|img|link")));
        for (const char *text :
             {"&lt;img src=x&gt;.xml", "The entity &amp;bad; is not declared.", "all 21 checks passed"})
            VERIFY_CONTAINS(m_space->read("out.html"), text);
    }

    void aWholeDocumentParseEndsOrMeetsItsCap()
    {
        const auto last = [&](const QString &line) {
            return QJsonDocument::fromJson(cli(line).out.trimmed().split('\n').last()).object();
        };
        const qint64 bytes = cli("demo a.zip --size 20MB --json").json["xml_bytes"].toInteger();
        const QJsonObject whole = last("dom a.zip --json");
        QCOMPARE(whole["status"], "finished");
        QCOMPARE(whole["xml_bytes"].toInteger(), bytes);
        const qint64 cap = whole["memory_bytes"].toInteger() * 2 / 3;
        const QJsonObject capped = last("dom a.zip --json --memory-cap " + QString::number(cap));
        QCOMPARE(capped["status"], "reached_cap");
        QVERIFY(capped["xml_bytes"].toInteger() < bytes);
        QVERIFY(capped["memory_bytes"].toInteger() < cap * 11 / 10);
    }
};

QTEST_GUILESS_MAIN(WorkbenchCommandsTest)
#include "workbench_commands_test.moc"
