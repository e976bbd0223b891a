#include "job/rejects.h"
#include "raw/raw_row.h"
#include "support/archives.h"
#include "support/documents.h"
#include "support/workspace.h"

using namespace sluice;
using namespace sluice::test;

class RawRowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;
    std::unique_ptr<RawReader> m_reader;
    QString m_movedTo;

    RawRow read(const QString &table, qint64 id) const
    {
        Progress progress;
        return m_reader->read(
            m_space->options.database, table, id,
            [&](const LoadRecord &load) { return m_movedTo.isEmpty() ? load.source : m_movedTo; }, progress);
    }

    /// The marked source of one cell, or of the whole row, or the error.
    QString marked(const QString &table, qint64 id, const QString &column = {}) const
    {
        try {
            const RawRow raw = read(table, id);
            const Span span = column.isEmpty() ? raw.element : raw.cells.at(column).span;
            return toQString(std::string_view(raw.text).substr(span.begin, span.end - span.begin));
        } catch (const Failure &failure) {
            return failure.cause();
        }
    }

private slots:
    void init()
    {
        m_space = std::make_unique<Workspace>();
        m_reader = std::make_unique<RawReader>(PasswordSource());
        m_movedTo.clear();
    }

    void everyValueOfEveryRowIsFoundInItsSource()
    {
        for (int seed = 0; seed < rounds(25); ++seed) {
            init();
            m_space->options.records = QStringList{"/doc/group/rec", "/doc/group/other"};
            m_space->load(gzip(randomDocument(seed, 20).xml), "in.gz");
            for (const QString &table : m_space->views().split("; ")) {
                for (const QString &id :
                     m_space->query("SELECT _id FROM \"" + table + "\" ORDER BY _id DESC").split("; ")) {
                    const RawRow raw = read(table, id.toLongLong());
                    const QString where =
                        QStringLiteral("seed %1, %2 %3: %4").arg(seed).arg(table, id, toQString(raw.text));
                    QVERIFY2(std::ssize(raw.cells) == raw.values, qPrintable(where));
                    QVERIFY2(raw.columnsThat(RawRow::Cell::Different).isEmpty(), qPrintable(raw.verdict() + where));
                    const bool isPlain = raw.text.find("&#x0E;") == npos;
                    QVERIFY2(!isPlain || raw.columnsThat(RawRow::Cell::Unknown).isEmpty(), qPrintable(where));
                }
            }
        }
    }

    void marksTheCellAmongItsNamesakes()
    {
        m_space->load("<rss xmlns:a='urn:a'><item id='1'><a:link>one</a:link><link>two</link><tag>x</tag><tag k = "
                      "\"v\">y</tag></item><item/></rss>");
        QCOMPARE(marked("rss_item", 1, "link_2"), "two");
        QCOMPARE(marked("rss_item", 1, "id"), "id='1'");
        QCOMPARE(marked("rss_item_tag", 2), "<tag k = \"v\">y</tag>");
        QCOMPARE(marked("rss_item_tag", 2, "k"), "k = \"v\"");
        QCOMPARE(marked("rss_item", 9), "rss_item has no row with the _id 9.");
    }

    void aChangedValueIsCaught()
    {
        m_space->load(notes({"a", "b"}));
        m_space->query("UPDATE bronze_order SET note = 'x' WHERE _id = 2");
        QCOMPARE(read("order", 1).verdict(), "✓ Every value matches the source.");
        QCOMPARE(read("order", 2).verdict(), "✗ The database differs from the source in: note.");
    }

    void goesBackAndForthThroughALargeEntryInAnotherEncoding()
    {
        QByteArrayList values = numbers(150'000);
        values[149'000] = "caf\xE9";
        values[3] = "\xE9\xE9";
        m_space->load(zip({{"read.me", "hello"},
                           {"a.xml", "<?xml version='1.0' encoding='ISO-8859-1'?>" + notes(values)},
                           {"b.xml", notes({"last", "very"})}}),
                      "in.zip");
        for (const auto &[id, value] :
             {std::pair(149'001, "café"), {148'000, "147999"}, {5, "4"}, {150'002, "very"}, {4, "éé"}})
            QCOMPARE(marked("order", id, "note"), value);
        QVERIFY(read("shop", 1).isCut);
    }

    void findsTheFileInAFolder()
    {
        m_space->write("in/a.xml", notes({"a", "b"}));
        m_space->write("in/sub/b.zip", zip({{"x/d.xml", notes({"c", "d"})}, {"d.xml", notes({"e", "f"})}}));
        m_space->loadFile(m_space->path("in"));
        m_space->write("in/later.xml", notes({"y", "z"}));
        QCOMPARE(marked("order", 6, "note") + marked("order", 3, "note") + marked("order", 2, "note"), "fcb");
    }

    void saysThatTheSourceMovedOrChanged()
    {
        m_space->load(notes({"a", "b"}));
        QCOMPARE(marked("order", 2, "note"), "b");
        QFile::rename(m_space->path("in.xml"), m_space->path("moved.xml"));
        QCOMPARE(marked("order", 2), "The source is no longer there.");
        m_space->write("in.xml", notes({"a", "c"}));
        QCOMPARE(marked("order", 2), "Its content is not what was loaded.");
        m_movedTo = m_space->path("moved.xml");
        QCOMPARE(marked("order", 2, "note"), "b");
    }

    void aRejectIsNotTakenForARow()
    {
        m_space->options.records = QStringList{"order"};
        m_space->load("<shop><owner>a</owner><owner>&</owner><owner>c</owner><order n='1'/><order n='2'/></shop>");
        QCOMPARE(marked("shop_owner", 2), "<owner>c</owner>");
    }

    void aCorrectedRowShowsItsCorrection()
    {
        m_space->load(notes({"a", "R & D"}));
        Progress progress;
        const auto [load, reject] = [&] {
            Reader reader(m_space->options.database, progress);
            return std::pair(reader.catalog.load(1), reader.catalog.rejects(1, 0, 1).at(0));
        }();
        QVERIFY_THROWS_EXCEPTION(
            Failure, correctReject(m_space->options, load, reject, "<order><note>&</note></order>", progress));
        QCOMPARE(m_space->query("SELECT count(*) FROM sluice_loads"), "1");
        correctReject(m_space->options, load, reject, "<order><note>R &amp; D</note></order>", progress);
        QCOMPARE(marked("order", 2, "note"), "R &amp; D");
        QCOMPARE(m_space->query("SELECT source FROM sluice_loads WHERE id = 2"), "Correction of reject 1");
    }

    void marksTheFaultOfAReject_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("fault");
        QTest::newRow("a bare ampersand") << QByteArray("<a>é &amp;\r\n & b</a>") << QByteArray("&");
        QTest::newRow("a wrong end tag") << QByteArray("<a>😀é</b>") << QByteArray("</b>");
        QTest::newRow("a bad byte") << QByteArray("<a>é caf\xE9</a>") << QByteArray("\xE9");
    }

    void marksTheFaultOfAReject()
    {
        QFETCH(QByteArray, body);
        const RejectRecord reject = m_space->load(shop({"<a/>", body, "<a/>"})).loads.at(0).firstRejects.at(0);
        const Span span = faultIn(reject);
        QTEST(toBytes(reject.raw).mid(span.begin, span.end - span.begin), "fault");
    }
};

QTEST_GUILESS_MAIN(RawRowTest)
#include "raw_row_test.moc"
