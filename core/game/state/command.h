#pragma once

#include "core/game/state/input.h"
#include "core/model/fwd.h"

#include <string>
#include <variant>

/// All that reaches a run from outside, whether from a person, a bot, a test tool or the editor.
namespace hs::command {

struct ChooseCard {
    /// Index into the offer.
    std::size_t index = 0;
};
/// Gives up a held card for the one just chosen.
struct SwapOut {
    std::string card;
};

/// Takes gold in place of a card.
struct PassDraw {};

/// Opens a banked draw.
struct OpenDraw {};

struct ChooseNode {
    /// Index into the campaign's map.
    std::size_t index = 0;
};

/// At a rest: a draw, or else healing.
struct ChooseRest {
    bool draws = false;
};

/// Leaves a summary, a reward or a shop. In a draw it calls a swap off, or banks the draw.
struct Proceed {};

/// These two name an offer by its index. A lock and a reroll apply to the draw if one is open, and else the shop.
struct Buy {
    std::size_t index = 0;
};
struct ToggleLock {
    std::size_t index = 0;
};
struct Reroll {};

struct GrantCard {
    std::string card;
};

struct GrantRelic {
    std::string relic;
};
struct SetInvulnerable {
    bool on = false;
};
/// A live edit. Data in which the stage is not playable, or has gained or lost its waves, is ignored, so the last valid
/// data plays on.
struct SwapData {
    GameDataPtr data;
};

} // namespace hs::command

namespace hs {

using Command =
    std::variant<Input, command::ChooseCard, command::Proceed, command::Buy, command::ToggleLock, command::Reroll,
                 command::GrantCard, command::GrantRelic, command::SwapOut, command::PassDraw, command::OpenDraw,
                 command::ChooseNode, command::ChooseRest, command::SetInvulnerable, command::SwapData>;

} // namespace hs
