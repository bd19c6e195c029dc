#pragma once

#include <QString>

namespace hs::ui {

/// Call after the application is made, and before any window.
void setUpApplication();

/// The whole program: reads the arguments, opens a window, and gives the exit status.
int launch(int argc, char** argv);

QString noOpenGlText();

} // namespace hs::ui
