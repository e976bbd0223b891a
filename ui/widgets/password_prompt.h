#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <optional>

namespace sluice::ui {

/// Asks for an archive's password on behalf of a job's thread, and remembers the answer for the load that follows
/// the preview. It is kept only in memory.
class PasswordPrompt : public QObject {
    Q_OBJECT

public:
    explicit PasswordPrompt(QWidget *window);
    ~PasswordPrompt() override;

    /// For one job. It stays safe to call after the prompt has gone, and then gives nothing.
    std::function<std::optional<QString>(bool lastWasWrong)> asker();
    /// Answers an open question with nothing, and forgets the password.
    void reset();

private:
    struct Exchange;

    void ask(bool lastWasWrong);

    QWidget *m_window;
    std::shared_ptr<Exchange> m_exchange;
};

} // namespace sluice::ui
