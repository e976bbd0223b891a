#pragma once

#include "source/passwords.h"

#include <QDialog>
#include <QPointer>

#include <memory>

namespace sluice::ui {

/// Asks for an archive's password on behalf of a job's thread, and remembers the answer for the load that follows
/// the preview, and for the raw text of its rows. It is kept only in memory.
class PasswordPrompt : public QObject {
    Q_OBJECT

public:
    explicit PasswordPrompt(QWidget *window);
    ~PasswordPrompt() override;

    /// Each copy tries the latest password first. It stays safe to call after the prompt has gone, and gives nothing.
    PasswordAsker asker();

private:
    struct Exchange;

    void ask(bool lastWasWrong);

    QWidget *m_window;
    QPointer<QDialog> m_dialog;
    std::shared_ptr<Exchange> m_exchange;
};

} // namespace sluice::ui
