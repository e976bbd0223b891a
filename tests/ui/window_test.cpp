#include "main_window.h"
#include "support/archives.h"
#include "support/workspace.h"
#include "widgets/live_chart.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTableWidget>
#include <QTimer>

using namespace sluice;
using namespace sluice::test;

/// Drives the real widgets, as a user would.
class WindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;
    std::unique_ptr<ui::MainWindow> m_window;

    /// The one that is showing, where several pages have the name.
    template <typename Widget = QWidget>
    Widget *find(const char *name) const
    {
        const QList<Widget *> all = m_window->findChildren<Widget *>(name);
        const auto shown =
            std::find_if(all.begin(), all.end(), [](const Widget *widget) { return widget->isVisible(); });
        return shown != all.end() ? *shown : all.value(0);
    }

    bool shows(const char *name) const { return find(name) && find(name)->isVisible(); }
    QString textOf(const char *name) const { return shows(name) ? find(name)->property("text").toString() : QString(); }

    QString cell(const char *table, int row, int column) const
    {
        const QTableWidgetItem *item = find<QTableWidget>(table)->item(row, column);
        return item ? item->text() : QString();
    }

    void click(const char *name) const
    {
        QTRY_VERIFY_WITH_TIMEOUT(shows(name) && find(name)->isEnabled(), 30'000);
        QTest::mouseClick(find(name), Qt::LeftButton);
    }

    void drop(const QString &file) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(m_window.get(), &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent event(QPointF(200, 200), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(m_window.get(), &event);
        QCOMPARE(event.dropAction(), Qt::CopyAction);
        QTRY_VERIFY_WITH_TIMEOUT(!textOf("previewSummary").startsWith("Looking") || shows("passwordDialog"), 30'000);
    }

    void clickAndAwaitResult(const char *button) const
    {
        click(button);
        QTRY_VERIFY_WITH_TIMEOUT(shows("result"), 60'000);
    }

    void answerPassword(const QString &password) const
    {
        QTRY_VERIFY_WITH_TIMEOUT(shows("passwordDialog"), 30'000);
        QTest::keyClicks(find("passwordDialog")->findChild<QLineEdit *>(), password);
        find<QInputDialog>("passwordDialog")->accept();
    }

    /// Starts a load that stands still after several commits, until a password is given.
    void startHaltingLoad()
    {
        m_space->write("1.xml", notes(numbers(20'000)));
        m_space->write("2.xml", notes({"last"}));
        m_space->run("sh", {"-ec", "7zz a -tzip in.zip 1.xml; 7zz a -tzip -px in.zip 2.xml"});
        m_window->load({m_space->path("in.zip")});
        QTRY_VERIFY_WITH_TIMEOUT(shows("passwordDialog"), 30'000);
    }

private slots:
    void initTestCase()
    {
        QStandardPaths::setTestModeEnabled(true);
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        ui::applyTheme(false);
    }

    void init()
    {
        m_space = std::make_unique<Workspace>();
        m_space->options.blockBytes = 5000;
        m_space->options.checkpointBytes = 100'000;
        m_window = std::make_unique<ui::MainWindow>(m_space->options);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
    }

    void cleanup() { m_window.reset(); }

    void aDroppedFileIsPreviewedAndThenLoaded()
    {
        QVERIFY(shows("startPage"));
        drop(m_space->write("in.zip", zip({{"a.xml", notes({"1.5", "2.25", "3"})}})));
        VERIFY_CONTAINS(textOf("previewSummary"), "Records at /shop/order");
        QCOMPARE(find<QTableWidget>("rows")->horizontalHeaderItem(2)->text(), "note\ndecimal");
        QVERIFY(!QFile::exists(m_space->options.database));

        clickAndAwaitResult("load");
        QCOMPARE(textOf("loadTitle"), "Loaded in.zip");
        QCOMPARE(textOf("loaded"), "3");
        QCOMPARE(cell("rows", 0, 2), "1.50");
        VERIFY_CONTAINS(find<QLabel>("verdict")->text(), "matches its JSON Schema");
        VERIFY_CONTAINS(find<QPlainTextEdit>("json")->toPlainText(), "\"count\": 3");
        QVERIFY(find<ui::LiveChart>("memoryChart")->history().points().back().greatest > 5e6);
        QCOMPARE(m_space->query("SELECT sum(note) FROM \"order\""), "6.75");

        drop(m_space->path("in.zip"));
        VERIFY_CONTAINS(textOf("previewMessage"), "loaded before");
        clickAndAwaitResult("load");
        QCOMPARE(textOf("loadTitle"), "Already loaded: in.zip");
    }

    void optionsChangeThePreviewAndTheLoad()
    {
        drop(m_space->write("in.xml", shop({"<line n='1'/><line n='2'/>", "<line n='3'/>"})));
        click("options");
        QTest::keyClicks(find("records"), "/shop/order/line");
        QTest::keyClick(find("records"), Qt::Key_Return);
        QTRY_VERIFY(textOf("previewSummary").contains("Records at /shop/order/line"));
        m_space->options.database = m_space->path("other.sqlite");
        find<QLineEdit>("database")->setText(m_space->options.database);
        clickAndAwaitResult("load");
        QCOMPARE(m_space->query("SELECT n FROM line"), "1; 2; 3");
    }

    void aBadFileIsExplainedInPlaceAsPlainText()
    {
        drop(m_space->write("<b>empty.xml", ""));
        VERIFY_CONTAINS(textOf("previewMessage"), "<b>empty.xml: The file is empty.");
        QCOMPARE(find<QLabel>("previewMessage")->textFormat(), Qt::PlainText);
        QVERIFY(!find("load")->isEnabled());
    }

    void aCancelledLoadIsOfferedForResuming()
    {
        startHaltingLoad();
        find<QPushButton>("cancel")->click();
        find<QInputDialog>("passwordDialog")->reject();
        QTRY_COMPARE_WITH_TIMEOUT(textOf("loadTitle"), "Cancelled: in.zip", 30'000);
        QCOMPARE(textOf("retry"), "Re&sume");
        QCOMPARE(m_space->views(), "");

        click("showHistory");
        QTRY_COMPARE(cell("loads", 0, 1), "cancelled, can resume");
        QVERIFY(find("resumeLoad")->isEnabled());
        drop(m_space->path("in.zip"));
        answerPassword("x");
        QTRY_COMPARE(textOf("load"), "Re&sume");
        clickAndAwaitResult("load"); // With the password of the preview.
        VERIFY_CONTAINS(find<QPlainTextEdit>("notes")->toPlainText(), "Resumed after");
        QCOMPARE(m_space->query("SELECT count(*), count(DISTINCT note) FROM \"order\""), "20001|20001");
    }

    void closingDuringALoadAsksFirst()
    {
        startHaltingLoad();
        QVERIFY(!m_window->close());
        QTRY_VERIFY(shows("confirm"));
        find<QPushButton>("confirm")->click();
        answerPassword("x");
        QTRY_VERIFY_WITH_TIMEOUT(!m_window->isVisible(), 30'000);
        QCOMPARE(m_space->query("SELECT status FROM sluice_loads"), "cancelled");
    }

    void rejectsAreShownExportedAndCorrected()
    {
        drop(m_space->write("in.xml", notes({"a", "R & D", "c"})));
        clickAndAwaitResult("load");
        QCOMPARE(textOf("rejected"), "1");
        QCOMPARE(find<QPlainTextEdit>("raw")->toPlainText(), "<order><note>R & D</note></order>");

        QTimer accept;
        accept.callOnTimeout([] {
            if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
                dialog->accept();
        });
        accept.start(20);
        click("exportRejects");
        accept.stop();
        QTRY_VERIFY(textOf("loadMessage").startsWith("Exported"));
        drop(m_space->write("rejects-1.xml", m_space->read("rejects-1.xml").replace("R & D", "b")));
        QCOMPARE(cell("rows", 0, 2), "b");
        clickAndAwaitResult("load");
        QCOMPARE(m_space->query("SELECT note FROM \"order\""), "a; c; b");
        click("showHistory");
        QTRY_COMPARE(cell("loads", 1, 3) + cell("loads", 1, 4), "10");
    }

    void aLoadIsRemovedAfterAQuestion()
    {
        m_space->load(notes({"a", "b"}));
        click("showHistory");
        click("removeLoad");
        click("confirm");
        QTRY_COMPARE(textOf("historyMessage"), "Removed load 1.");
        QTRY_VERIFY(!shows("loads"));
        QCOMPARE(m_space->views(), "");
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
