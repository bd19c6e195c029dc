#pragma once

#include "app/workbench/shell/shell.h"

namespace hs::preview {
class PreviewWidget;
}

namespace hs::ui {

/// Keeps the preview playing what is being edited, and the editors' playheads where the preview is.
class PreviewLink : public QObject {
    Q_OBJECT

public:
    explicit PreviewLink(const Shell& shell);

    /// Null without OpenGL.
    preview::PreviewWidget* game() const { return game_; }

private:
    /// Gives the preview the newest data, and what the page of a boss, a weapon or a monster loops while it is open.
    void load();
    void playFromStart();
    void movePlayheads();

    const Shell& shell_;
    preview::PreviewWidget* game_;
};

} // namespace hs::ui
