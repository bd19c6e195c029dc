#pragma once

#include "preview/menus/screen.h"

namespace hs::preview::menus {

/// Chooses the screen that the controller's state calls for, and keeps its selection. Points are in device pixels.
class Menu {
public:
    Menu(PlayController& play, std::function<QSize()> viewSizePx) : play_(play), viewSizePx_(std::move(viewSizePx)) {}

    /// It has no items while the game is being played.
    Screen screen() const;
    /// Call when the controller has changed. Another screen starts with its own selection.
    void update();
    /// As of the last `update`.
    bool isOpen() const { return !identity_.isEmpty(); }
    /// Whether a playtest build shows one of its own screens in place of the game.
    bool isInLobby() const;
    void draw(Canvas& canvas) const { screen().draw(canvas, selected_); }

    /// Each says whether the menu took the input.
    bool pressKey(int key) { return (!isInLobby() && handleShortcut(key)) || handleScreenKey(key); }
    bool hover(QPointF px);
    bool click(QPointF px) const;

private:
    /// The keys that open and close screens, and mute.
    bool handleShortcut(int key);
    bool handleScreenKey(int key);
    std::optional<std::size_t> itemAt(const Screen& shown, QPointF px) const;

    PlayController& play_;
    std::function<QSize()> viewSizePx_;
    QString identity_;
    std::size_t selected_ = 0;
};

} // namespace hs::preview::menus
