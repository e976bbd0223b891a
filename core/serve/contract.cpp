#include "serve/contract.h"

#include "base/files.h"
#include "base/json_schema.h"
#include "base/text.h"

#include <QJsonArray>

#include <yaml-cpp/yaml.h>

namespace sluice {
namespace {

QJsonValue toJson(const YAML::Node &node)
{
    QJsonObject object;
    QJsonArray array;
    for (const auto &member : node) {
        if (node.IsMap())
            object[toQString(member.first.Scalar())] = toJson(member.second);
        else
            array << toJson(member);
    }
    if (!node.IsScalar())
        return node.IsMap() ? QJsonValue(object) : array;
    qint64 number = 0;
    const bool isQuoted = node.Tag() == "!";
    return !isQuoted && YAML::convert<qint64>::decode(node, number) ? QJsonValue(number) : toQString(node.Scalar());
}

} // namespace

Contract::Contract()
    : Contract(resource(":/api/openapi.yaml"))
{
}

Contract::Contract(const QByteArray &yaml)
    : m_document(toJson(YAML::Load(yaml.toStdString())).toObject())
{
}

QString Contract::faultOf(const QString &route, const QString &method, int status, const QJsonObject &reply) const
{
    // A path or method that it does not have can only get an error.
    QJsonValue response = m_document["paths"][route][method.toLower()]["responses"][QString::number(status)];
    if (status >= 400)
        response = m_document["components"]["responses"]["Error"];
    const QJsonValue schema = response["content"]["application/json"]["schema"];
    if (!schema.isObject())
        return Tr::tr("It has no such reply.");
    return faultsAgainstSchema({{"allOf", QJsonArray{schema}}, {"components", m_document["components"]}}, reply)
        .values()
        .join(' ');
}

} // namespace sluice
