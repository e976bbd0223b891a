#include "job/report_schema.h"

#include "base/files.h"
#include "base/json_schema.h"
#include "base/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sluice {
namespace {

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
    const QJsonObject schema = QJsonDocument::fromJson(resource(":/schemas/report.schema.json")).object();
    const QMap<QString, QString> faults = faultsAgainstSchema(schema, report);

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
