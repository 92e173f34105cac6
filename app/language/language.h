#pragma once

#include <QStringList>

namespace saltlift {

enum class Language {
    UserLocale, ///< The first in the user's locale that Saltlift speaks, or else English.
    Fixed,      ///< English, with the C locale's numbers and dates: for output that programs read.
};

/// Gives Fixed if this command line of saltlift-cli asks for JSON or CSV. The line need not be valid, since its errors
/// use the same language.
Language languageForCommandLine(const QStringList &words);

/// Installs the catalogues in the application, which must exist. Call it once, before any text is made.
void installLanguage(Language language);

} // namespace saltlift
