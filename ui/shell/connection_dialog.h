#pragma once

#include "widgets/parts.h"
#include "widgets/task.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace sluice::ui {

class Workbench;

/// Asks for a PostgreSQL database, and gives its address without the password.
class ConnectionDialog : public QDialog {
    Q_OBJECT

public:
    ConnectionDialog(Workbench &bench, const QString &current, const std::function<void(const QString &address)> &take,
                     QWidget *parent);

private:
    /// From here on this process knows its password.
    QString address() const;
    void test();

    QMap<QString, QString> m_otherOptions;
    QLineEdit *m_host;
    QLineEdit *m_port;
    QLineEdit *m_database;
    QLineEdit *m_schema;
    QLineEdit *m_user;
    QLineEdit *m_password;
    QCheckBox *m_keepsPassword;
    QComboBox *m_encryption;
    Banner *m_banner;
    Task m_testing;
};

} // namespace sluice::ui
