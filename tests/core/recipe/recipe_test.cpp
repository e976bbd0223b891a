#include "base/json_schema.h"
#include "recipe/recipe.h"
#include "recipe/recipe_editor.h"
#include "support/workspace.h"

#include <QJsonDocument>

using namespace sluice;
using namespace sluice::test;

class RecipeTest : public QObject {
    Q_OBJECT

    static QJsonObject schema()
    {
        QFile file(":/schemas/recipe.schema.json");
        return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    }

private slots:
    void aMistakeIsToldWithItsLineBeforeAnyDataMoves_data()
    {
        QTest::addColumn<QByteArray>("rest");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *rest, const char *message) {
            QTest::newRow(message) << QByteArray(rest) << message;
        };
        row("silvre:", "2: The key \"silvre\" is not known");
        row("silver: [", "It is not valid YAML");
        row("silver:\n  u: {trim: true}", "3: No load has made a table \"u\". There are t.");
        row("silver:\n  t:\n    columns:\n      w: {trim: true}", "5: t has no column \"w\". It has id, v.");
        row("silver:\n  t:\n    columns:\n      v:\n        type: money",
            "6: One of these is expected here: text, integer");
        row("silver:\n  t:\n    columns:\n      v:\n        type: date\n        format: DD.MM.YY", "7: A year is YYYY");
        row("silver:\n  t:\n    columns:\n      v: {rename: id}", "3: Two columns of t would be named id");
        row("silver:\n  t:\n    columns:\n      v: {pattern: '('}", "5: The pattern is malformed");
        row("silver:\n  t:\n    checks:\n      a: v > 0\n      b: nope > 0",
            "6: The database reports: no such column: nope");
        row("silver:\n  t:\n    checks:\n      a: v > 0) OR (1", "5: The brackets");
        row("silver:\n  t:\n    key: v\n    columns: {v: {mask: redact}}", "4: Later loads are merged by v");
        row("gold:\n  a: SELECT 1 FROM b\n  b: SELECT 1 FROM t, a", "3: These need each other in a circle: a → b → a");
        row("gold:\n  a: SELECT 1; DROP TABLE t", "3: Only one SQL statement");
        row("gold:\n  a: SELECT FROM t", "3: The database reports: near \"FROM\": syntax error");
        row("gold:\n  a: SELECT :least", "3: There is no parameter \"least\"");
        row("gold:\n  t: SELECT 1", "3: t is a table of Silver");
        row("gold:\n  a:\n    from: t\n    totals:\n      m: median(v)", "6: One of count, total");
        row("parameters:\n  least:", "3: The parameter least has no value");
        row("outputs:\n  - {from: t, to: t.csv}", "is among the sources");
        row("outputs:\n  - {from: t, to: no/t.csv}", "Does its folder exist?");
        row("outputs:\n  - {from: t, to: o.txt}", "3: Say what becomes of the rows");
        row("outputs:\n  - {from: t, to: o.csv, nest: {t: {by: id}}}", "3: Only JSON and XML");
        row("outputs:\n  - from: t\n    to: o.json\n    nest:\n      t:", "6: Say which column");
    }
    void aMistakeIsToldWithItsLineBeforeAnyDataMoves()
    {
        QFETCH(QByteArray, rest);
        QFETCH(QString, message);
        const Workspace space;
        space.write("t.csv", "id,v\n1,2\n");
        VERIFY_CONTAINS(outcome(space.cook("sources: t.csv\n" + rest), {}), message);
        QVERIFY(!QFile::exists(space.options.database));
    }

    void aParameterKeepsTheKindOfItsDefault()
    {
        QVERIFY_THROWS_EXCEPTION(Failure, Recipe::parse("# nothing", "r.yaml"));
        const QString text = "parameters: {least: 5, code: '7'}";
        QVERIFY_THROWS_EXCEPTION(Failure, Recipe::parse(text, "r.yaml", {{"least", "47,5"}}));
        QVERIFY_THROWS_EXCEPTION(Failure, Recipe::parse(text, "r.yaml", {{"typo", "1"}}));
        qputenv("SLUICE_SET_LEAST", "6.5");
        const Recipe recipe = Recipe::parse(text, "r.yaml", {{"code", "12"}});
        QCOMPARE(recipe.parameters["least"].value, "6.5");
        QCOMPARE(recipe.parameters["code"].kind, Parameter::Kind::Text);
    }

    void theSchemaHasTheKeysThatARunKnows_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("source") << "sources: [{%1}]";
        QTest::newRow("table") << "silver: {t: {%1}}";
        QTest::newRow("column") << "silver: {t: {columns: {c: {%1}}}}";
        QTest::newRow("step") << "gold: {g: {%1}}";
        QTest::newRow("output") << "outputs: [{%1}]";
        QTest::newRow("list") << "outputs: [{nest: {l: {%1}}}]";
        QTest::newRow("recipe") << "%1";
    }
    void theSchemaHasTheKeysThatARunKnows()
    {
        QFETCH(QString, text);
        const QJsonObject part = schema()["definitions"][QLatin1String(QTest::currentDataTag())].toObject(schema());
        VERIFY_CONTAINS(outcome(Workspace().cook(text.arg("other: 1").toUtf8()), {}),
                        ": " + part["properties"].toObject().keys().join(", ") + '.');
    }

    void theSchemaTakesARecipeAndRefusesAMistake()
    {
        const QString text = "sources: [a.csv, {file: b.zip, record: book}]\nsilver: {t: {key: [a], columns: {c: "
                             "{type: date, mask: last 4}}}}\n"
                             "gold: {g: SELECT 1}\noutputs: [{from: g, to: g.json, nest: {t: {by: {a: b}}}}]";
        QVERIFY(faultsAgainstSchema(schema(), valueInRecipe(text, {}).toObject()).isEmpty());
        QVERIFY(!faultsAgainstSchema(schema(), valueInRecipe(QString(text).replace("date", "day"), {}).toObject())
                     .isEmpty());
    }

    void exactArithmeticGivesWhatSqliteWouldOnWholeNumbers()
    {
        const Workspace space;
        space.load("key,b\n7,2\n", "t.csv");
        for (const QByteArray expression :
             {"key - b - 1", "-key * (b + 1) % 4", "key/b*b", "CASE WHEN key + 1 > 2 THEN b - 1 ELSE 0 END * 5 + t.b",
              "key || b + 1", "sum(b + 1) OVER (ORDER BY key - 1) - count(*) OVER ()", "key BETWEEN b - 1 AND b * 4",
              "(SELECT max(b*2) FROM t)-1", "key + NULL", "CAST(key + 1 AS TEXT) || '-' || b", "key IN (b + 5, 1)",
              "NOT key - 7", "1e+1 * b", "key - (b - 1) << 1", "key NOTNULL AND b-2 = 0"}) {
            QCOMPARE(outcome(space.cook("gold:\n  g: |\n    SELECT " + expression + " v, t.* FROM t"), {}), "done");
            QCOMPARE(space.query("SELECT v FROM g") + expression,
                     space.query("SELECT " + expression + " FROM t") + expression);
        }
    }

    void aJoinOnAnExpressionGetsItsIndex()
    {
        const Workspace space;
        space.load("mail,n\nA,1\n", "a.csv");
        space.load("email,m\na,2\n", "b.csv");
        const RecipeReport report =
            space.cook("gold: {g: 'SELECT n, m FROM a JOIN b ON lower(a.mail) = lower(trim(b.email))'}");
        VERIFY_CONTAINS(report.steps.back().how, "a.lower(mail), b.lower(trim(email))");
        QCOMPARE(space.query("SELECT * FROM g"), "1|2");
    }

    void anEditKeepsCommentsAndLayout()
    {
        const QString text = "# Weekly\nsources:\n- a.csv # the first\n\nsilver:\n  Book:\n    columns:\n      price: "
                             "{min: '0'}\n      # why\n      title:\n        trim: true\n\n# End\n";
        QString edited = withValueInRecipe(text, {"silver", "book", "columns", "price", "max"}, "9");
        edited = withValueInRecipe(edited, {"silver", "book", "columns", "title", "required"}, true);
        edited = withValueInRecipe(edited, {"silver", "book", "columns", "title", "trim"}, QJsonValue::Undefined);
        edited = withMemberInRecipe(edited, "sources", "b: c.csv");
        edited = withValueInRecipe(edited, {"gold", "g"}, "SELECT 1\n  FROM t -- a: #b\n");
        QCOMPARE(
            edited,
            "# Weekly\nsources:\n- a.csv # the first\n- \"b: c.csv\"\n\nsilver:\n  Book:\n    columns:\n      price: "
            "{min: \"0\", max: 9}\n      # why\n"
            "      title:\n        required: true\n\ngold:\n  g: |\n    SELECT 1\n      FROM t -- a: #b\n\n# End\n");
        QCOMPARE(valueInRecipe(withValueInRecipe(edited, {"gold", "g"}, "x\n"), {"gold", "g"}).toString().trimmed(),
                 "x");
    }
};

QTEST_GUILESS_MAIN(RecipeTest)
#include "recipe_test.moc"
