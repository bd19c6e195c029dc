#pragma once

#include "core/game/horde/attacks.h"
#include "core/game/run/run.h"

namespace hs {

/// Plays through the same commands as a person. Its memory and randomness are its own, outside the run.
class Bot {
public:
    Bot(BotRow skill, Seed seed) : skill_(std::move(skill)), random_(seed, "bot") {}

    /// The choice to make when a menu is open; otherwise the input for the next step. Ask once before each.
    Command decide(const Run& run);
    /// Whether its last decision took a card by chance, with each of two or more on offer as likely.
    bool tookByChance() const { return tookByChance_; }

private:
    Input steer(const Run& run);
    // bot_menus.cpp
    std::optional<Command> chooseInMenu(const Run& run);
    Command draft(const Run& run);
    Command travel(const Run& run);
    struct Pick {
        std::size_t index = 0;
        bool isJudged = false;
    };
    Pick pick(const std::vector<double>& worths);
    Command shop(const Run& run);
    double dangerAt(const RunState& state, Vec2 point, float aheadSec) const;
    // bot_errands.cpp
    std::optional<Vec2> errand(const Run& run) const;
    bool wants(const Run& run, const Usable& usable) const;
    std::optional<Warning> imminentThreat(const RunState& state) const;

    BotRow skill_;
    Random random_;
    FlowField flow_;
    /// What the flow is of: an infinite map differs by seed.
    std::pair<const Map*, Seed> flowMap_{};
    Tick shopsAgainAt_ = 0;
    Input input_;
    Tick decidesAt_ = 0;
    bool tookByChance_ = false;
    std::vector<const Monster*> near_;
    /// Attacks that are announced or on their way.
    std::vector<Warning> threats_;
};

} // namespace hs
