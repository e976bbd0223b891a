#include "text/xml_name.h"

#include "base/text.h"

#include <QXmlStreamReader>

namespace sluice {

bool isXmlName(std::string_view name)
{
    QXmlStreamReader reader(toBytes('<' + std::string(name) + ' ' + std::string(name) + "=''/>"));
    return reader.readNextStartElement() && reader.name() == toQString(name) && reader.attributes().size() == 1;
}

} // namespace sluice
