#include "source/passwords.h"

#include <QStringList>

#include <memory>
#include <mutex>

namespace sluice {
namespace {

constexpr int mostPasswords = 4;

struct Answers {
    std::mutex mutex;
    QStringList passwords;
    PasswordAsker ask;
};

} // namespace

PasswordSource passwordsFrom(PasswordAsker ask)
{
    const auto answers = std::make_shared<Answers>();
    answers->ask = std::move(ask);
    if (const QString given = qEnvironmentVariable("SLUICE_PASSWORD"); !given.isEmpty())
        answers->passwords << given;
    return [answers](int attempt) {
        const std::lock_guard lock(answers->mutex);
        QStringList &passwords = answers->passwords;
        if (attempt == passwords.size() && attempt < mostPasswords && answers->ask) {
            if (const QString typed = answers->ask(attempt > 0).value_or(QString()); !typed.isEmpty())
                passwords << typed;
            else
                answers->ask = nullptr;
        }
        return attempt < passwords.size() ? std::optional(passwords[attempt]) : std::nullopt;
    };
}

} // namespace sluice
