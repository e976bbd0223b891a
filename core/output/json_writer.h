#pragma once

#include "output/text_writer.h"

namespace sluice {

/// A record to a line, with or without an array around them.
class JsonWriter final : public TextWriter {
public:
    JsonWriter(const QString &path, bool isArray);

    void open(const Label &label) override { begin(label, '{'); }
    void openList(const Label &label) override { begin(label, '['); }
    void put(const Label &label, Datum datum) override;
    void putOwn(Datum datum) override { put(m_ownText, datum); }
    void close() override;
    void commit() override;

    /// Of a writer with no path: what has been written since the last call.
    std::string take();

private:
    void begin(const Label &label, char bracket);
    void beginMember(const Label &label);
    void endMember();
    void appendString(std::string_view text);

    const Label m_ownText{"#text"};
    bool m_isArray;
    bool m_isFirst = true;
    std::string m_open;
};

} // namespace sluice
