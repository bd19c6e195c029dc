#include "app/present/outlook.h"

#include "core/base/lists.h"
#include "core/base/time.h"
#include "core/base/translation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hs::app {
namespace {

void addPeriod(Periods& periods, int number, const PlayedSpan& span, bool hasBoss) {
    const int before = periods.all.empty() ? periods.whole->survived.trials : periods.all.back().runsLeft;
    periods.all.push_back({number, &span, before - (span.survived.trials - span.survived.count), hasBoss});
}

bool bringsBossIn(const PlayedFight& fight, int minute) {
    return std::ranges::any_of(fight.bosses, [&](const PlayedBoss& boss) {
        return std::ranges::any_of(boss.meetings, [&](const BossMeeting& met) {
            return std::floor(met.cameSec / secsPerMinute) == minute - 1;
        });
    });
}

} // namespace

Outlook::Outlook(const Forecast& forecast, const Played* played, int wave)
    : forecast_(&forecast), played_(played), wave_(wave) {
    // The runs may be of a version that had other waves, or none.
    const auto fits = [&](const PlayedFight& fight) { return isOverWaves() ? fight.wave > 0 : fight.wave == wave; };
    if (played != nullptr && std::ranges::none_of(played->fights, fits)) {
        played_ = nullptr;
    }
}

const PlayedSpan* Outlook::whole() const {
    return played_ == nullptr ? nullptr : wave_ == 0 ? &played_->whole : &fight()->whole;
}

const PlayedFight* Outlook::fight() const {
    return played_ == nullptr || isOverWaves() ? nullptr : played_->fight(wave_);
}

double Outlook::endSec() const {
    const PlayedFight* played = fight();
    // A run's last second is counted whole.
    return played != nullptr && played->samples.back().sec > forecast_->durationSec + 1 ? played->samples.back().sec
                                                                                        : forecast_->durationSec;
}

std::string Periods::heading() const {
    return kind == Kind::Wave     ? EditText::tr("Wave")
           : kind == Kind::Minute ? EditText::tr("Minute")
                                  : EditText::tr("Act");
}

Periods periodsOf(const Outlook& outlook) {
    Periods periods{outlook.isOverWaves() ? Periods::Kind::Wave : Periods::Kind::Minute, outlook.whole()};
    if (const PlayedFight* fight = outlook.fight()) {
        for (int number = 1; const PlayedSpan& minute : fight->minutes) {
            addPeriod(periods, number, minute, bringsBossIn(*fight, number));
            ++number;
        }
    } else if (outlook.played() != nullptr) {
        for (const PlayedFight& wave : outlook.played()->fights) {
            addPeriod(periods, wave.wave, wave.whole, !wave.bosses.empty());
        }
    }
    return periods;
}

Periods minutesOf(const Played& played) {
    Periods periods{Periods::Kind::Minute, played.minutes.empty() ? nullptr : &played.whole};
    for (int number = 1; const PlayedSpan& minute : played.minutes) {
        addPeriod(periods, number, minute, played.fights.size() == 1 && bringsBossIn(played.fights.front(), number));
        ++number;
    }
    return periods;
}

Periods actsOf(const Played& played) {
    Periods periods{Periods::Kind::Act, played.acts.empty() ? nullptr : &played.whole};
    for (const auto& act : played.acts) {
        const auto hasBoss = [&](const PlayedFight& fight) { return fight.act == act.first && !fight.bosses.empty(); };
        addPeriod(periods, act.first, act.second, std::ranges::any_of(played.fights, hasBoss));
    }
    return periods;
}

double earnedOf(const Accounts& accounts) {
    return std::accumulate(accounts.amounts.begin(), accounts.amounts.end(), 0.0,
                           [](double sum, double amount) { return sum + std::max(0.0, amount); });
}

double spentOf(const Accounts& accounts) {
    return std::accumulate(accounts.amounts.begin(), accounts.amounts.end(), 0.0,
                           [](double sum, double amount) { return sum + std::max(0.0, -amount); });
}

std::optional<PlayedGoal> playedGoalOf(const Outlook& outlook) {
    const std::optional<GoalForecast>& goal = outlook.forecast().goal;
    const PlayedFight* fight = outlook.fight();
    if (!goal || fight == nullptr) {
        return std::nullopt;
    }
    if (goal->mode != StageMode::Kills) {
        const bool isDefence = goal->mode == StageMode::Defence;
        std::vector<double> lossSecs;
        for (const RunRecord& run : outlook.played()->batch.records()) {
            if (isDefence ? run.lostObjective : run.isLost()) {
                lossSecs.push_back(run.sec());
            }
        }
        std::ranges::sort(lossSecs);
        const auto half = static_cast<std::size_t>(fight->whole.runs + 1) / 2;
        return PlayedGoal{lossSecs.size() >= half ? std::optional(snapDecimal(lossSecs[half - 1])) : std::nullopt,
                          isDefence ? snapDecimal(fight->samples.back().objectiveHp * goal->target)
                                    : fight->whole.kills};
    }
    const PlayedSpan& whole = fight->whole;
    const int wins = whole.survived.count - outlook.played()->batch.count(RunResult::Timeout);
    std::vector<double> secs = transformed(whole.byRun, &SpanRun::sec);
    std::ranges::sort(secs);
    return PlayedGoal{wins > 0 && 2 * wins >= whole.survived.trials ? std::optional(snapDecimal(quantile(secs, 0.5)))
                                                                    : std::nullopt,
                      whole.kills};
}

} // namespace hs::app
