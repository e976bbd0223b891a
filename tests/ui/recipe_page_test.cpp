#include "ui/driver.h"

#include <QAction>
#include <QComboBox>

using namespace sluice;
using namespace sluice::test;

class RecipePageTest : public QObject, Driver {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }
    void init() { start(); }
    void cleanup() { stop(); }

    void writesARecipeThatTheCommandLineRepeats()
    {
        space->load("genre,price\nart,5.50\nart,n/a\nlaw,2.25\nlaw,1.00\n", "book.csv");
        click("show:tables");
        clickCell("grid", 0, 1);
        press(Qt::Key_L, Qt::ControlModifier);
        AWAIT(shows("rule:type"));
        find<QComboBox>("rule:type")->setCurrentText("decimal");
        type("rule:min", "2");
        AWAIT_TEXT("ruleEffect",
                   "4 in Bronze = 2 in Silver + 0 duplicates + 2 quarantined (1 by price.min, 1 by price.type)");
        VERIFY_CONTAINS(textOf("ruleValues"), "5.50");
        click("takeRules");
        AWAIT_EQUAL(cells("stepRows", 1), "5.50; 2.25");
        clickTab("stepTabs", "Quarantine (2)");
        AWAIT_EQUAL(markedIn("rawText"), "n/a");
        QCOMPARE(space->query("SELECT count(*) FROM book"), "4");

        window->findChild<QAction *>("addGoldStep")->trigger();
        answer("by genre");
        type("stepSql", "SELECT genre, sum(nope) AS total FROM book GROUP BY genre ORDER BY 1");
        AWAIT_TEXT("message", "nope");
        type("stepSql", "SELECT genre, sum(price) AS total FROM book GROUP BY genre ORDER BY 1");
        AWAIT_EQUAL(cells("stepRows", 1), "5.50; 2.25");
        AWAIT_EQUAL(find("tableChart")->accessibleDescription(), "art: 5.50\nlaw: 2.25");
        window->findChild<QAction *>("addOutput")->trigger();
        answer(space->path("out.csv"));
        click("runRecipe");
        AWAIT_TEXT("message", "Quarantined rows: 2");
        VERIFY_CONTAINS(textOf("step:book"), "2 set aside");
        QCOMPARE(space->read("out.csv"), "genre,total\r\nart,5.50\r\nlaw,2.25\r\n");

        click("saveRecipe");
        answer(space->path("weekly.yaml"));
        space->load("genre,price\nlaw,10\n", "book.csv");
        QCOMPARE(space->cli({"run", "weekly.yaml"}).status, 3);
        VERIFY_CONTAINS(space->read("out.csv"), "law,12.25");
        click("show:tables");
        press(Qt::Key_F5);
        AWAIT_EQUAL(cells("grid", 1), "5.50; 2.25; 10.00");
    }

    void aDroppedRecipeShowsItsFlowAndItsMistakes()
    {
        space->write("t.csv", "a,b\n1,2\n");
        drop({space->write("r.yaml", "sources: t.csv\ngold:\n  g: SELECT c FROM t\n")});
        AWAIT_TEXT("message", "Line 3");
        QCOMPARE(markedIn("recipeText"), "  g: SELECT c FROM t");
        type("recipeText", "{sources: t.csv, gold: {g: SELECT b FROM t}}");
        AWAIT_EQUAL(textOf("step:g"), "Not run yet");
        click("runRecipe");
        AWAIT_TEXT("message", "Done in");
        click("step:g");
        AWAIT_EQUAL(cells("stepRows", 0), "2");
        window->close();
        QVERIFY(window->isVisible() && shows("confirm"));
    }
};

QTEST_MAIN(RecipePageTest)
#include "recipe_page_test.moc"
