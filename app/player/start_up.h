// What both programs with a window do as they start.
#pragma once

namespace hs::preview {
class PlayController;
}

namespace hs::ui {

constexpr int refusedStatus = 1;
constexpr int usageStatus = 2;

/// Call before making the QApplication, which aborts without a display.
bool hasDisplay();

/// The program's name, fonts and language. Call after the application is made, and before any window.
void setUpProgram();

/// Gives the controller the shake, flashes and volume of last time, and stores them as they change.
void rememberViewOptions(preview::PlayController& play);

} // namespace hs::ui
