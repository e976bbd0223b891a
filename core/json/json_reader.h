#pragma once

#include "cut/section_reader.h"

namespace sluice {

/// A member of an object is an element named by its key, and each member of an array an element with the array's name.
/// An array directly inside another holds elements named `item`. The key of a record is its attribute `key`.
class JsonReader : public SectionReader {
public:
    JsonReader(PathTable &paths, Shredder &shredder);
    ~JsonReader() override;
    Q_DISABLE_COPY_MOVE(JsonReader)

    static constexpr std::string_view innerName = "item";
    static constexpr std::string_view keyName = "key";

private:
    class Events;

    void enterSection() override;
    const PathTable::Path &shred(const Piece &piece, std::string_view text) override;
    PathId parent() const override;

    std::unique_ptr<Events> m_events;
    QJsonObject m_layout;
    ByteBuffer m_scratch;
};

} // namespace sluice
