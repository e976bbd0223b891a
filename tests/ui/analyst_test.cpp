#include "grid/row_grid.h"
#include "support/archives.h"
#include "ui/driver.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QScrollBar>
#include <QTableView>
#include <QTreeWidget>

using namespace sluice;
using namespace sluice::test;

/// From a dropped file to an answer.
class AnalystTest : public QObject, Driver {
    Q_OBJECT

    QByteArray orders() const
    {
        return shop({"<who>Ann</who><total>0.10</total><line sku='a'/><line sku='b'/>",
                     "<who>bob</who><total>12</total><line sku='c'/>",
                     "<who>=Cy</who><total>0.20</total><line sku='d'/><line sku='e'/>"});
    }

    QTreeWidgetItem *element(const QString &name) const
    {
        return find<QTreeWidget>("structure")->findItems(name, Qt::MatchRecursive).value(0);
    }

    qint64 currentPlace() const { return find<ui::RowGrid>("grid")->currentPlace(); }

    QString missedByTab() const
    {
        QSet<QWidget *> reached;
        for (int step = 0; step < 80; ++step) {
            press(Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        QStringList missed;
        for (QWidget *widget : window->findChildren<QWidget *>()) {
            const bool isControl = widget->inherits("QPushButton") || widget->inherits("QLineEdit")
                                   || widget->inherits("QAbstractItemView");
            // Arrow keys move among the buttons of a group.
            if (isControl && widget->isVisible() && widget->isEnabled() && widget->focusPolicy() & Qt::TabFocus
                && widget->property("role") != "segment" && !reached.contains(widget))
                missed << widget->metaObject()->className() + (' ' + widget->objectName());
        }
        return missed.join(", ");
    }

    /// The load stands still after several commits, until a password is given.
    void startHaltingLoad()
    {
        const QString source = space->haltingArchive();
        restart();
        window->bench().load(window->bench().optionsFor({source}));
        AWAIT(shows("passwordDialog"));
    }

private slots:
    void initTestCase() { prepareApplication(); }
    void init() { start(); }
    void cleanup() { stop(); }

    void goesFromADropToAnAnswer()
    {
        drop({space->write("in.zip", zip({{"a.xml", orders()}, {"read.me", "hello"}}))});
        VERIFY_CONTAINS(textOf("previewSummary"), "Records at /shop/order");
        QCOMPARE(element("order")->text(2), "● Record");
        QCOMPARE(cells("entries", 0), "a.xml; read.me");
        AWAIT_EQUAL(cells("rows", 1), "0.10; 12.00; 0.20");
        QVERIFY(!QFile::exists(space->options.database));

        click("load");
        click("browse");
        AWAIT_EQUAL(cells("grid", 0), "Ann; bob; =Cy");
        type("filter:total", "<1");
        AWAIT_TEXT("rowCount", "2 of 3 rows");
        const auto *header = find("grid")->findChild<ui::GridHeader *>();
        for (int clicks = 0; clicks < 2; ++clicks)
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(1) + 20, 10});
        AWAIT_EQUAL(cells("grid", 0), "=Cy; Ann");

        clickCell("grid", 0, 0);
        press(Qt::Key_Right, Qt::ShiftModifier);
        press(Qt::Key_C, Qt::ControlModifier);
        AWAIT_EQUAL(QApplication::clipboard()->text(), "'=Cy\t0.20\n");
        click("export");
        answer(space->path("cheap"));
        AWAIT_TEXT("message", "Rows: 2.");
        VERIFY_CONTAINS(space->read("cheap.csv"), QRegularExpression("who,total,.*\r\n'=Cy,0.20,.*\r\nAnn,0.10,"));

        click("children:order_line");
        AWAIT_EQUAL(cells("grid", 0), "d; e");
        click("parent:order");
        AWAIT_EQUAL(cells("grid", 0), "=Cy");
        click("goBack");
        click("goBack");
        AWAIT_EQUAL(cells("grid", 0), "=Cy; Ann");

        clickTab("inspector", "Column profile");
        clickCell("grid", 0, 1);
        AWAIT_EQUAL(textOf("profileSum"), "12.30");
        QCOMPARE(textOf("profileRange"), "0.10 to 12.00");
        click("bronze");
        click("clearFilters");
        AWAIT_EQUAL(cells("grid", 1), "12; 0.20; 0.10");

        click("show:sql");
        AWAIT_TEXT("sql", "FROM \"order\"");
        type("sql", "SELECT sum(total) = 0.3, 'ok' FROM \"order\" WHERE total < 1");
        press(Qt::Key_Return, Qt::ControlModifier);
        AWAIT_EQUAL(cell("result", 0, 0) + cell("result", 0, 1), "1ok");
    }

    void aClickPicksAnotherRecordOrSkipsAPath()
    {
        drop({space->write("in.xml", orders())});
        auto *tree = find<QTreeWidget>("structure");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualItemRect(element("line")).topRight() + QPoint(-20, 8));
        AWAIT_TEXT("previewSummary", "Records at /shop/order/line");
        tree->setCurrentItem(element("who"));
        press(Qt::Key_Space);
        AWAIT_EQUAL(element("who")->text(2), "Left out");
        space->options.database = space->path("other.sqlite");
        type("database", space->options.database);
        click("load");
        awaitLoads();
        QCOMPARE(textOf("found"), "5");
        QCOMPARE(space->columns("order"), "total");
    }

    void aBadFileIsExplainedInPlaceAsPlainText()
    {
        drop({space->write("<b>empty.xml", "")});
        VERIFY_CONTAINS(textOf("message"), "<b>empty.xml: The file is empty.");
        QCOMPARE(find<QLabel>("message")->textFormat(), Qt::PlainText);
        QVERIFY(!find("load")->isEnabled());
    }

    void severalFilesMakeAQueueAndAreRemembered()
    {
        drop({space->write("a.xml", notes({"1", "2"})), space->write("b.xml", "?"),
              space->write("c.xml", notes({"3", "&"}))});
        click("load");
        awaitLoads();
        QCOMPARE(cells("queue", 1), "✓ 2; failed; ⚠ 1");
        clickCell("queue", 1, 0);
        QCOMPARE(textOf("loadTitle"), "Could not load b.xml");

        restart();
        QCOMPARE(cells("recentFiles", 0), "c.xml; b.xml; a.xml");
        clickCell("recentFiles", 2, 0);
        AWAIT_TEXT("message", "loaded before");
        click("load");
        AWAIT_EQUAL(textOf("loadTitle"), "Already loaded: a.xml");
    }

    void theSampleIsOneClickAway()
    {
        click("sample");
        AWAIT_TEXT("previewSummary", "Records at /catalog/book");
    }

    void aPausedLoadLetsOthersBeBrowsedAndQueued()
    {
        space->load(orders());
        space->options.blockBytes = 1000;
        restart();
        drop({space->write("big.xml", "<log>" + QByteArray("<event n='1'/>").repeated(200'000) + "</log>")});
        {
            Progress progress;
            const LoadLock notYet(space->options.database, progress); // So that it cannot end before the click.
            click("load");
            click("pause");
        }
        AWAIT_TEXT("loadSummary", "Paused");
        click("show:tables");
        clickCell("grid", 1, 0);
        drop({space->write("next.xml", "<more><thing n='1'/><thing n='2'/></more>")});
        QCOMPARE(textOf("load"), "Add to the &queue");
        click("load");
        QCOMPARE(cells("queue", 1), "loading; waiting");
        click("show:tables");
        window->bench().queue().setPaused(false);
        awaitLoads();
        AWAIT_EQUAL(cells("tables", 0), "shop; log; more");
        QCOMPARE(textOf("tableTitle"), "order");
        QCOMPARE(currentPlace(), 1);
        QCOMPARE(space->query("SELECT count(*) FROM event"), "200000");
    }

    void aCancelledLoadIsOfferedForResuming()
    {
        startHaltingLoad();
        QMetaObject::invokeMethod(find("cancel"), "click");
        find<QDialog>("passwordDialog")->reject();
        AWAIT_EQUAL(textOf("loadTitle"), "Cancelled: in.zip");
        QCOMPARE(textOf("retry"), "Re&sume");
        QCOMPARE(space->views(), "");

        click("show:history");
        AWAIT_EQUAL(cell("loads", 0, 1), "cancelled, can resume");
        click("resumeLoad");
        answer("x");
        awaitLoads();
        clickTab("result", "Notes");
        VERIFY_CONTAINS(textOf("notes"), "Resumed after");
        QCOMPARE(space->query("SELECT count(*), count(DISTINCT note) FROM \"order\""), "20001|20001");
        click("browse");
        AWAIT_TEXT("rowCount", "20,001 rows");
        press(Qt::Key_End, Qt::ControlModifier);
        AWAIT_EQUAL(markedIn("rawText"), "last"); // With the password of the load.
    }

    void closingDuringALoadAsksFirst()
    {
        startHaltingLoad();
        QVERIFY(!window->close());
        QMetaObject::invokeMethod(find("confirm"), "click");
        answer("x");
        AWAIT(!window->isVisible());
        QCOMPARE(space->query("SELECT status FROM sluice_loads"), "cancelled");
    }

    void theGridReachesEveryRowThroughItsWindow()
    {
        space->load(notes(numbers(70'000, 1)));
        drop({space->options.database});
        AWAIT_TEXT("rowCount", "70,000 rows");
        auto *grid = find<ui::RowGrid>("grid");
        auto *view = grid->findChild<QTableView *>();
        const auto currentText = [&] { return view->currentIndex().data().toString(); };
        QCOMPARE(grid->model().rowCount(), ui::RowModel::windowRows);

        press(Qt::Key_G, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "19,350\r");
        for (int page = 0; page < 60; ++page) { // Across the end of the first window.
            press(Qt::Key_PageDown);
            QCoreApplication::processEvents();
        }
        QVERIFY(currentPlace() > ui::RowModel::windowRows);
        AWAIT_EQUAL(currentText(), QString::number(currentPlace() + 1));
        press(Qt::Key_End, Qt::ControlModifier);
        AWAIT_EQUAL(currentText(), "70000");

        grid->findChild<QScrollBar *>(QString(), Qt::FindDirectChildrenOnly)->setValue(35'000);
        AWAIT_EQUAL(view->indexAt({5, 5}).data().toString(), "35001");
        QTest::mouseClick(view->viewport(), Qt::LeftButton, Qt::ShiftModifier, {5, 5});
        press(Qt::Key_C, Qt::ControlModifier);
        AWAIT_EQUAL(QApplication::clipboard()->text().toLatin1(), numbers(35'000, 35'001).join('\n') + '\n');
        type("filter:note", ">x");
        AWAIT_TEXT("message", "is not one");
    }

    void sqlIsReadOnlyUntilAllowedAndQueriesAreKept()
    {
        space->load(orders());
        click("show:sql");
        AWAIT_TEXT("sql", "LIMIT");
        type("sql", "CREATE TABLE mine AS SELECT 1");
        click("run");
        AWAIT_TEXT("message", "changes are not allowed");
        click("mayWrite");
        click("run");
        AWAIT_TEXT("sqlStatus", "Done");
        QCOMPARE(space->query("SELECT * FROM mine"), "1");

        type("sql", "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n");
        click("run");
        QVERIFY(!window->close());
        qobject_cast<QDialog *>(QApplication::activeModalWidget())->reject();
        click("cancelQuery");
        QCOMPARE(textOf("sqlStatus"), "Cancelled.");
        click("saveQuery");
        answer("Endless");

        restart();
        click("show:sql");
        QCOMPARE(cells("savedQueries", 0), "Endless");
        clickTab("library", "History");
        clickCell("queryHistory", 1, 0);
        press(Qt::Key_Return);
        QCOMPARE(textOf("sql"), "CREATE TABLE mine AS SELECT 1");
    }

    void aCsvFileGetsItsEncodingAndItsDatesSettled()
    {
        drop({space->write("t.csv", "name;day\nM\xFCller;03/04/2025\n")});
        AWAIT_TEXT("message", "Choose its encoding");
        find<QComboBox>("encoding")->setCurrentIndex(1);
        AWAIT_EQUAL(cell("rows", 0, 0), "Müller");
        click("load");
        awaitLoads();
        click("show:tables");
        AWAIT_EQUAL(markedIn("rawText"), "Müller");
        AWAIT_TEXT("whyOpen", "day stays text");
        click("offer1");
        AWAIT_EQUAL(cell("grid", 0, 1), "2025-04-03");
        click("export");
        answer(space->path("t.jsonl"));
        AWAIT_TEXT("message", "Saved");
        VERIFY_CONTAINS(space->read("t.jsonl"), R"("name":"Müller","day":"2025-04-03")");
    }

    void aFileIsConvertedFromItsPreview()
    {
        drop({space->write("a.xml", notes({"3", "20", "100"}))});
        click("convert");
        type("orderBy", "note DESC");
        AWAIT_EQUAL(cell("steps", 1, 1), "spills");
        click("saveConverted");
        answer(space->path("a.tsv"));
        AWAIT_TEXT("convertMessage", "Rows: 3");
        VERIFY_CONTAINS(space->read("a.tsv"), "note\r\n100\r\n20\r\n3\r\n");
    }

    void everyPageFitsSaysWhatToDoAndNamesItsControls()
    {
        for (const bool isLoaded : {false, true}) {
            for (int page = 0; page < 10; ++page) {
                press(static_cast<Qt::Key>(Qt::Key_0 + (page + 1) % 10), Qt::ControlModifier);
                if (page > 0)
                    AWAIT_EQUAL(shows("empty"), page != 8 && (!isLoaded || page >= 7));
                QCOMPARE(missedByTab(), "");
                QVERIFY(window->minimumSizeHint().width() <= 1200 && window->minimumSizeHint().height() <= 660);
            }
            drop({space->write("in.xml", notes({"1", "&", "3"}))});
            QCOMPARE(missedByTab(), "");
            click("load");
            awaitLoads();
        }
        for (QWidget *widget : window->findChildren<QWidget *>()) {
            if ((widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() || widget->inherits("QTabBar")
                || widget->window() != window.get() || qobject_cast<QAbstractScrollArea *>(widget->parent())
                || widget->inherits("QTabWidget") || widget->objectName() == "findSource")
                continue;
            QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                     qPrintable(widget->metaObject()->className() + (' ' + widget->objectName())));
        }
    }
};

QTEST_MAIN(AnalystTest)
#include "analyst_test.moc"
