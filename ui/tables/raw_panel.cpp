#include "tables/raw_panel.h"

#include "widgets/busy_bar.h"
#include "widgets/code_view.h"
#include "widgets/dialogs.h"

#include <QFileInfo>

namespace sluice::ui {
namespace {

const QString movedKey = QStringLiteral("moved"); // The new path of each source, by its hash.

/// Of its end tag, and so most likely of its start tag, which the text begins with.
std::string indentOf(std::string_view element)
{
    const size_t lineEnd = element.rfind('\n');
    const std::string_view before =
        lineEnd == npos ? "" : element.substr(lineEnd + 1, element.rfind('<') - lineEnd - 1);
    return isBlank(before) ? std::string(before) : std::string();
}

} // namespace

RawPanel::RawPanel(Workbench &bench)
    : m_bench(bench)
    , m_place(new ElidedLabel("quiet", "rawPlace"))
    , m_text(new CodeView("rawText", tr("Raw text of the chosen row"), Language::Xml))
    , m_verdict(new Banner("rawVerdict"))
    , m_mend(makeButton({}, "findSource"))
    , m_empty(new EmptyState("rawEmpty", {}, {}, m_mend))
{
    auto *busy = new BusyBar(m_task, tr("Unpacking up to the row…"), "cancelRaw");
    setLayout(column({busy, m_place, stretched(m_text), m_verdict, stretched(m_empty)}, 6));
    connect(m_mend, &QPushButton::clicked, this, &RawPanel::mend);
    connect(busy, &BusyBar::cancelled, this, [this] { tell(tr("Cancelled"), {}, tr("Try again")); });
    setCell({}, 0, {});
}

void RawPanel::setCell(const QString &table, qint64 id, const QString &column)
{
    m_wanted = {table, id};
    m_column = column;
    if (id == 0) {
        m_task.cancel();
        m_read = {};
        tell(tr("No row is chosen"), tr("Click a cell to see the text that it came from."));
    } else if (m_wanted == m_read) {
        markCell();
    } else if (isVisible()) {
        read();
    }
}

void RawPanel::showEvent(QShowEvent * /*event*/)
{
    setCell(m_wanted.table, m_wanted.id, m_column);
}

void RawPanel::read()
{
    if (!m_reader)
        m_reader = std::make_shared<RawReader>(passwordsFrom(m_bench.optionsFor({}).askPassword));
    m_read = m_wanted;
    m_raw.reset();
    m_mend->hide();
    m_load = std::make_shared<LoadRecord>();
    // The last row's text must not pass for this one's, but blanking it at once would flicker.
    QTimer::singleShot(std::chrono::milliseconds(120), this, [this, load = m_load] {
        if (load == m_load && m_task.isRunning())
            tell(tr("Reading the source…"), tr("Packed data can be read only from its start."));
    });
    m_task.start(
        [reader = m_reader, database = m_bench.database(), row = m_wanted, load = m_load,
         moved = m_bench.setting(movedKey).toMap()](Progress &progress) {
            const auto locate = [&](const LoadRecord &of) {
                *load = of;
                const QString found = moved.value(of.hash).toString();
                return QFileInfo::exists(found) ? found : of.source;
            };
            return reader->read(database, row.table, row.id, locate, progress);
        },
        [this](const RawRow &raw) {
            m_raw = raw;
            markCell();
        },
        [this](const Failure &failure) { tellOf(failure); });
}

void RawPanel::markCell()
{
    if (!m_raw)
        return;
    m_empty->hide();
    m_place->show();
    m_text->show();
    m_place->setText(m_raw->whereabouts() + (m_raw->isCut ? tr(", its start") : QString()));
    const auto cell = m_raw->cells.find(m_column);
    const bool isPart = m_raw->element.end - m_raw->element.begin < std::ssize(m_raw->text);
    m_text->setLanguage(languageOf(m_raw->format));
    const std::string indent = m_raw->format == Format::Xml ? indentOf(m_raw->text) : "";
    const auto shifted = [&](Span span) {
        return Span{span.begin + std::ssize(indent), span.end + std::ssize(indent)};
    };
    m_text->showMarked(indent + m_raw->text, cell == m_raw->cells.end() ? Span() : shifted(cell->second.span),
                       isPart ? shifted(m_raw->element) : Span());
    m_verdict->tell(m_raw->columnsThat(RawRow::Cell::Different).isEmpty() ? Banner::Info : Banner::Error,
                    m_raw->verdict());
}

void RawPanel::tell(const QString &title, const QString &advice, const QString &button)
{
    m_raw.reset();
    m_sourceIsMissing = false;
    for (QWidget *part : std::initializer_list<QWidget *>{m_place, m_text, m_verdict})
        part->hide();
    m_empty->setTexts(title, advice);
    m_mend->setText(button);
    m_mend->setVisible(!button.isEmpty());
    m_empty->show();
}

void RawPanel::tellOf(const Failure &failure)
{
    m_reader.reset(); // So that a password is asked for again.
    const auto *missing = dynamic_cast<const SourceMissing *>(&failure);
    if (!missing)
        return tell(tr("The raw text cannot be shown"), failure.describe(), tr("Try again"));
    // A path has no spaces at which to wrap.
    tell(tr("The source has moved or changed"),
         failure.place().describe().replace('/', "/\u200B") + "\n\n" + translated(failure.cause()), tr("Find it…"));
    m_sourceIsMissing = true;
    m_wantsFolder = missing->isInFolder;
}

void RawPanel::mend()
{
    if (!m_sourceIsMissing)
        return read();
    const auto take = [this, hash = m_load->hash](const QString &path) {
        QVariantMap moved = m_bench.setting(movedKey).toMap();
        moved[hash] = path;
        m_bench.remember(movedKey, moved);
        read();
    };
    const QString title = tr("Where is %1?").arg(nameOfSources({m_load->source}));
    if (m_wantsFolder)
        askFolder(window(), title, take);
    else
        askFile(window(), title, m_load->source, {}, take);
}

} // namespace sluice::ui
