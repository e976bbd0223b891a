#include "rejects/correction_panel.h"

#include "job/rejects.h"
#include "raw/raw_row.h"
#include "text/utf8.h"
#include "widgets/busy_bar.h"
#include "widgets/code_view.h"

namespace sluice::ui {

CorrectionPanel::CorrectionPanel(Workbench &bench)
    : m_bench(bench)
    , m_reason(makeParagraph({}, "heading", "rejectReason"))
    , m_place(new ElidedLabel("quiet", "rejectPlace"))
    , m_text(new CodeView("rejectText", tr("Raw text of the chosen reject"), Language::Xml))
    , m_banner(new Banner("correctionMessage"))
    , m_hint(makeParagraph({}, "quiet", "correctionHint"))
    , m_undo(makeButton(tr("&Undo my edits"), "undoEdits", "link"))
    , m_retry(makeButton(tr("&Load the correction"), "loadCorrection", "primary"))
{
    m_text->setAcceptDrops(false);
    m_retry->setToolTip(tr("Ctrl+Enter"));
    m_retry->setEnabled(false);
    setLayout(column({column({m_reason, m_place}, 2), stretched(m_text), m_banner,
                      new BusyBar(m_loading, tr("Loading the correction…"), "cancelCorrection"),
                      row({stretched(m_hint), m_undo, m_retry})}));
    addAction({}, Qt::CTRL | Qt::Key_Return, m_retry, &QPushButton::click);
    connect(m_retry, &QPushButton::clicked, this, &CorrectionPanel::loadCorrection);
    connect(m_undo, &QPushButton::clicked, this, [this] {
        m_drafts.erase(key());
        showText();
    });
    connect(m_text, &QPlainTextEdit::undoAvailable, m_undo, &QWidget::setEnabled);
}

void CorrectionPanel::showReject(const LoadRecord &load, qint64 id)
{
    if (m_text->document()->isUndoAvailable())
        m_drafts[key()] = m_text->exactText();
    else
        m_drafts.erase(key());
    m_retry->setEnabled(false);
    m_reading.start(
        m_bench.reading(
            [load = load.id, id](Reader &reader) { return reader.catalog.rejects(load, id - 1, 1, 4 * megabyte); }),
        [this, load](const std::vector<RejectRecord> &found) {
            m_load = load;
            m_reject = found.empty() ? RejectRecord() : found.front();
            showText();
        },
        m_banner->tellingFailures());
}

void CorrectionPanel::showText()
{
    m_reason->setText(translated(m_reject.reason));
    m_place->setText(Place{m_load.source.section('/', -1), m_reject.entry, m_reject.line}.describe());
    m_text->setLanguage(
        languageOf(TextOptions::from(PieceContext::fromJson(m_reject.context).layout).format.value_or(Format::Xml)));
    m_text->showMarked(m_reject.raw, faultIn(m_reject));
    // An editor changes some characters, and shows only a part of a long text.
    const bool isWhole =
        std::ssize(m_reject.raw) == m_reject.bytes && m_text->exactText() == CodeView::asShown(m_reject.raw);
    const bool isOpen = m_reject.resolvedBy == 0;
    const bool mayEdit = isWhole && isOpen && m_load.status == LoadStatus::Done;
    if (const auto draft = m_drafts.find(key()); mayEdit && draft != m_drafts.end()) {
        m_text->selectAll();
        m_text->insertPlainText(draft->second);
    }
    m_text->setReadOnly(!mayEdit);
    m_retry->setEnabled(mayEdit);
    m_undo->setEnabled(m_text->document()->isUndoAvailable());
    m_banner->hide();
    m_hint->setText(!isOpen ? tr("It has been corrected, by load %1.").arg(m_reject.resolvedBy)
                    : m_load.status != LoadStatus::Done ? tr("It can be corrected once its load has finished.")
                    : !isWhole ? tr("This text cannot be edited here. Export the rejects to correct it.")
                    : m_reject.raw.empty()
                        ? tr("There is no text. Type what is missing, or a <!-- comment --> to settle it.")
                    : m_undo->isEnabled() ? tr("These are your edits so far.")
                                          : tr("Correct the marked place. Your file is not changed."));
}

void CorrectionPanel::loadCorrection()
{
    const QString text = m_text->exactText();
    if (text.contains(QChar::ReplacementCharacter) && !isUtf8(m_reject.raw))
        return m_banner->tell(
            Banner::Error,
            tr("Each � stands for a byte that could not be read. Type the right character in its place."));
    if (m_loading.isRunning())
        return;
    LoadOptions options = m_bench.optionsFor({});
    options.database = m_bench.database();
    m_banner->hide();
    m_loading.start(
        [options, load = m_load, reject = m_reject, text](Progress &progress) {
            correctReject(options, load, reject, text, progress);
            return reject.id;
        },
        [this](qint64 id) { emit corrected(id); },
        [this, id = m_reject.id](const Failure &failure) {
            m_banner->tell(Banner::Error, tr("It was not loaded. %1").arg(translated(failure.cause())));
            if (id == m_reject.id)
                m_text->markLine(static_cast<int>(failure.place().line));
        });
}

} // namespace sluice::ui
