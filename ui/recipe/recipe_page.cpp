#include "recipe/recipe_page.h"

#include "base/output_file.h"
#include "browse/user_sql.h"
#include "grid/row_grid.h"
#include "recipe/flow_view.h"
#include "recipe/preview_panel.h"
#include "recipe/recipe_editor.h"
#include "recipe/recipe_editors.h"
#include "recipe/rule_dialog.h"
#include "widgets/busy_bar.h"
#include "widgets/dialogs.h"

#include <QDateTime>
#include <QDir>
#include <QMenu>
#include <QSplitter>

namespace sluice::ui {
namespace {

QString versionOf(const RecipeDraft &draft)
{
    return draft.text + draft.settings.join('\n');
}

} // namespace

RecipePage::RecipePage(Workbench &bench)
    : Page(bench, "recipePage")
    , m_subtitle(new ElidedLabel("quiet", "recipePath"))
    , m_add(makeButton(tr("&Add") + "  ", "addToRecipe"))
    , m_runButton(makeButton({}, "runRecipe", "primary"))
    , m_rules(makeButton({}, "columnRules", "link"))
    , m_flow(new FlowView)
    , m_preview(new PreviewPanel(bench))
    , m_editors(new RecipeEditors)
    , m_empty(makeEmptyState(tr("A recipe cleans, merges and joins what you load"),
                             tr("Load a file first, open a recipe, or add a source to a new one.")))
{
    m_preview->setTools(m_rules);
    auto *busy = new BusyBar(m_previewing, tr("Trying it out…"), "cancelPreview");
    QSplitter *lower =
        makeSplitter(Qt::Horizontal, {widgetOf(column({stretched(m_preview), busy}, 4)), m_editors}, {740, 420});
    m_body = makeSplitter(Qt::Vertical, {m_flow, lower}, {180, 380});
    layOutPage(this, {pageHeader(makeLabel(tr("Recipe"), "title"), m_subtitle, {makeTools()}), &banner(),
                      stretched(m_body), stretched(m_empty)});
    setUsualFocus(m_runButton);
    m_poll.setInterval(std::chrono::milliseconds(150));
    const auto editCurrent = [this] { editRules(m_chosen, m_preview->currentColumn()); };
    m_preview->grid().addCommand(tr("&Rules for this column…"), Qt::CTRL | Qt::Key_L, editCurrent);
    connect(m_rules, &QPushButton::clicked, this, editCurrent);
    connect(&m_preview->grid(), &RowGrid::currentChanged, this, &RecipePage::showState);
    connect(m_flow, &FlowView::chosen, this, &RecipePage::choose);
    connect(m_editors, &RecipeEditors::changed, this, [this] {
        banner().hide();
        plan();
    });
    connect(busy, &BusyBar::cancelled, this, [this] { m_preview->tell(tr("Cancelled.")); });
    connect(&m_running, &Task::runningChanged, this, &RecipePage::showState);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (const std::vector<StepReport> steps = m_run->stepsSoFar(m_running.progress()); !steps.empty())
            showSteps(steps);
    });
}

QWidget *RecipePage::makeTools()
{
    QPushButton *openRecipe = makeButton(tr("&Open…"), "openRecipe");
    QPushButton *saveRecipe = makeButton(tr("&Save"), "saveRecipe");
    QPushButton *anew = makeButton(tr("&New"), "newRecipe");
    auto *menu = new QMenu(m_add);
    m_add->setMenu(menu);
    menu->addAction(tr("A &source…"), this,
                    [this] {
                        askFile(window(), tr("Add a source"), {}, {},
                                [this](const QString &path) { append("sources", asWritten(path)); });
                    })
        ->setObjectName("addSource");
    menu->addAction(tr("A &computed column…"), this,
                    [this] {
                        askText(window(), tr("Add a column to %1").arg(m_chosen), tr("Its name"), {},
                                [this](const QString &name) { editRules(m_chosen, name.trimmed()); });
                    })
        ->setObjectName("addColumn");
    menu->addAction(tr("A &Gold step…"), this, &RecipePage::addGoldStep)->setObjectName("addGoldStep");
    menu->addAction(tr("An &output of this table…"), this, &RecipePage::addOutput)->setObjectName("addOutput");
    m_runButton->setMinimumWidth(90);
    addAction({}, QKeySequence::Save, saveRecipe, &QPushButton::click);
    addAction({}, Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] { save(true); });
    addAction({}, Qt::CTRL | Qt::Key_Return, m_runButton, &QPushButton::click);
    connect(anew, &QPushButton::clicked, this, [this] { unlessUnsaved([this] { begin({}, {}); }); });
    connect(openRecipe, &QPushButton::clicked, this, [this] {
        askFile(window(), tr("Open a recipe"), m_path, tr("Recipes (*.yaml *.yml)"),
                [this](const QString &path) { open(path); });
    });
    connect(saveRecipe, &QPushButton::clicked, this, [this] { save(m_path.isEmpty()); });
    connect(m_runButton, &QPushButton::clicked, this, &RecipePage::run);
    return widgetOf(row({anew, openRecipe, saveRecipe, m_add, m_runButton}));
}

bool RecipePage::hasUnsavedChanges() const
{
    return m_editors->isModified();
}

void RecipePage::unlessUnsaved(const std::function<void()> &act)
{
    if (m_running.isRunning())
        banner().tell(Banner::Warning, tr("This recipe is running. Wait for it, or cancel it."));
    else if (hasUnsavedChanges())
        confirm(window(), tr("Leave this recipe?"), tr("The recipe has changes that are not saved."),
                tr("Discard them"), tr("Keep working"), act);
    else
        act();
}

void RecipePage::refresh()
{
    if (m_path.isEmpty() && !hasUnsavedChanges() && !m_running.isRunning() && !m_lastRun)
        begin({}, {});
    else
        plan();
}

void RecipePage::begin(const QString &path, const QString &text)
{
    m_path = path;
    // A recipe drops the tables that it no longer makes, so two must never be taken for one.
    m_unsavedPath =
        bench().besideDatabase("unsaved recipe of " + QDateTime::currentDateTime().toString(Qt::ISODateWithMs));
    m_lastRun.reset();
    m_steps.clear();
    banner().hide();
    const QString database =
        bench().database().isEmpty() ? bench().besideDatabase(defaultDatabase) : bench().database();
    m_editors->setText(path.isEmpty() ? withValueInRecipe({}, {"database"}, database) : text);
    plan();
}

void RecipePage::open(const QString &path)
{
    unlessUnsaved([this, path] {
        try {
            m_chosen.clear();
            begin(QFileInfo(path).absoluteFilePath(), Recipe::textIn(path));
            bench().useDatabase(draft().parsed().database);
        } catch (const Failure &failure) {
            tellOf(failure);
        }
    });
}

void RecipePage::save(bool asksWhere)
{
    const auto write = [this](const QString &path) {
        try {
            OutputFile::save(path, draft().text.toUtf8());
            m_path = path;
            m_editors->setSaved();
            banner().flash(tr("Saved %1.").arg(path));
            showState();
        } catch (const Failure &failure) {
            banner().tell(Banner::Error, failure.describe());
        }
    };
    if (asksWhere)
        askSavePath(window(), tr("Save the recipe"), m_path.isEmpty() ? bench().besideDatabase("recipe.yaml") : m_path,
                    {tr("Recipes (*.yaml)")}, write);
    else
        write(m_path);
}

RecipeDraft RecipePage::draft() const
{
    return m_editors->draft(m_path.isEmpty() ? m_unsavedPath : m_path);
}

QString RecipePage::asWritten(const QString &path) const
{
    return m_path.isEmpty() ? path : QFileInfo(m_path).dir().relativeFilePath(path);
}

void RecipePage::edit(const std::function<QString(const QString &)> &change)
{
    try {
        m_editors->change(change(draft().text));
        banner().hide();
        plan();
    } catch (const Failure &failure) {
        tellOf(failure);
    }
}

void RecipePage::append(const QString &section, const QJsonValue &member)
{
    edit([&](const QString &text) { return withMemberInRecipe(text, section, member); });
}

void RecipePage::addGoldStep()
{
    askText(window(), tr("Add a Gold step"), tr("The name of its table"), {}, [this](const QString &typed) {
        const QString name = typed.trimmed().toLower().replace(' ', '_');
        const QString sql = m_chosen.isEmpty()
                                ? "SELECT 1 AS one\n"
                                : "SELECT count(*) AS row_count\nFROM " + UserSql::asTyped(m_chosen) + '\n';
        if (name.isEmpty())
            return;
        m_chosen = name;
        edit([&](const QString &text) {
            return valueInRecipe(text, {"gold", name}).isUndefined() ? withValueInRecipe(text, {"gold", name}, sql)
                                                                     : text;
        });
        m_editors->showStep(name, true);
    });
}

void RecipePage::addOutput()
{
    askSavePath(window(), tr("Write %1 to").arg(m_chosen), QFileInfo(draft().path).dir().filePath(m_chosen + ".csv"),
                {tr("CSV in plain UTF-8 (*.csv)"), tr("Excel workbook (*.xlsx)"), tr("JSON (*.json)"),
                 tr("JSON Lines (*.jsonl)"), tr("XML (*.xml)")},
                [this](const QString &path) {
                    append("outputs", QJsonObject{{"from", m_chosen}, {"to", asWritten(path)}});
                });
}

void RecipePage::editRules(const QString &table, const QString &column)
{
    const auto isIt = [&](const StepReport &step) { return step.name == table && step.kind == StepReport::Kind::Gold; };
    if (table.isEmpty() || column.isEmpty() || std::any_of(m_steps.begin(), m_steps.end(), isIt))
        return banner().tell(Banner::Warning, tr("Rules are for the columns of Silver. Choose one of its tables."));
    try {
        const Recipe recipe = draft().parsed();
        QString original = column;
        for (const ColumnRules &rules :
             recipe.rulesOf(table) ? recipe.rulesOf(table)->columns : std::vector<ColumnRules>())
            original = rules.rename == column ? rules.column : original;
        m_chosen = table;
        (new RuleDialog(
             draft(), table, original, [this](const QString &text) { edit([&](const QString &) { return text; }); },
             window()))
            ->open();
    } catch (const Failure &failure) {
        tellOf(failure);
    }
}

void RecipePage::plan()
{
    m_editors->setSeen();
    showState();
    if (m_running.isRunning())
        return;
    m_editors->markLine(0);
    m_previewing.cancel();
    m_planning.start(
        [draft = draft(), ask = bench().optionsFor({}).askPassword](Progress &progress) {
            const Recipe recipe = draft.parsed();
            std::vector<StepReport> steps = RecipeRun(recipe, {.askPassword = ask}).explain(progress);
            fillInStoredRows(databaseAddress(recipe.database), recipe, steps, progress);
            return steps;
        },
        [this](const std::vector<StepReport> &steps) {
            if (m_lastRun != versionOf(draft()))
                showSteps(steps);
            // The table that a newcomer most likely came for.
            const auto rank = [this](const StepReport &step) {
                return std::tuple(step.kind == StepReport::Kind::Silver || step.kind == StepReport::Kind::Gold,
                                  step.name == m_chosen, step.holdsRecords, step.hasRules, step.bronzeRows);
            };
            const auto best =
                std::max_element(steps.begin(), steps.end(),
                                 [&](const StepReport &a, const StepReport &b) { return rank(a) < rank(b); });
            choose(best == steps.end() ? QString() : best->name);
        },
        [this](const Failure &failure) {
            tellOf(failure);
            m_preview->tell(tr("Its rows show once the recipe is mended."));
        });
}

void RecipePage::showSteps(const std::vector<StepReport> &steps)
{
    m_steps = steps;
    for (StepReport &step : m_steps) {
        const bool isUnknown = m_running.isRunning() && step.state == StepReport::State::Waiting;
        step.rows = isUnknown ? -1 : step.rows;
    }
    m_flow->setSteps(m_steps);
    showState();
}

void RecipePage::choose(const QString &table)
{
    m_chosen = table;
    m_flow->choose(table);
    m_editors->showStep(table, false);
    preview();
}

void RecipePage::preview()
{
    if (m_chosen.isEmpty() || m_running.isRunning())
        return;
    m_previewing.start(
        [draft = draft(), name = m_chosen, isStored = m_lastRun == versionOf(draft())](Progress &progress) {
            const Recipe recipe = draft.parsed();
            return isStored ? TablePreview::ofStored(databaseAddress(recipe.database), recipe, name, progress)
                            : draft.tryOut(name, progress);
        },
        [this](const TablePreview &table) {
            m_preview->setTable(table);
            showState();
        },
        [this](const Failure &failure) {
            // The recipe has passed its check, so what is missing is still in its sources.
            const bool isUnloaded = std::any_of(m_steps.begin(), m_steps.end(), [](const StepReport &step) {
                return step.kind == StepReport::Kind::Silver && step.rows < 0;
            });
            m_preview->tell(isUnloaded ? tr("Run the recipe to load its sources.") : translated(failure.cause()));
            showState();
        });
}

void RecipePage::run()
{
    if (m_running.isRunning()) {
        m_running.cancel();
        banner().tell(Banner::Warning, tr("Cancelled. Run it again to go on."));
        return plan();
    }
    try {
        m_editors->setSeen();
        const RecipeDraft wanted = draft();
        m_run = std::make_shared<RecipeRun>(wanted.parsed(),
                                            RecipeRun::Options{.waitSeconds = Database::untilCancelled,
                                                               .askPassword = bench().optionsFor({}).askPassword});
        m_lastRun.reset();
        m_planning.cancel();
        m_previewing.cancel();
        banner().hide();
        m_running.start([run = m_run](Progress &progress) { return run->run(progress); },
                        [this, version = versionOf(wanted)](const RecipeReport &report) {
                            m_lastRun = report.failure ? std::nullopt : std::optional(version);
                            showReport(report);
                        },
                        banner().tellingFailures());
    } catch (const Failure &failure) {
        tellOf(failure);
    }
}

void RecipePage::showReport(const RecipeReport &report)
{
    if (mayExist(report.loads.database) && report.loads.database != bench().database())
        bench().useDatabase(report.loads.database);
    emit bench().changed();
    if (report.failure)
        return tellOf(*report.failure, report.whatStands());
    showSteps(report.steps);
    qint64 quarantined = 0;
    for (const StepReport &step : report.steps)
        quarantined += step.quarantined();
    QStringList sentences{tr("Done in %1.").arg(formatDuration(report.loads.elapsedSeconds))};
    if (report.exitStatus() != 0)
        sentences << tr("Rejected records: %1. Quarantined rows: %2.")
                         .arg(formatCount(report.loads.rejected()), formatCount(quarantined));
    banner().tell(report.exitStatus() == 0 ? Banner::Info : Banner::Warning,
                  (sentences + report.allNotes().mid(0, 2)).join(' '));
}

void RecipePage::tellOf(const Failure &failure, const QString &more)
{
    const qint64 line =
        failure.place().file.isEmpty() || failure.place().file == draft().path ? failure.place().line : 0;
    banner().tell(
        Banner::Error,
        ((line > 0 ? tr("Line %1: %2").arg(QString::number(line), failure.cause()) : failure.describe()) + ' ' + more)
            .trimmed());
    m_editors->markLine(line);
    showState();
}

void RecipePage::showState()
{
    const bool isBlank = m_path.isEmpty() && !hasUnsavedChanges() && m_steps.empty();
    m_body->setVisible(!isBlank);
    m_empty->setVisible(isBlank);
    m_subtitle->setText(m_path.isEmpty()      ? tr("New, and not saved")
                        : hasUnsavedChanges() ? tr("%1, changed").arg(m_path)
                                              : m_path);
    m_runButton->setText(m_running.isRunning() ? tr("&Cancel") : tr("&Run"));
    m_runButton->setEnabled(!isBlank);
    m_running.isRunning() ? m_poll.start() : m_poll.stop();
    const QString column =
        m_preview->table().step.kind == StepReport::Kind::Silver ? m_preview->currentColumn() : QString();
    m_rules->setText(tr("Rules for %1…").arg(fontMetrics().elidedText(column, Qt::ElideMiddle, 180)));
    m_rules->setVisible(!column.isEmpty());
    for (const char *name : {"addColumn", "addOutput"})
        m_add->findChild<QAction *>(name)->setEnabled(!m_chosen.isEmpty());
}

} // namespace sluice::ui
