#include "ui/driver.h"

#include <QSettings>

using namespace sluice;
using namespace sluice::test;

class WarehouseTest : public QObject, Driver {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }
    void init() { start(); }
    void cleanup() { stop(); }

    void connectsLoadsBrowsesAndTransfers()
    {
        space->query("CREATE ROLE guarded LOGIN SUPERUSER PASSWORD 'sesame'");
        drop({space->write("a.xml", notes({"1.50", "20", "3"}))});
        click("connect");
        type("user", "guarded");
        type("password", "wrong");
        type("databaseSchema", "Our Shop");
        click("testConnection");
        AWAIT_TEXT("connectionMessage", "password authentication failed");
        type("password", "sesame");
        click("testConnection");
        AWAIT_TEXT("connectionMessage", "into the schema Our Shop");
        click("useConnection");
        click("load");
        awaitLoads();
        click("show:tables");
        AWAIT_EQUAL(cells("grid", 0), "1.50; 20.00; 3.00");

        click("show:transfer");
        type("table", "order");
        type("select", "note");
        type("where", "note > 2");
        type("to", space->path("out.csv"));
        click("startTransfer");
        AWAIT_TEXT("message", "2 transferred");
        QCOMPARE(space->read("out.csv"), "note\r\n20\r\n3\r\n");

        restart();
        const QString remembered = QSettings().value(ui::Workbench::databaseKey).toString();
        QVERIFY2(remembered.contains("guarded@") && !remembered.contains("sesame"), qPrintable(remembered));
    }
};

QTEST_MAIN(WarehouseTest)
#include "warehouse_test.moc"
