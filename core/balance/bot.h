#pragma once

#include "core/balance/bot_aim.h"
#include "core/balance/bot_loot.h"
#include "core/balance/bot_menus.h"
#include "core/game/state/warning.h"

namespace hs {

/// Which of `count` bots takes the run with that seed.
inline std::size_t turnOf(Seed seed, std::size_t count) {
    return static_cast<std::size_t>(static_cast<std::uint64_t>(seed) % count);
}

/// The row by which `bot` plays that seed: one of its Mix, or else its own.
const BotRow& skillOf(const GameData& data, const BotRow& bot, Seed seed);

/// Plays through the same commands as a person. Its memory and randomness are its own, outside the run.
class Bot {
public:
    Bot(BotRow skill, Seed seed) : skill_(std::move(skill)), random_(seed, "bot") {}

    /// The choice to make when a menu is open; otherwise the input for the next step. Ask once before each.
    Command decide(const Run& run);
    /// Whether its last decision took a card by chance, with each of two or more on offer as likely.
    bool tookByChance() const { return menus_.tookByChance(); }

private:
    /// A bot that must bring its weapons to bear dares to go nearer, and minds a real hit all the more.
    struct Wariness {
        /// Metres that it keeps from monsters.
        double gap = 0;
        /// How far ahead it thinks.
        float aheadSec = 0;
        /// What a touch or an attack adds to the danger.
        double hit = 0;
    };

    /// A monster whose touch would hurt.
    struct Toucher {
        Vec2 position;
        float radius = 0;
        float speed = 0;
    };

    Input steer(const Run& run);
    /// A step toward the nearest monster, as often as its Blunders and Fatigue say.
    std::optional<Input> blunder(const RunState& state);
    /// Fills `near_` and `threats_`. Gives a threat that will reach the player before the next decision.
    std::optional<Warning> lookAround(const Run& run);
    double dangerAt(const RunState& state, Vec2 point, float aheadSec) const;
    std::optional<Warning> imminentThreat(const RunState& state) const;

    BotRow skill_;
    Random random_;
    FlowField flow_;
    /// The map and the seed for which `flow_` was worked out; an infinite map differs by seed.
    std::pair<const Map*, Seed> flowMap_{};
    BotMenus menus_;
    BotAim aim_;
    BotLoot loot_;
    Input input_;
    Tick decidesAt_ = 0;

    Wariness wariness_;
    std::vector<Toucher> near_;
    /// Attacks that are announced or on their way.
    std::vector<Warning> threats_;
    std::vector<Warning> hazards_;
};

} // namespace hs
