#include "core/balance/dps_model.h"

#include "core/game/stats/stats.h"
#include "core/math/time.h"

#include <algorithm>

namespace hs {

DpsModel::DpsModel(const GameData& data, std::size_t ruleCount) : data_(data), alive_(ruleCount) {
    for (const WeaponRow* weapon : data.startingWeapons()) {
        const double targets = weapon->kind == WeaponKind::Sword ? data.settings.forecastTargets : 1;
        startingDps_ += weapon->attack * weapon->count * targets / std::max(weapon->cooldownSec, secondsAt(1));
    }
}

void DpsModel::spawn(std::size_t rule, const MonsterRow& monster, double hp, int count) {
    if (count > 0) {
        queue_.push_back(
            {rule, count, hp / damageTaken(1, monster.defence), monster.xp, nowSec_ + data_.settings.spawnMarkerSec});
        alive_[rule] += count;
    }
}

void DpsModel::advanceTo(double sec) {
    const double dps = startingDps_ * (1 + data_.settings.forecastDpsPerLevel * (level_ - 1));
    double xp = 0;
    while (dps > 0 && !queue_.empty() && queue_.front().entersSec < sec) {
        Batch& batch = queue_.front();
        nowSec_ = std::max(nowSec_, batch.entersSec);
        const double damage = wound_ + dps * (sec - nowSec_);
        const int killed = static_cast<int>(std::min<double>(batch.count, onPaper(damage / batch.damageToKill)));
        batch.count -= killed;
        alive_[batch.rule] -= killed;
        xp += killed * batch.xp;
        wound_ = std::max(0.0, damage - killed * batch.damageToKill);
        if (batch.count > 0) {
            break;
        }
        nowSec_ = sec - wound_ / dps; // The moment at which the last of them fell.
        wound_ = 0;
        queue_.pop_front();
    }
    nowSec_ = sec;
    if (xp > 0) {
        gainXp(xp);
    }
}

void DpsModel::gainXp(double xp) {
    constexpr int highestLevel = 10'000; // Bounds the work when a level needs next to nothing.
    xp_ += xp;
    for (double need = data_.needXp(level_); need > 0 && xp_ >= need && level_ < highestLevel;
         need = data_.needXp(++level_)) {
        xp_ -= need;
    }
}

} // namespace hs
