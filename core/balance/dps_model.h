#pragma once

#include "core/data/game_data.h"

#include <deque>

namespace hs {

/// The forecast's player: a stream of damage that kills monsters oldest first, and grows with the levels that their
/// experience brings.
class DpsModel {
public:
    DpsModel(const GameData& data, std::size_t ruleCount);

    void spawn(std::size_t rule, const MonsterRow& monster, double hp, int count);
    /// Deals the damage up to `sec`. Call it at least once a second, since levels count only between calls.
    void advanceTo(double sec);

    /// By rule.
    const std::vector<int>& alive() const { return alive_; }

private:
    struct Batch {
        std::size_t rule = 0;
        int count = 0;
        double damageToKill = 0;
        double xp = 0;
        double entersSec = 0;
    };

    void gainXp(double xp);

    const GameData& data_;
    double startingDps_ = 0;
    double nowSec_ = 0;
    int level_ = 1;
    double xp_ = 0;
    /// Damage already dealt to the oldest monster.
    double wound_ = 0;
    std::deque<Batch> queue_;
    std::vector<int> alive_;
};

} // namespace hs
