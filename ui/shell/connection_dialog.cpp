#include "shell/connection_dialog.h"

#include "shell/workbench.h"
#include "store/postgres.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QUrl>

namespace sluice::ui {

ConnectionDialog::ConnectionDialog(Workbench &bench, const QString &current,
                                   const std::function<void(const QString &)> &take, QWidget *parent)
    : QDialog(parent)
    , m_host(makeField("host", tr("This machine")))
    , m_port(makeField("serverPort", "5432"))
    , m_database(makeField("databaseName", tr("Named like the user")))
    , m_schema(makeField("databaseSchema", tr("The usual one. Another is created if need be")))
    , m_user(makeField("user", tr("Your login name")))
    , m_password(makeField("password", tr("From the keychain, .pgpass or PGPASSWORD")))
    , m_keepsPassword(new QCheckBox(tr("&Keep the password in the keychain")))
    , m_encryption(new QComboBox)
    , m_banner(new Banner("connectionMessage"))
{
    setWindowTitle(tr("Connect to PostgreSQL"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_password->setEchoMode(QLineEdit::Password);
    m_port->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,5}"), this));
    m_encryption->addItems({"prefer", "require", "verify-ca", "verify-full", "allow", "disable"});
    try {
        const PostgresAddress given = isPostgresAddress(current) ? PostgresAddress::of(current) : PostgresAddress();
        m_otherOptions = given.options;
        for (const auto &[name, field] : {std::pair("host", m_host),
                                          {"port", m_port},
                                          {"dbname", m_database},
                                          {"user", m_user},
                                          {"password", m_password}})
            field->setText(m_otherOptions.take(name));
        m_encryption->setCurrentText(m_otherOptions.take("sslmode"));
        m_schema->setText(given.schema);
    } catch (const Failure &) { // What was typed is no address, so the fields start empty.
    }
    auto *form = new QFormLayout;
    for (const auto &[label, field] : {std::pair(tr("&Host"), m_host),
                                       {tr("P&ort"), m_port},
                                       {tr("&Database"), m_database},
                                       {tr("&Schema"), m_schema},
                                       {tr("&User"), m_user},
                                       {tr("&Password"), m_password}})
        form->addRow(label, field);
    form->addRow(QString(), m_keepsPassword);
    form->addRow(tr("&Encryption"), m_encryption);
    QPushButton *tester = makeButton(tr("&Test"), "testConnection");
    QPushButton *cancel = makeButton(tr("Cancel"), "cancelConnection");
    QPushButton *use = makeButton(tr("Use &it"), "useConnection", "primary");
    layOutPage(this,
               {makeLabel(windowTitle(), "title"), form, m_banner, freeSpace, row({tester, freeSpace, cancel, use})});
    use->setDefault(true);
    resize(560, 480);
    connect(tester, &QPushButton::clicked, this, &ConnectionDialog::test);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(use, &QPushButton::clicked, this, [this, &bench, take] {
        try {
            const QString chosen = address();
            if (m_keepsPassword->isChecked() && !m_password->text().isEmpty())
                bench.keepPassword(chosen, m_password->text());
            accept();
            take(chosen);
        } catch (const Failure &failure) {
            m_banner->tell(Banner::Error, failure.cause());
        }
    });
}

QString ConnectionDialog::address() const
{
    const auto encoded = [](const QString &text) {
        return QString::fromLatin1(QUrl::toPercentEncoding(text.trimmed()));
    };
    QMap<QString, QString> options = m_otherOptions;
    options["schema"] = m_schema->text();
    options["sslmode"] = m_encryption->currentIndex() > 0 ? m_encryption->currentText() : QString();
    QStringList query;
    for (auto option = options.cbegin(); option != options.cend(); ++option) {
        if (!option.value().trimmed().isEmpty())
            query << option.key() + '=' + encoded(option.value());
    }
    const auto after = [&](const QString &sign, const QString &text) {
        return text.isEmpty() ? QString() : sign + text;
    };
    const QString user = encoded(m_user->text());
    QString chosen =
        databaseAddress("postgresql://" + (user.isEmpty() ? user : user + '@') + encoded(m_host->text())
                        + after(":", m_port->text()) + '/' + encoded(m_database->text()) + after("?", query.join('&')));
    rememberPassword(chosen, m_password->text());
    return chosen;
}

void ConnectionDialog::test()
{
    m_banner->tell(Banner::Info, tr("Connecting…"));
    const Task::Failed tell = [this](const Failure &failure) { m_banner->tell(Banner::Error, failure.cause()); };
    try {
        m_testing.start(
            [chosen = address()](Progress &progress) {
                Database database(chosen, Database::Access::Read, progress, Database::usualWaitSeconds);
                const QString schema = database.postgres()->schema();
                return database
                    .rows("SELECT current_setting('server_version'), ?, "
                          "coalesce(has_schema_privilege(CAST(to_regnamespace(quote_ident(?)) AS oid), 'CREATE'),"
                          " has_database_privilege(current_database(), 'CREATE'))",
                          {schema, schema})
                    .at(0);
            },
            [this](const QVariantList &found) {
                const bool mayLoad = found[2].toBool();
                m_banner->tell(mayLoad ? Banner::Info : Banner::Warning,
                               (mayLoad
                                    ? tr("Connected to PostgreSQL %1. Tables will go into the schema %2.")
                                    : tr("Connected to PostgreSQL %1, but you may not create tables in the schema %2."))
                                   .arg(found[0].toString().section(' ', 0, 0), found[1].toString()));
            },
            tell);
    } catch (const Failure &failure) {
        tell(failure);
    }
}

} // namespace sluice::ui
