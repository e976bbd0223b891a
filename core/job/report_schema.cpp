#include "job/report_schema.h"

#include <QFile>
#include <QJsonDocument>

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace sluice {

QStringList checkAgainstReportSchema(const QJsonObject &report)
{
    using Adapter = valijson::adapters::NlohmannJsonAdapter;
    QFile file(":/schemas/report.schema.json");
    if (!file.open(QIODevice::ReadOnly))
        return {file.errorString()};
    const auto schemaJson = nlohmann::json::parse(file.readAll().toStdString());
    valijson::Schema schema;
    valijson::SchemaParser().populateSchema(Adapter(schemaJson), schema);

    const auto reportJson = nlohmann::json::parse(QJsonDocument(report).toJson(QJsonDocument::Compact).toStdString());
    valijson::ValidationResults results;
    valijson::Validator().validate(schema, Adapter(reportJson), &results);
    QStringList faults;
    for (const valijson::ValidationResults::Error &error : results) {
        std::string place;
        for (const std::string &step : error.context)
            place += step;
        faults << QString::fromStdString(place + ": " + error.description);
    }
    return faults;
}

} // namespace sluice
