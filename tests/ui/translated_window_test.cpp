#include "ui/driver.h"

#include <QAbstractButton>
#include <QAction>
#include <QGraphicsTextItem>
#include <QGraphicsView>
#include <QLabel>
#include <QSettings>

using namespace sluice;
using namespace sluice::test;

class TranslatedWindowTest : public QObject, Driver {
    Q_OBJECT

    /// What does not fit, or is still English.
    QStringList faults() const
    {
        static const QRegularExpression english(R"(\b(the|and|is|of|with|Rows|Loaded|stands)\b)");
        QStringList found;
        if (window->minimumSizeHint().width() > 1280 || window->minimumSizeHint().height() > 720)
            found << "the window";
        for (const QWidget *widget : window->findChildren<QWidget *>()) {
            const auto *label = qobject_cast<const QLabel *>(widget);
            if (!widget->isVisible() || !(label || qobject_cast<const QAbstractButton *>(widget)))
                continue;
            const QString text = widget->property("text").toString();
            const bool mayShrink =
                label
                && (label->wordWrap() || label->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored
                    || label->minimumSizeHint() != label->sizeHint());
            if (text.contains(english)
                || (!text.isEmpty() && !mayShrink && widget->width() < widget->sizeHint().width()))
                found << text;
        }
        return found;
    }

    QStringList axisLabels() const
    {
        QStringList labels;
        for (const QGraphicsView *view : window->findChildren<QGraphicsView *>()) {
            for (QGraphicsItem *item : view->items()) {
                if (const auto *text = qgraphicsitem_cast<QGraphicsTextItem *>(item))
                    labels << text->toPlainText();
            }
        }
        return labels;
    }

private slots:
    void initTestCase() { prepareApplication(); }
    void cleanup()
    {
        stop();
        chooseLanguage("en");
    }

    void everyPageIsTranslatedAndFits_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("count");
        QTest::newRow("German") << "de"
                                << "1.200";
        QTest::newRow("French") << "fr"
                                << "1\u202F200";
    }
    void everyPageIsTranslatedAndFits()
    {
        QFETCH(QString, language);
        QFETCH(QString, count);
        chooseLanguage(language);
        const Wording wording(Wording::User);
        start();
        drop({space->write("in.xml", notes(numbers(1200) << "R & D"))});
        AWAIT_TEXT("message", "&amp;");
        click("options");
        AWAIT_EQUAL(faults(), QStringList());
        click("load");
        awaitLoads();
        AWAIT_TEXT("verdict", count);
        AWAIT(!axisLabels().filter(QRegularExpression(R"(^\d+ M[Bo]$)")).isEmpty());
        click("show:rejects");
        AWAIT_TEXT("rejectReason", "&amp;");
        for (const char *page :
             {"rejects", "start", "load", "tables", "sql", "recipe", "history", "server", "transfer", "demo"}) {
            click(QStringLiteral("show:") + page);
            AWAIT_EQUAL(faults(), QStringList());
        }
        click("show:rejects");
        type("rejectText", "<order><note>RD</note></order>");
        click("loadCorrection");
        AWAIT_EQUAL(space->query("SELECT source FROM sluice_loads WHERE id = 2"), "Correction of reject 1");
        drop({space->write("latin.csv", "name,n\ncaf\xE9,1\n")});
        AWAIT_TEXT("message", "UTF-8");
        QVERIFY(!textOf("message").contains("--encoding"));
        QCOMPARE(space->query("SELECT reason FROM sluice_rejects"),
                 "An & stands by itself. In XML it is written &amp;.");
    }

    void theLanguageIsRemembered()
    {
        start();
        QVERIFY(window->findChild<QAction *>("language_")->isChecked());
        window->findChild<QAction *>("language_fr")->trigger();
        AWAIT_EQUAL(QSettings().value(ui::Workbench::languageKey).toString(), "fr");
        restart();
        QVERIFY(window->findChild<QAction *>("language_fr")->isChecked());
    }
};

QTEST_MAIN(TranslatedWindowTest)
#include "translated_window_test.moc"
