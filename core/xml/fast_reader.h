#pragma once

#include "shape/shredder.h"
#include "xml/namespaces.h"

#include <pugixml.hpp>

#include <array>

namespace sluice {

/// Reads plain text with pugixml, in place. It declines whatever it cannot be sure that the reference reader would
/// read alike, so it never has to say what is wrong.
class FastReader {
public:
    FastReader(PathTable &paths, Scopes &scopes, Shredder &shredder);

    /// Parses elements that follow each other, in text that inspect() has found plain.
    bool parse(std::string_view text, bool splitsText, const Parent &parent);
    /// Shreds the next of them, which must start at `offset`, and gives it; or declines with no path.
    Parent shredNext(size_t offset);
    bool isFinished();
    /// After a decline: mixed content was met, and from now on the white space that it needs is kept.
    bool takeRetry() { return std::exchange(m_wantsRetry, false); }

    /// Those of a Dtd, for what is read from here on.
    void setAttributeRules(const std::string &rules);
    /// Not if they may declare a namespace.
    bool knowsRules() const { return m_knowsRules; }

    size_t namesKnown() const { return m_names.size(); }
    void forgetNames() { m_names.clear(); }

private:
    struct Name;

    /// The names that came at some point the last two times. They spare nearly every lookup.
    using Guess = std::array<Name *, 2>;

    /// A name as it is spelt, in one scope, below one path.
    struct Name {
        std::string spelling;
        std::array<quint64, 2> head{}; ///< Its first bytes and the NUL after them, under `mask`.
        std::array<quint64, 2> mask{};
        const Scope *scope = nullptr;
        const PathTable::Path *path = nullptr; ///< None for a name that is declined.
        Guess next{};
        Guess firstChild{};
        Guess firstAttribute{};
        bool hasRules = false;                                        ///< The DTD may give types to its attributes.
        std::vector<std::pair<const Name *, std::string>> defaults{}; ///< Of this element's attributes.
    };

    struct Attribute {
        const char *name;
        const char *value;
    };

    Name &nameOf(const char *spelling, Guess &guess, PathId parent, const Scope &scope, PathKind kind);
    Name &lookUp(std::string_view spelling, PathId parent, const Scope &scope, PathKind kind);
    void learnDefaults(Name &element);
    Name *shred(pugi::xml_node element, Guess &guess, PathId parent, const Scope &outer);
    const Scope *gatherAttributes(pugi::xml_attribute first, const Scope &outer);
    bool shredAttributes(Name &element);
    std::optional<std::string_view> checkedValue(const char *value) const;

    PathTable &m_paths;
    Scopes &m_scopes;
    Shredder &m_shredder;
    std::unordered_map<std::string, Name> m_names;
    std::string m_key;
    std::string m_rules;
    bool m_knowsRules = true;

    std::string_view m_original;
    ByteBuffer m_scratch;
    pugi::xml_document m_document;
    pugi::xml_node m_next;
    Parent m_parent;
    Guess m_topGuess{};
    bool m_keepsSpace = false;
    bool m_metMixedContent = false;
    bool m_wantsRetry = false;

    std::vector<Attribute> m_attributes;
    std::vector<Scopes::Declaration> m_declarations;
    std::vector<quint64> m_lastElementOfAttribute; ///< By path, to catch one that is given twice.
    quint64 m_elementCount = 0;
};

} // namespace sluice
