#include "app/cli/cli.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return static_cast<int>(hs::cli::runCommandLine(QCoreApplication::arguments().mid(1), std::cout, std::cerr));
}
