#include "app/language/language.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace saltlift {

namespace {

QString cataloguePath(const QString &code)
{
    return ":/translations/saltlift_" + code + ".qm";
}

// QTranslator's own search tries every exact name before any shortened one, so "en_US:de" would give German.
QString preferredLanguageCode()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        const QString code = name.section('-', 0, 0);
        if (QFile::exists(cataloguePath(code)))
            return code;
    }
    return QStringLiteral("en");
}

void installCatalogue(const QString &path)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(path))
        QCoreApplication::installTranslator(translator);
}

} // namespace

Language languageForCommandLine(const QStringList &words)
{
    if (words.contains("--json"))
        return Language::Fixed;
    if (!words.contains("report"))
        return Language::UserLocale;
    QString format;
    QString output;
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QString &word = words[i];
        const QString value = word.contains('=') ? word.section('=', 1) : words.value(i + 1);
        if (word.section('=', 0, 0) == "--format")
            format = value;
        else if (word.section('=', 0, 0) == "--output" || word == "-o")
            output = value;
        else if (word.startsWith("-o"))
            output = word;
    }
    if (format.isEmpty())
        format = output.section('.', -1).toLower();
    return format == "json" || format == "csv" ? Language::Fixed : Language::UserLocale;
}

void installLanguage(Language language)
{
    // The English catalogue holds only plurals. Catalogues that are installed later take priority, so it is also their
    // fallback.
    installCatalogue(cataloguePath("en"));
    if (language == Language::Fixed) {
        QLocale::setDefault(QLocale::c());
        // The C library translates system errors, such as a missing file.
        static_cast<void>(std::setlocale(LC_MESSAGES, "C"));
    } else if (const QString code = preferredLanguageCode(); code != "en") {
        installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code + ".qm");
        installCatalogue(cataloguePath(code));
    }
}

} // namespace saltlift
