#include "app/player/language.h"

#include "app/analysis/translations.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>

namespace hs::ui {

Language chosenLanguage() {
    const QString code = QSettings().value("language").toString();
    return code == "en" ? Language::English : code == "ko" ? Language::Korean : Language::System;
}

Language languageInUse() {
    if (chosenLanguage() != Language::System) {
        return chosenLanguage();
    }
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (wanted.startsWith("en") || QLocale(wanted).language() == QLocale::Korean) {
            return wanted.startsWith("en") ? Language::English : Language::Korean;
        }
    }
    return Language::English;
}

void chooseLanguage(Language language) {
    QSettings().setValue("language", language == Language::English ? "en" : language == Language::Korean ? "ko" : "");
    // Qt's own catalogue has the standard buttons and the file dialog.
    const QStringList korean{QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_ko.qm",
                             ":/translations/hordesmith_ko.qm"};
    app::installTranslations(languageInUse() == Language::Korean ? korean : QStringList());
}

} // namespace hs::ui
