#include "cut/text_options.h"

#include "base/failure.h"
#include "base/text.h"
#include "text/decoder.h"

namespace sluice {

void TextOptions::settle()
{
    if (separator.toLower() == "tab" || separator == "\\t")
        separator = '\t';
    if (!separator.isEmpty() && (separator.toUtf8().size() > 1 || QStringLiteral("\"\r\n").contains(separator)))
        throw Failure(Tr::tr("The separator is one ASCII character other than a quote, or the word tab."));
    if (!isKnownEncoding(encoding.toStdString()))
        throw Failure(Tr::tr("The encoding \"%1\" is not known. iconv -l lists those that are.").arg(encoding));
}

void TextOptions::addTo(QJsonObject &stored) const
{
    const auto add = [&](const char *key, const QString &value) {
        if (!value.isEmpty())
            stored[key] = value;
    };
    add("format", format ? formatNames[static_cast<int>(*format)] : QString());
    add("encoding", encoding.toUpper());
    add("separator", separator);
    add("table", table);
    if (!hasQuotes)
        stored["quotes"] = false;
    if (headerLine != 0)
        stored["header_line"] = headerLine;
}

TextOptions TextOptions::from(const QJsonObject &stored)
{
    const qsizetype format = formatNames.indexOf(stored["format"].toString());
    return {format < 0 ? std::nullopt : std::optional(static_cast<Format>(format)),
            stored["encoding"].toString(),
            stored["separator"].toString(),
            stored["header_line"].toInteger(),
            stored["table"].toString(),
            stored["quotes"].toBool(true)};
}

QString notUtf8Reason()
{
    return Tr::tr("It has bytes that are not UTF-8, so it was probably saved in another encoding. Name that with "
                  "--encoding, such as windows-1252.");
}

} // namespace sluice
