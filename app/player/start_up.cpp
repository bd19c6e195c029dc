#include "app/player/start_up.h"

#include "app/player/language.h"
#include "app/playtest/bundle.h"
#include "preview/play/play_controller.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QSettings>

namespace hs::ui {

bool hasDisplay() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

void setUpProgram() {
    QApplication::setOrganizationName("Hordesmith");
    QApplication::setApplicationName("Hordesmith");
    QApplication::setApplicationVersion(HORDESMITH_VERSION);
    QApplication::setDesktopFileName("hordesmith");
    QLocale::setDefault(QLocale::English); // Numbers are shown as they are typed, whatever the system's locale.
    if (const std::optional<QString> carried = app::carriedFolder()) {
        for (const QFileInfo& font : QDir(*carried + "/fonts").entryInfoList(QDir::Files)) {
            QFontDatabase::addApplicationFont(font.filePath());
        }
    }
    chooseLanguage(chosenLanguage());
}

void rememberViewOptions(preview::PlayController& play) {
    const QSettings settings;
    preview::ViewOptions options;
    options.shake = settings.value("preview/shake", options.shake).toBool();
    options.flashes = settings.value("preview/flashes", options.flashes).toBool();
    options.volumePercent = std::clamp(settings.value("preview/volume", options.volumePercent).toInt(), 0, 100);
    options.muted = settings.value("preview/muted", options.muted).toBool();
    play.presentation().setOptions(options);
    QObject::connect(&play.presentation(), &preview::Presentation::optionsChanged, &play, [&play] {
        QSettings stored;
        stored.setValue("preview/shake", play.presentation().options().shake);
        stored.setValue("preview/flashes", play.presentation().options().flashes);
        stored.setValue("preview/volume", play.presentation().options().volumePercent);
        stored.setValue("preview/muted", play.presentation().options().muted);
    });
}

} // namespace hs::ui
