// What the set-up screen lists, and what choosing each thing does.
#pragma once

#include "core/game/rules/card_text.h"
#include "preview/play_controller.h"

#include <functional>

namespace hs::preview {

struct Tile {
    QString title;
    std::string icon;
    /// One line under the title, and the whole text.
    QString line;
    QString text;
    QString badge{};
    bool isOn = false;
    /// It cannot be changed, and `line` says why.
    bool isLocked = false;
    std::function<void()> choose{};
    /// In place of `line`, where there is room for the whole text.
    QString note{};
    /// The Qt::Key that chooses it; 0 for none.
    int key = 0;
};

struct TileGroup {
    QString name;
    std::vector<Tile> tiles;
};

Tile tileOf(const Face& face);

/// The tabs that have anything in them.
std::vector<SetupPage::Tab> setupTabs(const GameData& data);

/// Whether the set-up screen has more to offer than thinning the stand-in cards.
bool hasChoices(const GameData& data, const DeckRules& rules);

/// One group, or one for each deck that is brought.
std::vector<TileGroup> setupTiles(PlayController& play, SetupPage::Tab tab);

/// "Here: at most 30 cards, with Heavy Curse". Empty when there are none.
QString rulesText(const GameData& data, const DeckRules& rules);

} // namespace hs::preview
