#pragma once

#include "base/language.h"

#include <QCoreApplication>
#include <QString>
#include <QStringDecoder>

#include <string>
#include <string_view>

namespace sluice {

/// The translation context of every message that core words.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(sluice)
};

inline QString toQString(std::string_view utf8)
{
    // A U+FEFF at the start of a value is part of the value.
    QStringDecoder decoder(QStringDecoder::Utf8,
                           QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    return decoder(QByteArrayView(utf8.data(), static_cast<qsizetype>(utf8.size())));
}

inline std::string_view toView(const QByteArray &bytes)
{
    return {bytes.constData(), static_cast<size_t>(bytes.size())};
}

inline QByteArray toBytes(std::string_view bytes)
{
    return {bytes.empty() ? "" : bytes.data(), static_cast<qsizetype>(bytes.size())};
}

inline constexpr std::string_view xmlSpace = " \t\r\n";

constexpr bool isSpace(char c)
{
    return static_cast<unsigned char>(c) <= ' ' && (c == ' ' || c == '\n' || c == '\t' || c == '\r');
}

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

constexpr bool isBlank(std::string_view text)
{
    return text.empty() || (isSpace(text.front()) && trimmed(text).empty());
}

/// Lets a map with std::string keys be searched with a view.
struct TextHash {
    using is_transparent = void;
    size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};

} // namespace sluice
