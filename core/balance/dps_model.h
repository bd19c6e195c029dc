#pragma once

#include "core/balance/scenario.h"
#include "core/balance/siege.h"
#include "core/model/rows/settings.h"
#include "core/model/wave_plan.h"

#include <deque>
#include <limits>

namespace hs {

/// The DPS curve of a Waves stage. In wave 1 it is the starting weapons' damage a second.
double dpsInWave(const Settings& settings, const Scenario& scenario, const WavePlan& wave);

/// The monsters of one firing. All but the count is the mean of one.
struct Cohort {
    std::size_t rule = 0;
    double count = 0;
    /// Its HP, with its defence and its shield counted in.
    double damageToKill = 0;
    double xp = 0;
    /// With its offspring.
    double kills = 0;
    double entersSec = 0;
    double leavesSec = std::numeric_limits<double>::infinity();
    /// When it reaches an objective, and its damage a second from then on.
    double arrivesSec = 0;
    double siegeDps = 0;
    /// Whether the cap never culls these monsters.
    bool isSpared = false;
};

/// The forecast's player: a stream of damage that kills monsters oldest first. In a wave it is steady; otherwise it
/// grows with the levels that their experience brings. Counts are expected values, so they may be fractions.
class DpsModel {
public:
    /// `wave` is null for a Survival stage.
    /// `cap` is the most alive.
    DpsModel(const GameData& data, std::size_t ruleCount, const WavePlan* wave, double cap, const Scenario& scenario);

    void spawn(const Cohort& cohort);
    /// What happens while a monster holds the clock: all that is alive dies, and no time passes.
    void killAll();
    /// Deals the damage up to `sec`. Call it at least once a second, since levels count only between calls.
    void advanceTo(double sec);

    double dps() const;
    int level() const { return level_; }
    double kills() const { return kills_; }
    double totalAlive() const { return totalAlive_; }
    double siegeDamage() { return siege_.damageBy(nowSec_); }
    /// `alive` and `culled` have one entry for each rule.
    const std::vector<double>& alive() const { return alive_; }
    const std::vector<double>& culled() const { return culled_; }

private:
    void remove(Cohort& cohort, double count, double sec);
    void dismissExpired();
    void cullOverCap();
    void gainXp(double xp);

    const GameData& data_;
    const WavePlan* wave_;
    double cap_;
    const Scenario& scenario_;
    double nowSec_ = 0;
    int level_ = 1;
    double xp_ = 0;
    /// Damage already dealt to the oldest monster.
    double wound_ = 0;
    double totalAlive_ = 0;
    double kills_ = 0;
    double nextLeavesSec_ = std::numeric_limits<double>::infinity();
    Siege siege_;
    std::deque<Cohort> queue_;
    std::vector<double> alive_;
    std::vector<double> culled_;
};

} // namespace hs
