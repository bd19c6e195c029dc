#include "core/balance/dps_model.h"

#include "core/base/time.h"
#include "core/model/game_data.h"

#include <algorithm>

namespace hs {

double dpsInWave(const Settings& settings, const Scenario& scenario, const WavePlan& wave) {
    return scenario.dpsAt(wave.startSec) * (1 + settings.forecastDpsPerWave * (wave.wave.number - 1));
}

DpsModel::DpsModel(const GameData& data, std::size_t ruleCount, const WavePlan* wave, double cap,
                   const Scenario& scenario)
    : data_(data), wave_(wave), cap_(cap), scenario_(scenario), alive_(ruleCount), culled_(ruleCount) {}

double DpsModel::dps() const {
    if (wave_ != nullptr) {
        return dpsInWave(data_.settings, scenario_, *wave_);
    }
    const double growth =
        std::max(1 + data_.settings.forecastDpsPerLevel * (level_ - 1), scenario_.tableGrowthAt(level_));
    return data_.givenDps(level_).value_or(scenario_.dpsAt(nowSec_) * growth);
}

void DpsModel::spawn(const Cohort& cohort) {
    constexpr double leastHp = 1e-9; // Wave scaling may round a tiny HP to 0.
    if (cohort.count > 0) {
        queue_.emplace_back(cohort).damageToKill = std::max(cohort.damageToKill, leastHp);
        alive_[cohort.rule] = snapDecimal(alive_[cohort.rule] + cohort.count);
        totalAlive_ = snapDecimal(totalAlive_ + cohort.count);
        nextLeavesSec_ = std::min(nextLeavesSec_, cohort.leavesSec);
        siege_.add(cohort.arrivesSec, cohort.siegeDps * cohort.count);
        cullOverCap();
    }
}

void DpsModel::killAll() {
    double xp = 0;
    for (Cohort& cohort : queue_) {
        kills_ = snapDecimal(kills_ + cohort.count * cohort.kills);
        xp += cohort.count * cohort.xp;
        remove(cohort, cohort.count, nowSec_);
    }
    queue_.clear();
    wound_ = 0;
    if (wave_ == nullptr) {
        gainXp(xp);
    }
}

void DpsModel::dismissExpired() {
    nextLeavesSec_ = std::numeric_limits<double>::infinity();
    wound_ = !queue_.empty() && queue_.front().leavesSec <= nowSec_ ? 0 : wound_;
    for (Cohort& cohort : queue_) {
        if (cohort.leavesSec <= nowSec_) {
            remove(cohort, cohort.count, cohort.leavesSec);
        } else {
            nextLeavesSec_ = std::min(nextLeavesSec_, cohort.leavesSec);
        }
    }
    std::erase_if(queue_, [](const Cohort& cohort) { return cohort.count == 0; });
}

void DpsModel::remove(Cohort& cohort, double count, double sec) {
    siege_.add(std::max(cohort.arrivesSec, sec), -cohort.siegeDps * count);
    for (double* total : {&cohort.count, &alive_[cohort.rule], &totalAlive_}) {
        *total = std::max(0.0, snapDecimal(*total - count));
    }
}

void DpsModel::cullOverCap() {
    constexpr std::ptrdiff_t mostBossesPassed = 100; // Bounds the search when a row brings bosses without end.
    auto cohort = queue_.begin();
    while (totalAlive_ > cap_ && cohort != queue_.end() && cohort - queue_.begin() < mostBossesPassed) {
        if (!cohort->isSpared) {
            const double count = std::min(cohort->count, totalAlive_ - cap_);
            culled_[cohort->rule] += count;
            wound_ = cohort == queue_.begin() ? 0 : wound_;
            remove(*cohort, count, nowSec_);
        }
        cohort = cohort->count > 0 ? std::next(cohort) : queue_.erase(cohort);
    }
}

void DpsModel::advanceTo(double sec) {
    const double perSec = dps();
    double xp = 0;
    while (perSec > 0 && !queue_.empty() && queue_.front().entersSec < sec) {
        Cohort& cohort = queue_.front();
        nowSec_ = std::max(nowSec_, cohort.entersSec);
        const double damage = wound_ + perSec * (sec - nowSec_);
        const double enough = snapDecimal(damage / cohort.damageToKill);
        const double killed = enough >= cohort.count ? cohort.count : std::floor(enough);
        // A cohort's monsters die one after another, so on average half-way through the span.
        remove(cohort, killed, nowSec_ + std::max(0.0, (killed + 1) / 2 * cohort.damageToKill - wound_) / perSec);
        kills_ = snapDecimal(kills_ + killed * cohort.kills);
        xp += killed * cohort.xp;
        wound_ = std::max(0.0, damage - killed * cohort.damageToKill);
        if (cohort.count > 0) {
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
    for (; level_ < highestLevel; ++level_) {
        const double need = data_.needXp(level_);
        if (need <= 0 || xp_ < need) {
            break;
        }
        xp_ -= need;
    }
}

} // namespace hs
