#pragma once

#include "convert/conversion.h"
#include "widgets/parts.h"
#include "widgets/task.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QLineEdit;

namespace sluice::ui {

class Exporter;

/// Writes a source in another format, with no database. It shows how each step will run while the clauses are typed.
class ConvertDialog : public QDialog {
    Q_OBJECT

public:
    ConvertDialog(LoadOptions reading, QWidget *parent);

private:
    Conversion conversion() const;
    void explain();
    void convert();

    LoadOptions m_reading;
    QLineEdit *m_select;
    QLineEdit *m_where;
    QLineEdit *m_groupBy;
    QLineEdit *m_orderBy;
    QLineEdit *m_limit;
    QCheckBox *m_distinct;
    QTableWidget *m_steps;
    Banner *m_banner;
    Exporter *m_exporter;
    QTimer m_pause;
    Task m_explaining;
};

} // namespace sluice::ui
