#include "job/load_options.h"

#include <QFileInfo>
#include <QJsonArray>

namespace sluice {
namespace {

QJsonArray sorted(QStringList paths)
{
    paths.sort();
    paths.removeDuplicates();
    return QJsonArray::fromStringList(paths);
}

} // namespace

QJsonObject LoadOptions::thatShapeResult() const
{
    QJsonObject options;
    if (!records.isEmpty())
        options["record"] = sorted(records);
    if (!skips.isEmpty())
        options["skip"] = sorted(skips);
    if (!schemaFile.isEmpty())
        options["xsd"] = QFileInfo(schemaFile).absoluteFilePath();
    return options;
}

void LoadOptions::adopt(const QJsonObject &stored)
{
    records = stored["record"].toVariant().toStringList();
    skips = stored["skip"].toVariant().toStringList();
    if (schemaFile.isEmpty())
        schemaFile = stored["xsd"].toString();
}

} // namespace sluice
