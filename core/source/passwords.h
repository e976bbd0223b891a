#pragma once

#include <QString>

#include <functional>
#include <optional>

namespace sluice {

/// Gives the password for an encrypted entry: `attempt` counts from 0, and nothing means that there is no other.
using PasswordSource = std::function<std::optional<QString>(int attempt)>;
/// Asks the user, on any thread.
using PasswordAsker = std::function<std::optional<QString>(bool lastWasWrong)>;

/// SLUICE_PASSWORD first, then a few answers of the user's, each of which is asked for only once.
PasswordSource passwordsFrom(PasswordAsker ask);

} // namespace sluice
