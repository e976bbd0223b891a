#include "tables/settle_bar.h"

#include "job/loads.h"

namespace sluice::ui {

namespace {

/// A column that was typed by its spelling may have been meant as text, as a telephone number is.
std::vector<Settlement> offersFor(const Profile &profile)
{
    const bool isInferred = profile.spelling() != Spelling::Plain && profile.settlement() == Settlement();
    return isInferred ? std::vector{Settlement{Spelling::AsText}} : profile.offers();
}

} // namespace

SettleBar::SettleBar(Workbench &bench, Banner &banner)
    : m_bench(bench)
    , m_banner(banner)
    , m_why(makeParagraph({}, "", "whyOpen"))
    , m_offers{makeButton(Settlement().title(), "offer1"), makeButton(Settlement().title(), "offer2"),
               makeButton(Settlement().title(), "offer3")}
    , m_undo(makeButton(tr("Take that back"), "unsettle", "link"))
{
    setProperty("role", "card");
    setLayout(row({stretched(m_why), m_offers[0], m_offers[1], m_offers[2], m_undo}));
    layout()->setContentsMargins(12, 6, 8, 6);
    for (size_t index = 0; index < m_offers.size(); ++index)
        connect(m_offers[index], &QPushButton::clicked, this,
                [this, index] { settle({offersFor(m_column.profile).at(index)}); });
    connect(m_undo, &QPushButton::clicked, this, [this] { settle({}); });
    connect(&m_task, &Task::runningChanged, this, [this] { setEnabled(!m_task.isRunning()); });
    hide();
}

void SettleBar::setColumn(const TableInfo &table, int current)
{
    const auto isOpen = [](const ColumnInfo &column) { return !column.profile.offers().empty(); };
    const auto isSettled = [](const ColumnInfo &column) { return column.profile.settlement() != Settlement(); };
    auto found =
        current >= 0 && current < std::ssize(table.columns) ? table.columns.begin() + current : table.columns.end();
    if (found == table.columns.end() || (offersFor(found->profile).empty() && !isSettled(*found)))
        found = std::find_if(table.columns.begin(), table.columns.end(), isOpen);
    setVisible(table.layer == Layer::Silver && found != table.columns.end());
    if (isHidden())
        return;
    m_table = table.name;
    m_column = *found;
    const std::vector<Settlement> offers = offersFor(m_column.profile);
    m_why->setText(offers.empty() ? tr("%1 is read as you said.").arg(m_column.name)
                   : !isOpen(m_column)
                       ? tr("%1 is read as: %2.").arg(m_column.name, Settlement{m_column.profile.spelling()}.title())
                       : tr("%1 stays text. %2").arg(m_column.name, m_column.profile.whyOpen()));
    for (size_t index = 0; index < m_offers.size(); ++index) {
        m_offers[index]->setVisible(index < offers.size());
        if (index < offers.size())
            m_offers[index]->setText(offers[index].title());
    }
    m_undo->setVisible(isSettled(m_column));
}

void SettleBar::settle(const std::vector<Settlement> &settlements)
{
    m_task.start([database = m_bench.database(), table = m_table, column = m_column.name, settlements](
                     Progress &progress) { return settleColumn(database, table, column, settlements, progress); },
                 [this](const QStringList &) { emit m_bench.changed(); }, m_banner.tellingFailures());
}

} // namespace sluice::ui
