#include "base/json_schema.h"

#include <QJsonDocument>

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace sluice {

QMap<QString, QString> faultsAgainstSchema(const QJsonObject &rules, const QJsonObject &value)
{
    using Adapter = valijson::adapters::NlohmannJsonAdapter;
    const auto schemaJson = nlohmann::json::parse(QJsonDocument(rules).toJson(QJsonDocument::Compact).toStdString());
    valijson::Schema schema;
    valijson::SchemaParser().populateSchema(Adapter(schemaJson), schema);

    const auto valueJson = nlohmann::json::parse(QJsonDocument(value).toJson(QJsonDocument::Compact).toStdString());
    valijson::ValidationResults results;
    valijson::Validator().validate(schema, Adapter(valueJson), &results);
    QMap<QString, QString> faults;
    for (const valijson::ValidationResults::Error &error : results) {
        // The value as a whole is told again of each property that failed.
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

} // namespace sluice
