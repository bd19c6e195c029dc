#pragma once

#include "app/workbench/shell/main_window.h"

namespace hs::ui {

/// Shows the main window, and replaces it with a new one when the language changes: widgets keep the text that they
/// were made with.
class Workbench : public QObject {
public:
    Workbench() { showWindow(); }

    MainWindow& window() const { return *window_; }

private:
    void showWindow();
    void switchTo(Language language);

    std::unique_ptr<MainWindow> window_;
};

} // namespace hs::ui
