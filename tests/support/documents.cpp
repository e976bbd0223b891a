#include "support/documents.h"

#include <QRandomGenerator>

namespace sluice::test {
namespace {

/// How a piece of text is written, and what it means.
struct Spelling {
    const char *written;
    const char *inText;
    const char *inAttribute; ///< Nothing where it cannot stand in one.
};

const QList<Spelling> spellings{
    {"word", "word", "word"},
    {"17", "17", "17"},
    {"-3.50", "-3.50", "-3.50"},
    {"2024-02-29", "2024-02-29", "2024-02-29"},
    {" ", " ", " "},
    {"\r\n", "\n", " "},
    {"\t", "\t", " "},
    {"Größe 東京 😀", "Größe 東京 😀", "Größe 東京 😀"},
    {"&amp;&lt;&gt;&quot;&apos;", "&<>\"'", "&<>\"'"},
    {"&#xA;&#13;&#x1F600;", "\n\r😀", "\n\r😀"},
    {"a/>b", "a/>b", "a/>b"},
    {"&co;", "Acme \"&\" Co", "Acme \"&\" Co"},
    {"x&#x0E;", "x\x0E", "x\x0E"},
    {"x\xEF\xB7\x90\xEF\xBB\xBF", "x\xEF\xB7\x90\xEF\xBB\xBF", "x\xEF\xB7\x90\xEF\xBB\xBF"},
    {"<![CDATA[</rec> &x; <rec>]]>", "</rec> &x; <rec>", nullptr},
    {"<!-- </rec> & -->", "", nullptr},
    {"<?note <rec> ?>", "", nullptr},
};

class Generator {
public:
    explicit Generator(quint32 seed)
        : m_random(seed)
        , m_spellings(m_random.bounded(3, static_cast<int>(spellings.size()) + 1))
    {
    }

    Document generate(int records)
    {
        m_xml = "<?xml version=\"1.0\"?>\n<!DOCTYPE doc [<!ENTITY co 'Acme \"&amp;\" Co'>]>\n"
                "<doc xmlns:p=\"urn:p\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\" day=\"1\">\n<group>";
        Document document;
        for (int number = 0; number < records; ++number) {
            if (number > 0 && oneIn(12))
                m_xml += "</group>\n<group no=\"" + QByteArray::number(number) + "\">";
            if (oneIn(10))
                m_xml += "<owner>" + QByteArray::number(number) + "</owner>";
            m_xml += oneIn(8) ? "<!-- <rec> -->" : oneIn(4) ? "" : "\n  ";
            m_values.clear();
            m_mayRepeat = number > records / 2 || oneIn(15);
            const qsizetype begin = m_xml.size();
            element("/doc/group", oneIn(5) ? "other" : "rec", " n=\"" + QByteArray::number(number) + '"', 0);
            document.records.append({begin, m_xml.size(), m_values});
        }
        document.xml = m_xml + "</group>\n<total>9</total></doc>\n";
        return document;
    }

private:
    bool oneIn(int count) { return m_random.bounded(count) == 0; }

    QString words(bool inAttribute)
    {
        QString meaning;
        for (int left = m_random.bounded(3); left > 0; --left) {
            const Spelling &spelling = spellings[m_random.bounded(m_spellings)];
            if (const char *meant = inAttribute ? spelling.inAttribute : spelling.inText) {
                m_xml += spelling.written;
                meaning += QString::fromUtf8(meant);
            }
        }
        return meaning;
    }

    void attributes(const QString &path)
    {
        for (const QByteArray name : {"a", "id", "p:id", "Id"}) {
            if (!oneIn(6))
                continue;
            const char quote = oneIn(3) ? '\'' : '"';
            m_xml += (oneIn(5) ? "\n" : " ") + name + (oneIn(9) ? " = " : "=") + quote;
            m_values << path + "/@" + name.split(':').last() + '=' + words(true);
            m_xml += quote;
        }
    }

    QString element(const QString &parent, const QByteArray &name, const QByteArray &given, int depth)
    {
        const QString path = parent + '/' + QString::fromUtf8(name.split(':').last());
        m_xml += '<' + name + given + (depth > 0 && oneIn(25) ? " xmlns=\"urn:q\"" : "");
        attributes(path);
        if (oneIn(8)) {
            m_xml += oneIn(4) ? " xsi:nil=\"true\"/>" : oneIn(2) ? " />" : "/>";
            return {};
        }
        m_xml += '>';
        const bool isMixed = oneIn(10);
        QString whole;
        QString own;
        const auto addText = [&](const QString &text) {
            whole += text;
            own += text;
        };
        QByteArrayList names{"a", "b", "a_b", "B", "p:b", "größe"};
        const int children = depth == 0 || (depth < 3 && oneIn(3)) ? m_random.bounded(1, 5) : 0;
        for (int child = 0; child < children; ++child) {
            if (isMixed) {
                addText(words(false));
            } else if (oneIn(2)) {
                m_xml += "\n    ";
                addText("\n    ");
            }
            const qsizetype picked = m_random.bounded(names.size());
            whole += element(path, m_mayRepeat ? names[picked] : names.takeAt(picked), {}, depth + 1);
        }
        if (children == 0 || isMixed)
            addText(words(false));
        m_xml += "</" + name + (oneIn(20) ? " >" : ">");
        if (!own.trimmed().isEmpty())
            m_values << path + '=' + whole;
        return whole;
    }

    QRandomGenerator m_random;
    int m_spellings;
    QByteArray m_xml;
    QStringList m_values;
    bool m_mayRepeat = false;
};

} // namespace

Document randomDocument(quint32 seed, int records)
{
    return Generator(seed).generate(records);
}

} // namespace sluice::test
