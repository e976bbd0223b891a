#include "job/report_schema.h"

#include "base/failure.h"
#include "base/text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace sluice {
namespace {

/// The first and most particular fault under each property. Those of the report as a whole have an empty name.
QMap<QString, QString> faultsOf(const QByteArray &schemaText, const QJsonObject &report)
{
    using Adapter = valijson::adapters::NlohmannJsonAdapter;
    const auto schemaJson = nlohmann::json::parse(schemaText.toStdString());
    valijson::Schema schema;
    valijson::SchemaParser().populateSchema(Adapter(schemaJson), schema);

    const auto reportJson = nlohmann::json::parse(QJsonDocument(report).toJson(QJsonDocument::Compact).toStdString());
    valijson::ValidationResults results;
    valijson::Validator().validate(schema, Adapter(reportJson), &results);
    QMap<QString, QString> faults;
    for (const valijson::ValidationResults::Error &error : results) {
        // The report as a whole is told again of each property that failed.
        if (error.context.size() < 2 && error.description.starts_with("Failed to validate against schema"))
            continue;
        QString place;
        for (size_t step = 1; step < error.context.size(); ++step)
            place += QString::fromStdString(error.context[step]);
        const QString property = place.section(']', 0, 0).remove('[').remove('"');
        if (!faults.contains(property))
            faults[property] = (place + ' ' + QString::fromStdString(error.description)).trimmed();
    }
    return faults;
}

QString ruleInWords(QJsonObject rule, const QJsonObject &definitions)
{
    if (rule.contains("$ref"))
        rule = definitions[rule["$ref"].toString().section('/', -1)].toObject();
    const auto listed = [&](const char *key) { return rule.value(key).toVariant().toStringList().join(", "); };
    QStringList words;
    if (rule.contains("type"))
        words << rule["type"].toString();
    if (rule.contains("enum"))
        words << Tr::tr("one of %1").arg(listed("enum"));
    if (rule.contains("minimum"))
        words << Tr::tr("from %1").arg(rule["minimum"].toDouble());
    if (rule.contains("maximum"))
        words << Tr::tr("to %1").arg(rule["maximum"].toDouble());
    if (rule.contains("pattern"))
        words << Tr::tr("like %1").arg(rule["pattern"].toString());
    if (rule.contains("required"))
        words << Tr::tr("with %1").arg(listed("required"));
    if (rule.contains("items"))
        words << Tr::tr("of %1").arg(ruleInWords(rule["items"].toObject(), definitions));
    return words.join(' ');
}

QString valueInWords(const QJsonValue &value)
{
    if (value.isArray())
        return Tr::tr("items: %1").arg(value.toArray().size());
    if (value.isObject())
        return value.toObject().keys().join(", ");
    return value.toVariant().toString();
}

} // namespace

std::vector<Check> checkAgainstReportSchema(const QJsonObject &report)
{
    QFile file(":/schemas/report.schema.json");
    if (!file.open(QIODevice::ReadOnly))
        throw Failure(file.errorString());
    const QByteArray schemaText = file.readAll();
    const QMap<QString, QString> faults = faultsOf(schemaText, report);
    const QJsonObject schema = QJsonDocument::fromJson(schemaText).object();

    const QStringList required = schema["required"].toVariant().toStringList();
    std::vector<Check> checks{{Tr::tr("required properties"), required.join(", "),
                               faults.value({}, Tr::tr("all are there")), !faults.contains({})}};
    QStringList names = required + report.keys();
    names.removeDuplicates();
    for (const QString &name : std::as_const(names)) {
        if (const QJsonValue rule = schema["properties"][name]; rule.isObject() && report.contains(name)) {
            checks.push_back({name, ruleInWords(rule.toObject(), schema["definitions"].toObject()),
                              faults.value(name, valueInWords(report[name])), !faults.contains(name)});
        }
    }
    return checks;
}

} // namespace sluice
