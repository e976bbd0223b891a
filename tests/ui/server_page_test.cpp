#include "support/client.h"
#include "ui/driver.h"

#include <QApplication>
#include <QClipboard>

using namespace sluice;
using namespace sluice::test;

class ServerPageTest : public QObject, Driver {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }
    void init() { start(); }
    void cleanup() { stop(); }

    void showsWhatArrivesUntilItIsSwitchedOff()
    {
        click("show:server");
        type("port", "0");
        click("switchServer");
        click("copyCurl");
        const QString url = QApplication::clipboard()->text().section(' ', -1);
        QCOMPARE(Client(url).upload("neither XML nor ZIP").status, 422);
        QCOMPARE(Client(url).upload(notes({"a", "b"})).status, 201);
        AWAIT_EQUAL(cells("arrivals", 0), "done; failed");
        AWAIT_EQUAL(textOf("compressed") + textOf("processed") + textOf("failed"), "011");
        QVERIFY(shows("memoryChart"));
        click("show:tables");
        AWAIT_EQUAL(cells("grid", 0), "a; b");

        click("show:server");
        click("switchServer");
        AWAIT(!Client(url).isOpenAfter(10));
    }

    void watchesAFolderThatAFileIsSplitInto()
    {
        click("show:server");
        click("takesUploads");
        click("switchServer");
        AWAIT_TEXT("message", "Choose a folder");
        type("watchedFolder", space->path("in"));
        click("switchServer");
        AWAIT_TEXT("serverStatus", "Watching");
        click("split");
        answer(space->write("a.xml", notes({"a", "b", "c"})));
        answer(space->path("in"));
        AWAIT_TEXT("message", "Files: 3");
        AWAIT_EQUAL(cells("arrivals", 0) + cells("arrivals", 1), "done3");
        AWAIT_EQUAL(textOf("watched") + textOf("compressed") + textOf("processed"), "03");
    }

    void aBadConfigurationIsExplainedInPlace()
    {
        click("show:server");
        click("configure");
        answer(space->write("s.yaml", "\nprot: 1"));
        click("switchServer");
        AWAIT_TEXT("message", "line 2");
        QVERIFY(shows("empty"));
    }
};

QTEST_MAIN(ServerPageTest)
#include "server_page_test.moc"
