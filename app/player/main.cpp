// hordesmith-play: the program of a playtest build.

#include "app/player/playtest_window.h"
#include "app/player/qt_text.h"
#include "app/player/start_up.h"
#include "preview/preview_widget.h"

#include <QApplication>
#include <QDir>
#include <QMessageBox>

#include <iostream>

namespace {

constexpr const char* usage =
    "Usage: hordesmith-play [PROJECT]    a playtest of that project, or of the one beside the program\n";

QString projectBeside() {
    const QDir folder(QApplication::applicationDirPath());
    const QStringList projects = folder.entryList({"*.horde"}, QDir::Files);
    if (projects.size() != 1) {
        throw hs::db::Error(folder.path().toStdString(),
                            hs::GameText::tr("This folder needs exactly one .horde file, which is the game. Unpack the "
                                             "whole playtest folder, and start the program there."));
    }
    return folder.filePath(projects.front());
}

} // namespace

int main(int argc, char** argv) {
    using namespace hs;
    const std::string_view first = argc > 1 ? argv[1] : "";
    if (first == "--help" || first == "-h" || first == "--version") {
        std::cout << (first == "--version" ? "hordesmith-play " HORDESMITH_VERSION "\n" : usage);
        return 0;
    }
    if (argc > 2 || first.starts_with('-')) {
        std::cerr << usage;
        return ui::usageStatus;
    }
    if (!ui::hasDisplay()) {
        std::cerr << "hordesmith-play: error: There is no display. Run it on a desktop.\n";
        return ui::refusedStatus;
    }
    preview::PreviewWidget::prepareOpenGl();
    const QApplication application(argc, argv);
    ui::setUpProgram();
    try {
        if (!preview::PreviewWidget::isSupported()) {
            throw db::Error(
                "OpenGL",
                GameText::tr(
                    "The game needs OpenGL 3.3, which this machine does not offer. Install a graphics driver."));
        }
        ui::PlaytestWindow window(argc > 1 ? QApplication::arguments().at(1) : projectBeside());
        window.show();
        return QApplication::exec();
    } catch (const db::Error& error) {
        std::cerr << error.place() << ": error: " << error.what() << '\n';
        if (argc == 1) { // Started by a double click, with no terminal to read.
            QMessageBox::critical(nullptr, "Hordesmith", ui::describe(error));
        }
        return ui::refusedStatus;
    }
}
