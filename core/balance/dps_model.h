#pragma once

#include "core/balance/scenario.h"
#include "core/data/game_data.h"

#include <deque>

namespace hs {

/// The DPS curve of a Waves stage. In wave 1 it is the starting weapons' damage a second.
double dpsInWave(const Settings& settings, const Scenario& scenario, const WavePlan& wave);

/// The forecast's player: a stream of damage that kills monsters oldest first. In a wave it is steady; otherwise it
/// grows with the levels that their experience brings. Counts are expected values, so they may be fractions.
class DpsModel {
public:
    /// `wave` is null for a Survival stage.
    DpsModel(const GameData& data, std::size_t ruleCount, const WavePlan* wave, const Scenario& scenario);

    /// `damageToKill` is each one's HP, with its defence counted in.
    void spawn(std::size_t rule, const MonsterRow& monster, double damageToKill, double count);
    /// Deals the damage up to `sec`. Call it at least once a second, since levels count only between calls.
    void advanceTo(double sec);

    double dps() const;
    /// Both by rule.
    const std::vector<double>& alive() const { return alive_; }
    const std::vector<double>& culled() const { return culled_; }

private:
    struct Batch {
        std::size_t rule = 0;
        double count = 0;
        double damageToKill = 0;
        double xp = 0;
        double entersSec = 0;
        bool isBoss = false;
    };

    void remove(Batch& batch, double count);
    void cullOverCap();
    void gainXp(double xp);

    const GameData& data_;
    const WavePlan* wave_;
    const Scenario& scenario_;
    double nowSec_ = 0;
    int level_ = 1;
    double xp_ = 0;
    /// Damage already dealt to the oldest monster.
    double wound_ = 0;
    double totalAlive_ = 0;
    std::deque<Batch> queue_;
    std::vector<double> alive_;
    std::vector<double> culled_;
};

} // namespace hs
