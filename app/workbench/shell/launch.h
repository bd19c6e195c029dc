#pragma once

#include "app/player/start_up.h"

#include <QWidget>

namespace hs::ui {

/// Call after the application is made, and before any window.
void setUpApplication();

/// The game alone, for a tester: the first playable stage unless one is named. Throws db::Error.
std::unique_ptr<QWidget> makeGameWindow(const QString& projectPath, std::optional<StageId> stage,
                                        std::optional<CampaignId> campaign = std::nullopt);

/// The whole program: reads the arguments, opens a window, and gives the exit status.
int launch(int argc, char** argv);

QString noOpenGlText();

} // namespace hs::ui
