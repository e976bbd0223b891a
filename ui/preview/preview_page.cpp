#include "preview/preview_page.h"

#include "grid/row_grid.h"
#include "preview/convert_dialog.h"
#include "preview/structure_tree.h"
#include "preview/text_options_row.h"
#include "shell/connection_dialog.h"
#include "widgets/dialogs.h"
#include "widgets/entry_list.h"
#include "widgets/table_tree.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSplitter>
#include <QTabWidget>
#include <QTableWidget>

using namespace std::chrono_literals;

namespace sluice::ui {
namespace {

constexpr int sourcesPreviewed = 5;
constexpr int rowsShown = 100;

QStringList pathsIn(const QLineEdit &field)
{
    return field.text().replace(',', ' ').split(' ', Qt::SkipEmptyParts);
}

} // namespace

PreviewPage::PreviewPage(Workbench &bench)
    : Page(bench, "previewPage")
    , m_title(new ElidedLabel("title"))
    , m_subtitle(new ElidedLabel("quiet", "previewSummary"))
    , m_nothing(new EmptyState("empty", {}, {}))
    , m_contents(makeTabs("contents"))
    , m_structure(new StructureTree)
    , m_entries(makeEntryList())
    , m_tables(new TableTree("tables"))
    , m_rows(new RowGrid("rows", tr("First rows of the chosen table"), false))
    , m_database(makeField("database", defaultDatabase))
    , m_records(makeField("records", tr("Found automatically")))
    , m_skips(makeField("skips", tr("Nothing")))
    , m_schema(makeField("schema", tr("None")))
    , m_into(makeField("into", tr("None")))
    , m_map(makeField("map", tr("By their names. Or such as: title=name, price=amount")))
    , m_text(new TextOptionsRow)
    , m_again(new QCheckBox(tr("&Replace the earlier load")))
    , m_reset(makeButton(tr("Undo &my choices"), "reset", "link"))
    , m_showOptions(makeButton(tr("O&ptions"), "options"))
    , m_convert(makeButton(tr("Co&nvert…"), "convert"))
    , m_load(makeButton({}, "load", "primary"))
{
    m_again->setObjectName("again");
    m_showOptions->setCheckable(true);
    m_load->setMinimumWidth(130);
    QPushButton *back = makeButton(tr("&Back"), "back");
    QWidget *panel = makeOptionsPanel();
    m_body = makeBody();
    layOutPage(this, {pageHeader(m_title, m_subtitle, {m_reset, m_showOptions, back}), panel, &banner(),
                      stretched(m_body), stretched(m_nothing), makeFooter()});
    panel->hide();
    setUsualFocus(m_load);

    connect(m_showOptions, &QPushButton::toggled, panel, &QWidget::setVisible);
    for (QLineEdit *field : {m_database, m_records, m_skips, m_schema})
        connect(field, &QLineEdit::editingFinished, this, &PreviewPage::lookIfEdited);
    connect(m_text, &TextOptionsRow::edited, this, &PreviewPage::lookIfEdited);
    connect(m_again, &QCheckBox::clicked, this, &PreviewPage::look);
    connect(m_reset, &QPushButton::clicked, this, [this] {
        m_records->clear();
        m_skips->clear();
        m_text->setOptions({});
        look();
    });
    connect(back, &QPushButton::clicked, this, [this] {
        stop();
        emit this->bench().pageWanted(PageId::Start);
    });
    connect(m_load, &QPushButton::clicked, this, [this] {
        m_options = options();
        try {
            m_options.into.addMappings({m_map->text()});
        } catch (const Failure &failure) {
            return banner().tell(Banner::Error, failure.cause());
        }
        stop();
        this->bench().load(m_options);
    });
    m_convert->setToolTip(tr("Write it as CSV, JSON, XML or Excel, with no database"));
    connect(m_convert, &QPushButton::clicked, this, [this] { (new ConvertDialog(options(), window()))->open(); });
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (!m_job->waitFor(0ms))
            return;
        m_poll.stop();
        showReport(m_job->report());
    });
}

QWidget *PreviewPage::makeOptionsPanel()
{
    m_records->setToolTip(tr("Paths such as /catalog/book, with commas between them"));
    m_skips->setToolTip(tr("Paths such as /catalog/book/@id, with commas between them"));
    QPushButton *choose = makeButton(tr("Choose…"), "chooseSchema");
    connect(choose, &QPushButton::clicked, this, [this] {
        askFile(window(), tr("Validate against"), m_options.sources.value(0), tr("XML Schemas (*.xsd)"),
                [this](const QString &path) {
                    m_schema->setText(path);
                    lookIfEdited();
                });
    });
    return makeCard(column(
        {row(labelled(tr("Re&cords"), m_records) + labelled(tr("Leave o&ut"), m_skips)
                     + labelled(tr("&XML Schema"), m_schema)
                 << choose,
             10),
         m_text,
         row(labelled(tr("Also append to your &table"), m_into) + labelled(tr("&Fields to columns"), m_map), 10)}));
}

QWidget *PreviewPage::makeBody()
{
    QLabel *hint =
        makeParagraph(tr("A record is what is counted, and rejected if broken. Untick what you do not want."), "quiet");
    m_contents->addTab(widgetOf(column({stretched(m_structure), hint})), tr("Structure"));
    m_contents->addTab(m_entries, {});
    m_rows->setPlaceholder(tr("This table has no rows in the preview."));
    QTabWidget *result = makeTabs("result");
    result->addTab(makeSplitter(Qt::Horizontal, {m_tables, m_rows}, {220, 590}), tr("The tables that you will get"));

    connect(m_tables, &TableTree::chosen, this, &PreviewPage::showTable);
    connect(m_structure, &StructureTree::recordsPicked, this, [this](const QStringList &paths) {
        m_records->setText(paths.join(", "));
        m_shownTable.clear();
        look();
    });
    connect(m_structure, &StructureTree::skipsPicked, this, [this](const QStringList &paths) {
        m_skips->setText(paths.join(", "));
        look();
    });
    return makeSplitter(Qt::Horizontal, {m_contents, result}, {350, 820});
}

QLayout *PreviewPage::makeFooter()
{
    QPushButton *choose = makeButton(tr("File…"), "chooseDatabase");
    QPushButton *server = makeButton(tr("PostgreSQL…"), "connect");
    const auto take = [this](const QString &address) {
        m_database->setText(address);
        lookIfEdited();
    };
    connect(choose, &QPushButton::clicked, this, [=, this] { askDatabase(window(), m_database->text(), take); });
    connect(server, &QPushButton::clicked, this,
            [=, this] { (new ConnectionDialog(bench(), m_database->text(), take, window()))->open(); });
    return row({stretched(row(labelled(tr("Into the &database"), m_database) << choose << server, 10)), m_again,
                row({m_convert, m_load})},
               24);
}

void PreviewPage::preview(const LoadOptions &options)
{
    m_title->setText(nameOfSources(options.sources));
    m_database->setText(m_usualDatabase = options.database);
    m_records->setText(options.records.join(", "));
    m_skips->setText(options.skips.join(", "));
    m_schema->setText(options.schemaFile);
    m_into->setText(options.into.name);
    m_map->setText(options.into.mappings().join(", "));
    m_text->setOptions(options.text);
    m_again->setChecked(options.again);
    m_again->setVisible(options.again);
    m_showOptions->setChecked(!(options.records + options.skips).isEmpty() || !options.schemaFile.isEmpty()
                              || options.text != TextOptions());
    m_options = options;
    m_resumes = false;
    m_shownTable.clear();
    m_structure->forget();
    m_nothing->setTexts(tr("Looking inside…"), tr("Only the start is read, and nothing is written."));
    m_nothing->show();
    m_body->hide();
    banner().hide();
    look();
}

void PreviewPage::refresh()
{
    if (const QString usual = bench().optionsFor({}).database; std::exchange(m_usualDatabase, usual) != usual) {
        m_database->setText(usual);
        lookIfEdited();
    }
    nameLoadButton();
}

LoadOptions PreviewPage::options() const
{
    LoadOptions options = m_options;
    options.database = m_database->text().trimmed().isEmpty() ? QString(defaultDatabase) : m_database->text().trimmed();
    options.records = pathsIn(*m_records);
    options.skips = pathsIn(*m_skips);
    options.schemaFile = m_schema->text().trimmed();
    options.text = m_text->options();
    options.into = {m_into->text().trimmed()};
    options.again = m_again->isChecked();
    return options;
}

void PreviewPage::lookIfEdited()
{
    const auto edited = [](const LoadOptions &o) {
        return std::tuple(o.database, o.records, o.skips, o.schemaFile, o.text);
    };
    if (edited(options()) != edited(m_options))
        look();
}

void PreviewPage::look()
{
    m_options = options();
    LoadOptions preview = m_options;
    preview.previewOnly = true;
    preview.sampleRows = rowsShown;
    preview.sources = preview.sources.mid(0, sourcesPreviewed);
    m_subtitle->setText(tr("Looking inside…"));
    m_load->setEnabled(true);
    m_reset->setVisible(!(m_options.records + m_options.skips).isEmpty() || m_options.text != TextOptions());
    m_convert->setVisible(m_options.sources.size() == 1);
    nameLoadButton();
    discard(std::exchange(m_job, std::make_unique<LoadJob>(preview)));
    m_poll.start(10ms);
}

void PreviewPage::stop()
{
    m_poll.stop();
    discard(std::move(m_job));
    emit closed();
}

void PreviewPage::showReport(const Report &report)
{
    bool isPartial = m_options.sources.size() > sourcesPreviewed;
    qint64 bytes = 0;
    std::vector<PathReport> paths;
    for (const LoadReport &load : report.loads) {
        isPartial |= load.isPartial;
        bytes += load.run.sourceBytes;
        paths.insert(paths.end(), load.paths.begin(), load.paths.end());
    }
    m_reports = report.tables();
    QStringList records;
    for (const TableReport &entry : m_reports) {
        if (entry.table.role == SilverTable::Role::Record)
            records << entry.table.path;
    }
    QStringList facts{m_options.sources.size() > sourcesPreviewed ? QString() : formatBytes(bytes)};
    if (!records.isEmpty())
        facts << tr("Records at %1").arg(records.mid(0, 3).join(", ") + (records.size() > 3 ? ", …" : ""));
    if (isPartial)
        facts << tr("Shown from the first %1; the load looks at every value").arg(formatBytes(report.textBytes()));
    m_subtitle->setText(dotted(facts));

    m_structure->showPaths(paths, m_options.skips);
    m_contents->setTabText(1, showEntries(*m_entries, report.loads));
    m_tables->setTables(tablesOf(m_reports), isPartial);
    showTable(m_tables->choose(m_shownTable));
    const bool hasSomething = m_structure->topLevelItemCount() > 0 || m_entries->rowCount() > 1;
    m_nothing->setTexts(tr("There is nothing to load"),
                        tr("Change its options, drop another file on the window, or go back to the start page."));
    m_nothing->setVisible(!hasSomething);
    m_body->setVisible(hasSomething);
    m_load->setEnabled(!m_reports.empty() || report.status() == LoadStatus::Done
                       || m_options.sources.size() > sourcesPreviewed);
    tellOf(report);
}

void PreviewPage::showTable(const QString &name)
{
    m_shownTable = name;
    const auto report = std::find_if(m_reports.begin(), m_reports.end(),
                                     [&](const TableReport &one) { return one.table.name == name; });
    if (report == m_reports.end())
        return m_rows->setColumns({}, {});
    const TableInfo table = tablesOf({*report}).front();
    m_rows->setColumns(table.columns, summariesOf(table, false));
    m_rows->setRows(RowSource::of(table.columns, report->sampleRows), report->sampleRows.size());
}

void PreviewPage::tellOf(const Report &report)
{
    QStringList lines;
    Banner::Tone tone = Banner::Info;
    m_resumes = false;
    for (const LoadReport &load : report.loads) {
        if (load.failure) {
            lines << load.failure->describe();
            tone = Banner::Error;
            continue;
        }
        if (load.earlier && load.earlier->canResume()) {
            m_resumes = !m_again->isChecked();
            lines << tr("An earlier load of this file stopped after %1 record(s). Resume goes on from there.", nullptr,
                        plural(load.earlier->loaded + load.earlier->rejected))
                         .arg(formatCount(load.earlier->loaded + load.earlier->rejected));
            m_again->show();
        } else if (load.earlier && load.earlier->status == LoadStatus::Done && m_again->isChecked()) {
            lines << tr("If the file is the same, this load takes the place of load %1.").arg(load.earlier->id);
            if (load.earlier->openRejects < load.earlier->rejected) {
                lines << tr(
                    "Its corrected rejects will be open again. The corrections are saved to a file that you can load.");
                tone = std::max(tone, Banner::Warning);
            }
        } else if (load.earlier && load.earlier->status == LoadStatus::Done) {
            lines
                << tr("This file was loaded before, as load %1. Unless it has changed, loading it again adds nothing.")
                       .arg(load.earlier->id);
            m_again->show();
        }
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
    for (QString &line : lines)
        line = translated(line);
    if (const QString reason = notUtf8Reason(); lines.join(' ').contains(reason)) {
        lines.replaceInStrings(reason, tr("It has bytes that are not UTF-8. Choose its encoding above, and see whether "
                                          "the rows then read right."));
        m_showOptions->setChecked(true);
    }
    lines.removeDuplicates();
    banner().tell(tone, lines.mid(0, 4).join('\n'));
    nameLoadButton();
}

void PreviewPage::nameLoadButton()
{
    m_load->setText(bench().queue().isBusy()       ? tr("Add to the &queue")
                    : m_options.sources.size() > 1 ? tr("&Load all %1").arg(formatCount(m_options.sources.size()))
                    : m_resumes                    ? tr("Re&sume")
                                                   : tr("&Load"));
}

} // namespace sluice::ui
