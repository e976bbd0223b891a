#pragma once

#include "output/text_writer.h"

namespace sluice {

/// A record to a line. NULL is left out, but in a list, where it is an empty element with xsi:nil.
class XmlRecordWriter : public TextWriter {
public:
    XmlRecordWriter(const QString &path, const QString &rootName);

    void open(const Label &label) override;
    void openList(const Label &label) override;
    void put(const Label &label, Datum datum) override;
    void putOwn(Datum datum) override;
    void close() override;
    void commit() override;

private:
    struct Open {
        const Label *label; ///< Nothing for a list that has no element of its own.
        std::string_view uri;
        bool isList;
    };

    void endStartTag();
    void appendEscaped(std::string_view text, const Label &label, bool isAttribute);
    void putAttribute(const Label &label, std::string_view value);

    const Label m_root;
    std::vector<Open> m_open;
    bool m_isInStartTag = false;
    int m_prefixes = 0;
    qint64 m_records = 0;
};

} // namespace sluice
