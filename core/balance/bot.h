#pragma once

#include "core/balance/bot_menus.h"
#include "core/game/state/warning.h"

namespace hs {

/// Plays through the same commands as a person. Its memory and randomness are its own, outside the run.
class Bot {
public:
    Bot(BotRow skill, Seed seed) : skill_(std::move(skill)), random_(seed, "bot") {}

    /// The choice to make when a menu is open; otherwise the input for the next step. Ask once before each.
    Command decide(const Run& run);
    /// Whether its last decision took a card by chance, with each of two or more on offer as likely.
    bool tookByChance() const { return menus_.tookByChance(); }

private:
    Input steer(const Run& run);
    double dangerAt(const RunState& state, Vec2 point, float aheadSec) const;
    std::optional<Warning> imminentThreat(const RunState& state) const;

    BotRow skill_;
    Random random_;
    FlowField flow_;
    /// The map and the seed for which `flow_` was worked out; an infinite map differs by seed.
    std::pair<const Map*, Seed> flowMap_{};
    BotMenus menus_;
    Input input_;
    Tick decidesAt_ = 0;

    std::vector<const Monster*> near_;
    /// Attacks that are announced or on their way.
    std::vector<Warning> threats_;
    std::vector<Warning> hazards_;
};

} // namespace hs
