#pragma once

#include "core/game/run/state.h"

#include <variant>

/// All that reaches a run from outside, whether from a person, a bot, a test tool or the editor.
namespace hs::command {

struct ChooseCard {
    /// Index into the offer.
    std::size_t index = 0;
};
/// Leaves a wave's summary, or the shop.
struct Proceed {};

/// These two name an offer of the shop by its index.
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

using Command = std::variant<Input, command::ChooseCard, command::Proceed, command::Buy, command::ToggleLock,
                             command::Reroll, command::GrantCard, command::SetInvulnerable, command::SwapData>;

} // namespace hs
