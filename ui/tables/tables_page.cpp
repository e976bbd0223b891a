#include "tables/tables_page.h"

#include "grid/row_grid.h"
#include "store/bronze.h"
#include "tables/profile_panel.h"
#include "tables/raw_panel.h"
#include "tables/settle_bar.h"
#include "tables/table_browser.h"
#include "widgets/table_tree.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QSplitter>
#include <QTabWidget>

namespace sluice::ui {
namespace {

constexpr int childrenAsButtons = 3;
constexpr int widestRelation = 130;

} // namespace

TablesPage::TablesPage(Workbench &bench)
    : Page(bench, "tablesPage")
    , m_title(new ElidedLabel("title", "tableTitle", tr("Tables")))
    , m_subtitle(new ElidedLabel("quiet", "rowCount"))
    , m_layerButtons{makeButton(tr("&Silver: typed"), "silver", "segment"),
                     makeButton(tr("&Bronze: as written"), "bronze", "segment")}
    , m_rowNumber(new QLineEdit)
    , m_tree(new TableTree("tables"))
    , m_browser(new TableBrowser(bench, banner()))
    , m_back(makeButton(tr("← Back"), "goBack", "link"))
    , m_clear(makeButton(tr("&Clear the filters"), "clearFilters", "link"))
    , m_relations(widgetOf(row({}, 2)))
    , m_raw(new RawPanel(bench))
    , m_profile(new ProfilePanel(bench))
    , m_settle(new SettleBar(bench, banner()))
    , m_empty(makeEmptyState(tr("This database has no tables yet"),
                             tr("Load a file, or drop a database that Sluice has made on the window.")))
{
    QTabWidget *inspector = makeTabs("inspector");
    inspector->addTab(m_raw, tr("Raw te&xt"));
    inspector->addTab(m_profile, tr("Column &profile"));
    inspector->setMinimumWidth(240);
    m_back->setShortcut(QKeySequence::Back);
    QWidget *middle = widgetOf(column({stretched(m_browser), row({m_back, m_relations, freeSpace, m_clear}, 2)}, 4));
    QSplitter *body = makeSplitter(Qt::Horizontal, {m_tree, middle, inspector}, {205, 620, 320});
    body->setStretchFactor(1, 3);
    body->setStretchFactor(2, 1);
    body->setCollapsible(2, true);
    m_body = body;
    layOutPage(this, {makeHeader(), &banner(), m_settle, stretched(m_body), stretched(m_empty)});
    m_empty->hide();
    setUsualFocus(m_browser);

    RowGrid &grid = m_browser->grid();
    grid.addCommand(tr("&Go to a row"), Qt::CTRL | Qt::Key_G, [this] { m_rowNumber->setFocus(); });
    grid.addCommand(tr("&Rules for this column…"), Qt::CTRL | Qt::Key_L,
                    [this] { emit this->bench().rulesWanted(here().table, here().column); });
    connect(&grid, &RowGrid::currentChanged, this, &TablesPage::showCurrentCell);
    connect(&grid, &RowGrid::activated, this, [this, &grid] { followLink(grid.currentColumn()); });
    connect(m_back, &QPushButton::clicked, this, &TablesPage::goBack);
    connect(m_browser, &TableBrowser::counted, this, [this](const QString &count) {
        const QMap<QString, QString> &filters = m_browser->grid().header().query().filters;
        QStringList facts{count};
        for (auto filter = filters.begin(); filter != filters.end(); ++filter)
            facts << tr("%1: %2").arg(filter.key(), filter.value()); // Its column may be out of view.
        m_subtitle->setText(dotted(facts << m_browser->table().path));
        m_clear->setVisible(!filters.isEmpty());
    });
    connect(m_clear, &QPushButton::clicked, this, [this] {
        Spot spot = here();
        spot.query.filters.clear();
        spot.place = 0;
        go(spot);
        takeFocus();
    });
    connect(m_tree, &TableTree::chosen, this, [this](const QString &name) {
        m_trail.clear();
        go({name, m_browser->table().layer});
    });
}

QLayout *TablesPage::makeHeader()
{
    auto *layers = new QButtonGroup(this);
    for (QPushButton *button : m_layerButtons) {
        button->setCheckable(true);
        layers->addButton(button, static_cast<int>(layers->buttons().size()));
    }
    m_rowNumber->setObjectName("rowNumber");
    m_rowNumber->setPlaceholderText(tr("Go to row"));
    m_rowNumber->setAccessibleName(tr("Go to row"));
    m_rowNumber->setFixedWidth(110);
    QPushButton *exportRows = makeButton(tr("&Export…"), "export");
    m_tools = widgetOf(row({row({m_layerButtons[0], m_layerButtons[1]}, 0), m_rowNumber, exportRows}, 10));

    connect(layers, &QButtonGroup::idClicked, this, [this](int layer) {
        Spot spot = here();
        spot.layer = static_cast<Layer>(layer);
        go(spot);
    });
    connect(m_rowNumber, &QLineEdit::returnPressed, this, &TablesPage::goToRow);
    connect(exportRows, &QPushButton::clicked, m_browser, &TableBrowser::exportRows);
    return pageHeader(m_title, m_subtitle, {m_tools});
}

void TablesPage::want(const QString &table)
{
    m_wanted = Spot{table};
}

TablesPage::Spot TablesPage::here() const
{
    const RowGrid &grid = m_browser->grid();
    const TableInfo &table = m_browser->table();
    const QString column =
        table.columns.empty() ? QString() : table.columns.at(static_cast<size_t>(grid.currentColumn())).name;
    return {table.name, table.layer, grid.header().query(), std::max<qint64>(0, grid.currentPlace()), column};
}

void TablesPage::refresh()
{
    if (std::exchange(m_database, bench().database()) != m_database) {
        m_wanted = m_wanted.value_or(Spot());
        m_body->hide();
    }
    m_listing.cancel();
    if (!bench().hasDatabase())
        return showTables({});
    m_listing.start(
        bench().reading([](Reader &reader) {
            return Layers{listTables(reader, Layer::Silver), listTables(reader, Layer::Bronze)};
        }),
        [this](const Layers &layers) { showTables(layers); },
        [this](const Failure &failure) {
            showTables({});
            banner().tell(Banner::Error, failure.describe());
        });
}

void TablesPage::showTables(const Layers &layers)
{
    m_layers = layers;
    const bool hasTables = !tablesOf(Layer::Bronze).empty();
    const bool appears = hasTables && m_body->isHidden();
    m_body->setVisible(hasTables);
    m_tools->setVisible(hasTables);
    m_empty->setVisible(!hasTables);
    m_layerButtons[0]->setEnabled(!tablesOf(Layer::Silver).empty());
    if (!hasTables) {
        m_title->setText(tr("Tables"));
        m_subtitle->setText(tr("Rows beside their raw text"));
        m_wanted = Spot();
        return banner().hide();
    }
    if (appears)
        takeFocus();
    // A load into other tables must not cost the user their place, or a sort that took long.
    const TableInfo &shown = m_browser->table();
    const std::vector<TableInfo> &tables = tablesOf(shown.layer);
    if (!m_wanted && std::any_of(tables.begin(), tables.end(), [&](const TableInfo &table) {
            return table.name == shown.name && table.version == shown.version;
        })) {
        m_tree->setTables(tables);
        m_tree->choose(shown.name);
        return;
    }
    m_trail.clear();
    m_tree->setTables({});
    go(std::exchange(m_wanted, std::nullopt).value_or(here()));
}

void TablesPage::go(Spot spot)
{
    if (tablesOf(spot.layer).empty())
        spot.layer = Layer::Bronze; // Only an unfinished load has written.
    if (m_tree->topLevelItemCount() == 0 || spot.layer != m_browser->table().layer)
        m_tree->setTables(tablesOf(spot.layer));
    if (const QString name = m_tree->choose(spot.table); name != spot.table)
        spot = {name, spot.layer};
    const std::vector<TableInfo> &tables = tablesOf(spot.layer);
    TableInfo table =
        *std::find_if(tables.begin(), tables.end(), [&](const TableInfo &one) { return one.name == spot.table; });
    // Sluice's own columns would fill the view.
    std::stable_partition(table.columns.begin(), table.columns.end(),
                          [](const ColumnInfo &column) { return !column.isOwn(); });
    spot.query.filters.removeIf(
        [&](const QMap<QString, QString>::iterator &filter) { return table.indexOf(filter.key()) < 0; });
    if (table.indexOf(spot.query.sortColumn) < 0)
        spot.query = {spot.query.filters};

    m_title->setText(table.nameInDatabase());
    m_layerButtons.at(static_cast<size_t>(spot.layer))->setChecked(true);
    m_back->setVisible(!m_trail.isEmpty());
    m_raw->forget();
    m_profile->forget();
    m_settle->setColumn(table, table.indexOf(spot.column));
    m_browser->open(table, spot.query, spot.place, std::max(0, table.indexOf(spot.column)));
    makeRelations();
}

void TablesPage::follow(const Spot &spot)
{
    m_trail << here();
    go(spot);
    takeFocus();
}

void TablesPage::goBack()
{
    go(m_trail.takeLast());
    takeFocus();
}

void TablesPage::followLink(int column)
{
    const TableInfo &table = m_browser->table();
    const QString target = table.columns.at(static_cast<size_t>(column)).linksTo;
    if (const QVariantList *row = m_browser->grid().currentRow(); row && !target.isEmpty())
        follow({target, table.layer, {{{"_id", '=' + row->at(column).toString()}}}});
}

void TablesPage::makeRelations()
{
    for (QPushButton *old : m_relations->findChildren<QPushButton *>()) {
        old->hide();
        old->deleteLater(); // Its click may be what led here.
    }
    const auto addButton = [this](const QString &arrow, const QString &name, const QString &purpose) {
        QPushButton *button =
            makeButton(arrow + ' ' + fontMetrics().elidedText(name, Qt::ElideMiddle, widestRelation), "", "link");
        button->setAccessibleName(purpose);
        button->setToolTip(plainToolTip(purpose));
        m_relations->layout()->addWidget(button);
        return button;
    };
    const TableInfo &table = m_browser->table();
    QMenu *more = nullptr;
    int children = 0;
    for (int column = 0; column < std::ssize(table.columns); ++column) {
        if (const QString parent = table.columns[static_cast<size_t>(column)].linksTo; !parent.isEmpty()) {
            QPushButton *button = addButton("↑", parent, tr("Show this row's parent in %1 (Alt+Up)").arg(parent));
            button->setObjectName("parent:" + parent);
            button->setShortcut(parent == table.parent ? QKeySequence(Qt::ALT | Qt::Key_Up) : QKeySequence());
            connect(button, &QPushButton::clicked, this, [this, column] { followLink(column); });
        }
    }
    for (const TableInfo &child : tablesOf(table.layer)) {
        const auto link = std::find_if(child.columns.begin(), child.columns.end(),
                                       [&](const ColumnInfo &column) { return column.linksTo == table.name; });
        if (link == child.columns.end())
            continue;
        const auto showChildren = [this, spot = Spot{child.name, child.layer}, name = link->name]() mutable {
            if (const QVariantList *row = m_browser->grid().currentRow()) {
                spot.query.filters[name] = '=' + row->at(m_browser->table().indexOf("_id")).toString();
                follow(spot);
            }
        };
        if (++children <= childrenAsButtons) {
            QPushButton *button = addButton("↓", child.name, tr("Show this row's children in %1").arg(child.name));
            button->setObjectName("children:" + child.name);
            button->setShortcut(children == 1 ? QKeySequence(Qt::ALT | Qt::Key_Down) : QKeySequence());
            connect(button, &QPushButton::clicked, this, showChildren);
            continue;
        }
        if (!more) {
            QPushButton *button = addButton("↓", tr("more") + "  ", tr("Show this row's children in another table"));
            button->setMenu(more = new QMenu(button));
        }
        more->addAction(child.name, this, showChildren);
    }
}

void TablesPage::showCurrentCell()
{
    const RowGrid &grid = m_browser->grid();
    const TableInfo &table = m_browser->table();
    const QVariantList *row = grid.currentRow();
    m_relations->setEnabled(row != nullptr);
    if (grid.currentColumn() >= std::ssize(table.columns) || (!row && grid.currentPlace() >= 0))
        return;
    const bool isNamedValue = row && table.name.endsWith(Bronze::overflowName({}));
    m_raw->setCell(table.name, row ? row->at(table.indexOf("_id")).toLongLong() : 0,
                   isNamedValue ? row->at(table.indexOf("name")).toString()
                                : table.columns[static_cast<size_t>(grid.currentColumn())].name);
    m_profile->setColumn(table, grid.currentColumn());
    m_settle->setColumn(table, grid.currentColumn());
}

void TablesPage::goToRow()
{
    RowGrid &grid = m_browser->grid();
    const qint64 number = m_rowNumber->text().remove(QRegularExpression(R"([\s,.'_])")).toLongLong();
    if (number < 1 || number > grid.model().total())
        return banner().tell(Banner::Warning,
                             tr("Type the number of a row, from 1 to %1.").arg(formatCount(grid.model().total())));
    banner().hide();
    m_rowNumber->clear();
    grid.goTo(number - 1, grid.currentColumn());
    grid.setFocus();
}

} // namespace sluice::ui
