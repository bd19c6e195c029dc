#pragma once

#include "core/game/run/run.h"

#include <optional>
#include <utility>
#include <vector>

namespace hs {

/// Something that a bot would fetch: an orb, or a harmless monster that holds pick-ups.
struct Prize {
    Vec2 position;
    /// 1 for experience. A prize of 3 is worth three times as long a walk.
    float worth = 1;
    bool mustBeBroken = false;
};

/// Which prize a bot is after. It keeps to its choice, and gives up on what it does not get.
class BotLoot {
public:
    /// The best within `tether` metres of the objective, if there is one.
    std::optional<Prize> choose(const Run& run, const BotRow& skill, float tether);

    /// The food near the player that it would rather not step on yet, as of the last choice.
    const std::vector<Vec2>& spared() const { return spared_; }

private:
    /// An orb by the tick of its drop and its cell, which stays as the run's origin moves; or a monster by its id.
    struct Key {
        Tick droppedAt = 0;
        Cell cell{};
        EntityId monster{};

        bool operator==(const Key&) const = default;
    };
    struct Pursuit {
        Key key;
        /// The least that it has cost: squared metres over squared worth.
        float cost = 0;
        Tick givesUpAt = 0;
    };
    struct Choice {
        Prize prize;
        Key key;
        float cost = 0;
    };

    void consider(const Run& run, const Prize& prize, Key key, std::optional<Choice>& best) const;
    void pursue(const RunState& state, const std::optional<Choice>& choice);

    std::optional<Pursuit> pursuit_;
    /// What it has given up on, and until when.
    std::vector<std::pair<Key, Tick>> shunned_;
    std::vector<Vec2> spared_;
};

} // namespace hs
