#pragma once

// Tabs and pages of tiles, of which several screens are made.

#include "core/game/rules/card_text.h"
#include "preview/menus/screen.h"

namespace hs::preview::menus {

struct Tile {
    QString title;
    std::string icon;
    /// One line under the title, and the whole text.
    QString line;
    QString text;
    QString badge{};
    bool isOn = false;
    /// The tile cannot be changed, and `line` says why.
    bool isLocked = false;
    std::function<void()> choose = [] {};
    /// Shown in place of `line`, where there is room for the whole text.
    QString note{};
    /// The Qt::Key that chooses it; 0 for none.
    int key = 0;
};

struct TileGroup {
    QString name;
    std::vector<Tile> tiles;
};

Tile tileOf(const Face& face);

/// A held card, with the number of its copies.
Tile heldCardTile(const Screen& screen, const std::string& id);
/// For a tile's text: a line for each evolution of the weapon, each after a line break.
QString recipeLines(const GameData& data, const std::string& weapon);

/// A panel over the whole view. Returns the room inside it.
QRectF addSheet(Screen& screen);
/// `current` is -1 for none. With `hasKeys`, the digit keys choose the tabs.
void addTabs(Screen& screen, const QRectF& row, const QStringList& names, int current,
             const std::function<void(int)>& choose, bool hasKeys);
/// The selected tile's whole text is shown in `detail`.
void addTiles(Screen& screen, const std::vector<Tile>& tiles, const QRectF& grid, const QRectF& detail);
/// One page of the tiles, under a row of page tabs if there are several pages. Says whether there are.
bool addPages(Screen& screen, const std::vector<TileGroup>& groups, const QRectF& room, int page,
              const std::function<void(int)>& turnTo);

} // namespace hs::preview::menus
