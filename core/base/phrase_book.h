#pragma once

#include <QLocale>
#include <QRegularExpression>

#include <vector>

namespace sluice {

/// Translates messages that were worded in English, perhaps long ago, by recognising the sentences of core in them.
class PhraseBook {
public:
    PhraseBook() = default;
    /// From a file of Qt Linguist.
    explicit PhraseBook(const QString &path);

    /// Amounts get the separators of `locale`. What a sentence has in quotes is the user's, and stays.
    QString translate(const QString &text, const QLocale &locale) const;

private:
    struct Phrase {
        QString english;
        QString translation;
        QString longestPart;
        qsizetype fixedLength = 0;
        QRegularExpression pattern; ///< What stands for %1 is captured as p1.
    };

    void add(const QString &english, const QString &translation);
    QString filled(const Phrase &phrase, const QRegularExpressionMatch &match, const QLocale &locale) const;

    std::vector<Phrase> m_phrases; ///< The most particular first.
};

} // namespace sluice
