#include "base/language.h"

#include "base/phrase_book.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

#include <clocale>
#include <mutex>

namespace sluice {
namespace {

thread_local Wording::For audienceOfThread = Wording::Record;

/// Qt would translate on every thread, its XML reader's reasons for a reject too.
class UserTranslator : public QTranslator {
public:
    QString translate(const char *context, const char *source, const char *meaning, int count) const override
    {
        return audienceOfThread == Wording::User ? QTranslator::translate(context, source, meaning, count) : QString();
    }
};

struct Chosen {
    QString language = "en";
    QLocale locale{QLocale::English, QLocale::UnitedStates};
    UserTranslator qts;
    UserTranslator ours;
    std::once_flag isBookRead;
    PhraseBook book;
};

std::unique_ptr<Chosen> chosen;

QString fileOf(const QString &language, const QString &ending)
{
    return ":/translations/sluice_" + language + ending;
}

void installEnglishPlurals()
{
    auto *plurals = new QTranslator(QCoreApplication::instance());
    if (plurals->load(fileOf("en", ".qm")))
        QCoreApplication::installTranslator(plurals);
}

QString languageOfSystem()
{
    for (const QString &wanted : QLocale::system().uiLanguages()) {
        if (QString language = wanted.section('-', 0, 0); languages().contains(language))
            return language;
    }
    return "en";
}

/// QLocale::system() would take its name from LANGUAGE, and its separators from elsewhere.
QLocale numbersOfSystem()
{
    for (const char *variable : {"LC_ALL", "LC_NUMERIC", "LANG"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return QLocale(qEnvironmentVariable(variable));
    }
    return QLocale::c();
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installEnglishPlurals)

QStringList languages()
{
    return QDir(":/translations").entryList({"*.qm"}).replaceInStrings("sluice_", "").replaceInStrings(".qm", "");
}

void chooseLanguage(const QString &language)
{
    // The C libraries write numbers and messages that end up in data.
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_MESSAGES, "C");

    chosen = std::make_unique<Chosen>();
    chosen->language = languages().contains(language) ? language : languageOfSystem();
    const QLocale system = numbersOfSystem();
    const QLocale spoken(chosen->language);
    const bool isFallback = language.isEmpty() && chosen->language == "en" && system.language() != QLocale::C;
    chosen->locale = isFallback || system.language() == spoken.language() ? system : spoken;
    QLocale::setDefault(chosen->locale);
    if (chosen->language == "en")
        return;
    if (chosen->qts.load("qtbase_" + chosen->language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&chosen->qts);
    if (chosen->ours.load(fileOf(chosen->language, ".qm")))
        QCoreApplication::installTranslator(&chosen->ours);
}

Wording::Wording(For audience)
    : m_before(std::exchange(audienceOfThread, audience))
{
}

Wording::~Wording()
{
    audienceOfThread = m_before;
}

Wording::For Wording::current()
{
    return audienceOfThread;
}

QLocale wordingLocale()
{
    return chosen && audienceOfThread == Wording::User ? chosen->locale
                                                       : QLocale(QLocale::English, QLocale::UnitedStates);
}

QString translated(const QString &text)
{
    if (!chosen || chosen->language == "en" || audienceOfThread == Wording::Record)
        return text;
    std::call_once(chosen->isBookRead, [] { chosen->book = PhraseBook(fileOf(chosen->language, ".ts")); });
    return chosen->book.translate(text, chosen->locale);
}

} // namespace sluice
