#include "json/json_survey.h"

#include "base/text.h"

#include <set>

namespace sluice::json {
namespace {

constexpr int deepestList = 12;
constexpr size_t largeBytes = 250'000;
constexpr size_t longList = 100;
constexpr size_t tooManyForColumns = 500;
constexpr qsizetype mostInSignature = 200;

QString nameOf(const Member &member)
{
    return toQString(textOf(member.key).value_or("")).toLower();
}

bool isNamedAsList(const Member &member)
{
    static const QStringList names{"data",  "items",    "item",    "results", "records", "rows",
                                   "value", "features", "entries", "entry",   "hits"};
    return names.contains(nameOf(member));
}

std::set<std::string_view> keysOf(std::string_view object)
{
    std::set<std::string_view> keys;
    forEachMember(object, [&](const Member &member) { return keys.insert(member.key), keys.size() < 100; });
    return keys;
}

Lists listsIn(const Member &member, int depth)
{
    Lists lists;
    const bool isLarge = member.value.size() > largeBytes;
    if (member.isArray() || (member.isObject() && isKeyedById(member.value))) {
        bool isStructured = false;
        forEachMember(member.value, [&](const Member &inner) {
            isStructured |= inner.isObject() || (inner.isArray() && isNamedAsList(member));
            return ++lists.members < longList;
        });
        lists.isCertain = isLarge || (isNamedAsList(member) && (isStructured || lists.members == 0));
        lists.bytes = member.value.size();
        return isStructured || lists.isCertain ? lists : Lists();
    }
    if (member.isObject() && depth < deepestList) {
        forEachMember(member.value, [&](const Member &inner) {
            const Lists part = listsIn(inner, depth + 1);
            lists = {lists.bytes + part.bytes, lists.members + part.members, lists.isCertain || part.isCertain};
            return true;
        });
    }
    return lists;
}

void addKeys(std::string_view value, const QString &path, QStringList &keys)
{
    const bool isList = value.starts_with('[') || (value.starts_with('{') && isKeyedById(value));
    if ((!isList && !value.starts_with('{')) || path.count('/') > 3)
        return;
    forEachMember(value, [&](const Member &member) {
        const QString below = path + '/' + (isList ? QString() : nameOf(member));
        if (!isList)
            keys << below;
        addKeys(member.value, below, keys);
        return !isList && keys.size() < mostInSignature;
    });
}

} // namespace

Documents documentsIn(std::string_view sample, bool isNamedAsLines)
{
    constexpr int linesSurveyed = 50;
    const Extent first = extentOfMember(sample, '\0');
    const bool isAlone = first.status != Extent::Open && isBlank(sample.substr(first.size));
    if (isAlone && (!isNamedAsLines || sample.starts_with('[') || sample.find('\n') != std::string_view::npos))
        return Documents::Whole;
    int lines = 0;
    int whole = 0;
    bool allowsCommas = false; // An array with a member to a line has them too, but not after its first line.
    for (std::string_view rest = sample; !rest.empty() && lines < linesSurveyed;
         rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1)) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        if (isBlank(line))
            continue;
        const Extent extent = extentOfMember(line, '\0');
        const std::string_view after = trimmed(line.substr(extent.size));
        const bool isRecord =
            line.starts_with('{') || (line.starts_with('[') && !trimmed(line.substr(1)).starts_with('{'));
        allowsCommas |= ++lines == 1 && after == ",";
        whole += isRecord && extent.status != Extent::Open && (after.empty() || (allowsCommas && after == ",")) ? 1 : 0;
    }
    // The last member of an array has no comma either.
    const bool mayBeArray = sample.starts_with('[') || trimmed(sample.substr(0, sample.find('\n'))).ends_with('[');
    if ((isNamedAsLines && (whole > 0 || lines == 1) && !sample.starts_with('['))
        || (whole * 2 >= lines + (mayBeArray ? 1 : 0) && whole > 0))
        return Documents::Lines;
    return sample.starts_with('{') && trimmed(sample.substr(first.size)).starts_with('{') ? Documents::Records
                                                                                          : Documents::Whole;
}

bool isKeyedById(std::string_view object)
{
    size_t count = 0;
    size_t numbered = 0;
    size_t objects = 0;
    size_t arrays = 0;
    size_t alike = 0;
    bool hasLargeMember = false;
    bool beginsWithNumber = false;
    std::set<std::string_view> firstKeys;
    forEachMember(object, [&](const Member &member) {
        hasLargeMember |= member.value.size() > largeBytes;
        if (member.isCutOff)
            return false;
        const auto digits = static_cast<size_t>(std::count_if(member.key.begin(), member.key.end(), isDigit));
        arrays += member.isArray() ? 1 : 0;
        numbered += digits > 0 ? 1 : 0;
        beginsWithNumber |= count == 0 && digits > 0 && digits * 2 + 2 >= member.key.size();
        if (member.isObject() && ++objects <= longList) {
            const std::set<std::string_view> keys = keysOf(member.value);
            firstKeys = firstKeys.empty() ? keys : firstKeys;
            const auto shared = static_cast<size_t>(
                std::count_if(keys.begin(), keys.end(), [&](auto key) { return firstKeys.contains(key); }));
            alike += shared > 0 && shared * 2 >= std::min(keys.size(), firstKeys.size()) ? 1 : 0;
        }
        return ++count < 4 * tooManyForColumns;
    });
    if ((hasLargeMember && count < 10) || count == 0)
        return false;
    const bool areAllNumbered = numbered == count;
    if (objects * 10 < count * 9)
        return count >= (!areAllNumbered                       ? 4 * tooManyForColumns
                         : arrays == count && beginsWithNumber ? 3
                                                               : tooManyForColumns);
    return count >= longList || (areAllNumbered && beginsWithNumber) || (count > 1 && alike * 10 >= count * 8);
}

Lists Lists::in(const Member &member)
{
    return listsIn(member, 0);
}

size_t Lists::largestIn(std::string_view object)
{
    size_t largest = 0;
    forEachMember(object, [&](const Member &member) { return largest = std::max(largest, in(member).bytes), true; });
    return largest;
}

bool holdsRecords(const Member &document, const std::function<bool()> &isOneOfSeveral)
{
    const Lists lists = Lists::in(document);
    if (lists.bytes == 0 || lists.members >= longList || document.value.size() > largeBytes)
        return lists.bytes > 0;
    bool hasIdentity = false;
    bool hasOwnFields = false;
    forEachMember(document.value, [&](const Member &member) {
        hasIdentity |= nameOf(member) == "id";
        hasOwnFields |= !member.isObject() && !member.isArray();
        return true;
    });
    return !hasIdentity && (lists.isCertain || !hasOwnFields || !isOneOfSeveral());
}

QStringList signatureOf(std::string_view document)
{
    QStringList keys;
    addKeys(document, {}, keys);
    // An array, lines and keys are three ways to write the same records.
    for (QString &key : keys)
        key = key.mid(key.startsWith("//") ? 2 : 1);
    return keys;
}

} // namespace sluice::json
