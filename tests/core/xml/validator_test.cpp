#include "job/loads.h"
#include "support/workspace.h"

using namespace sluice;
using namespace sluice::test;

namespace {

const QByteArray schema = "<xs:schema xmlns:xs='http://www.w3.org/2001/XMLSchema'>\n"
                          "<xs:element name='shop'><xs:complexType><xs:sequence>\n"
                          "  <xs:element name='name' type='xs:string'/>\n"
                          "  <xs:element name='order' maxOccurs='unbounded'><xs:complexType><xs:sequence>\n"
                          "    <xs:element name='note' type='xs:positiveInteger'/>\n"
                          "  </xs:sequence></xs:complexType></xs:element>\n"
                          "</xs:sequence></xs:complexType></xs:element></xs:schema>\n";

QByteArray named(QByteArray xml)
{
    return xml.replace("<shop>", "<shop><name>x</name>");
}

} // namespace

class ValidatorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_space;

private slots:
    void init()
    {
        m_space = std::make_unique<Workspace>();
        m_space->options.schemaFile = m_space->write("shop.xsd", schema);
    }

    void anInvalidRecordIsARejectWithTheReason_data()
    {
        QTest::addColumn<QByteArray>("invalid");
        QTest::addColumn<QString>("reason");
        QTest::newRow("wrong type") << QByteArray("<order><note>x</note></order>") << "'x' is not a valid value";
        QTest::newRow("missing child") << QByteArray("<order/>") << "Missing child";
        QTest::newRow("unknown child") << QByteArray("<order><gift/></order>")
                                       << "'gift': This element is not expected";
        QTest::newRow("unknown attribute") << QByteArray("<order a='1'><note>1</note></order>") << "'a' is not allowed";
        QTest::newRow("unknown record") << QByteArray("<refund n='1'/>") << "'refund': This element is not expected";
        QTest::newRow("stray words") << QByteArray("words") << "Character content";
        QTest::newRow("not well-formed") << QByteArray("<order><note>1</nite></order>") << "not well-formed";
    }
    void anInvalidRecordIsARejectWithTheReason()
    {
        QFETCH(QByteArray, invalid);
        QFETCH(QString, reason);
        // The later fault shows that validation has gone on.
        const QByteArray xml =
            named(notes({"1", "@", "2", "-3", "4"})).replace("<order><note>@</note></order>", invalid);
        QCOMPARE(outcome(m_space->load(xml)), "3+2");
        QCOMPARE(m_space->query("SELECT note FROM \"order\""), "1; 2; 4");
        VERIFY_CONTAINS(m_space->query("SELECT reason FROM sluice_rejects WHERE id = 1"), reason);
        QCOMPARE(m_space->query("SELECT line FROM sluice_rejects WHERE id = 2"), "5");
    }

    void aCorrectionIsValidatedToo()
    {
        m_space->load(named(notes({"1", "x", "y"})));
        m_space->exportRejects(1, "fix.xml");
        m_space->options.schemaFile.clear();
        const Report report =
            m_space->load(m_space->read("fix.xml").replace(">x<", ">7<").replace(">y<", ">z<"), "fix.xml");
        QCOMPARE(outcome(report), "1+0");
        QCOMPARE(report.failedEntries(), 1);
        QCOMPARE(m_space->query("SELECT note FROM \"order\""), "1; 7");
    }

    void aDocumentOfAnotherKindFails()
    {
        VERIFY_CONTAINS(outcome(m_space->load("<lib><b/><b/></lib>")), "No matching global declaration");
    }

    void aBrokenSchemaIsNamedWithItsLine()
    {
        m_space->write("shop.xsd", QByteArray(schema).replace("xs:positiveInteger", "xs:nothing"));
        VERIFY_CONTAINS(outcome(m_space->load(named(notes({"1"})))), "shop.xsd, line 5: The schema cannot be used");
    }
};

QTEST_GUILESS_MAIN(ValidatorTest)
#include "validator_test.moc"
