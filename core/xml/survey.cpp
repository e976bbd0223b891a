#include "xml/survey.h"

#include "shape/naming.h"
#include "xml/markup.h"
#include "xml/outline.h"

namespace sluice {
namespace {

using Role = PlanNode::Role;

/// With this many members, a list outweighs the header fields beside it.
constexpr size_t longList = 10;

template <typename Test>
bool anyChild(const Outline &element, const Test &test)
{
    return std::any_of(element.children.begin(), element.children.end(),
                       [&](const auto &entry) { return test(entry.second); });
}

bool isLarge(const Outline &element)
{
    return element.bytes / element.instances > surveyBytes / 4;
}

bool hasOwnFields(const Outline &element)
{
    return anyChild(element, [](const Outline &child) { return !child.repeats && !child.structured(); });
}

bool looksLikeRecord(const Outline &element)
{
    return element.structured() && (element.repeats || isGenericName(element.name));
}

/// The would-be records that an element exists to hold. No members where it is more like a record itself.
struct List {
    size_t members = 0;
    bool generic = false;
};

List listIn(const Outline &element)
{
    List list;
    size_t bytes = 0;
    for (const auto &[name, child] : element.children) {
        if (name == element.name) // That is how a missing end tag looks.
            continue;
        const bool isMember = looksLikeRecord(child) || (child.repeats && isLarge(element));
        const List part = isMember ? List{child.instances, isGenericName(name)} : listIn(child);
        bytes += part.members > 0 ? child.bytes : 0;
        list = {list.members + part.members, list.generic || part.generic};
    }
    const bool isMostlyList = bytes * 2 > element.bytes || (list.generic && bytes * 4 > element.bytes);
    const bool isNothingElse = !element.hasIdentity && (!hasOwnFields(element) || list.members >= longList);
    return isMostlyList && (isLarge(element) || isNothingElse || (list.generic && !element.hasIdentity)) ? list
                                                                                                         : List();
}

bool isWrapper(const Outline &element)
{
    return listIn(element).members > 0;
}

/// More members than the lines of an invoice are likely to be.
bool hasVeryLongList(const Outline &element)
{
    return anyChild(element, [&](const Outline &child) {
        return child.bytes * 2 > element.bytes && child.structured() && child.name != element.name
               && (child.instances / element.instances >= 10 * longList || (!child.repeats && hasVeryLongList(child)));
    });
}

bool isOnlyALongList(const Outline &element)
{
    return !hasOwnFields(element)
           && anyChild(element, [](const Outline &child) { return child.instances >= longList; });
}

/// The one child that an element is mostly made of, as in a file with a single record.
const Outline *soleRecordIn(const Outline &element)
{
    for (const auto &entry : element.children) {
        const Outline &child = entry.second;
        if (child.structured() && (element.children.size() == 1 || child.bytes * 2 > element.bytes))
            return &child;
    }
    return nullptr;
}

class Survey {
public:
    explicit Survey(const PlanHints &hints)
        : m_hints(hints)
    {
    }

    void decideRoots(PlanNode &document, const Outline &outline)
    {
        for (const auto &[name, root] : outline.children) {
            PlanNode &node = document.child(name);
            if (node.role == Role::Unknown)
                settle(node, root, roleOfRoot(node, root));
        }
    }

    void decideChildren(PlanNode &parent, const Outline &outline, bool afterRecords)
    {
        const Siblings siblings = siblingsIn(parent, outline, afterRecords);
        for (const auto &[name, child] : outline.children) {
            PlanNode &node = parent.child(name);
            if (node.role == Role::Unknown)
                settle(node, child, roleOfChild(node, child, outline, siblings));
        }
        // A header without its end tag seems to hold all the records that come after it.
        for (const auto &[name, header] : outline.children) {
            if (!header.unclosed || header.instances > 1 || header.children.contains(name)
                || header.bytes <= siblings.bytes || isGenericName(name))
                continue;
            for (const auto &[innerName, inner] : header.children) {
                if (inner.structured() && inner.instances >= longList && parent.child(innerName).role == Role::Unknown)
                    settle(parent.child(innerName), inner, Role::Record);
            }
        }
    }

private:
    /// Where the records are among the children of one element.
    struct Siblings {
        bool any = false;
        bool hasWrappers = false;
        size_t bytes = 0;
        size_t firstOffset = npos; ///< Of the kind with the most bytes: small kinds are often a header.
        size_t lastOffset = 0;
    };

    static Siblings siblingsIn(const PlanNode &parent, const Outline &outline, bool afterRecords)
    {
        Siblings siblings{.any = afterRecords, .bytes = afterRecords ? surveyBytes : 0};
        size_t mostBytes = 0;
        for (const auto &[name, child] : outline.children) {
            if (!looksLikeRecord(child) && !parent.hasRecordChild(name)) {
                siblings.hasWrappers = siblings.hasWrappers || isWrapper(child);
                continue;
            }
            siblings.any = true;
            siblings.bytes += child.bytes;
            siblings.lastOffset = std::max(siblings.lastOffset, child.lastOffset);
            if (child.bytes > mostBytes) {
                mostBytes = child.bytes;
                siblings.firstOffset = child.firstOffset;
            }
        }
        if (afterRecords)
            siblings.firstOffset = 0;
        return siblings;
    }

    Role knownRole(const PlanNode &node) const
    {
        const auto known = m_hints.known.find(node.path);
        return known == m_hints.known.end() ? Role::Unknown : known->second;
    }

    Role roleOfRoot(const PlanNode &node, const Outline &root) const
    {
        const bool isLargeList = (isLarge(root) && isWrapper(root)) || hasVeryLongList(root);
        if (const Role known = knownRole(node); known != Role::Unknown && !isLargeList)
            return known;
        if (!isLargeList && (hasOwnFields(root) || root.hasIdentity)
            && (root.repeats || (m_hints.hasSeveralDocuments && m_hints.hasSeveralDocuments(root.name))))
            return Role::Record;
        if (root.children.empty())
            return root.hasContent || root.hasAttributes || root.cutOff ? Role::Record : Role::Enclosing;
        const bool holdsRecords =
            isLargeList || isLarge(root) || anyChild(root, [](const Outline &child) { return child.repeats; })
            || (soleRecordIn(root) && (root.children.size() == 1 || !root.hasIdentity)) || isWrapper(root);
        return holdsRecords ? Role::Enclosing : Role::Record;
    }

    Role roleOfChild(const PlanNode &node, const Outline &child, const Outline &parent, const Siblings &siblings) const
    {
        if (isLarge(child) && !child.unclosed && isWrapper(child))
            return Role::Enclosing;
        if (const Role known = knownRole(node); known != Role::Unknown)
            return known;
        if (child.repeats) {
            const bool isOnlyList = !siblings.any && !siblings.hasWrappers;
            return child.structured() || isOnlyList || child.bytes > surveyBytes / 4 ? Role::Record : Role::Field;
        }
        if (!child.structured())
            return Role::Field;
        // <books><book>, <ArticleSet><Article>: the names say that this is the record, whatever lists it holds.
        const bool namedAsMember =
            parent.name.size() > child.name.size() && parent.name.starts_with(child.name) && !isOnlyALongList(child);
        if (!namedAsMember && !child.unclosed && child.bytes > siblings.bytes && isWrapper(child))
            return Role::Enclosing;
        const bool amidRecords = child.firstOffset >= siblings.firstOffset && child.firstOffset < siblings.lastOffset;
        const bool isSole = !siblings.any && (namedAsMember || soleRecordIn(parent) == &child);
        return amidRecords || isSole || isGenericName(child.name) ? Role::Record : Role::Field;
    }

    bool leadsToChosen(const std::string &path, const Outline &element) const
    {
        const auto &chosen = m_hints.chosenRecords;
        return std::any_of(chosen.begin(), chosen.end(),
                           [&](const auto &pattern) { return pattern.leadsThrough(path); })
               || anyChild(element, [&](const Outline &child) {
                      const std::string below = path + '/' + std::string(child.name);
                      return anyMatches(chosen, below) || leadsToChosen(below, child);
                  });
    }

    void settle(PlanNode &node, const Outline &element, Role proposed)
    {
        node.role = node.insideRecord && proposed == Role::Record ? Role::Field : proposed;
        node.structured = element.structured();
        node.hasChildren = !element.children.empty();
        node.skipped = node.skipped || anyMatches(m_hints.skips, node.path);
        if (!m_hints.chosenRecords.empty()) {
            const bool isRoot = node.path.rfind('/') == 0;
            if (anyMatches(m_hints.chosenRecords, node.path))
                node.role = Role::Record;
            else if (isRoot || leadsToChosen(node.path, element))
                node.role = Role::Enclosing;
            else if (proposed == Role::Record)
                node.role = Role::Field;
            node.passedOver = node.role == Role::Field && proposed == Role::Record;
        }
        if (node.role == Role::Enclosing)
            decideChildren(node, element, false);
    }

    const PlanHints &m_hints;
};

} // namespace

bool isMostlyAList(const PlanNode &parent, std::string_view text)
{
    const Outline outline = Outline::of({}, text);
    return anyChild(outline, [&](const Outline &element) {
        // Where its end tag is missing, what follows it looks like its children.
        return element.firstOffset == 0 && element.cutOff && hasVeryLongList(element)
               && !anyChild(element, [&](const Outline &child) { return parent.hasRecordChild(child.name); });
    });
}

void survey(PlanNode &parent, std::string_view parentName, std::string_view text, bool afterRecords,
            const PlanHints &hints)
{
    const Outline outline = Outline::of(parentName, text);
    if (parent.path.empty())
        Survey(hints).decideRoots(parent, outline);
    else
        Survey(hints).decideChildren(parent, outline, afterRecords);
}

bool isOneRecord(std::string_view document)
{
    const Outline outline = Outline::of({}, document);
    PlanNode plan;
    Survey({.hasSeveralDocuments = [](std::string_view) { return true; }}).decideRoots(plan, outline);
    return outline.children.size() == 1 && plan.hasRecordChildren()
           && !anyChild(outline, [](const Outline &root) { return root.repeats || isWrapper(root); });
}

bool showsRecords(std::string_view text)
{
    const std::function<bool(const Outline &)> shows = [&](const Outline &element) {
        return (element.repeats && element.structured()) || element.instances >= longList || anyChild(element, shows);
    };
    return shows(Outline::of({}, text));
}

} // namespace sluice
