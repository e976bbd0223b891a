#pragma once

#include "cut/text_options.h"

#include <QWidget>

class QComboBox;

namespace sluice::ui {

/// What the user can say of CSV and JSON.
class TextOptionsRow : public QWidget {
    Q_OBJECT

public:
    TextOptionsRow();

    void setOptions(const TextOptions &options);
    TextOptions options() const;

signals:
    void edited();

private:
    TextOptions m_given;
    QComboBox *m_encoding;
    QComboBox *m_separator;
    QComboBox *m_headerLine;
};

} // namespace sluice::ui
