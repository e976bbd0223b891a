#include "preview/preview_page.h"

#include "widgets/background.h"
#include "widgets/parts.h"
#include "widgets/tables_view.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>

using namespace std::chrono_literals;

namespace sluice::ui {
namespace {

constexpr int sourcesPreviewed = 10;

QLineEdit *makeField(const char *name, const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    return field;
}

void addField(QBoxLayout &row, const QString &text, QLineEdit *field)
{
    QLabel *label = makeLabel(text);
    label->setBuddy(field);
    row.addWidget(label);
    row.addWidget(field, 1);
}

QStringList pathsIn(const QLineEdit &field)
{
    return field.text().replace(',', ' ').split(' ', Qt::SkipEmptyParts);
}

} // namespace

QString nameOfSources(const QStringList &sources)
{
    const QString first = QFileInfo(QDir::cleanPath(sources.value(0))).fileName();
    return sources.size() > 1 ? PreviewPage::tr("%1 and %2 more").arg(first, formatCount(sources.size() - 1)) : first;
}

PreviewPage::PreviewPage()
    : m_title(makeLabel({}, "title"))
    , m_subtitle(makeLabel({}, "quiet", "previewSummary"))
    , m_banner(new Banner("previewMessage"))
    , m_tables(new TablesView)
    , m_database(makeField("database", defaultDatabase))
    , m_records(makeField("records", tr("Found automatically")))
    , m_skips(makeField("skips", tr("Nothing")))
    , m_schema(makeField("schema", tr("None")))
    , m_again(new QCheckBox(tr("&Replace the earlier load")))
    , m_showOptions(makeButton(tr("O&ptions"), "options"))
    , m_load(makeButton(tr("&Load"), "load", "primary"))
{
    setObjectName("previewPage");
    m_again->setObjectName("again");
    m_showOptions->setCheckable(true);
    m_load->setMinimumWidth(130);
    QWidget *panel = makeOptionsPanel();
    QVBoxLayout *layout = pageLayout(this);
    layout->addLayout(pageHeader(m_title, m_subtitle, {m_showOptions}));
    layout->addWidget(panel);
    layout->addWidget(m_banner);
    layout->addWidget(m_tables, 1);
    layout->addLayout(makeFooter());
    panel->hide();
    setFocusProxy(m_load);

    connect(m_showOptions, &QPushButton::toggled, panel, &QWidget::setVisible);
    for (QLineEdit *field : {m_database, m_records, m_skips, m_schema})
        connect(field, &QLineEdit::editingFinished, this, &PreviewPage::refreshIfEdited);
    connect(m_again, &QCheckBox::clicked, this, &PreviewPage::refresh);
    connect(m_load, &QPushButton::clicked, this, [this] {
        m_poll.stop();
        discard(std::move(m_job));
        emit loadWanted(options());
    });
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (!m_job->waitFor(0ms))
            return;
        m_poll.stop();
        showReport(m_job->report());
    });
}

QWidget *PreviewPage::makeOptionsPanel()
{
    QFrame *panel = makeCard();
    auto *row = new QHBoxLayout(panel);
    row->setContentsMargins(14, 10, 14, 10);
    row->setSpacing(10);
    m_records->setToolTip(tr("Paths such as /catalog/book, with commas between them"));
    m_skips->setToolTip(tr("Paths such as /catalog/book/@id, with commas between them"));
    addField(*row, tr("Re&cords"), m_records);
    addField(*row, tr("Leave o&ut"), m_skips);
    addField(*row, tr("&XML Schema"), m_schema);
    auto *choose = makeButton(tr("Choose…"), "chooseSchema");
    row->addWidget(choose);
    connect(choose, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Validate against"), {}, tr("XML Schemas (*.xsd)"));
        if (!path.isEmpty())
            m_schema->setText(path);
        refreshIfEdited();
    });
    return panel;
}

QLayout *PreviewPage::makeFooter()
{
    auto *choose = makeButton(tr("Change…"), "chooseDatabase");
    auto *footer = new QHBoxLayout;
    footer->setSpacing(10);
    addField(*footer, tr("Into the &database"), m_database);
    footer->addWidget(choose);
    footer->addSpacing(24);
    footer->addWidget(m_again);
    footer->addWidget(m_load);
    connect(choose, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getSaveFileName(this, tr("Load into"), m_database->text(),
                                                          tr("SQLite databases (*.sqlite *.db);;All files (*)"),
                                                          nullptr, QFileDialog::DontConfirmOverwrite);
        if (!path.isEmpty())
            m_database->setText(path);
        refreshIfEdited();
    });
    return footer;
}

void PreviewPage::preview(const LoadOptions &options)
{
    m_title->setText(nameOfSources(options.sources));
    m_database->setText(options.database);
    m_records->setText(options.records.join(", "));
    m_skips->setText(options.skips.join(", "));
    m_schema->setText(options.schemaFile);
    m_again->setChecked(options.again);
    m_again->setVisible(options.again);
    m_showOptions->setChecked(!(options.records + options.skips).isEmpty() || !options.schemaFile.isEmpty());
    m_options = options;
    m_tables->setTables({}, false);
    m_banner->hide();
    m_load->setText(tr("&Load"));
    refresh();
}

LoadOptions PreviewPage::options() const
{
    LoadOptions options = m_options;
    options.database = m_database->text().trimmed().isEmpty() ? QString(defaultDatabase) : m_database->text().trimmed();
    options.records = pathsIn(*m_records);
    options.skips = pathsIn(*m_skips);
    options.schemaFile = m_schema->text().trimmed();
    options.again = m_again->isChecked();
    return options;
}

void PreviewPage::refreshIfEdited()
{
    const auto edited = [](const LoadOptions &o) { return std::tuple(o.database, o.records, o.skips, o.schemaFile); };
    if (edited(options()) != edited(m_options))
        refresh();
}

void PreviewPage::refresh()
{
    m_options = options();
    LoadOptions preview = m_options;
    preview.previewOnly = true;
    preview.sources = preview.sources.mid(0, sourcesPreviewed);
    m_subtitle->setText(tr("Looking inside…"));
    m_load->setEnabled(true);
    discard(std::exchange(m_job, std::make_unique<LoadJob>(preview)));
    m_poll.start(20ms);
}

void PreviewPage::showReport(const Report &report)
{
    bool isPartial = m_options.sources.size() > sourcesPreviewed;
    qint64 bytes = 0;
    for (const LoadReport &load : report.loads) {
        isPartial |= load.isPartial;
        bytes += load.sourceBytes;
    }
    const std::vector<TableReport> tables = report.tables();
    QStringList records;
    for (const TableReport &entry : tables) {
        if (entry.table.role == SilverTable::Role::Record)
            records << entry.table.path;
    }
    QStringList facts{formatBytes(bytes)};
    if (!records.isEmpty())
        facts << tr("Records at %1").arg(records.mid(0, 4).join(", ") + (records.size() > 4 ? ", …" : ""));
    if (isPartial)
        facts << tr("A preview from the first %1. The load types each column from all its values.")
                     .arg(formatBytes(report.xmlBytes()));
    m_subtitle->setText(facts.join("  ·  "));
    m_tables->setTables(tables, isPartial);
    m_load->setEnabled(!tables.empty() || report.status() == LoadStatus::Done
                       || m_options.sources.size() > sourcesPreviewed);
    tellOf(report);
}

void PreviewPage::tellOf(const Report &report)
{
    QStringList lines;
    Banner::Tone tone = Banner::Info;
    bool resumes = false;
    for (const LoadReport &load : report.loads) {
        if (load.failure) {
            lines << load.failure->describe();
            tone = Banner::Error;
        } else if (load.earlier && load.earlier->canResume()) {
            resumes = !m_again->isChecked();
            lines << tr("An earlier load of this file stopped after %1 records. Resume goes on from there.")
                         .arg(formatCount(load.earlier->loaded + load.earlier->rejected));
            m_again->show();
        } else if (load.earlier && load.earlier->status == LoadStatus::Done) {
            lines
                << tr("This file was loaded before, as load %1. Unless it has changed, loading it again adds nothing.")
                       .arg(load.earlier->id);
            m_again->show();
        }
        if (load.failure)
            continue;
        if (!load.firstFailedEntries.empty()) {
            const EntryState &entry = load.firstFailedEntries.front();
            lines << tr("%1 cannot be loaded. %2").arg(entry.name, entry.reason);
            tone = std::max(tone, Banner::Warning);
        }
        if (!load.firstRejects.empty()) {
            const RejectRecord &reject = load.firstRejects.front();
            lines << tr("Broken records will be set aside as rejects: %1 so far. The first is on line %2. %3")
                         .arg(formatCount(load.load.rejected), formatCount(reject.line), reject.reason);
            tone = std::max(tone, Banner::Warning);
        }
    }
    m_banner->tell(tone, lines.mid(0, 4).join('\n'));
    m_load->setText(resumes ? tr("Re&sume") : tr("&Load"));
}

} // namespace sluice::ui
