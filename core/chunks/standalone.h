#pragma once

#include "cut/block.h"

namespace sluice {

/// Makes the records of one place in a document able to stand without it.
class Standalone {
public:
    Standalone(const std::vector<std::string> &openTags, std::shared_ptr<const Dtd> dtd, qint64 entityBytes);

    /// A whole document, with the namespaces that the record had around it.
    void appendDocument(std::string &into, std::string_view record) const;

    /// Several records stand in an element that is named like their parent.
    const std::string &groupStart() const { return m_groupStart; }
    const std::string &groupEnd() const { return m_groupEnd; }
    void appendMember(std::string &into, std::string_view record) const;

private:
    std::string prologFor(std::string_view root) const;
    void appendResolved(std::string &into, std::string_view text) const;

    std::shared_ptr<const Dtd> m_dtd;
    qint64 m_entityBytes;
    std::map<std::string, std::string, std::less<>> m_declarations; ///< ` xmlns:a="…"`, by `xmlns:a`.
    std::string m_groupStart;
    std::string m_groupEnd;
};

} // namespace sluice
