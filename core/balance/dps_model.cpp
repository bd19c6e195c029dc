#include "core/balance/dps_model.h"

#include "core/game/stats/stats.h"
#include "core/math/time.h"

#include <algorithm>

namespace hs {

double dpsInWave(const Settings& settings, const Scenario& scenario, const WavePlan& wave) {
    return scenario.dpsAt(wave.startSec) * (1 + settings.forecastDpsPerWave * (wave.wave.number - 1));
}

DpsModel::DpsModel(const GameData& data, std::size_t ruleCount, const WavePlan* wave, double cap,
                   const Scenario& scenario)
    : data_(data), wave_(wave), cap_(cap), scenario_(scenario), alive_(ruleCount), culled_(ruleCount) {}

double DpsModel::dps() const {
    return wave_ != nullptr ? dpsInWave(data_.settings, scenario_, *wave_)
                            : scenario_.dpsAt(nowSec_) * (1 + data_.settings.forecastDpsPerLevel * (level_ - 1));
}

void DpsModel::spawn(const Batch& batch) {
    constexpr double leastHp = 1e-9; // Wave scaling may round a tiny HP to 0.
    if (batch.count > 0) {
        queue_.emplace_back(batch).damageToKill = std::max(batch.damageToKill, leastHp);
        alive_[batch.rule] = onPaper(alive_[batch.rule] + batch.count);
        totalAlive_ = onPaper(totalAlive_ + batch.count);
        nextLeavesSec_ = std::min(nextLeavesSec_, batch.leavesSec);
        siege_.add(batch.arrivesSec, batch.siegeDps * batch.count);
        cullOverCap();
    }
}

void DpsModel::dismissExpired() {
    nextLeavesSec_ = std::numeric_limits<double>::infinity();
    wound_ = !queue_.empty() && queue_.front().leavesSec <= nowSec_ ? 0 : wound_;
    for (Batch& batch : queue_) {
        if (batch.leavesSec <= nowSec_) {
            remove(batch, batch.count, batch.leavesSec);
        } else {
            nextLeavesSec_ = std::min(nextLeavesSec_, batch.leavesSec);
        }
    }
    std::erase_if(queue_, [](const Batch& batch) { return batch.count == 0; });
}

void DpsModel::remove(Batch& batch, double count, double sec) {
    siege_.add(std::max(batch.arrivesSec, sec), -batch.siegeDps * count);
    for (double* total : {&batch.count, &alive_[batch.rule], &totalAlive_}) {
        *total = std::max(0.0, onPaper(*total - count));
    }
}

void DpsModel::cullOverCap() {
    constexpr std::ptrdiff_t mostBossesPassed = 100; // Bounds the search when a row brings bosses without end.
    auto batch = queue_.begin();
    while (totalAlive_ > cap_ && batch != queue_.end() && batch - queue_.begin() < mostBossesPassed) {
        if (!batch->isSpared) {
            const double count = std::min(batch->count, totalAlive_ - cap_);
            culled_[batch->rule] += count;
            wound_ = batch == queue_.begin() ? 0 : wound_;
            remove(*batch, count, nowSec_);
        }
        batch = batch->count > 0 ? std::next(batch) : queue_.erase(batch);
    }
}

void DpsModel::advanceTo(double sec) {
    const double perSec = dps();
    double xp = 0;
    while (perSec > 0 && !queue_.empty() && queue_.front().entersSec < sec) {
        Batch& batch = queue_.front();
        nowSec_ = std::max(nowSec_, batch.entersSec);
        const double damage = wound_ + perSec * (sec - nowSec_);
        const double enough = onPaper(damage / batch.damageToKill);
        const double killed = enough >= batch.count ? batch.count : std::floor(enough);
        // They fall one after another, so on average half-way.
        remove(batch, killed, nowSec_ + std::max(0.0, (killed + 1) / 2 * batch.damageToKill - wound_) / perSec);
        kills_ = onPaper(kills_ + killed * batch.kills);
        xp += killed * batch.xp;
        wound_ = std::max(0.0, damage - killed * batch.damageToKill);
        if (batch.count > 0) {
            break;
        }
        nowSec_ = sec - wound_ / perSec; // The moment at which the last of them fell.
        wound_ = 0;
        queue_.pop_front();
    }
    nowSec_ = sec;
    if (nextLeavesSec_ <= sec) {
        dismissExpired();
    }
    if (xp > 0 && wave_ == nullptr) {
        gainXp(xp);
    }
}

void DpsModel::gainXp(double xp) {
    constexpr int highestLevel = 10'000; // Bounds the work when a level needs next to nothing.
    xp_ += xp * scenario_.xpGainAt(nowSec_);
    for (double need = data_.needXp(level_); need > 0 && xp_ >= need && level_ < highestLevel;
         need = data_.needXp(++level_)) {
        xp_ -= need;
    }
}

} // namespace hs
