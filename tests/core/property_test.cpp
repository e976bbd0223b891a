#include "support/cells.h"
#include "support/documents.h"
#include "support/workspace.h"

#include <QRandomGenerator>

using namespace sluice;
using namespace sluice::test;

namespace {

const QStringList recordPaths{"/doc/group/rec", "/doc/group/other"};

/// "n path=value" for each value in Bronze, with the record that its row leads up to.
QStringList storedValues(const Workspace &workspace)
{
    Progress progress;
    Database database(workspace.options.database, Database::Access::Read, progress, 5);
    QStringList values;
    for (const QVariantList &column :
         database.rows("SELECT table_name, column_name, path FROM sluice_columns"
                       " WHERE substr(path, 1, 13) IN ('/doc/group/re', '/doc/group/ot') AND path NOT LIKE '%@n'")) {
        QString from = "bronze_" + column[0].toString() + " t0";
        int level = 0;
        for (QString table = column[0].toString(); table != "rec" && table != "other"; ++level) {
            table = database.value("SELECT parent FROM sluice_tables WHERE name = ?", {table}).toString();
            from += QStringLiteral(" JOIN bronze_%1 t%2 ON t%2._id = t%3._parent").arg(table).arg(level + 1).arg(level);
        }
        const QString path = column[2].toString();
        for (const QVariantList &row : database.rows(QStringLiteral("SELECT t%1.n, t0.\"%2\" FROM %3")
                                                         .arg(QString::number(level), column[1].toString(), from))) {
            if (path.contains('@') ? row[1].isValid() : !row[1].toString().trimmed().isEmpty())
                values << row[0].toString() + ' ' + path + '=' + row[1].toString();
        }
    }
    values.sort();
    return values;
}

QStringList expectedValues(const Document &document, const QList<int> &without = {})
{
    QStringList values;
    for (int number = 0; number < document.records.size(); ++number) {
        for (const QString &value : without.contains(number) ? QStringList() : document.records[number].values)
            values << QString::number(number) + ' ' + value;
    }
    values.sort();
    return values;
}

QByteArray damaged(QByteArray record, int how)
{
    const qsizetype afterName = record.indexOf(' ');
    const qsizetype endTag = record.endsWith("/>") ? -1 : record.lastIndexOf("</");
    switch (endTag < 0 ? how % 4 : how) {
    case 0:
        return record.insert(afterName, " z='R & D'");
    case 1:
        return record.insert(afterName, " z='1' z='2'");
    case 2:
        return record.insert(afterName, " z='caf\xE9'");
    case 3:
        return record.insert(afterName, " z='a < b'");
    case 4:
        return record.left(endTag);
    case 5:
        return record.insert(endTag, "<u>");
    case 6:
        return record.insert(endTag, "</u>");
    case 7:
        return record.insert(endTag + 2, "x");
    default:
        return record.insert(endTag, "&unknown;");
    }
}

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT

    static void seeds(int usual)
    {
        QTest::addColumn<quint32>("seed");
        for (int seed = 1; seed <= rounds(usual); ++seed)
            QTest::addRow("seed %d", seed) << static_cast<quint32>(seed);
    }

private slots:
    void everyValueIsKeptUnderItsRecord_data() { seeds(30); }
    void everyValueIsKeptUnderItsRecord()
    {
        QFETCH(quint32, seed);
        const Document document = randomDocument(seed, 40);
        Workspace workspace;
        workspace.options.records = recordPaths;
        workspace.options.blockBytes = 1 + seed * 97 % 3000;
        QCOMPARE(outcome(workspace.load(document.xml)), "40+0");
        QCOMPARE(firstDifference(storedValues(workspace), expectedValues(document)), "");
    }

    void readersWritersBlocksAndThreadsAgree_data() { seeds(20); }
    void readersWritersBlocksAndThreadsAgree()
    {
        QFETCH(quint32, seed);
        const QByteArray xml = randomDocument(seed + 1000, 30).xml;
        Workspace plain;
        plain.options.records = seed % 2 == 0 ? recordPaths : QStringList();
        plain.options.reader = ReaderChoice::Qt;
        plain.options.writer = WriterChoice::Qt;
        plain.options.threads = 1;
        QCOMPARE(plain.load(xml).fastShare(), 0.0);

        Workspace fast;
        fast.options.records = plain.options.records;
        QCOMPARE(fast.load(xml).exitStatus(), 0);
        QCOMPARE(firstDifference(fast.dump(), plain.dump()), "");

        Workspace divided;
        divided.options.records = plain.options.records;
        divided.options.blockBytes = 1 + seed * 131 % 1500;
        divided.options.checkpointBytes = 4000;
        divided.options.threads = static_cast<int>(2 + seed % 5);
        QCOMPARE(divided.load(xml).exitStatus(), 0);
        QCOMPARE(firstDifference(divided.dump(Workspace::Ids::Ranked), plain.dump(Workspace::Ids::Ranked)), "");
    }

    void damagedRecordsLeaveAllOthersLoaded_data() { seeds(60); }
    void damagedRecordsLeaveAllOthersLoaded()
    {
        QFETCH(quint32, seed);
        const Document document = randomDocument(seed + 2000, 25);
        QRandomGenerator random(seed);
        QList<int> victims{random.bounded(13, 25)};
        if (seed % 2 == 0)
            victims << random.bounded(12);
        QByteArray xml = document.xml;
        for (const int victim : victims) {
            const Document::Record &record = document.records[victim];
            const qsizetype size = record.end - record.begin;
            xml.replace(record.begin, size, damaged(xml.mid(record.begin, size), random.bounded(9)));
        }
        Workspace workspace;
        workspace.options.records = recordPaths;
        workspace.options.blockBytes = 1 + seed * 211 % 9000;
        QCOMPARE(outcome(workspace.load(xml)), QStringLiteral("%1+%2").arg(25 - victims.size()).arg(victims.size()));
        QCOMPARE(firstDifference(storedValues(workspace), expectedValues(document, victims)), "");
        QCOMPARE(workspace.query("SELECT min(byte_offset) FROM sluice_rejects").toLongLong(),
                 document.records[victims.last()].begin);
    }

    void readersAgreeOnScrambledText_data() { seeds(40); }
    void readersAgreeOnScrambledText()
    {
        QFETCH(quint32, seed);
        QRandomGenerator random(seed);
        const QByteArray original = randomDocument(seed + 3000, 8).xml;
        const QByteArray sharp("<>/&;\"'=: ![]-?#x\r\0\xC3\xEF", 21);
        for (int round = 0; round < 40; ++round) {
            QByteArray xml = original;
            for (int edits = random.bounded(1, 4); edits > 0; --edits) {
                const qsizetype at = random.bounded(xml.size());
                const qsizetype removed = random.bounded(3);
                xml.replace(at, removed, sharp.mid(random.bounded(sharp.size()), 1));
            }
            const size_t blockBytes = round % 2 == 0 ? 100'000 : random.bounded(1U, 200U);
            QCOMPARE(firstDifference(readCells(toView(xml), ReaderChoice::Fast, blockBytes),
                                     readCells(toView(xml), ReaderChoice::Qt, 100'000)),
                     "");
        }
    }
};

QTEST_GUILESS_MAIN(PropertyTest)
#include "property_test.moc"
