#include "base/phrase_book.h"

#include "base/files.h"
#include "base/units.h"

#include <QCoreApplication>
#include <QXmlStreamReader>

namespace sluice {
namespace {

const QRegularExpression placeholder(R"(%(\d))");

/// Labels such as "%1 by %2" would be found in names and values.
bool isSentence(const QString &english)
{
    static const QRegularExpression sentence(R"(([.?]|[.:] %\d)$|^\D{24})");
    return english.contains(sentence) && english.count(' ') > 1;
}

QString withLocalAmount(const QString &part, const QLocale &locale)
{
    static const QRegularExpression count(R"(^\d{1,3}(,\d{3})+$)");
    static const QRegularExpression size(R"(^[\d.]+ [kMGT]B$)");
    return part.contains(count)  ? locale.toString(QString(part).remove(',').toLongLong())
           : part.contains(size) ? formatBytes(parseBytes(part).value_or(0))
                                 : part;
}

} // namespace

PhraseBook::PhraseBook(const QString &path)
{
    QXmlStreamReader xml(resource(path));
    QString context;
    QString english;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"message" && xml.attributes().hasAttribute("numerus"))
            xml.skipCurrentElement();
        else if (xml.name() == u"source")
            english = xml.readElementText();
        else if (xml.name() == u"translation" && context == "sluice" && isSentence(english))
            add(english, xml.readElementText());
    }
    std::stable_sort(m_phrases.begin(), m_phrases.end(),
                     [](const Phrase &a, const Phrase &b) { return a.fixedLength > b.fixedLength; });
}

void PhraseBook::add(const QString &english, const QString &translation)
{
    Phrase phrase{english, translation, {}, 0, {}};
    QString pattern;
    const QStringList parts = english.split(placeholder);
    QRegularExpressionMatchIterator gaps = placeholder.globalMatch(english);
    for (const QString &part : parts) {
        pattern += QRegularExpression::escape(part);
        phrase.fixedLength += part.size();
        phrase.longestPart = part.size() > phrase.longestPart.size() ? part : phrase.longestPart;
        if (!gaps.hasNext())
            break;
        const QRegularExpressionMatch gap = gaps.next();
        // At the start it must not take in a place or an earlier sentence.
        const QString anything = gap.capturedStart() == 0              ? R"((?:(?![.:] )[^\n])+?)"
                                 : gap.capturedEnd() == english.size() ? R"([^\n]*)"
                                 : part.endsWith('"')                  ? R"([\s\S]*?)"
                                                                       : R"([^\n]*?)";
        const QString name = 'p' + gap.captured(1);
        pattern += pattern.contains("(?<" + name) ? "\\k<" + name + '>' : "(?<" + name + '>' + anything + ')';
    }
    phrase.pattern.setPattern(pattern + R"((?=\s|\.|$))");
    if (!translation.isEmpty())
        m_phrases.push_back(phrase);
}

QString PhraseBook::filled(const Phrase &phrase, const QRegularExpressionMatch &match, const QLocale &locale) const
{
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &gap : placeholder.globalMatch(phrase.translation)) {
        const QString part = match.captured('p' + gap.captured(1));
        const bool isQuoted = phrase.english.contains('"' + gap.captured() + '"');
        text += phrase.translation.sliced(copied, gap.capturedStart() - copied)
                + (isQuoted ? part : withLocalAmount(translate(part, locale), locale));
        copied = gap.capturedEnd();
    }
    return text + phrase.translation.sliced(copied);
}

QString PhraseBook::translate(const QString &text, const QLocale &locale) const
{
    static const QRegularExpression nextSentence(R"(.*?([.:?] +|\n|$))");
    std::vector<const Phrase *> candidates;
    for (const Phrase &phrase : m_phrases) {
        if (text.contains(phrase.longestPart))
            candidates.push_back(&phrase);
    }
    QString result;
    for (qsizetype at = 0; at < text.size();) {
        QRegularExpressionMatch match;
        const auto matches = [&](const QRegularExpression &pattern) {
            match =
                pattern.match(text, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
            return match.hasMatch();
        };
        const auto found = text[at].isSpace() ? candidates.end()
                                              : std::find_if(candidates.begin(), candidates.end(),
                                                             [&](const Phrase *one) { return matches(one->pattern); });
        if (found != candidates.end()) {
            result += filled(**found, match, locale);
        } else if (!text[at].isSpace() && matches(nextSentence)) {
            // Qt's XML reader words the end of many a reason.
            const QString sentence = match.captured().trimmed();
            result +=
                QCoreApplication::translate("QXmlStream", sentence.toUtf8()) + match.captured().sliced(sentence.size());
        } else {
            result += text[at++];
            continue;
        }
        at = match.capturedEnd();
    }
    return result;
}

} // namespace sluice
