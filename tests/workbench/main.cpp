#include "app/workbench/document/played_runs.h"
#include "app/workbench/shell/launch.h"
#include "preview/preview_widget.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    if (GTEST_FLAG_GET(list_tests)) {
        return RUN_ALL_TESTS(); // Listing needs no display.
    }
    // The user's own settings and profiles are neither read nor written.
    const QTemporaryDir settings;
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    qputenv("LANGUAGE", "en");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    hs::preview::PreviewWidget::prepareOpenGl();
    const QApplication application(argc, argv);
    hs::ui::setUpApplication();
    hs::ui::PlayedRuns::setAutomatic(false); // The tests of played figures turn it on.
    return RUN_ALL_TESTS();
}
