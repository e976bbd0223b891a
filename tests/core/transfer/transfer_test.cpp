#include "support/workspace.h"
#include "transfer/transfer.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>

using namespace sluice;
using namespace sluice::test;

/// On loopback, and in the test's own event loop.
class Endpoint : public QTcpServer {
public:
    struct Request {
        QString head;
        QByteArray body;

        QString header(const QString &name) const
        {
            return QRegularExpression(name + ": *([^\r]*)", QRegularExpression::CaseInsensitiveOption)
                .match(head)
                .captured(1);
        }
    };

    /// Gives a status, and perhaps headers after it.
    std::function<QByteArray(const Request &)> answer;

    Endpoint()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket *socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
                const QByteArray all = socket->peek(socket->bytesAvailable());
                const qsizetype headEnd = all.indexOf("\r\n\r\n");
                const Request request{all.left(headEnd), all.mid(headEnd + 4)};
                if (headEnd >= 0 && request.body.size() == request.header("Content-Length").toInt()
                    && !socket->readAll().isEmpty())
                    socket->write("HTTP/1.1 " + answer(request) + "\r\nContent-Length: 4\r\n\r\nsaid");
            });
        });
    }

    QString url() const { return "http://127.0.0.1:" + QString::number(serverPort()) + "/rows?key=hidden"; }
};

class TransferTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_from;
    std::unique_ptr<Workspace> m_to;
    TransferOptions m_options;

    static QString run(const TransferOptions &options)
    {
        try {
            Progress progress;
            const TransferReport report = transfer(options, progress);
            return report.wasDoneAlready ? "nothing"
                                         : QStringLiteral("%1+%2").arg(report.transferred).arg(report.rejected);
        } catch (const Failure &failure) {
            return failure.describe();
        }
    }

    QString odbcAddress() const
    {
        return "odbc:Driver={PostgreSQL Unicode};Server=127.0.0.1;Port="
               + QString::number(QUrl(m_from->options.database).port()) + ";Database=postgres;UID=sluice;PWD=secret";
    }
    QString schema() const { return m_from->options.database.section('=', -1); }

private slots:
    void init()
    {
        m_from = std::make_unique<Workspace>();
        m_to = std::make_unique<Workspace>();
        m_from->query("CREATE SCHEMA " + schema());
        m_from->query("CREATE TABLE t (part int, id int, v int, PRIMARY KEY (part, id)); INSERT INTO t SELECT n % 7, "
                      "n, n FROM generate_series(1, 100) n");
        m_options = {};
        m_options.from = m_from->options.database;
        m_options.table = "t";
        m_options.to = m_to->options.database;
        m_options.stateFile = m_to->path("state.sqlite");
        m_options.blockRows = 3;
    }

    void valuesArriveUnchanged_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"direct", "through SQLite", "by ODBC"})
            QTest::newRow(way) << way;
    }

    void valuesArriveUnchanged()
    {
        QFETCH(QString, way);
        const QString columns = "(id bigint PRIMARY KEY, d numeric, f float8, at timestamp, day date, b boolean, raw "
                                "bytea, \"Odd \"\"name\" text)";
        m_from->query(
            "CREATE TABLE k " + columns
            + "; INSERT INTO k VALUES (9007199254740993, 123456789012345678901234.5670, 0.1 + 0.2::float8, '2025-01-02 "
              "03:04:05.123456', '1999-12-31', true, '\\x00ff5c0a', E'a\\tb\\n\\\\N ü😀''' || repeat('x', 100000)), (1, "
              "NULL, NULL, NULL, NULL, NULL, NULL, NULL), (2, -0.5, 1e300, '0001-01-01', '2024-02-29', false, '', '')");
        m_options.table = "k";
        m_options.blockRows = 1;
        if (way == "through SQLite") {
            TransferOptions first = m_options;
            m_options.from = first.to = m_to->path("between.sqlite");
            QCOMPARE(run(first), "3+0");
            m_to->query("CREATE SCHEMA " + m_to->options.database.section('=', -1));
            m_to->query("CREATE TABLE k " + columns);
        } else if (way == "by ODBC") {
            m_options.from = odbcAddress();
            m_options.table = schema() + ".k";
        }
        QCOMPARE(run(m_options), "3+0");
        const QString all = "SELECT md5(CAST(k AS text)), left(CAST(k AS text), 170) FROM k ORDER BY id";
        QCOMPARE(m_to->query(all), m_from->query(all));
        QVERIFY(!m_to->query("TABLE sluice_transfers").contains("secret"));
    }

    void anySourceIsReadInRangesOrOnePass()
    {
        TransferOptions copy = m_options;
        copy.to = m_from->path("t.sqlite");
        QCOMPARE(run(copy), "100+0");
        for (const QString &from : {m_options.from, copy.to, odbcAddress()}) {
            const QString table = from == odbcAddress() ? schema() + ".t" : "t";
            for (const QString how : {"table", "query", "keyed query"}) {
                TransferOptions options = m_options;
                options.from = from;
                options.table = how == "table" ? table : QString();
                options.query = how == "table" ? QString() : "SELECT * FROM " + table + ';';
                options.key = how == "keyed query" ? QStringList{"v"} : QStringList();
                options.select = "v * 2 AS twice";
                options.where = "id > 10";
                options.into = {"out", {{"doubled", "twice"}}};
                QCOMPARE(run(options), "90+0");
                QCOMPARE(run(options), "nothing");
                QCOMPARE(m_to->query("SELECT count(DISTINCT doubled), sum(doubled) FROM out"), "90|9990");
                m_to->query("DROP TABLE out");
            }
        }
        m_options.key = QStringList{"part"};
        VERIFY_CONTAINS(run(m_options), "cannot be the key");
    }

    void refusedRowsAreKeptAndTooManyStopItUntilItResumes()
    {
        for (const bool isSqlite : {false, true}) {
            if (isSqlite)
                m_options.to = m_to->options.database = m_to->path("out.sqlite");
            m_to->query("CREATE SCHEMA " + m_to->options.database.section('=', -1));
            m_to->query("CREATE TABLE t (part int, id int, v int CHECK (v % 20 > 0))");
            m_options.mostFailed = 2;
            VERIFY_CONTAINS(run(m_options), "--max-failed");
            QVERIFY(m_to->query("SELECT count(*) FROM t").toInt() > 0);
            m_options.mostFailed = 5;
            QCOMPARE(run(m_options), "95+5");
            QCOMPARE(m_to->query(
                         "SELECT count(*), count(DISTINCT id), (SELECT min(raw) FROM sluice_transfer_rejects) FROM t"),
                     "95|95|{\"part\":2,\"id\":100,\"v\":100}");
        }
    }

    void aWatermarkSendsOnlyWhatHasRisen()
    {
        m_options.watermark = "v";
        QCOMPARE(run(m_options), "100+0");
        QCOMPARE(run(m_options), "0+0");
        m_from->query("UPDATE t SET v = 101 WHERE id = 5; INSERT INTO t VALUES (0, 0, 102)");
        QCOMPARE(run(m_options), "2+0");
        QCOMPARE(m_to->query("SELECT count(*), sum(v) FROM t"), m_from->query("SELECT count(*), sum(v) FROM t"));
    }

    void noRowIsSentTwiceOrIntoItsOwnTable()
    {
        m_from->query("CREATE TABLE n (id int, w int); INSERT INTO n VALUES (1, NULL), (2, NULL)");
        m_options.table = "n";
        QCOMPARE(run(m_options), "2+0");
        m_options.from += "&connect_timeout=20";
        QCOMPARE(run(m_options), "nothing");
        m_options.watermark = "w";
        VERIFY_CONTAINS(run(m_options), "another watermark");
        m_to->query("DROP TABLE n");
        QCOMPARE(run(m_options), "2+0");
        QCOMPARE(run(m_options), "0+0");
        m_from->query("INSERT INTO n VALUES (3, 5)");
        QCOMPARE(run(m_options), "1+0");
        m_options.to = m_from->options.database;
        m_options.into.name = schema() + ".N";
        VERIFY_CONTAINS(run(m_options), "same table");
    }

    void againReplacesRowsByTheirKeyInTheChosenSchema()
    {
        m_from->query("CREATE TABLE public.t (part int, id int, v int)");
        QCOMPARE(run(m_options), "100+0");
        m_options.again = true;
        QCOMPARE(run(m_options), "100+0");
        QCOMPARE(m_to->query("SELECT count(*), (SELECT count(*) FROM public.t) FROM t"), "100|0");
        m_from->query("DROP TABLE public.t");
    }

    void noValueIsRoundedOrDroppedOnItsWayIntoSqlite()
    {
        m_options.to = m_to->options.database = m_to->path("out.sqlite");
        m_to->query("CREATE TABLE t (n NUMERIC, user_id)");
        m_options.table.clear();
        m_options.into.name = "t";
        m_options.query = "SELECT unnest(ARRAY[1234567890123456789.25, 0.250]) AS n";
        QCOMPARE(run(m_options), "1+1");
        m_options.query = "SELECT 1 AS user_id, 2 AS userid";
        VERIFY_CONTAINS(run(m_options), "Two columns would go to user_id");
    }

    void odbcKeepsZonesAndGivesValidJson()
    {
        const QString query = "SELECT 12.5::money AS m, timestamptz '2025-01-02 03:04:05+01' AS at";
        QCOMPARE(m_to->cli({"transfer", "--from", odbcAddress(), "--query", query, "--to", "a.jsonl"}).status, 0);
        QCOMPARE(m_to->read("a.jsonl").trimmed(), "{\"m\":\"$12.50\",\"at\":\"2025-01-02T02:04:05+00:00\"}");
    }

    void aFileGetsJsonsOwnTypes()
    {
        const QString query = "SELECT 1.50 AS d, '\\x0102'::bytea AS raw, true AS b, timestamptz '2025-01-02 "
                              "03:04:05+01' AS at, NULL AS n";
        QCOMPARE(m_to->cli({"transfer", "--from", m_options.from, "--query", query, "--to", "a.jsonl"}).status, 0);
        QCOMPARE(m_to->read("a.jsonl").trimmed(),
                 "{\"d\":1.50,\"raw\":\"AQI=\",\"b\":true,\"at\":\"2025-01-02T02:04:05+00:00\",\"n\":null}");
    }

    void anEndpointGetsEachRowOnceWhateverItAnswers()
    {
        Endpoint endpoint;
        QMap<QString, QByteArray> accepted;
        QElapsedTimer sinceLimit;
        int requests = 0;
        endpoint.answer = [&](const Endpoint::Request &request) -> QByteArray {
            if (request.header("Authorization") != "Bearer sesame" || ++requests == 15)
                return "401 No";
            if (requests == 2)
                return sinceLimit.start(), "429 Slow\r\nRetry-After: 1";
            if (request.body.contains("\"id\":13,") || (requests == 8 && sinceLimit.elapsed() < 1000))
                return "422 No";
            accepted[request.header("Idempotency-Key")] = request.body;
            return requests == 9 ? "500 After all" : "200 OK";
        };
        m_options.to = endpoint.url();
        m_options.token = "sesame";
        m_options.blockRows = 30;
        m_options.perRequest = 5;
        const QString stopped = run(m_options);
        QVERIFY2(stopped.contains("401") && !stopped.contains("hidden"), qPrintable(stopped));
        QCOMPARE(run(m_options), "99+1");
        qsizetype rows = 0;
        for (const QByteArray &body : std::as_const(accepted))
            rows += QJsonDocument::fromJson(body).array().size();
        QCOMPARE(rows, 99);
        m_to->options.database = m_options.stateFile;
        QCOMPARE(m_to->query("SELECT reason, raw FROM sluice_transfer_rejects"),
                 "The endpoint answers 422: said|{\"part\":6,\"id\":13,\"v\":13}");
    }

    void anEndpointThatKeepsFailingStopsIt()
    {
        Endpoint endpoint;
        QByteArrayList bodies;
        endpoint.answer = [&](const Endpoint::Request &request) { return bodies << request.body, "503 Down"; };
        m_options.to = endpoint.url();
        m_options.format = OutputFormat::Csv;
        m_options.retries = 1;
        VERIFY_CONTAINS(run(m_options), "503");
        QCOMPARE(bodies, QByteArrayList(2, "part,id,v\r\n0,7,7\r\n0,14,14\r\n0,21,21\r\n"));
    }
};

QTEST_GUILESS_MAIN(TransferTest)
#include "transfer_test.moc"
