#include "base/files.h"
#include "serve/server.h"
#include "support/archives.h"
#include "support/client.h"
#include "support/workspace.h"

#include <QDir>
#include <QRandomGenerator>

using namespace sluice;
using namespace sluice::test;

class ServerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;
    ServerConfig m_config;
    std::unique_ptr<Server> m_server;
    const QByteArray m_async = "Prefer: respond-async\r\n";

    Client client()
    {
        if (!m_server)
            m_server = std::make_unique<Server>(m_config);
        return Client(m_server->url());
    }

    QStringList filesIn(const QString &folder) const { return QDir(m_space->path(folder)).entryList(QDir::Files); }
    QString statusOf(const Response &job)
    {
        return client().ask("GET " + job.json["url"].toString().toLatin1()).json["status"].toString();
    }
    static QByteArray archive(int first = 0) { return zip({{"a.xml", notes(numbers(3, first))}}); }

private slots:
    void init()
    {
        m_server.reset();
        m_space = std::make_unique<Workspace>();
        m_config = {};
        m_config.load = m_space->options;
        m_config.port = 0;
        m_config.token.clear();
        m_config.putFoldersIn(m_space->path({}));
    }

    void cleanupTestCase() { m_server.reset(); }

    void anUploadIsLoadedOnceAndArchived()
    {
        const Response first = client().upload(archive());
        QCOMPARE(first.status, 201);
        QCOMPARE(first.json["count"], 3);
        VERIFY_CONTAINS(first.json["elapsed_time"].toString(), QRegularExpression("^[0-9.]+ sec$"));
        QCOMPARE(Contract().faultOf("/dhw", "POST", 201, first.json), "");
        QCOMPARE(m_space->cli({"raw", "order", "2", "--from", m_config.load.database}).out,
                 "<order><note>1</note></order>\n");
        QDir().rename(m_space->path("processed"), m_space->path("taken"));
        const Response again = client().upload(archive());
        QCOMPARE(again.status, 201);
        QCOMPARE(again.json["count"], 3);
        QCOMPARE(again.json["already_loaded"], true);
        QCOMPARE(m_space->query("SELECT count(*) FROM \"order\""), "3");
        QCOMPARE(filesIn("compressed").size(), 0);

        const QByteArray metrics = client().ask("GET /metrics").body;
        VERIFY_CONTAINS(metrics, "sluice_http_responses_total{code=\"201\"} 2\n");
        VERIFY_CONTAINS(metrics, "sluice_records_total{result=\"loaded\"} 3\n");
    }

    void formsAsClientsSendThem_data()
    {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("body");
        const QByteArray plain = formPart(archive()) + formEnd;
        QTest::newRow("a charset after the boundary")
            << QByteArray("multipart/form-data; boundary=XyZ; charset=UTF-8") << plain;
        QTest::newRow("a quoted boundary, in capitals")
            << QByteArray("Multipart/Form-Data; charset=utf-8; boundary=\"XyZ\"") << plain;
        const QByteArray usual = "multipart/form-data; boundary=XyZ";
        QTest::newRow("other parts around it")
            << usual << formPart("1", "name=\"a\"") + formPart(archive()) + formPart("2", "name=\"b\"") + formEnd;
        QTest::newRow("no quotes") << usual << formPart(archive(), "name=file; filename=in.zip") + formEnd;
        QTest::newRow("no last line end") << usual << plain.chopped(2);
        QTest::newRow("plain XML with a path for a name")
            << usual << formPart(notes(numbers(3)), "name=\"file\"; filename=\"../../x y.xml\"") + formEnd;
    }

    void formsAsClientsSendThem()
    {
        QFETCH(QByteArray, type);
        QFETCH(QByteArray, body);
        const Response response = client().ask("POST /dhw", "Content-Type: " + type + "\r\n", body);
        QVERIFY2(response.json["count"] == 3, response.body);
        QCOMPARE(filesIn("processed").size(), 1);
    }

    void aFileArrivesUnchangedHoweverItIsCutUp()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < rounds(10); ++round) {
            const QByteArray file =
                notes({QByteArray("\r\n--Xy\r\n-\r").repeated(random.bounded(20'000)), QByteArray::number(round)});
            const QByteArray body = formPart(file) + formEnd;
            Client sender = client();
            sender.sendHead("POST /dhw", formType, -1);
            for (qsizetype at = 0; at < body.size();) {
                const QByteArray chunk = body.mid(at, 1 + random.bounded(random.bounded(2) == 0 ? 9 : 90'000));
                sender.send(QByteArray::number(chunk.size(), 16) + "\r\n" + chunk + "\r\n");
                at += chunk.size();
            }
            sender.send("0\r\n\r\n");
            QCOMPARE(sender.receive().status, 201);
            QVERIFY(m_space->read("processed/" + filesIn("processed").last()) == file);
        }
    }

    void refusals_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QByteArray>("headers");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("status");
        const auto post = [](const char *name) -> QTestData & {
            return QTest::newRow(name) << QByteArray("POST /dhw");
        };
        const QByteArray good = formPart(archive()) + formEnd;
        post("no file part") << formType << formPart(archive(), "name=\"zip\"") + formEnd << 400;
        post("two file parts") << formType << formPart(archive()) + good << 400;
        post("a form that is cut off") << formType << formPart(notes(numbers(3))) << 400;
        post("no boundary") << QByteArray("Content-Type: multipart/form-data\r\n") << good << 400;
        post("a foreign origin") << formType + "Origin: https://example.org\r\n" << good << 403;
        post("another port's page") << formType + "Origin: http://127.0.0.1:1\r\n" << good << 403;
        post("a sandboxed page") << formType + "Origin: null\r\n" << good << 403;
        post("a foreign host") << formType + "Host: example.org\r\nOrigin: http://example.org\r\n" << good << 403;
        post("just past the limit") << formType << formPart(QByteArray(10'001, 'x')) + formEnd << 413;
        post("far past the limit") << formType << formPart(QByteArray(3'000'000, 'x')) + formEnd << 413;
        post("a bare ZIP") << QByteArray("Content-Type: application/zip\r\n") << archive() << 415;
        post("nothing loadable") << formType << formPart(zip({{"a.pdf", "%PDF"}})) + formEnd << 422;
        post("an empty file") << formType << formPart("") + formEnd << 422;
        QTest::newRow("another path") << QByteArray("GET /../etc") << QByteArray() << QByteArray() << 404;
        QTest::newRow("another job") << QByteArray("DELETE /jobs/1") << QByteArray() << QByteArray() << 404;
        QTest::newRow("another load") << QByteArray("GET /loads/1/rejects") << QByteArray() << QByteArray() << 404;
        QTest::newRow("another method") << QByteArray("GET /dhw") << QByteArray() << QByteArray() << 405;
    }

    void refusals()
    {
        QFETCH(QByteArray, request);
        QFETCH(QByteArray, headers);
        QFETCH(QByteArray, body);
        m_config.uploadBytes = 10'000;
        m_config.queueLength = 1;
        const Response response = client().ask(request, headers, body);
        QTEST(response.status, "status");
        QVERIFY(!response.json["cause"].toString().isEmpty());
        QVERIFY(!response.body.contains(m_space->path({}).toUtf8()));
        QCOMPARE(filesIn("compressed") + filesIn("processed"), QStringList());
        QCOMPARE(filesIn("failed").size(), response.status == 422 ? 2 : 0);
        QCOMPARE(client().upload(archive()).status, 201); // Its place in the queue is free again.
    }

    void rejectsAreCountedAndCanBeFetched()
    {
        const Response loaded = client().upload(notes(QByteArrayList(150, "&") << "a"));
        QCOMPARE(loaded.json["rejected"], 150);
        const Response page = client().ask("GET " + loaded.json["rejects_url"].toString().toLatin1());
        QCOMPARE(page.json["rejects"][0]["raw"], "<order><note>&</note></order>");
        const Response next = client().ask("GET " + page.json["next"].toString().toLatin1());
        QCOMPARE(next.json["rejects"].toArray().size(), 50);
        QVERIFY(!next.json.contains("next"));
    }

    void aReplyThatBreaksTheContractIsNotSent()
    {
        const Contract stricter(
            resource(":/api/openapi.yaml").replace("count: {type: integer", "count: {type: string"));
        m_server = std::make_unique<Server>(
            m_config, [](const Arrival &) {}, stricter);
        const Response response = client().upload(archive());
        QCOMPARE(response.status, 500);
        VERIFY_CONTAINS(response.json["cause"].toString(), "[count]");
    }

    void jobsWaitArePolledAndAreCancelled()
    {
        m_config.queueLength = 3;
        Progress progress;
        std::optional<LoadLock> busy(std::in_place, m_config.load.database, progress);
        const Response running = client().upload(archive(0), m_async);
        const Response waiting = client().upload(archive(10), m_async);
        const Response kept = client().upload(archive(20), m_async);
        QCOMPARE(kept.status, 202);
        VERIFY_CONTAINS(kept.head, "Location: " + kept.json["url"].toString());
        const Response full = client().upload(archive(30));
        QCOMPARE(full.status, 503);
        VERIFY_CONTAINS(full.head, "Retry-After: ");
        QTRY_COMPARE(statusOf(running), "running");
        for (const Response *job : {&waiting, &running})
            QCOMPARE(client().ask("DELETE " + job->json["url"].toString().toLatin1()).json["status"], "cancelled");

        m_server.reset(); // A restart takes up what was accepted, under the same id.
        busy.reset();
        QTRY_COMPARE_WITH_TIMEOUT(statusOf(kept), "done", 30'000);
        QCOMPARE(m_space->query("SELECT note FROM \"order\""), "20; 21; 22");
    }

    void aBrokenUploadLeavesNothing()
    {
        m_config.queueLength = 1;
        {
            Client sender = client();
            sender.sendHead("POST /dhw", formType + "Expect: 100-continue\r\n", 1'000'000);
            QVERIFY(sender.isOpenAfter(30'000));
            sender.send(formPart(notes(numbers(9000))));
            QCOMPARE(client().ask("POST /dhw", formType).status, 503);
        }
        QTRY_COMPARE(client().ask("POST /dhw", formType).status, 400);
        QCOMPARE(filesIn("compressed"), QStringList());
        QVERIFY(!QFile::exists(m_config.load.database));
    }

    void slowClientsAreDroppedButNotThoseWhoWait()
    {
        m_config.timeoutSeconds = 1;
        Progress progress;
        std::optional<LoadLock> busy(std::in_place, m_config.load.database, progress);
        Client patient = client();
        const QByteArray body = formPart(archive()) + formEnd;
        patient.sendHead("POST /dhw", formType, body.size());
        patient.send(body);
        Client idle = client();
        Client inHead = client();
        Client inBody = client();
        inHead.send("GET /health HTTP/1.1\r\nX: ");
        inBody.sendHead("POST /dhw", formType, 100'000);
        for (int drip = 0; drip < 300 && (inHead.isOpenAfter(100) || inBody.isOpenAfter(100)); ++drip) {
            inHead.send("x");
            inBody.send("x");
        }
        QVERIFY(!inHead.isOpenAfter(0) && !inBody.isOpenAfter(0) && !idle.isOpenAfter(30'000));
        busy.reset();
        QCOMPARE(patient.receive().status, 201);
    }

    void fiftyClientsAtOnceLoseNothing()
    {
        client();
        std::vector<std::future<int>> clients;
        clients.reserve(50);
        for (int number = 0; number < 50; ++number)
            clients.push_back(std::async(std::launch::async, [url = m_server->url(), number] {
                return Client(url).upload(archive(number / 2 * 3)).status;
            }));
        for (std::future<int> &status : clients)
            QCOMPARE(status.get(), 201);
        QCOMPARE(m_space->query("SELECT count(*), count(DISTINCT note) FROM \"order\""), "75|75");
    }

    void anotherAddressNeedsAToken()
    {
        m_config.address = "0.0.0.0";
        QVERIFY_THROWS_EXCEPTION(Failure, client());
        m_config.address = "127.0.0.1";
        m_config.token = "s3cret";
        m_config.read(m_space->write("s.yaml", "http:\n  hosts: other.test, loader.test:8443"));
        QCOMPARE(client().upload(archive()).status, 401);
        QCOMPARE(client().ask("GET /metrics", "Authorization: Bearer s3cre\r\n").status, 401);
        QCOMPARE(
            client()
                .upload(archive(),
                        "Authorization: bearer s3cret\r\nHost: Loader.test:80\r\nOrigin: http://loader.test:80\r\n")
                .status,
            201);
        for (const char *open :
             {"GET /health", "GET /", "GET /swagger-ui-bundle.js", "GET /openapi.yaml", "GET /dhw.raml"})
            QCOMPARE(client().ask(open).status, 200);
        QVERIFY(!m_server->curlLine().contains("s3cret"));
    }

    void servesTls()
    {
        QCOMPARE(m_space
                     ->run("openssl", QProcess::splitCommand(
                                          u"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout "
                                          "key.pem -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1"))
                     .status,
                 0);
        m_config.read(m_space->write("s.yaml", "http: {tls: {certificate: cert.pem, key: key.pem}}"));
        client();
        m_space->write("in.zip", archive());
        QCOMPARE(m_space
                     ->run("curl",
                           {"--noproxy", "*", "--cacert", "cert.pem", "-F", "file=@in.zip", m_server->url() + "/dhw"})
                     .json["count"],
                 3);
    }

    void readsItsConfiguration()
    {
        qputenv("SLUICE_TEST_PART", "${a: b}");
        m_config.read(m_space->write("in/s.yaml",
                                     "\xEF\xBB\xBF"
                                     "database: ../x.db\r\nHTTP:\r\n  port: '90'\r\n  token: t${SLUICE_TEST_PART}\r\n"
                                     "limits:\r\n  max_upload_size: 1.5 gb\r\n  max-depth: 7\r\nfolders:\r\n"));
        QCOMPARE(m_config.load.database, m_space->path("x.db"));
        QCOMPARE(m_config.token, "t${a: b}");
        QCOMPARE(m_config.port + m_config.uploadBytes + m_config.load.limits.depth, 1'500'000'097);
    }

    void aMistakeInItHasItsLine_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QString>("message");
        QTest::newRow("an unknown key") << QByteArray("http:\n  port: 1\n  prot: 2")
                                        << "line 3: The key \"prot\" is not known.";
        QTest::newRow("a repeated key") << QByteArray("database: a\ndatabase: b")
                                        << "line 2: The key \"database\" stands twice.";
        QTest::newRow("a variable that is not set")
            << QByteArray("\nhttp:\n  token: ${SLUICE_UNSET}") << "line 3: The environment variable SLUICE_UNSET";
        QTest::newRow("no value") << QByteArray("http:\n  token:\n  port: 1")
                                  << "line 2: The key \"token\" has no value.";
        QTest::newRow("out of range") << QByteArray("http:\n  port: 70000") << "line 2: A whole number from 0 to 65535";
        QTest::newRow("a variable without braces")
            << QByteArray("http:\n  token: $HOME") << "line 2: A variable of the environment is written ${NAME}.";
        QTest::newRow("a second document")
            << QByteArray("database: a\n---\nhttp: {token: b}") << "line 3: A second document";
        QTest::newRow("a secret in a key") << QByteArray("http: {token hunter2}") << "The key \"token\" is not known.";
        QTest::newRow("not YAML") << QByteArray("http:\n  a: [\n}") << "line 3: It is not valid YAML";
    }

    void aMistakeInItHasItsLine()
    {
        QFETCH(QByteArray, yaml);
        QFETCH(QString, message);
        m_space->write("s.yaml", yaml);
        const Workspace::Outcome outcome = m_space->cli({"serve", "--config", "s.yaml", "--port", "0"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, message);
    }

    /// In the upload, the queue, the load or the filing, and by SIGTERM every third time.
    void aKilledServerEndsWithEachRecordOnce()
    {
        QRandomGenerator random(1);
        QProcess process;
        process.setWorkingDirectory(m_space->path({}));
        const auto start = [&] {
            process.start(SLUICE_CLI, {"serve", "--port", "0", "--workdir", ".", "--to", m_config.load.database});
            QByteArray said;
            while (!said.contains("/dhw") && process.waitForReadyRead(30'000))
                said += process.readAll();
            return QRegularExpression("http://[0-9.:]+").match(said).captured();
        };
        process.setProcessChannelMode(QProcess::MergedChannels);
        const int files = rounds(9);
        for (int file = 0; file < files; ++file) {
            const QByteArray body = formPart(gzip(notes(numbers(40'000, file * 40'000)))) + formEnd;
            Client sender(start());
            sender.sendHead("POST /dhw", formType + m_async, body.size());
            sender.send(file % 4 == 0 ? body.left(body.size() / 2) : body);
            const bool isAccepted = file % 4 > 1 && sender.receive().status == 202;
            QThread::msleep(random.bounded(40));
            file % 3 == 0 ? process.terminate() : process.kill();
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0, file % 3 == 0);
            if (!isAccepted) { // A client that got no answer sends it again.
                QCOMPARE(Client(start()).ask("POST /dhw", formType, body).json["count"], 40'000);
                process.kill();
                process.waitForFinished();
            }
        }
        start();
        QTRY_COMPARE_WITH_TIMEOUT(filesIn("compressed"), QStringList(), 120'000);
        QCOMPARE(m_space->query("SELECT count(*), count(DISTINCT note) FROM \"order\""),
                 QStringLiteral("%1|%1").arg(files * 40'000));
        QCOMPARE(filesIn("failed"), QStringList());
        process.terminate();
        QVERIFY(process.waitForFinished());
    }
};

QTEST_GUILESS_MAIN(ServerTest)
#include "server_test.moc"
