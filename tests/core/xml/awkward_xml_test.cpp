#include "support/archives.h"
#include "support/workspace.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStringEncoder>

using namespace sluice;
using namespace sluice::test;

namespace {

QByteArray declared(const QByteArray &encoding)
{
    return "<?xml version=\"1.0\" encoding=\"" + encoding + "\"?>";
}

QByteArray encoded(const QByteArray &utf8, QStringEncoder::Encoding encoding, bool withMark)
{
    return QStringEncoder(encoding, withMark ? QStringEncoder::Flag::WriteBom
                                             : QStringEncoder::Flag::Default)(QString::fromUtf8(utf8));
}

QByteArray laughs()
{
    QByteArray dtd = "<!DOCTYPE shop [<!ENTITY e0 'ha'>";
    for (int level = 1; level <= 30; ++level)
        dtd += "<!ENTITY e" + QByteArray::number(level) + " '"
               + ("&e" + QByteArray::number(level - 1) + ';').repeated(10) + "'>";
    return dtd + "]>";
}

} // namespace

/// Each case runs with both readers, and with a block boundary after every record.
class AwkwardXmlTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;

    QString storedNotes() const { return m_space->query("SELECT note FROM bronze_order"); }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("mode");
        QTest::newRow("fast") << 0;
        QTest::newRow("qt") << 1;
        QTest::newRow("tiny blocks") << 2;
    }

    void init()
    {
        QFETCH_GLOBAL(int, mode);
        m_space = std::make_unique<Workspace>();
        m_space->options.reader = mode == 1 ? ReaderChoice::Qt : ReaderChoice::Fast;
        if (mode == 2)
            m_space->useTinyBlocks();
    }

    void loadsWhole_data()
    {
        QTest::addColumn<QByteArray>("xml");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("note");
        const auto row = [](const char *name, const QByteArray &xml, const char *values, const char *note = "") {
            QTest::newRow(name) << xml << values << note;
        };
        const QByteArray wide = notes({"Zoë", "東京😀"});
        row("UTF-8 with a mark", "\xEF\xBB\xBF" + wide, "Zoë; 東京😀");
        row("UTF-16LE", encoded(declared("UTF-16") + wide, QStringEncoder::Utf16LE, true), "Zoë; 東京😀");
        row("UTF-16BE without a mark", encoded(wide, QStringEncoder::Utf16BE, false), "Zoë; 東京😀");
        row("UTF-32", encoded(wide, QStringEncoder::Utf32LE, true), "Zoë; 東京😀");
        row("UTF-8 that declares UTF-16", declared("utf-16") + wide, "Zoë; 東京😀");
        row("Latin-1", declared("iso-8859-1") + notes({"caf\xE9", "b"}), "café; b");
        row("windows-1251", declared("windows-1251") + notes({"\xC4\xE0", "\xB9"}), "Да; №");
        row("Shift JIS", declared("Shift_JIS") + notes({"\x93\x8C\x8B\x9E", "b"}), "東京; b");
        row("Windows line ends", notes({"a\nb", "c"}).replace("\n", "\r\n"), "a\nb; c");
        row("padding after the root", notes({"a", "b"}) + QByteArray("\x1A\0\0", 3), "a; b");
        row("blank line first", "\n" + declared("UTF-8") + notes({"a", "b"}), "a; b", "White space");
        row("version 1.1", "<?xml version='1.1'?>" + notes({"a", "b"}), "a; b", "1.1");
        row("one after another", (declared("UTF-8") + notes({"a", "b"})).repeated(2), "a; b; a; b",
            "several documents");
        row("control characters", notes({"a&#x0E;\x01", "<![CDATA[&#x0E;\x02]]>"}), "a\x0E\x01; &#x0E;\x02", "control");
        row("tags in comments and CDATA", notes({"a<!-- </order> -->b", "<![CDATA[</order><order>]]>"}),
            "ab; </order><order>");
        row("space around CDATA", notes({" <![CDATA[a]]> ", "b"}), " a ; b");
        row("a child named like the record", shop({"<order><order/></order><note>a</note>", "<note>b</note>"}), "a; b");
        row("entities",
            "<!DOCTYPE shop [<!-- ]> ' --><!ENTITY a 'A]>'><!ENTITY b '&a;&#38;#38;'>]>"
                + notes({"&b;", "<![CDATA[&b;]]>"}),
            "A]>&; &b;");
        row("an entity with tags", "<!DOCTYPE shop [<!ENTITY n '<note>x</note>'>]>" + shop({"&n;", "&n;"}), "x; x");
        row("attribute defaults",
            "<!DOCTYPE shop [<!ATTLIST order note CDATA 'usual'>]><shop><order/><order note='own'/></shop>",
            "usual; own");
        row("a faulty DTD",
            "<!DOCTYPE shop [<!ATTLIST order id CDATA #IMPLIED\n<!ENTITY e 'x'>]>" + notes({"&e;", "b"}), "x; b",
            "faulty");
        row("a remote DTD", "<!DOCTYPE shop SYSTEM 'http://127.0.0.1:9/shop.dtd'>" + notes({"a", "b"}), "a; b");
    }
    void loadsWhole()
    {
        QFETCH(QByteArray, xml);
        QFETCH(QString, note);
        const Report report = m_space->load(xml);
        QVERIFY2(report.exitStatus() == 0, qPrintable(outcome(report)));
        QTEST(storedNotes(), "values");
        QCOMPARE(report.notes().isEmpty(), note.isEmpty());
        VERIFY_CONTAINS(report.notes().join(' '), note);
    }

    void bothReadersApplyAttributeRulesAlike()
    {
        const QByteArrayList elements{"order", "note", "p:note"};
        const QByteArrayList attributes{"a", "b", "xml:lang", "p:a", "q:a"};
        const QByteArrayList types{"CDATA", "ID", "NMTOKENS", "(x|y)"};
        const QByteArrayList values{"'x'", "''", "' x  y '", "'x&#9;y'", "'x\ny'", "'&#32;x'", "'é &amp; y'"};
        double fastShare = 0;
        for (int seed = 0; seed < rounds(40); ++seed) {
            QRandomGenerator random(seed);
            const auto any = [&](const QByteArrayList &all) { return all[random.bounded(all.size())]; };
            const auto document = [&] {
                QByteArray xml = "<!DOCTYPE shop [";
                for (int rule = random.bounded(1, 5); rule > 0; --rule) {
                    const QByteArrayList parts{any(elements), any(attributes), any(types),
                                               any({"#IMPLIED", any(values), "#FIXED 'x'"})};
                    xml += "<!ATTLIST " + parts.join(' ') + '>';
                }
                const auto tag = [&](const QByteArray &name) {
                    return '<' + name + any({"", QByteArrayList{"", any(attributes), "=", any(values)}.join(' ')})
                           + '>';
                };
                xml += "]><shop xmlns:p='urn:p'" + any({">", " xmlns:q='urn:p'>", " xmlns:q='urn:q'>"});
                for (int order = 0; order < 12; ++order) {
                    const QByteArray child = any(elements.mid(1));
                    xml +=
                        QByteArrayList{tag("order"), tag(child), any({"", "text"}), "</" + child + "></order>"}.join();
                }
                return xml + "</shop>";
            };
            const QByteArrayList documents{document(), document()};
            Workspace fast;
            Workspace reference;
            reference.options.reader = ReaderChoice::Qt;
            for (Workspace *space : {&fast, &reference}) {
                space->options.records = QStringList{"order"};
                QDir(space->path(".")).mkdir("in");
                space->write("in/1.xml", documents[0]);
                space->write("in/2.xml", documents[1]);
                fastShare += space->loadFile(space->path("in")).toJson()["fast_share"].toDouble();
            }
            QVERIFY2(firstDifference(fast.dump(), reference.dump()).isEmpty(),
                     qPrintable(firstDifference(fast.dump(), reference.dump()) + documents.join('\n')));
        }
        QVERIFY(fastShare > rounds(40) / 3.0);
    }

    void rejectsOnlyTheBrokenRecord_data()
    {
        QTest::addColumn<QByteArray>("prolog");
        QTest::addColumn<QByteArray>("broken");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, const QByteArray &broken, const char *reason,
                            const QByteArray &prolog = "") { QTest::newRow(name) << prolog << broken << reason; };
        const auto note = [](const QByteArray &text) { return "<order><note>" + text + "</note></order>"; };
        row("mismatched tag", note("<b>x</i>"), "inside <b>");
        row("bare ampersand", note("R & D"), "&amp;");
        row("bare less-than", note("a < b"), "not well-formed");
        row("end of CDATA in text", note("a]]>b"), "]]>");
        row("NUL", note(QByteArray("a\0b", 3)), "not well-formed");
        row("reference to NUL", note("&#0;"), "not well-formed");
        row("reference to a surrogate", note("&#xD800;"), "not well-formed");
        row("Latin-1 in UTF-8", note("caf\xE9"), "not UTF-8");
        row("not in the declared encoding", note("\x98"), "not in the document's encoding", declared("windows-1251"));
        row("unknown entity", note("&nbsp;"), "&nbsp; is not declared");
        row("missing DTD", note("&ouml;"), "Is shop.dtd beside the file?", "<!DOCTYPE shop SYSTEM 'shop.dtd'>");
        row("entity that names a file", note("&x;"), "&x; stands for another file",
            "<!DOCTYPE shop [<!ENTITY x SYSTEM 'private.txt'>]>");
        row("entity in a circle", note("&x;"), "refers to itself",
            "<!DOCTYPE shop [<!ENTITY x '&y;'><!ENTITY y '&x;'>]>");
        row("entity blow-up", note("&e30;"), "--max-entity-size", laughs());
        row("too deep", note(QByteArray("<d>").repeated(1500) + QByteArray("</d>").repeated(1500)), "--max-depth");
        row("repeated attribute", "<order n='1' n='2'/>", "not well-formed");
        row("one attribute under two prefixes", "<order xmlns:a='u' xmlns:b='u' a:n='1' b:n='2'/>", "not well-formed");
        row("unbound prefix", "<order><p:note/></order>", "prefix");
        row("unquoted value", "<order n=1><note>x</note></order>", "not well-formed");
        row("unclosed quote", "<order n='1><note>x</note></order>", "first tag");
        row("less-than in a value", "<order n='a < b'/>\n", "<order>");
        row("less-than in a child's value", "<order><x n='a>b<c'/></order>", "not well-formed");
        row("missing end tag", "<order><note>x</note>\n", "</order> is missing");
        row("misspelt end tag", "<order><note>x</note></ordr>\n", "</order> is missing");
        row("missing start tag", "<note>x</note></order>", "<order> is missing");
        row("misspelt start tag", "<ordr><note>x</note></order>", "<order> is missing");
        row("unclosed CDATA", note("<![CDATA[x"), "CDATA");
        row("unclosed comment", note("<!-- x"), "comment");
    }
    void rejectsOnlyTheBrokenRecord()
    {
        QFETCH(QByteArray, prolog);
        QFETCH(QByteArray, broken);
        QFETCH(QString, reason);
        m_space->write("private.txt", "not for loading");
        QByteArray xml = prolog + notes({"a", "b", "@", "c", "d"});
        xml.replace("<order><note>@</note></order>\n", broken.endsWith('\n') ? broken : broken + '\n');
        const Report report = m_space->load(xml);
        QCOMPARE(outcome(report), "4+1");
        QCOMPARE(report.exitStatus(), 3);
        QCOMPARE(storedNotes(), "a; b; c; d");
        QCOMPARE(m_space->columns("bronze_order"), "note");
        QCOMPARE(m_space->query("SELECT entry, line, byte_offset FROM sluice_rejects"),
                 QStringLiteral("in.xml|4|%1").arg(xml.indexOf(broken, xml.indexOf(">b<") + 10)));
        VERIFY_CONTAINS(m_space->query("SELECT reason FROM sluice_rejects"), reason);
        QCOMPARE(
            QByteArray::fromHex(m_space->query("SELECT hex(raw) FROM sluice_rejects").toLatin1()).replace('\xFF', ""),
            broken);
        QVERIFY(!m_space->read("out.sqlite").contains("not for loading"));
    }

    void aDocumentCutOffAnywhereKeepsItsWholeRecords()
    {
        const QByteArray xml = notes({"a", "b", "c<![CDATA[x]]>"});
        for (qsizetype size = xml.lastIndexOf("<order>"); size < xml.size() - 1; size += 2) {
            m_space->options.database = m_space->path(QString::number(size));
            const bool hasThird = size >= xml.lastIndexOf("</order>") + 8;
            QCOMPARE(outcome(m_space->load(xml.left(size))), hasThird ? "3+1" : "2+1");
        }
    }

    void aMissingEndTagAndALaterMisspeltStartTagCostTwoRecords()
    {
        const QByteArray xml = notes({"a", "b", "c", "d", "e", "f"})
                                   .replace("b</note></order>", "b</note>")
                                   .replace("<order><note>e", "<ordr><note>e");
        QCOMPARE(outcome(m_space->load(xml)), "4+2");
        QCOMPARE(storedNotes(), "a; c; d; f");
    }

    void anUnclosedCommentDoesNotRunOnToALaterOne()
    {
        const QByteArray xml =
            notes({"a", "x <!-- y", "b", "c<!-- fine -->", "d"}).replace("<order><note>b", "<!-- oops <order><note>b");
        QCOMPARE(outcome(m_space->load(xml)), "4+2");
        QCOMPARE(storedNotes(), "a; b; c; d");
    }

    void aBrokenRecordDoesNotLetItsNamesakesOut()
    {
        const QByteArray nested = "<subs><order><note>inner</note></order></subs><note>";
        const QByteArray xml = shop({nested + "a</note>", nested + "b</note>", nested + "c</note>"})
                                   .replace("b</note></order>", "b</note>");
        QCOMPARE(outcome(m_space->load(xml)), "2+1");
        QCOMPARE(storedNotes(), "a; c");
    }

    void aBrokenEnclosingTagCostsOnlyItsAttributes()
    {
        QCOMPARE(outcome(m_space->load("<p:s xmlns:p='u' by='R & D'><p:order note='a'/><p:order note='b'/></p:s>")),
                 "2+1");
        QCOMPARE(storedNotes(), "a; b");
        QCOMPARE(m_space->query("SELECT raw FROM sluice_rejects"), "<p:s xmlns:p='u' by='R & D'>");
    }

    void theLineIsThatOfTheFault()
    {
        m_space->load(notes({"a\n\n", "b\n\n&c", "\n<x>\n</y>"}));
        QCOMPARE(m_space->query("SELECT line FROM sluice_rejects"), "7; 10");
    }

    void entitiesComeFromADtdBesideTheFileOrInItsArchive()
    {
        const QByteArray xml = "<!DOCTYPE shop SYSTEM '../some/where/shop.dtd'>" + notes({"K&ouml;ln", "b"});
        const QByteArray dtd =
            "<!ENTITY % f 'a|b'><!ELEMENT shop (%f;)*><!-- <!ENTITY ouml 'no'> --><!ENTITY ouml '&#246;'>";
        QCOMPARE(outcome(m_space->load(zip({{"d/in.xml", xml}, {"d/shop.dtd", dtd}}), "in.zip")), "2+0");
        m_space->write("shop.dtd", dtd);
        QCOMPARE(outcome(m_space->load(gzip(xml), "in.xml.gz")), "2+0");
        QCOMPARE(storedNotes(), "Köln; b; Köln; b");
    }

    void refusesWhatItWouldMisread()
    {
        VERIFY_CONTAINS(outcome(m_space->load(declared("EBCDIC-X") + notes({"a"}))), "\"EBCDIC-X\" is not known");
        VERIFY_CONTAINS(
            outcome(m_space->load(declared("latin1") + notes({"a", "b"}) + declared("UTF-8") + notes({"é"}))),
            "line 5: A document in UTF-8 follows text in LATIN1");
        VERIFY_CONTAINS(outcome(m_space->load(declared("UTF-8"))), "empty");
        QCOMPARE(m_space->views(), "");
    }
};

QTEST_GUILESS_MAIN(AwkwardXmlTest)
#include "awkward_xml_test.moc"
