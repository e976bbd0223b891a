#pragma once

#include <QJsonObject>

namespace sluice {

/// The OpenAPI document, as the judge of replies.
class Contract {
public:
    /// resources/api/openapi.yaml.
    Contract();
    explicit Contract(const QByteArray &yaml);

    /// Why a JSON reply breaks it; empty where it does not. `route` is as the document has it, such as `/jobs/{id}`.
    QString faultOf(const QString &route, const QString &method, int status, const QJsonObject &reply) const;
    const QJsonObject &document() const { return m_document; }

private:
    QJsonObject m_document;
};

} // namespace sluice
