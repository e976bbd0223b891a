#include "base/units.h"
#include "support/workspace.h"

#include <QDir>
#include <QXmlStreamReader>

using namespace sluice;
using namespace sluice::test;

class LanguageTest : public QObject {
    Q_OBJECT

    struct Message {
        QString context;
        QString source;
        QStringList forms{};
    };

    static QList<Message> messagesIn(const QByteArray &file)
    {
        QList<Message> messages;
        QString context;
        bool hasPlurals = false;
        for (QXmlStreamReader xml(file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name")
                context = xml.readElementText();
            else if (xml.name() == u"message")
                hasPlurals = xml.attributes().hasAttribute("numerus");
            else if (xml.name() == u"source")
                messages << Message{context, xml.readElementText()};
            else if (xml.name() == u"numerusform" || (xml.name() == u"translation" && !hasPlurals))
                messages.last().forms << xml.readElementText();
        }
        return messages;
    }

    /// What a program reads or a user types, and so must come through as it is.
    static QStringList fixedPartsOf(const QString &text)
    {
        static const QRegularExpression fixed(
            R"(%\d|(?<![\w-])--[a-z][a-z-]*|SLUICE_\w+|\*\.\w+|;;|sluice[-_][a-z_]+|&(?![a-z]+;|%)(?=\w))");
        QStringList parts;
        for (const QRegularExpressionMatch &match : fixed.globalMatch(text))
            parts << match.captured();
        parts.sort();
        return parts;
    }

    static void listLanguages()
    {
        QTest::addColumn<QString>("language");
        for (const QString &language : languages())
            QTest::newRow(qPrintable(language)) << language;
    }

    static Workspace::Outcome inLocale(const Workspace &space, const QString &locale, const QStringList &words)
    {
        return space.run("env", QStringList{"LANGUAGE=", "LC_ALL=" + locale + ".UTF-8", SLUICE_CLI} + words);
    }

    Workspace m_updated;

private slots:
    void initTestCase()
    {
        QCOMPARE(languages(), (QStringList{"de", "en", "fr"}));
        m_updated.run("sh", {"-c", "cp \"$0\"/translations/*.ts .", SLUICE_SOURCE});
        const Workspace::Outcome update =
            m_updated.run("env", {"LUPDATE=" SLUICE_LUPDATE, SLUICE_SOURCE "/translations/update", "."});
        QVERIFY2(update.status == 0, update.err);
    }

    void cleanup() { chooseLanguage("en"); }

    void everyStringIsTranslated_data() { listLanguages(); }
    void everyStringIsTranslated()
    {
        QFETCH(QString, language);
        const QByteArray file = m_updated.read("sluice_" + language + ".ts");
        const QList<Message> messages = messagesIn(file);
        QVERIFY(messages.size() > 10);
        for (const Message &message : messages) {
            QVERIFY2(message.context.startsWith("sluice"), qPrintable(message.source));
            QVERIFY2(!message.forms.isEmpty() && !message.forms.contains(""), qPrintable(message.source));
            for (const QString &form : message.forms)
                QVERIFY2(fixedPartsOf(form) == fixedPartsOf(message.source), qPrintable(form));
        }
        QVERIFY(!file.contains("type=\"unfinished\""));
    }

    void storedSentencesAreRecognised_data() { listLanguages(); }
    void storedSentencesAreRecognised()
    {
        QFETCH(QString, language);
        chooseLanguage(language);
        const Wording wording(Wording::User);
        const auto filled = [](QString text) { return text.replace(QRegularExpression("%([1-9])"), "part\\1"); };
        for (const Message &message : messagesIn(m_updated.read("sluice_" + language + ".ts"))) {
            if (message.context == "sluice" && message.forms.size() == 1 && message.source.endsWith('.')
                && message.source.count(' ') > 1)
                QCOMPARE(translated("a.zip: " + filled(message.source)), "a.zip: " + filled(message.forms[0]));
        }
    }

    void messagesAreTranslatedButValuesAreNot()
    {
        chooseLanguage("de");
        const Wording wording(Wording::User);
        const QString empty = Tr::tr("The file is empty.");
        QVERIFY(empty.startsWith("Die Datei"));
        QCOMPARE(translated("Skipped a.txt. The file is empty."), Tr::tr("Skipped %1. %2").arg("a.txt", empty));
        QCOMPARE(translated("The file is empty. Unknown words.\nThe file is empty."),
                 empty + " Unknown words.\n" + empty);
        VERIFY_CONTAINS(translated("Resumed after record 1,234,567."), "1.234.567");
        for (const QString value : {"1,234", "The file is empty.", "%2"})
            QCOMPARE(translated("It was kept as text by the value \"" + value + "\"."),
                     Tr::tr("It was kept as text by the value \"%1\".").arg(value));
        QCOMPARE(translated(empty), empty);
    }

    void numbersAndPluralsFollowTheLanguage()
    {
        const auto sample = [] {
            return QStringList{formatRows(0), formatRows(1), formatRows(1200), formatBytes(1'500'000),
                               formatShare(0.125)}
                .join('|')
                .simplified();
        };
        const QString english = "0 rows|1 row|1,200 rows|1.5 MB|12.5%";
        chooseLanguage("de");
        QCOMPARE(sample(), english);
        const Wording wording(Wording::User);
        QCOMPARE(sample(), "0 Zeilen|1 Zeile|1.200 Zeilen|1,5 MB|12,5 %");
        chooseLanguage("fr");
        QCOMPARE(sample(), "0 ligne|1 ligne|1 200 lignes|1,5 Mo|12,5 %");
        QCOMPARE(parseBytes(formatBytes(16 * megabyte)), 16 * megabyte);
    }

    void theCommandLineFollowsTheLocale()
    {
        const Workspace space;
        space.write("in.xml", notes(numbers(1200) << "R & D"));
        const Workspace::Outcome load = inLocale(space, "de_DE", {"load", "in.xml"});
        QCOMPARE(load.status, 3);
        VERIFY_CONTAINS(load.out, "1.200 Datensätze");
        VERIFY_CONTAINS(load.err, "Zeile 1202");
        QVERIFY2(!load.err.contains("stands by itself"), load.err);
        QVERIFY(!inLocale(space, "fr_FR", {"rejects"}).out.contains("stands by itself"));
        VERIFY_CONTAINS(inLocale(space, "en_US", {"rejects"}).out, "An & stands by itself.");
        VERIFY_CONTAINS(space.run("env", {"LANGUAGE=de", SLUICE_CLI, "loads"}).out, "1.200");
        VERIFY_CONTAINS(inLocale(space, "es_ES", {"profile"}).out, "Rows");
    }

    void dataAndReportsIgnoreTheLocale()
    {
        const auto outcomeIn = [](const QString &locale) {
            Workspace space;
            space.write("in.xml", notes(numbers(1200) << "1.5"
                                                      << "R & D"
                                                      << "<a></b>"
                                                      << "<a b=c/>"));
            space.write("in.csv", "Title\nday;amount\n31.12.2025;1.234,5\n1;2;3\n");
            space.write("r.yaml", "sources: [in.csv]\nsilver: {in: {columns: {amount: {max: 1}}}}\n");
            space.write("bad.yaml", "sauces: []\n");
            const QString to = "--to=" + space.options.database;
            const QString from = "--from=" + space.options.database;
            QStringList all;
            for (const QStringList &words : QList<QStringList>{{"load", "in.xml", to},
                                                               {"run", "r.yaml", to},
                                                               {"rejects", "fix.xml", "--load=1", from},
                                                               {"report", "1", "report.html", from},
                                                               {"export", "order", "out.csv", from},
                                                               {"split", "in.xml", "--into=chunks"}})
                all << QString::number(inLocale(space, locale, words).status);
            for (const QStringList &words : QList<QStringList>{{"load", "in.xml", to},
                                                               {"load", "gone.xml", to},
                                                               {"run", "bad.yaml", to},
                                                               {"run", "r.yaml", "--explain", to},
                                                               {"loads", from}})
                all << QString(inLocale(space, locale, words + QStringList{"--json"}).out).split('\n');
            all << space.dump() << space.read("fix.xml") << space.read("out.csv");
            all << QString(space.read("report.html"))
                       .remove(QRegularExpression("(?s)<svg.*?</svg>|\\d[\\d.]*"))
                       .split('\n');
            static const QRegularExpression measured(
                R"re(("(\w*seconds|elapsed_time|peak\w*|started|finished|hash|source|cut|read|write|commit)":).*)re");
            return all.replaceInStrings(QRegularExpression("language_test-\\w*"), "").replaceInStrings(measured, "\\1");
        };
        const QStringList english = outcomeIn("C");
        QCOMPARE(english.first(6).join(""), "330003");
        QCOMPARE(firstDifference(outcomeIn("de_DE"), english), "");
        QCOMPARE(firstDifference(outcomeIn("fr_FR"), english), "");
    }
};

QTEST_GUILESS_MAIN(LanguageTest)
#include "language_test.moc"
