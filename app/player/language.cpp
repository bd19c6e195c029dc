#include "app/player/language.h"

#include "core/data/words.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <utility>

namespace hs::ui {
namespace {

std::optional<std::string> throughLinguist(const std::string& english) {
    std::string own = QCoreApplication::translate("Words", english.c_str()).toStdString();
    return own != english ? std::optional(std::move(own)) : std::nullopt;
}

} // namespace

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
    setTranslator(nullptr);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (languageInUse() == Language::English) {
        return;
    }
    // Qt's own has the standard buttons and the file dialog.
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_ko.qm",
                                QStringLiteral(":/translations/hordesmith_ko.qm")}) {
        if (auto* translator = new QTranslator(qApp); translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
    setTranslator(throughLinguist);
}

} // namespace hs::ui
