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
    const std::string_view firstLine = trimmed(sample.substr(0, sample.find('\n')));
    const std::string_view later = sample.substr(std::min(sample.find('\n'), sample.size()));
    const Extent first = extentOfMember(sample, '\0');
    const bool isAlone = isBlank(sample.substr(first.size));
    if (sample.starts_with('['))
        return !isAlone && first.size == firstLine.size() && !trimmed(sample.substr(1)).starts_with('{')
                   ? Documents::Lines
                   : Documents::Whole;
    if (first.status != Extent::Open && first.size + 1 >= firstLine.size() && first.size <= firstLine.size())
        return isNamedAsLines || !isAlone ? Documents::Lines : Documents::Whole;
    // The first line may be a broken one.
    const std::string_view secondLine = later.empty() ? later : later.substr(1, later.find('\n', 1) - 1);
    if (secondLine.starts_with('{') && trimmed(secondLine).ends_with('}') && !firstLine.ends_with('['))
        return Documents::Lines;
    if (isNamedAsLines && firstLine.size() > 1 && later.empty() && first.status == Extent::Open)
        return Documents::Lines;
    return trimmed(sample.substr(first.size)).starts_with('{') ? Documents::Records : Documents::Whole;
}

bool isKeyedById(std::string_view object)
{
    size_t count = 0;
    size_t numbered = 0;
    size_t objects = 0;
    size_t alike = 0;
    bool hasLargeMember = false;
    bool beginsWithNumber = false;
    std::set<std::string_view> firstKeys;
    forEachMember(object, [&](const Member &member) {
        hasLargeMember |= member.value.size() > largeBytes;
        if (member.isCutOff)
            return false;
        const auto digits = static_cast<size_t>(std::count_if(member.key.begin(), member.key.end(), isDigit));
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
    if (hasLargeMember || count == 0)
        return false;
    const bool areAllNumbered = numbered == count;
    if (objects * 10 < count * 9)
        return count >= (areAllNumbered ? 1 : 4) * tooManyForColumns;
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
