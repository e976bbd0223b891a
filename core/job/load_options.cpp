#include "job/load_options.h"

#include "source/content_hash.h"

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
    text.addTo(options);
    into.addTo(options);
    if (!records.isEmpty())
        options["record"] = sorted(records);
    if (!skips.isEmpty())
        options["skip"] = sorted(skips);
    if (QFile schema(schemaFile); !schemaFile.isEmpty() && schema.open(QIODevice::ReadOnly)) {
        ContentHash hash;
        hash.add(toView(schema.readAll()));
        options["xsd"] = QFileInfo(schemaFile).absoluteFilePath();
        options["xsd_hash"] = hash.hex();
    } else if (!schemaFile.isEmpty()) {
        throw BadInput(Tr::tr("The schema cannot be opened: %1.").arg(schema.errorString()), {.file = schemaFile});
    }
    return options;
}

void LoadOptions::adopt(const QJsonObject &stored)
{
    text = TextOptions::from(stored);
    into = stored.contains("into") ? UsersTable::from(stored) : into;
    records = stored["record"].toVariant().toStringList();
    skips = stored["skip"].toVariant().toStringList();
    if (schemaFile.isEmpty())
        schemaFile = stored["xsd"].toString();
}

} // namespace sluice
