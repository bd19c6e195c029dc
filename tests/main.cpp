#include "app/analysis/translations.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QTemporaryDir profiles; // The user's own are neither read nor written.
    qputenv("XDG_DATA_HOME", profiles.path().toUtf8());
    const QCoreApplication application(argc, argv);
    hs::app::installTranslations();
    return RUN_ALL_TESTS();
}
