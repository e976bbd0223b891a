#include "transfer/transfer_page.h"

#include "base/platform.h"
#include "shell/connection_dialog.h"
#include "widgets/dialogs.h"
#include "widgets/figures.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace sluice::ui {
namespace {

QWidget *formCard(const QString &title, const QList<std::pair<QString, Part>> &fields)
{
    auto *form = new QFormLayout;
    form->setVerticalSpacing(5);
    for (const auto &[label, field] : fields) {
        field.widget ? form->addRow(label, field.widget) : form->addRow(label, field.layout);
        if (QWidget *named = field.widget ? field.widget : field.layout->itemAt(0)->widget(); !label.isEmpty())
            named->setAccessibleName(title + ": " + label);
    }
    return makeCard(column({makeLabel(title, "heading"), form, freeSpace}, 6));
}

} // namespace

TransferPage::TransferPage(Workbench &bench)
    : Page(bench, "transferPage")
    , m_from(makeField("from", {}))
    , m_table(makeField("table", tr("A table or view, or a SELECT")))
    , m_select(makeField("select", tr("All. Or SQL, such as: id, price * 2 AS twice")))
    , m_where(makeField("where", tr("All. Or SQL, such as: price > 10")))
    , m_key(makeField("key", tr("The primary key")))
    , m_watermark(makeField("watermark", tr("None. With one, later runs send only what is new")))
    , m_to(makeField("to", tr("A database, a file such as out.csv, or https://…")))
    , m_into(makeField("into", tr("Named like the source's. Created if need be")))
    , m_map(makeField("map", tr("None. Or such as: title=name, price=amount")))
    , m_token(makeField("token", tr("None. It is not saved")))
    , m_format(new QComboBox)
    , m_again(new QCheckBox(tr("Send &all rows, whatever was sent before")))
    , m_memory(makeField("memory", formatBytes(TransferOptions().memoryBytes)))
    , m_start(makeButton(tr("&Transfer"), "startTransfer", "primary"))
    , m_figures(new Figures({"transferred", "refused", "transferSpeed", "transferMemory"}))
{
    m_form = widgetOf(
        column({row({stretched(makeSourceCard()), stretched(makeDestinationCard())}, 12), makeSettingsCard()}, 12));
    layOutPage(
        this, {pageHeader(
                   makeLabel(tr("Transfer"), "title"),
                   new ElidedLabel(
                       "quiet", "",
                       tr("From SQLite, PostgreSQL or ODBC to a database, a file or an HTTP endpoint, block by block")),
                   {m_start}),
               &banner(), m_form, m_figures, freeSpace});
    m_figures->hide();
    setUsualFocus(m_table);
    m_poll.setInterval(std::chrono::milliseconds(250));
    connect(&m_poll, &QTimer::timeout, this,
            [this] { showFigures(m_task.progress().records, m_task.progress().rejects); });
    connect(&m_task, &Task::runningChanged, this, &TransferPage::refresh);
    connect(m_to, &QLineEdit::textChanged, this, &TransferPage::refresh);
    connect(m_start, &QPushButton::clicked, this, [this] {
        if (!m_task.isRunning())
            return askAndStart();
        m_task.cancel();
        banner().tell(Banner::Warning, tr("Cancelled. Start it again to go on."));
    });
}

QLayout *TransferPage::addressRow(QLineEdit *field, const char *buttonName)
{
    QPushButton *file = makeButton(tr("File…"), "", "link");
    QPushButton *server = makeButton(tr("PostgreSQL…"), buttonName, "link");
    const auto take = [field](const QString &address) { field->setText(address); };
    connect(file, &QPushButton::clicked, this, [=, this] { askDatabase(window(), {}, take); });
    connect(server, &QPushButton::clicked, this,
            [=, this] { (new ConnectionDialog(bench(), field->text(), take, window()))->open(); });
    return row({stretched(field), file, server}, 0);
}

QWidget *TransferPage::makeSourceCard()
{
    m_from->setToolTip(tr("A SQLite file, a postgresql:// address, or odbc: and a DSN or connection string"));
    return formCard(tr("From"), {{tr("Database"), addressRow(m_from, "connectFrom")},
                                 {tr("Table"), m_table},
                                 {tr("Columns"), m_select},
                                 {tr("Rows"), m_where},
                                 {tr("Key"), m_key},
                                 {tr("Watermark"), m_watermark}});
}

QWidget *TransferPage::makeDestinationCard()
{
    m_token->setEchoMode(QLineEdit::Password);
    for (const auto &[name, format] :
         {std::pair("JSON", OutputFormat::Json), {"JSON Lines", OutputFormat::JsonLines}, {"CSV", OutputFormat::Csv}})
        m_format->addItem(name, static_cast<int>(format));
    return formCard(tr("To"), {{tr("Address"), addressRow(m_to, "connectTo")},
                               {tr("Table"), m_into},
                               {tr("New names"), m_map},
                               {tr("Bearer token"), m_token},
                               {tr("Requests in"), m_format},
                               {QString(), m_again}});
}

QWidget *TransferPage::makeSettingsCard()
{
    QList<Part> parts;
    const auto add = [&](const QString &title, QLineEdit *field) {
        field->setAccessibleName(title);
        parts << stretched(column({new ElidedLabel("quiet", "", title), field}, 2));
    };
    for (const TransferSetting &setting : transferSettings()) {
        QLineEdit *field = m_settings[setting.name] =
            makeField(qPrintable(setting.name), formatCount(TransferOptions().*setting.value));
        field->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,10}"), this));
        add(setting.title, field);
    }
    add(tr("Memory for rows"), m_memory);
    return makeCard(row(parts, 12));
}

void TransferPage::refresh()
{
    m_from->setPlaceholderText(bench().database());
    TransferOptions typed;
    typed.to = m_to->text().trimmed();
    m_into->setEnabled(typed.destination() == TransferOptions::Destination::Database);
    for (QWidget *field : std::initializer_list<QWidget *>{m_token, m_format, m_settings["per-request"],
                                                           m_settings["concurrency"], m_settings["retries"]})
        field->setEnabled(typed.destination() == TransferOptions::Destination::Http);
    m_form->setEnabled(!m_task.isRunning());
    m_start->setText(m_task.isRunning() ? tr("&Cancel") : tr("&Transfer"));
    m_task.isRunning() ? m_poll.start() : m_poll.stop();
}

TransferOptions TransferPage::options() const
{
    const auto beside = [this](const QString &typed) {
        return typed.contains(':') ? typed : bench().besideDatabase(typed);
    };
    TransferOptions options;
    options.from = m_from->text().trimmed().isEmpty() ? bench().database() : beside(m_from->text().trimmed());
    const bool isQuery = m_table->text().contains(
        QRegularExpression(R"(^\s*(select|with|values)\s)", QRegularExpression::CaseInsensitiveOption));
    (isQuery ? options.query : options.table) = m_table->text().trimmed();
    options.select = m_select->text();
    options.where = m_where->text();
    options.key = m_key->text().trimmed().split(QRegularExpression(R"(\s*,\s*)"), Qt::SkipEmptyParts);
    options.watermark = m_watermark->text().trimmed();
    if (m_to->text().trimmed().isEmpty())
        throw Failure(tr("Say where the rows go."));
    options.to = beside(m_to->text().trimmed());
    options.into.name = m_into->text().trimmed();
    options.into.addMappings({m_map->text()});
    if (options.destination() == TransferOptions::Destination::Http)
        options.format = static_cast<OutputFormat>(m_format->currentData().toInt());
    options.token = m_token->text();
    options.stateFile = beside(options.stateFile);
    options.again = m_again->isChecked();
    for (const TransferSetting &setting : transferSettings()) {
        const QString typed = m_settings[setting.name]->text();
        if (typed.isEmpty())
            continue;
        bool isNumber = false;
        const qint64 number = options.*setting.value = wordingLocale().toLongLong(typed, &isNumber);
        if (!isNumber || number < setting.least || number > setting.most)
            throw Failure(tr("\"%1\" is not a whole number from %2 to %3.")
                              .arg(typed, formatCount(setting.least), formatCount(setting.most)));
    }
    options.memoryBytes = m_memory->text().isEmpty()
                              ? options.memoryBytes
                              : parseBytes(m_memory->text().replace(wordingLocale().decimalPoint(), ".")).value_or(0);
    if (options.memoryBytes <= 0)
        throw Failure(tr("The memory is a size such as 50MB."));
    return options;
}

void TransferPage::askAndStart()
{
    try {
        const TransferOptions wanted = options();
        if (wanted.destination() == TransferOptions::Destination::File && QFileInfo::exists(wanted.to))
            confirm(window(), tr("Replace the file?"), tr("%1 exists.").arg(wanted.to), tr("Replace it"), tr("Keep it"),
                    [this, wanted] { start(wanted); });
        else
            start(wanted);
    } catch (const Failure &failure) {
        banner().tell(Banner::Warning, failure.describe());
    }
}

void TransferPage::start(const TransferOptions &options)
{
    banner().hide();
    m_clock.start();
    showFigures(0, 0);
    m_task.start([options](Progress &progress) { return transfer(options, progress); },
                 [this](const TransferReport &report) {
                     showFigures(report.transferred, report.rejected);
                     banner().tell(
                         report.rejected > 0 ? Banner::Warning : Banner::Info,
                         report.describe()
                             + (report.firstRejects.empty() ? QString() : ' ' + report.firstRejects.front().reason));
                     emit bench().changed();
                 },
                 banner().tellingFailures());
}

void TransferPage::showFigures(qint64 transferred, qint64 rejected)
{
    m_figures->setFigures(
        {{tr("Transferred"), formatCount(transferred)},
         {tr("Refused"), formatCount(rejected)},
         {tr("Rows a second"), formatCount(transferred * 1000 / std::max<qint64>(1, m_clock.elapsed()))},
         {tr("Memory of the window"), formatBytes(platform::residentBytes())}});
    m_figures->show();
}

} // namespace sluice::ui
