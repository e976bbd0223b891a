#pragma once

#include "shape/batch.h"

namespace sluice {

/// Turns the events of any reader into the cells of a batch. It runs once for every value, so it is all inline.
class Shredder {
public:
    using Path = PathTable::Path;

    /// How far a batch had got, so that a record can be taken out again.
    struct Savepoint {
        size_t cells;
        size_t texts;
        size_t attributes;
    };

    explicit Shredder(qint64 depthLimit)
        : m_depthLimit(static_cast<size_t>(depthLimit))
    {
    }

    void begin(Batch &batch);
    /// Also counts the batch's records.
    void profile();

    Savepoint savepoint() const { return {m_batch->cells.size(), m_batch->texts.size(), m_batch->attributes.size()}; }
    void rollBack(const Savepoint &savepoint);

    void mark(Cell::Kind kind, PathId path, qint64 number = 0)
    {
        m_batch->cells.push_back(Cell::mark(kind, path, number));
    }

    void open(const Path &element, unsigned flags = Cell::NoFlags)
    {
        if (m_open.size() + m_skippedDepth >= m_depthLimit) [[unlikely]]
            refuseDepth();
        if (element.skipped) [[unlikely]] {
            ++m_skippedDepth;
            return;
        }
        if (!m_open.empty())
            m_open.back().hasChildren = true;
        m_open.push_back({static_cast<quint32>(m_batch->cells.size())});
        m_batch->cells.push_back(
            {element.id, Cell::Element, static_cast<quint8>(flags), static_cast<quint32>(m_batch->texts.size()), 0});
    }

    void attribute(const Path &attribute, std::string_view value)
    {
        if (attribute.skipped) [[unlikely]]
            return;
        m_open.back().hasAttributes = true;
        if (attribute.nil) [[unlikely]]
            m_open.back().isNil = trimmed(value) == "true" || trimmed(value) == "1";
        m_batch->cells.push_back({attribute.id, Cell::Attribute, Cell::NoFlags,
                                  static_cast<quint32>(m_batch->attributes.size()),
                                  static_cast<quint32>(value.size())});
        m_batch->attributes.append(value);
    }

    void text(std::string_view text)
    {
        if (m_skippedDepth > 0) [[unlikely]]
            return;
        m_open.back().hasWords |= !isBlank(text);
        m_batch->texts.append(text);
    }

    /// All text since the element opened is its own, which is what mixed content needs.
    void close()
    {
        if (m_skippedDepth > 0) [[unlikely]] {
            --m_skippedDepth;
            return;
        }
        const OpenElement element = m_open.back();
        m_open.pop_back();
        if (!element.hasWords && (element.hasChildren || element.isNil))
            return;
        Cell &cell = m_batch->cells[element.cell];
        cell.size = static_cast<quint32>(m_batch->texts.size()) - cell.offset;
        cell.kind = cell.size == 0 && element.hasAttributes ? Cell::EmptyElement : Cell::TextElement;
    }

    void closeWithoutText()
    {
        if (m_skippedDepth > 0) [[unlikely]]
            --m_skippedDepth;
        else
            m_open.pop_back();
    }

    /// An element with nothing but text: the same as open(), text() and close().
    void leaf(const Path &element, std::string_view text, unsigned flags = Cell::NoFlags)
    {
        if (element.skipped || m_open.empty() || m_open.size() >= m_depthLimit) [[unlikely]] {
            open(element, flags);
            this->text(text);
            close();
            return;
        }
        m_open.back().hasChildren = true;
        m_batch->cells.push_back({element.id, Cell::TextElement, static_cast<quint8>(flags),
                                  static_cast<quint32>(m_batch->texts.size()), static_cast<quint32>(text.size())});
        m_batch->texts.append(text);
    }

private:
    struct OpenElement {
        quint32 cell;
        bool hasChildren = false;
        bool hasAttributes = false;
        bool hasWords = false;
        bool isNil = false;
    };

    [[noreturn]] void refuseDepth() const;
    Q_NEVER_INLINE void addProfile(PathId path);
    Profile &profileOf(PathId path);

    size_t m_depthLimit;
    Batch *m_batch = nullptr;
    std::vector<OpenElement> m_open;
    size_t m_skippedDepth = 0;
    std::vector<quint32> m_profileNumbers; ///< By path: its place among the batch's profiles, from 1.
};

} // namespace sluice
