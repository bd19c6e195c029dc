#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace hs::ui {

/// Does `work` on another thread, and returns when it is done. If that takes more than a moment, the window goes on
/// painting behind a box with `text`, and takes no input. Throws what `work` throws.
void whileBusy(QWidget* window, const QString& text, const std::function<void()>& work);

/// Whether such a box is shown. The project must then stay as it is.
bool isBusy();

} // namespace hs::ui
