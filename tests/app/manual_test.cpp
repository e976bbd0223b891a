#include "support/workspace.h"

#include <QDir>

using namespace sluice;
using namespace sluice::test;

/// Holds the manual to the program.
class ManualTest : public QObject {
    Q_OBJECT

    static QString pageNamed(const QString &name)
    {
        QFile page(SLUICE_SOURCE "/" + name);
        return page.open(QIODevice::ReadOnly) ? QString::fromUtf8(page.readAll()) : QString();
    }

    static QStringList all(const QString &text, const QString &pattern)
    {
        QStringList found;
        for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
            found << match.captured(1);
        return found;
    }

    static void listPages()
    {
        QTest::addColumn<QString>("page");
        QTest::newRow("README.md") << "README.md";
        for (const QString &name : QDir(SLUICE_SOURCE "/docs").entryList({"*.md"}))
            QTest::newRow(qPrintable(name)) << "docs/" + name;
    }

private slots:
    void linksLeadSomewhere_data() { listPages(); }
    void linksLeadSomewhere()
    {
        QFETCH(QString, page);
        for (const QString &link : all(pageNamed(page), R"(\]\((?!http)([^)]+)\))")) {
            const QString target = link.startsWith('#') ? page : QFileInfo(page).path() + '/' + link.section('#', 0, 0);
            QStringList anchors = all(pageNamed(target).toLower(), R"((?m)^#+ (.*))");
            anchors.replaceInStrings(QRegularExpression(R"([^\w -])"), "").replaceInStrings(" ", "-");
            QVERIFY2(QFile::exists(SLUICE_SOURCE "/" + target)
                         && (!link.contains('#') || anchors.contains(link.section('#', 1))),
                     qPrintable(link));
        }
    }

    /// In the order of the page, on small stand-ins for its files. Of a line that needs a server, only the options.
    void commandsAndRecipesRun_data() { listPages(); }
    void commandsAndRecipesRun()
    {
        QFETCH(QString, page);
        const Workspace space;
        space.run("sh", {"-c", "cp \"$0\"/books/books.zip \"$0\"/customer360/*.csv \"$0\"/catalog.xml .",
                         SLUICE_SOURCE "/resources/examples"});
        space.write("sales.csv", "day;amount\n03/04/2025;1.234\n");
        space.cli({"load", space.write("broken.xml", notes({"a", "R & D"})), "--to", "books.sqlite"});
        const QStringList recipes = all(pageNamed(page), "(?s)```yaml\n(.*?)```").filter("sources:");
        for (const QString &recipe : recipes) {
            space.write("recipe.yaml", recipe.toUtf8());
            const Workspace::Outcome run = space.cli({"run", "recipe.yaml"});
            QVERIFY2(run.status == 0, run.err);
        }
        if (!recipes.isEmpty())
            space.write("recipe.yaml", recipes.first().toUtf8());
        for (QString line :
             all(all(pageNamed(page), "(?s)```sh\n(.*?)```").join('\n'), R"((?m)^(?:\S*/)?sluice-cli (.*))")) {
            const QString help = space.cli({line.section(' ', 0, 0), "--help"}).out;
            for (const QString &option : all(line, R"( (--[a-z-]+))"))
                QVERIFY2(help.contains(QRegularExpression("(?m)^  " + option + "\\s")), qPrintable(line));
            if (line.contains(QRegularExpression(R"(^(serve|watch|transfer)|://|\$DB)")))
                continue;
            const Workspace::Outcome run =
                space.run("sh", {"-c", "\"$0\" " + line.replace("--size 500MB", "--size 100KB --force"), SLUICE_CLI});
            QVERIFY2(run.status == 0 || run.status == 3, qPrintable(line + '\n' + run.err));
            if (line.startsWith("rejects fix.xml")) // The reader corrects it here.
                space.write("fix.xml", space.read("fix.xml").replace("R & D", "R &amp; D"));
        }
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
