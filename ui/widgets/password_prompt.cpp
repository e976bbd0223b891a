#include "widgets/password_prompt.h"

#include <QInputDialog>

#include <condition_variable>
#include <mutex>

namespace sluice::ui {

struct PasswordPrompt::Exchange {
    std::mutex mutex;
    std::condition_variable changed;
    PasswordPrompt *prompt = nullptr;
    int answers = 0;
    std::optional<QString> password;

    void answer(std::optional<QString> typed, PasswordPrompt *remaining)
    {
        const std::lock_guard lock(mutex);
        password = std::move(typed);
        prompt = remaining;
        ++answers;
        changed.notify_all();
    }
};

PasswordPrompt::PasswordPrompt(QWidget *window)
    : m_window(window)
    , m_exchange(std::make_shared<Exchange>())
{
    m_exchange->prompt = this;
}

PasswordPrompt::~PasswordPrompt()
{
    m_exchange->answer(std::nullopt, nullptr);
}

PasswordAsker PasswordPrompt::asker()
{
    return [exchange = m_exchange, isFirst = true,
            gaveRemembered = false](bool lastWasWrong) mutable -> std::optional<QString> {
        std::unique_lock lock(exchange->mutex);
        PasswordPrompt *prompt = exchange->prompt;
        lastWasWrong &= !gaveRemembered; // That one was typed for another archive.
        gaveRemembered = std::exchange(isFirst, false) && exchange->password;
        if (gaveRemembered || !prompt)
            return exchange->password;
        QMetaObject::invokeMethod(
            prompt, [=] { prompt->ask(lastWasWrong); }, Qt::QueuedConnection);
        exchange->changed.wait(lock, [&, before = exchange->answers] { return exchange->answers != before; });
        return exchange->password;
    };
}

void PasswordPrompt::ask(bool lastWasWrong)
{
    if (m_dialog && m_dialog->isVisible())
        return; // Its answer goes to all who wait.
    auto *dialog = new QInputDialog(m_window);
    m_dialog = dialog;
    dialog->setObjectName("passwordDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Password"));
    dialog->setLabelText(lastWasWrong ? tr("That password is wrong. Try again:")
                                      : tr("The archive is encrypted. Its password:"));
    dialog->setTextEchoMode(QLineEdit::Password);
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        m_exchange->answer(result == QDialog::Accepted ? std::optional(dialog->textValue()) : std::nullopt, this);
    });
    dialog->open();
}

} // namespace sluice::ui
