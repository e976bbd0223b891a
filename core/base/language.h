#pragma once

#include <QLocale>
#include <QStringList>

/// What is shown is worded in the user's language. What is stored, sent or logged is worded in English, and
/// translated() if it is shown after all. A thread words in English until it says otherwise.
namespace sluice {

/// "de", "en" and "fr".
QStringList languages();
/// One of languages(), or nothing for the system's. Call it while no other thread words anything.
void chooseLanguage(const QString &language = {});

/// How this thread words, until the end of the scope.
class Wording {
public:
    enum For { Record, User };

    explicit Wording(For audience);
    ~Wording();
    Q_DISABLE_COPY_MOVE(Wording)

    static For current();

private:
    For m_before;
};

/// Of the numbers that this thread words.
QLocale wordingLocale();
/// Core's English sentences in `text`, in the language of this thread. All else stays as it is.
QString translated(const QString &text);

/// For tr(), which chooses a plural by an int.
constexpr int plural(qint64 count)
{
    return static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max()));
}

} // namespace sluice
