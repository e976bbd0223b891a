#pragma once

#include "shell/page.h"
#include "transfer/transfer.h"
#include "widgets/task.h"

#include <QElapsedTimer>
#include <QTimer>

class QCheckBox;
class QComboBox;

namespace sluice::ui {

class Figures;

/// Moves the rows of a table or query to another database, a file or an HTTP endpoint.
class TransferPage : public Page {
    Q_OBJECT

public:
    explicit TransferPage(Workbench &bench);

protected:
    void refresh() override;

private:
    QWidget *makeSourceCard();
    QWidget *makeDestinationCard();
    QWidget *makeSettingsCard();
    QLayout *addressRow(QLineEdit *field, const char *buttonName);
    TransferOptions options() const;
    void askAndStart();
    void start(const TransferOptions &options);
    void showFigures(qint64 transferred, qint64 rejected);

    QLineEdit *m_from;
    QLineEdit *m_table;
    QLineEdit *m_select;
    QLineEdit *m_where;
    QLineEdit *m_key;
    QLineEdit *m_watermark;
    QLineEdit *m_to;
    QLineEdit *m_into;
    QLineEdit *m_map;
    QLineEdit *m_token;
    QComboBox *m_format;
    QCheckBox *m_again;
    QMap<QString, QLineEdit *> m_settings;
    QLineEdit *m_memory;
    QPushButton *m_start;
    QWidget *m_form = nullptr;
    Figures *m_figures;
    QElapsedTimer m_clock;
    QTimer m_poll;
    Task m_task{tr("A transfer is under way. Starting it again goes on from its last block.")};
};

} // namespace sluice::ui
