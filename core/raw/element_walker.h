#pragma once

#include "shape/shape.h"
#include "xml/markup.h"
#include "xml/namespaces.h"

namespace sluice {

/// A stretch of bytes.
struct Span {
    qint64 begin = 0;
    qint64 end = 0;

    bool isEmpty() const { return end <= begin; }
};

/// Goes through raw text tag by tag, and knows each element and attribute by its node in the shape.
class ElementWalker {
public:
    /// Gives fewer than `count` bytes only at the end.
    using Text = std::function<std::string_view(qint64 offset, size_t count)>;

    struct Element {
        const ShapeNode *node = nullptr; ///< Nothing for one that no load has met.
        std::string name{};
        std::shared_ptr<const Scope> scope{};
        Span tag{};
        Span content{}; ///< Known once it has closed, like `end`.
        qint64 end = 0;
    };

    enum Event { Opened, Closed, Ended };

    /// Starts at `offset`, among the children of `parent`, and ends where that does.
    ElementWalker(Text text, qint64 offset, Element parent);

    Event next();
    /// That has just opened or closed.
    const Element &element() const { return m_element; }
    bool isEmptyElement() const { return m_tag.ends_with("/>"); }
    /// Goes on at `offset` as if the element that has just opened were not there.
    void passOver(qint64 offset);
    /// Of the element that has just opened, each from its name to its closing quote.
    std::vector<std::pair<const ShapeNode *, Span>> attributes() const;

private:
    Markup readTag(qint64 &begin);
    void open(const Markup &tag, qint64 begin);

    Text m_text;
    qint64 m_offset;
    std::string_view m_buffered;
    qint64 m_bufferedFrom = 0;
    std::string_view m_tag;
    std::vector<Element> m_open;
    Element m_element;
    size_t m_closeDownTo = 0; ///< How many elements stay open after the last tag.
    Span m_endTag;
};

} // namespace sluice
