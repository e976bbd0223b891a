#include "source/format.h"

#include "base/text.h"
#include "text/decoder.h"

#include <QRegularExpression>

namespace sluice {
namespace {

const QStringList packingSuffixes{"gz", "bz2", "xz", "zst"};
const QStringList archiveSuffixes{"zip", "tgz", "7z", "tar"};
const QStringList csvSuffixes{"csv", "tsv", "tab", "psv"};
const QStringList jsonSuffixes{"json", "jsonl", "ndjson", "geojson"};

QString withoutPacking(const QString &name)
{
    QString file = name.section('/', -1);
    while (packingSuffixes.contains(suffixOf(file)))
        file.truncate(file.lastIndexOf('.'));
    return file;
}

/// Unlike prose, nearly all lines of a table have equally many separators, and no space after each.
bool looksLikeTable(std::string_view text)
{
    static const QRegularExpression quoted(R"("[^"]*+")");
    static const QRegularExpression lineEnd("[\r\n]+");
    const QStringList lines = toQString(text).remove(quoted).replace(", ", " ").split(lineEnd, Qt::SkipEmptyParts);
    for (const char separator : {'\t', ';', '|', ','}) {
        QHash<qsizetype, qsizetype> linesByCount;
        for (const QString &line : lines) {
            const qsizetype count = line.count(separator);
            if (const qsizetype alike = ++linesByCount[count]; count > 0 && alike > 1 && alike * 2 > lines.size())
                return true;
        }
    }
    return false;
}

} // namespace

QString suffixOf(const QString &name, bool unpacked)
{
    const QString file = unpacked ? withoutPacking(name) : name.section('/', -1);
    return file.contains('.') ? file.section('.', -1).toLower() : QString();
}

QString stemOf(const QString &name)
{
    const QString file = withoutPacking(name);
    return file.lastIndexOf('.') > 0 ? file.left(file.lastIndexOf('.')) : file;
}

bool promisesData(const QString &name)
{
    static const QStringList suffixes = packingSuffixes + archiveSuffixes + csvSuffixes + jsonSuffixes << "xml";
    return suffixes.contains(suffixOf(name));
}

std::optional<Format> formatOf(const QString &name, std::string_view head, bool mustLoad)
{
    const std::string decoded = startOfText(head);
    const std::string_view text = trimmed(decoded);
    if (text.starts_with("<?xml"))
        return Format::Xml;
    const QString suffix = suffixOf(name, true);
    const bool isText =
        !text.empty()
        && std::count(text.begin(), text.end(), '\0') * (csvSuffixes.contains(suffix) ? 8 : 10'000) < std::ssize(text)
        && !text.starts_with("%PDF");
    if (csvSuffixes.contains(suffix) && !text.starts_with("<!"))
        return isText ? std::optional(Format::Csv) : std::nullopt;
    if (text.starts_with('<'))
        return Format::Xml;
    static const QRegularExpression jsonStart(R"(^(\{\s*["}]|\[\s*([\[\]{"]|(-?[\d.]+|null|true|false)\s*[,\]])))");
    if (isText && jsonSuffixes.contains(suffix))
        return text.find_first_of("{[") != std::string_view::npos ? std::optional(Format::Json) : std::nullopt;
    if (isText && toQString(text.substr(0, 200)).contains(jsonStart))
        return Format::Json;
    // A stray line before the first tag becomes a reject; it must not cost a whole file that is named as XML.
    if (mustLoad && text.find("<?xml") != std::string_view::npos)
        return Format::Xml;
    const bool mayBeTable =
        mustLoad ? suffix != "xml" && !archiveSuffixes.contains(suffix) : suffix == "txt" || suffix == "dat";
    return isText && mayBeTable && (name == standardInputName || looksLikeTable(text)) ? std::optional(Format::Csv)
                                                                                       : std::nullopt;
}

} // namespace sluice
