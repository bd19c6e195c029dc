#pragma once

#include "core/game/run/state.h"

#include <variant>

/// All that reaches a run from outside, whether from a person, a bot, a test tool or the editor.
namespace hs::command {

struct ChooseCard {
    /// Index into the offer.
    std::size_t index = 0;
};
struct GrantCard {
    std::string card;
};
struct SetInvulnerable {
    bool on = false;
};
/// A live edit. Data in which the stage is not playable is ignored, so the last valid data plays on.
struct SwapData {
    GameDataPtr data;
};

} // namespace hs::command

namespace hs {

using Command =
    std::variant<Input, command::ChooseCard, command::GrantCard, command::SetInvulnerable, command::SwapData>;

} // namespace hs
