#include "core/balance/played_span.h"

#include "core/base/lists.h"
#include "core/base/time.h"

#include <algorithm>
#include <limits>
#include <span>
#include <tuple>
#include <utility>

namespace hs {
namespace {

std::span<const FightSecond> secondsOf(const FightPart& part) {
    return std::span(part.fight->seconds).subspan(part.from, part.to - part.from);
}

bool holdsSecond(const FightPart& part, double second) {
    return second >= static_cast<double>(part.from) && second < static_cast<double>(part.to);
}

bool isLostIn(const FightPart& part) {
    return part.fight->lostIn && holdsSecond(part, *part.fight->lostIn);
}

bool isLostBefore(const FightPart& part) {
    return part.fight->wasLost || (part.fight->lostIn && std::cmp_less(*part.fight->lostIn, part.from));
}

/// Sums over the runs, from which the means are taken.
class SpanSums {
public:
    void add(const RunPart& run) {
        const double dealtBefore = dealt_;
        const double secBefore = sum_.sec;
        const double countBefore = sum_.count;
        for (const FightPart& part : run) {
            std::ranges::for_each(secondsOf(part), [this](const FightSecond& second) { addSecond(second); });
            for (std::size_t i = 0; i < part.fight->minutes.size(); ++i) {
                if (holdsSecond(part, static_cast<double>(i * secsPerMinute))) {
                    addMinute(part.fight->minutes[i]);
                }
            }
            for (const BossMeeting& boss : part.fight->bosses) {
                if (boss.isKilled && holdsSecond(part, boss.cameSec)) {
                    bossSecs_.push_back(boss.livedSec);
                }
            }
        }
        sum_.level += secondsOf(run.back()).back().level;
        sum_.maxHp += secondsOf(run.back()).back().maxHp;
        if (!isLostBefore(run.front())) {
            ++sum_.survived.trials;
            sum_.survived.count += std::ranges::any_of(run, isLostIn) ? 0 : 1;
        }
        dangers_.push_back(dangerOf(run));
        sum_.byRun.push_back({dangers_.back(), snapDecimal(sum_.sec - secBefore), sum_.count - countBefore});
        const HeldBuild& build = run.front().fight->minutes[run.front().from / secsPerMinute].build;
        builds_.emplace_back(build.start.level, dealt_ - dealtBefore, &build);
    }

    PlayedSpan means() {
        const auto runs = static_cast<double>(dangers_.size());
        PlayedSpan span = sum_;
        span.runs = static_cast<int>(dangers_.size());
        span.danger =
            runs > 1 ? meanInterval(dangers_) : Interval{dangers_.front(), dangers_.front(), dangers_.front()};
        span.danger.low = std::max(0.0, span.danger.low);
        span.meanAlive = sum_.sec > 0 ? sum_.meanAlive / sum_.sec : 0;
        span.meanDps = sum_.sec > 0 ? dealt_ / sum_.sec : 0;
        span.availableDps = landed_ > 0 ? landed_ / std::max(secondsAt(1), sum_.sec - sum_.emptySec) : 0;
        for (double* total : {&span.sec, &span.count, &span.culled, &span.kills, &span.emptySec, &span.damageTaken,
                              &span.level, &span.maxHp}) {
            *total = snapDecimal(*total / runs);
        }
        span.ledger = {};
        span.ledger.add(sum_.ledger, 1 / runs);
        for (auto& [monster, time] : span.timesToKill) {
            const double kills = std::max(1.0, time.kills);
            time = {time.met / runs, time.kills / runs, time.hits / kills, time.sec / kills};
        }
        span.bossKillSec = bossSecs_.empty() ? std::nullopt : std::optional(meanInterval(bossSecs_).mean);
        std::ranges::stable_sort(builds_, {},
                                 [](const auto& build) { return std::pair(std::get<0>(build), std::get<1>(build)); });
        span.typicalBuild = *std::get<2>(builds_[builds_.size() / 2]);
        return span;
    }

private:
    void addSecond(const FightSecond& second) {
        sum_.sec += static_cast<double>(second.ticks) / ticksPerSec;
        sum_.emptySec += static_cast<double>(second.emptyTicks) / ticksPerSec;
        sum_.meanAlive += second.aliveTicks / ticksPerSec;
        sum_.count += second.spawned;
        sum_.culled += second.culled;
        sum_.kills += second.kills;
        sum_.damageTaken += second.taken;
        dealt_ += second.dealt;
        landed_ += second.landed;
    }

    void addMinute(const FightMinute& minute) {
        sum_.ledger.add(minute.ledger, 1);
        for (const auto& [monster, tally] : minute.kills) {
            TimeToKill& time = sum_.timesToKill[monster];
            time = {time.met + tally.met, time.kills + tally.kills, time.hits + tally.hits, time.sec + tally.sec};
        }
    }

    PlayedSpan sum_;
    double dealt_ = 0;
    double landed_ = 0;
    std::vector<double> dangers_;
    std::vector<double> bossSecs_;
    /// Each run's level, damage dealt and build.
    std::vector<std::tuple<int, double, const HeldBuild*>> builds_;
};

} // namespace

double dangerOf(const RunPart& run) {
    double danger = 0;
    double peak = std::numeric_limits<double>::lowest();
    for (const FightPart& part : run) {
        const FightProfile& fight = *part.fight;
        const FightSecond* before = part.from > 0 ? &fight.seconds[part.from - 1] : nullptr;
        peak = std::max(peak, before != nullptr ? before->endShare : fight.startShare);
        for (const FightSecond& second : secondsOf(part)) {
            danger = std::max(danger, peak - second.lowestShare);
            peak = std::max(peak, second.endShare);
        }
        danger =
            std::max({danger, secondsOf(part).back().objectiveLost - (before != nullptr ? before->objectiveLost : 0),
                      part.to == fight.seconds.size() ? fight.timeShare : 0, isLostIn(part) ? 1.0 : 0.0});
    }
    return snapDecimal(danger);
}

PlayedSpan spanOf(const std::vector<RunPart>& runs) {
    SpanSums sums;
    for (const RunPart& run : runs) {
        sums.add(run);
    }
    return runs.empty() ? PlayedSpan() : sums.means();
}

} // namespace hs
