#include "output/record_writer.h"

#include "output/csv_writer.h"
#include "output/excel_writer.h"
#include "output/json_writer.h"
#include "output/xml_record_writer.h"

#include <QFileInfo>

namespace sluice {

std::optional<OutputFormat> OutputTarget::formatOf(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const qsizetype index = outputFormatNames.indexOf(suffix == "ndjson" ? "jsonl" : suffix);
    return index < 0 ? std::nullopt : std::optional(static_cast<OutputFormat>(index));
}

std::unique_ptr<RecordWriter> RecordWriter::create(const OutputTarget &target, const QString &name)
{
    switch (target.format) {
    case OutputFormat::Json:
    case OutputFormat::JsonLines:
        return std::make_unique<JsonWriter>(target.path, target.format == OutputFormat::Json);
    case OutputFormat::Xml:
        return std::make_unique<XmlRecordWriter>(target.path, name);
    case OutputFormat::Excel:
        return std::make_unique<ExcelWriter>(target, name);
    default:
        return std::make_unique<CsvWriter>(target);
    }
}

} // namespace sluice
