#include "preview/convert_dialog.h"

#include "shell/load_queue.h"
#include "widgets/exporter.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QTableWidget>

namespace sluice::ui {

ConvertDialog::ConvertDialog(LoadOptions reading, QWidget *parent)
    : QDialog(parent)
    , m_reading(std::move(reading))
    , m_select(makeField("select", tr("All fields. Or such as: title, price * 2 AS twice")))
    , m_where(makeField("where", tr("All records. Or such as: price > 10 AND genre = 'Travel'")))
    , m_groupBy(makeField("groupBy", tr("Nothing")))
    , m_orderBy(makeField("orderBy", tr("As in the file. Or such as: price DESC")))
    , m_limit(makeField("limit", tr("All rows")))
    , m_distinct(new QCheckBox(tr("Write e&qual rows once")))
    , m_steps(makeTable("steps", tr("How it will run"), {tr("Step"), tr("How"), tr("Why")}))
    , m_banner(new Banner("convertMessage"))
    , m_exporter(new Exporter(*m_banner))
{
    wrapCells(*m_steps);
    setWindowTitle(tr("Convert"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_limit->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), this));
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(400));
    auto *form = new QFormLayout;
    for (const auto &[label, field] : {std::pair(tr("&Select"), m_select),
                                       {tr("&Where"), m_where},
                                       {tr("&Group by"), m_groupBy},
                                       {tr("&Order by"), m_orderBy},
                                       {tr("&Limit"), m_limit}}) {
        form->addRow(label, field);
        connect(field, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    }
    form->addRow(QString(), m_distinct);
    QPushButton *close = makeButton(tr("Close"), "closeConvert");
    QPushButton *save = makeButton(tr("Save &as…"), "saveConverted", "primary");
    layOutPage(this,
               {pageHeader(new ElidedLabel("title", "", tr("Convert %1").arg(nameOfSources(m_reading.sources))),
                           new ElidedLabel("quiet", "",
                                           tr("To CSV, JSON, XML or Excel, with no database. The clauses are SQL.")),
                           {}),
                form, stretched(m_steps), m_banner, m_exporter, row({freeSpace, close, save})});
    save->setDefault(true);
    resize(860, 580);
    connect(&m_pause, &QTimer::timeout, this, &ConvertDialog::explain);
    connect(m_distinct, &QCheckBox::toggled, this, &ConvertDialog::explain);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this, &ConvertDialog::convert);
    explain();
}

Conversion ConvertDialog::conversion() const
{
    return {m_reading,
            {},
            {m_select->text(), m_where->text(), m_groupBy->text(), m_orderBy->text(), m_distinct->isChecked()},
            m_limit->text().isEmpty() ? std::nullopt : std::optional(m_limit->text().toLongLong())};
}

void ConvertDialog::explain()
{
    m_explaining.start([conversion = conversion()](Progress &progress) { return conversion.explain(progress); },
                       [this](std::vector<Conversion::Step> steps) {
                           m_banner->hide();
                           m_steps->setRowCount(0);
                           steps.pop_back(); // The format is not chosen yet.
                           for (const Conversion::Step &step : steps)
                               addRow(*m_steps, {step.name, step.how, step.why});
                           fitColumns(*m_steps);
                           m_steps->resizeRowsToContents();
                       },
                       m_banner->tellingFailures());
}

void ConvertDialog::convert()
{
    m_pause.stop();
    m_explaining.cancel();
    const QFileInfo source(m_reading.sources.value(0));
    m_exporter->start(source.path() + '/' + stemOf(source.fileName()) + "-converted.csv", Exporter::Offer::Formats,
                      [wanted = conversion()](const OutputTarget &target, Nesting, Progress &progress) {
                          Conversion conversion = wanted;
                          conversion.target = target;
                          const Conversion::Result result = conversion.run(progress);
                          const LoadReport &report = result.report;
                          Exporter::Written written{result.rows, report.notes};
                          for (const EntryState &entry : report.firstFailedEntries)
                              written.problems
                                  << Failure(entry.reason, {.entry = entry.name, .line = entry.line}).describe();
                          if (!report.firstRejects.empty()) {
                              const Reject &first = report.firstRejects.front();
                              written.problems.prepend(
                                  tr("Broken records were left out: %1. The first is on line %2. %3")
                                      .arg(formatCount(report.load.rejected), formatCount(first.line), first.reason));
                          }
                          return written;
                      });
}

} // namespace sluice::ui
