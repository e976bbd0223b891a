#include "tables/profile_panel.h"

#include "charts/bars.h"
#include "widgets/busy_bar.h"

#include <QFormLayout>

namespace sluice::ui {
namespace {

std::vector<Bars::Bar> barsOf(const std::vector<ColumnValues::Count> &counts, const ColumnValues &values)
{
    std::vector<Bars::Bar> bars;
    for (const ColumnValues::Count &count : counts) {
        const auto amount = static_cast<double>(count.count);
        // A count in a sample would be taken for one in the table.
        bars.push_back(
            {count.label, amount,
             values.isSample ? formatShare(amount / static_cast<double>(values.rowsSeen)) : formatCount(count.count)});
    }
    return bars;
}

} // namespace

ProfilePanel::ProfilePanel(Workbench &bench)
    : m_bench(bench)
    , m_name(new ElidedLabel("heading", "profileName"))
    , m_path(new ElidedLabel("quiet"))
    , m_facts(new QFormLayout)
    , m_type(makeParagraph({}, "", "profileType"))
    , m_empties(makeParagraph({}, "", "profileEmpties"))
    , m_range(makeParagraph({}, "", "profileRange"))
    , m_sum(makeParagraph({}, "", "profileSum"))
    , m_banner(new Banner("profileMessage"))
    , m_scope(makeParagraph({}, "quiet", "profileScope"))
    , m_countAll(makeButton(tr("Look at all rows"), "countAll", "link"))
    , m_histogramTitle(makeLabel({}, "heading"))
    , m_histogram(new Bars(Bars::Kind::Histogram, "histogram", tr("Histogram")))
    , m_least(makeLabel({}, "quiet"))
    , m_greatest(makeLabel({}, "quiet"))
    , m_commonTitle(makeLabel(tr("Most common"), "heading"))
    , m_common(new Bars(Bars::Kind::List, "commonValues", tr("Most common values")))
{
    setAccessibleName(tr("Profile of the chosen column"));
    m_facts->addRow(makeLabel(tr("Type"), "quiet"), m_type);
    m_facts->addRow(makeLabel(tr("Empty"), "quiet"), m_empties);
    m_facts->addRow(makeLabel(tr("Range"), "quiet"), m_range);
    m_facts->addRow(makeLabel(tr("Sum"), "quiet"), m_sum);
    m_facts->setVerticalSpacing(4);
    m_values =
        widgetOf(column({column({m_histogramTitle, m_histogram, row({m_least, freeSpace, m_greatest})}, 3),
                         column({m_commonTitle, m_common}, 3), column({m_scope, row({m_countAll, freeSpace})}, 0)},
                        10));
    setWidget(makeCard(column({column({m_name, m_path}, 1), m_facts, m_banner,
                               new BusyBar(m_task, tr("Counting…"), "cancelProfile"), m_values, freeSpace},
                              10)));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_countAll, &QPushButton::clicked, this, [this] { count(ColumnValues::Scope::AllRows); });
}

void ProfilePanel::setColumn(const TableInfo &table, int column)
{
    m_table = {table.name, table.layer, {},         {},
               false,      false,       table.rows, {table.columns.at(static_cast<size_t>(column))}};
    if (isVisible())
        describe();
}

void ProfilePanel::showEvent(QShowEvent * /*event*/)
{
    describe();
}

void ProfilePanel::setFact(QLabel *label, const QString &text)
{
    label->setText(text);
    m_facts->setRowVisible(label, !text.isEmpty());
}

void ProfilePanel::describe()
{
    if (m_table.columns.empty())
        return;
    const ColumnInfo &column = m_table.columns.front();
    if (const QString subject = m_table.nameInDatabase() + '.' + column.name;
        std::exchange(m_shown, subject) == subject)
        return;
    const ColumnFacts facts = ColumnFacts::of(m_table, column);
    m_name->setText(column.name);
    m_path->setText(column.path);
    setFact(m_type, facts.type + ". " + facts.why);
    setFact(m_empties, facts.empties);
    setFact(m_range, facts.range);
    setFact(m_sum, {});
    m_values->hide();
    count(ColumnValues::Scope::SampleOfLargeTable);
}

void ProfilePanel::count(ColumnValues::Scope scope)
{
    m_banner->hide();
    m_task.start(
        m_bench.reading([table = m_table, scope](Reader &reader) {
            return ColumnValues::of(reader, table, table.columns.front(), scope);
        }),
        [this](const ColumnValues &values) { showValues(values); }, m_banner->tellingFailures());
}

void ProfilePanel::showValues(const ColumnValues &values)
{
    setFact(m_sum, values.sum);
    m_scope->setText(values.scopeText());
    m_countAll->setVisible(values.isSample);
    m_histogramTitle->setText(values.histogramTitle);
    m_histogram->setBars(barsOf(values.histogram, values));
    m_least->setText(values.histogramEnds.first);
    m_greatest->setText(values.histogramEnds.second);
    for (QWidget *part : std::initializer_list<QWidget *>{m_histogramTitle, m_histogram, m_least, m_greatest})
        part->setVisible(values.histogram.size() > 1);
    m_commonTitle->setVisible(!values.common.empty());
    m_common->setBars(barsOf(values.common, values));
    m_values->setVisible(values.values > 0 || values.isSample);
}

} // namespace sluice::ui
