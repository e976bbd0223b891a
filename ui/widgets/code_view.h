#pragma once

#include "raw/element_walker.h"
#include "widgets/highlighter.h"

#include <QPlainTextEdit>

namespace sluice::ui {

/// Plain text in a fixed font, highlighted, with places marked. It starts out read-only.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    /// Laying out more would hold the window up.
    static constexpr qint64 mostBytesShown = 12'000;

    CodeView(const char *name, const QString &accessibleName, Language language);

    void setLanguage(Language language) { m_highlighter->setLanguage(language); }
    /// Shows UTF-8 with `marked` in view, and `tinted` set off from the rest. Of a long text it shows the part around
    /// the mark.
    void showMarked(std::string_view text, Span marked, Span tinted = {});
    /// As the editor counts it: a line end is one character.
    static QString asShown(std::string_view utf8);
    /// From 1. There is no line 0, so that clears the marks.
    void markLine(int line);
    /// Unlike toPlainText(), it keeps no-break spaces.
    QString exactText() const;

protected:
    void changeEvent(QEvent *event) override;

private:
    void setMarks(Span marked, Span tinted);

    Highlighter *m_highlighter;
    QString m_shown;
    Span m_marked; ///< In characters, like m_tinted.
    Span m_tinted;
};

} // namespace sluice::ui
