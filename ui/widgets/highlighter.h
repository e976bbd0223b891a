#pragma once

#include "source/format.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace sluice::ui {

enum class Language { Plain, Xml, Sql, Json, Yaml };

inline Language languageOf(Format format)
{
    return format == Format::Xml ? Language::Xml : format == Format::Json ? Language::Json : Language::Plain;
}

/// Colours text by rules that lead from state to state, so that a comment or a tag may span lines.
class Highlighter : public QSyntaxHighlighter {
public:
    struct Rule {
        int state;
        QRegularExpression pattern;
        const char *colour; ///< Of the theme; nothing leaves the text as it is.
        int nextState;
    };

    Highlighter(QTextDocument *document, Language language);

    /// For the next text.
    void setLanguage(Language language);

protected:
    void highlightBlock(const QString &text) override;

private:
    std::vector<Rule> m_rules;
};

} // namespace sluice::ui
