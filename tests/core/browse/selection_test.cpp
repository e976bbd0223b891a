#include "browse/column_profile.h"
#include "browse/export.h"
#include "job/loads.h"
#include "support/workspace.h"

#include <QRandomGenerator>

using namespace sluice;
using namespace sluice::test;
using namespace std::chrono_literals;

class SelectionTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;

    /// One column of the selected rows, read in pages of three.
    QString select(const QString &table, const QString &column, const RowQuery &query = {}) const
    {
        return m_space->reading([&](Reader &reader) {
            Selection selection(findTable(reader, table), query);
            selection.find(reader);
            QStringList cells;
            for (qint64 first = 0; first < selection.size(); first += 3) {
                for (const QVariantList &row : selection.read(reader, first, 3))
                    cells << displayRow(selection.table().columns, row).at(selection.table().indexOf(column));
            }
            return cells.join("; ");
        });
    }

    ColumnValues valuesOf(const QString &column, ColumnValues::Scope scope) const
    {
        Progress progress;
        Reader reader(m_space->options.database, progress);
        const TableInfo table = findTable(reader, "order");
        return ColumnValues::of(reader, table, table.column(column), scope);
    }

private slots:
    void init() { m_space = std::make_unique<Workspace>(); }

    void filters_data()
    {
        QTest::addColumn<QByteArray>("values");
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("expected");
        QTest::newRow("text contains, in any case") << QByteArray("River,bridge,DRIVE") << "riv"
                                                    << "River; DRIVE";
        QTest::newRow("also beyond ASCII") << QByteArray("ÉCOLE,ecole,école") << "éco"
                                           << "ÉCOLE; école";
        QTest::newRow("wildcards are text") << QByteArray("5%,50,a_b,é*[") << "%"
                                            << "5%";
        QTest::newRow("so are those of GLOB") << QByteArray("é*[,éa") << "é*["
                                              << "é*[";
        QTest::newRow("quotes are text") << QByteArray("a,' OR 1 --") << "' OR 1 --"
                                         << "' OR 1 --";
        QTest::newRow("equal text keeps its zeros") << QByteArray("0501,501,x") << "=0501"
                                                    << "0501";
        QTest::newRow("unequal text includes the empty") << QByteArray("a,,b") << "<>a"
                                                         << "; b";
        QTest::newRow("numbers among text") << QByteArray("9,10,n/a,-1") << "<10"
                                            << "9; -1";
        QTest::newRow("a tilde in text") << QByteArray("a~b,b") << "a~b"
                                         << "a~b";
        QTest::newRow("greater") << QByteArray("9,10,100") << "> 9"
                                 << "10; 100";
        QTest::newRow("a range includes its ends") << QByteArray("9,10,20,21") << "10~20"
                                                   << "10; 20";
        QTest::newRow("a decimal as it is shown") << QByteArray("1.5,2.25,15") << "1.50"
                                                  << "1.50";
        QTest::newRow("an equal decimal") << QByteArray("0.07,0.7") << "=0.070"
                                          << "0.07";
        QTest::newRow("empty") << QByteArray("1,,2") << "="
                               << "";
        QTest::newRow("filled") << QByteArray("1,,2") << "<>"
                                << "1; 2";
        QTest::newRow("boolean") << QByteArray("true,FALSE") << "fa"
                                 << "false";
        QTest::newRow("a month") << QByteArray("2025-03-31,2025-04-01") << "=2025-03"
                                 << "2025-03-31";
        QTest::newRow("up to the end of a day")
            << QByteArray("2025-03-31T23:00:00,2025-04-01T00:00:00") << "<=2025-03-31"
            << "2025-03-31T23:00:00";
        QTest::newRow("an instant") << QByteArray("2025-01-01T23:00-05:00,2025-01-02T01:00Z") << ">2025-01-02T02:00Z"
                                    << (isOnPostgres() ? "2025-01-02T04:00:00Z" : "2025-01-01T23:00-05:00");
        QTest::newRow("equal beyond ASCII") << QByteArray("Ärhus,Ärhus C") << "=ärhus"
                                            << "Ärhus";
        QTest::newRow("an unequal number includes the empty") << QByteArray("1,,2") << "!=1"
                                                              << "; 2";
        QTest::newRow("a comma in a number")
            << QByteArray("1,2") << ">1,5"
            << "note holds numbers, and \"1,5\" is not one. Write it as in 1234.5, with no commas.";
        QTest::newRow("another date spelling")
            << QByteArray("2025-03-31,2025-04-01") << ">03/04/2025"
            << "note holds dates. Write \"03/04/2025\" as in 2025-12-31, 2025-12 or 2025.";
    }

    void filters()
    {
        QFETCH(QByteArray, values);
        QFETCH(QString, filter);
        m_space->load(notes(values.split(',')));
        QTEST(select("order", "note", {{{"note", filter}}}), "expected");
    }

    void sorts_data()
    {
        QTest::addColumn<QByteArray>("values");
        QTest::addColumn<QString>("expected");
        QTest::newRow("numbers by size") << QByteArray("10,9,-1,100") << "-1; 9; 10; 100";
        QTest::newRow("text in any case") << QByteArray("b,C,a,B") << "a; b; B; C";
        QTest::newRow("timestamps by their instant") << QByteArray("2025-01-01T09:00Z,2025-01-01T10:00+05:00")
                                                     << (isOnPostgres() ? "2025-01-01T05:00:00Z; 2025-01-01T09:00:00Z"
                                                                        : "2025-01-01T10:00+05:00; 2025-01-01T09:00Z");
    }

    void sorts()
    {
        QFETCH(QByteArray, values);
        QFETCH(QString, expected);
        m_space->load(notes(values.split(',')));
        QCOMPARE(select("order", "note", {{}, "note"}), expected);
        QStringList reversed = expected.split("; ");
        std::reverse(reversed.begin(), reversed.end());
        QCOMPARE(select("order", "note", {{}, "note", true}), reversed.join("; "));
    }

    /// The short cuts, which go by dense ids and by links in order, against plain SQL.
    void agreesWithSqlAfterAnyHistoryOfLoads()
    {
        for (int seed = 0; seed < rounds(12); ++seed) {
            init();
            QRandomGenerator random(seed);
            for (int load = 1; load <= 4; ++load) {
                QByteArrayList orders;
                for (int order = random.bounded(2, 9); order > 0; --order) {
                    const QByteArray line = "<line n='" + QByteArray::number(random.bounded(1000)) + "'/>";
                    orders << line.repeated(random.bounded(1, 4)) + (random.bounded(6) == 0 ? "<x>&</x>" : "");
                }
                m_space->load(shop(orders << "<line n='1'/><line n='2'/>"));
            }
            if (seed % 2 == 1 && m_space->exportRejects(1, "fix.xml") > 0)
                m_space->load(m_space->read("fix.xml").replace(">&<", "><"), "fix.xml");
            Progress progress;
            if (seed % 3 > 0)
                removeLoad(m_space->options.database, random.bounded(2, 5), progress);

            for (const QString table : {"order", "bronze_order", "order_line"}) {
                const auto bySql = [&](const QString &condition) {
                    return m_space->query("SELECT _id FROM \"" + table + "\" WHERE " + condition + " ORDER BY _id");
                };
                QCOMPARE(select(table, "_id"), bySql("true"));
                for (const QString column : {"_parent", "_load", "_id"}) {
                    for (const QString test : {"=1", "=2", "=4", "=7", ">3", "<=2", "<0"})
                        QCOMPARE(select(table, "_id", {{{column, test}}}), bySql(column + test));
                }
            }
        }
    }

    void silverLeavesOutWhatBronzeShowsOfAnUnfinishedLoad()
    {
        m_space->load(notes({"a", "b"}));
        LoadOptions options = m_space->options;
        options.sources = QStringList{m_space->write("big.xml", notes(numbers(20'000)))};
        options.blockBytes = 1000;
        LoadJob job(options);
        job.setPaused(true);
        QTRY_COMPARE_WITH_TIMEOUT(job.snapshot().phase, Phase::Paused, 30'000);
        QCOMPARE(select("order", "note"), "a; b");
        QCOMPARE(select("bronze_order", "note").count(';') + 1, 2 + job.snapshot().records);
        QCOMPARE(select("bronze_order", "note", {{{"_id", "<5"}}}), "a; b; 0; 1");
        job.setPaused(false);
        QCOMPARE(job.report().loaded(), 20'000);
    }

    void aLoadCommitsEarlyForAReader()
    {
        m_space->load(notes({"a", "b"}));
        QProcess load;
        load.start(SLUICE_CLI, {"load", "-", "--to", m_space->options.database, "--commit-every", "100GB"});
        const QByteArray records = QByteArray("<order><note>1</note></order>\n").repeated(40'000);
        const auto feed = [&] {
            load.write(records);
            while (load.bytesToWrite() > 0 && load.waitForBytesWritten()) { }
        };
        load.write("<shop>");
        for (int step = 0; step < 8; ++step)
            feed();
        // The input never ends, so the reader gets in only if it is let in.
        std::future<QString> read = std::async(std::launch::async, [&] { return select("order", "note"); });
        for (int step = 0; step < 2000 && read.wait_for(1ms) != std::future_status::ready; ++step)
            feed();
        const bool gotIn = read.wait_for(0ms) == std::future_status::ready;
        load.write("</shop>");
        load.closeWriteChannel();
        QVERIFY(load.waitForFinished(60'000));
        QVERIFY(gotIn);
        QCOMPARE(read.get(), "a; b");
        QCOMPARE(load.exitCode(), 0);
        QVERIFY(!QFile::exists(m_space->options.database + ".waiting"));
    }

    void csvKeepsValuesAndDisarmsFormulas()
    {
        m_space->load(shop({"<t>=1+1</t><n>-1.5</n>", "<t>a,\"b\"\nc</t><n>2.25</n>", "<t/>", "<t>-5</t>", "<t> @x</t>",
                            "<t>-2+3</t>", "<t>a;=1</t>"}));
        m_space->reading([&](Reader &reader) {
            TableInfo table = findTable(reader, "order");
            std::erase_if(table.columns,
                          [](const ColumnInfo &column) { return column.isOwn() && column.name != "_id"; });
            Selection selection(table, {});
            selection.find(reader);
            return QString::number(exportSelection(reader, selection, {m_space->path("out.csv")}));
        });
        QCOMPARE(m_space->read("out.csv"),
                 "_id,t,n\r\n1,'=1+1,-1.50\r\n2,\"a,\"\"b\"\"\nc\",2.25\r\n3,\"\",\r\n4,-5,\r\n"
                 "5,' @x,\r\n6,'-2+3,\r\n7,\"a;=1\",\r\n");
    }

    void aProfileCountsEveryValue()
    {
        m_space->load(shop({"<n>0.1</n><t>7</t>", "<n>0.1</n><t>n/a</t>", "<n>4.0</n>", "<n/>"}));
        const ColumnValues values = valuesOf("n", ColumnValues::Scope::SampleOfLargeTable);
        QCOMPARE(values.scopeText(), "In all 4 rows, there are 2 different values.");
        QCOMPARE(values.sum, "4.2");
        QCOMPARE(values.common.at(0).label + ' ' + QString::number(values.common.at(0).count), "0.1 2");
        QCOMPARE(values.histogram.size(), 20);
        QCOMPARE(values.histogram.front().label, "0.1 to 0.2");
        QCOMPARE(values.histogram.front().count * 10 + values.histogram.back().count, 21);
        QCOMPARE(m_space->reading([](Reader &reader) {
            const TableInfo table = findTable(reader, "order");
            const ColumnFacts number = ColumnFacts::of(table, table.column("n"));
            return number.empties + '|' + number.range + '|' + ColumnFacts::of(table, table.column("t")).why;
        }),
                 "25% of rows (1)|0.1 to 4.0|\"n/a\" may stand for a missing value.");
    }

    void aRangeOfTimestampsGoesByTheirInstants()
    {
        m_space->load(notes({"2025-01-01T23:00-05:00", "2025-01-02T01:00Z", "2025-01-02 03:00:00 +0100"}));
        QCOMPARE(m_space->query("SELECT least, greatest FROM sluice_columns"),
                 "2025-01-02T01:00Z|2025-01-01T23:00-05:00");
    }

    void aSampleSaysSoAndGivesNoSum()
    {
        m_space->load(notes(numbers(120'000)));
        const ColumnValues sample = valuesOf("note", ColumnValues::Scope::SampleOfLargeTable);
        QCOMPARE(sample.scopeText(), "In a sample of 50,000 rows, no value repeats.");
        QCOMPARE(sample.sum, "");
        QCOMPARE(valuesOf("note", ColumnValues::Scope::AllRows).sum, "7199940000");
    }
};

QTEST_GUILESS_MAIN(SelectionTest)
#include "selection_test.moc"
