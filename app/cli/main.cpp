#include "app/analysis/translations.h"
#include "app/cli/cli.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    hs::app::installTranslations();
    return static_cast<int>(hs::cli::runCommandLine(QCoreApplication::arguments().mid(1), std::cout, std::cerr));
}
