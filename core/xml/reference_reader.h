#pragma once

#include "shape/shredder.h"
#include "xml/namespaces.h"

class QXmlStreamReader;

namespace sluice {

/// Reads with QXmlStreamReader, which defines what XML means here and words what is wrong with it.
class ReferenceReader {
public:
    struct Element {
        std::string_view text;           ///< UTF-8, with no entities but the predefined.
        std::string_view attributeRules; ///< A DOCTYPE to read it under.
        bool hasControls = false;
        const PathTable::Path *readAs = nullptr; ///< In place of the path that its name would give.
        bool wasExpanded = false; ///< Its entities were replaced, so places in it are not those in the source.
    };

    ReferenceReader(PathTable &paths, Scopes &scopes, Shredder &shredder);

    /// Gives the element itself. Throws BadRecord, and then leaves it to the caller to roll the shredder back.
    Parent read(const Element &element, const Parent &parent);

    /// The names and values of the attributes that the rules of a Dtd give an element.
    static std::vector<std::pair<std::string, std::string>> defaultsOf(const std::string &element,
                                                                       const std::string &rules);

private:
    std::string utf8(QStringView text) const;
    const PathTable::Path &openElement(const QXmlStreamReader &reader, PathId parent, const PathTable::Path *readAs);
    const Scope &scopeOf(const QXmlStreamReader &reader, const Scope &outer) const;

    PathTable &m_paths;
    Scopes &m_scopes;
    Shredder &m_shredder;
    bool m_unescapes = false;
};

} // namespace sluice
