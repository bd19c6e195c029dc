#pragma once

#include "preview/hud/canvas.h"
#include "preview/play/play_controller.h"

#include <functional>
#include <optional>

namespace hs::preview::menus {

/// The translation context of the menus.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

/// Something that can be selected and chosen: a button, a tab, a tile, a card or a node of the map.
struct MenuItem {
    QString label;
    std::function<void()> choose;
    /// The Qt::Key that chooses it; 0 for none.
    int key = 0;
    bool enabled = true;
    QRectF box{};
    /// Empty for a plain button.
    std::function<void(Canvas&, bool isSelected)> paint{};
    /// The index of the offered card that it takes or locks.
    std::optional<std::size_t> offer{};
};

/// One screen of the menus, which a function of screens.h fills in. It is made afresh for each frame and each key, so
/// what is drawn and what is clicked cannot disagree.
struct Screen {
    PlayController& play;
    /// The view, in the canvas's units.
    QRectF area;
    /// Empty while the game is being played.
    std::vector<MenuItem> items{};
    /// Painted in order, under the items.
    std::vector<std::function<void(Canvas&)>> backdrop{};
    /// The selection goes back to `firstSelected` when this changes. If it is empty, the items' labels stand for it.
    QString identity{};
    std::size_t firstSelected = 0;
    double opacity = 1;

    const RunState& state() const { return play.run()->state(); }
    const GameData& data() const { return *play.run()->data(); }
    /// A box of at most that size in the middle of the view, which leaves `margin` free across and down.
    QRectF centredBox(QSizeF size, QSizeF margin = {0, 0}, double offsetY = 0) const;

    /// Actions for items. `playAs` takes a bot's name, an empty one for the person, or none for whoever plays now.
    std::function<void()> commandOf(const Command& command) const;
    std::function<void()> playAs(std::optional<std::string> bot) const;

    /// Side by side, above the line `bottom`.
    void addButtons(std::vector<MenuItem> buttons, double bottom, double pitch = 182);
    /// One above the other, from the line `top` down.
    void addColumn(std::vector<MenuItem> buttons, double top, double width);
    void addPanel(const QRectF& panel, const QString& title = {}, QRgb color = ink::text);
    /// Darkens the game, but not the HUD.
    void addVeil(const QString& title, double top);

    void draw(Canvas& canvas, std::size_t selected) const;
};

} // namespace hs::preview::menus
