#include "core/balance/forecast.h"

#include "core/balance/rule_mix.h"
#include "core/balance/wave_forecast.h"
#include "core/base/limits.h"
#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <numeric>
#include <queue>
#include <tuple>

namespace hs {
namespace {

constexpr double mostSamples = 600;

/// Goes through a stage's firings in order of time, for three players at once: one who kills each firing before the
/// next (the counts), one with the DPS curve, and one who kills nothing.
class Forecaster {
public:
    /// `wave` is null for a stage without waves. `mode` is the stage's own, where `stage` stands in for it.
    Forecaster(const GameData& data, const StageRow& stage, StageMode mode, std::span<const SpawnRow> rules,
               const WavePlan* wave, const Scenario& scenario)
        : data_(data), stage_(stage), wave_(wave), scenario_(scenario),
          cap_(wave != nullptr  ? wave->maxAlive
               : stage.maxAlive ? *stage.maxAlive
                                : std::numeric_limits<double>::infinity()),
          dps_(data, rules.size(), wave, cap_, scenario) {
        for (const SpawnRow& rule : rules) {
            addRule(rule);
        }
        if (mode == StageMode::Kills || mode == StageMode::Defence || mode == StageMode::Endless) {
            const double target = mode == StageMode::Kills     ? stage.killTarget
                                  : mode == StageMode::Defence ? stage.objectiveHp
                                                               : 0;
            forecast_.goal = {mode, target, {}, {}};
        }
    }

    /// Without a duration it runs until the counts are complete, and takes no samples.
    Forecast run(std::optional<double> durationSec) {
        const double endSec = durationSec.value_or(limits::stageSec);
        const int stride = static_cast<int>(std::ceil(endSec / mostSamples));
        for (int second = 0; durationSec || counting_ > 0; ++second) {
            const double sec = std::min<double>(second, endSec);
            while (!due_.empty() && due_.top().first <= sec) {
                const auto [dueSec, rule] = due_.top();
                due_.pop();
                if (tracks_[rule].next.fires) {
                    fire(rule, dueSec);
                }
                tracks_[rule].next = nextDue(forecast_.rules[rule].rule, tracks_[rule].next, dps_.level());
                schedule(rule);
            }
            advanceTo(sec);
            followGoal(sec);
            if (durationSec && ((scenario_.takesSamples() && second % stride == 0) || sec == endSec)) {
                sample(sec);
            }
            if (sec == endSec) {
                break;
            }
        }
        return finish(endSec);
    }

private:
    struct Track {
        RuleMix mix;
        Due next{};
        /// What each of the three supposed players has made it spend.
        Spending planned{};
        Spending atDps{};
        Spending unkilled{};
        /// Of the last firing: its size, and whether the budget made it smaller.
        double lastSize = 0;
        bool lastWasCut = false;
        bool counting = true;
    };

    std::span<const Modifier> modifiersAt(double sec) const {
        return scenario_.modifiersAt(sec + (wave_ != nullptr ? wave_->startSec : 0));
    }

    RuleMix::Moment momentAt(double sec) const { return {sec, dps_.level(), modifiersAt(sec)}; }
    double factorOf(std::size_t index, double sec) const {
        return countFactor(tracks_[index].mix.first(), forecast_.rules[index].rule, modifiersAt(sec));
    }

    void addRule(const SpawnRow& rule) {
        const Track& track =
            tracks_.emplace_back(Track{RuleMix(data_, stage_, rule, scenario_.act()), firstDue(rule, 1)});
        rulesByMonster_[rule.monster].push_back(forecast_.rules.size());
        ForecastRule& summary = forecast_.rules.emplace_back(ForecastRule{rule, {}, 0, {}, {}});
        for (const RuleMix::Part& part : track.mix.partsOf(0, momentAt(0))) {
            summary.mix.emplace_back(monsters_.add(part.monsters), track.mix.shareOf(summary.mix.size()));
            monsterCount_ = std::max(monsterCount_, summary.mix.back().first + 1);
        }
        neverKilled_.push_back(0);
        ++counting_;
        schedule(tracks_.size() - 1);
    }

    void advanceTo(double sec) {
        dps_.advanceTo(sec);
        for (; !leaving_.empty() && std::get<0>(leaving_.top()) <= sec; leaving_.pop()) {
            const auto [leavesSec, rule, count] = leaving_.top();
            neverKilled_[rule] = std::max(0.0, snapDecimal(neverKilled_[rule] - count));
        }
    }

    void followGoal(double sec) {
        std::optional<GoalForecast>& goal = forecast_.goal;
        if (!goal || goal->mode == StageMode::Endless) {
            return;
        }
        const bool counts = goal->mode == StageMode::Kills;
        const auto follow = [&](double progress, std::optional<double>& reachedSec) {
            reachedSec = !reachedSec && snapDecimal(progress) >= goal->target ? sec : reachedSec;
            return snapDecimal(counts ? progress : std::max(0.0, goal->target - progress));
        };
        goalBound_ = follow(counts ? possibleKills_ : undefended_.damageBy(sec), goal->boundSec);
        goalAtDps_ = follow(counts ? dps_.kills() : dps_.siegeDamage(), goal->atDpsSec);
    }

    void schedule(std::size_t index) {
        ForecastRule& summary = forecast_.rules[index];
        Track& track = tracks_[index];
        const SpawnRow& rule = summary.rule;
        if (track.counting && isExhausted(rule, stage_, track.next, track.planned.spent)) {
            track.counting = false;
            --counting_;
            setLimits(summary, track);
        }
        if (!isExhausted(rule, stage_, track.next,
                         std::min({track.planned.spent, track.atDps.spent, track.unkilled.spent})) &&
            track.next.index <= limits::firings) {
            due_.emplace(track.next.sec, index);
        }
    }

    void setLimits(ForecastRule& summary, const Track& track) const {
        const SpawnRow& rule = summary.rule;
        const bool ownEnd = (rule.waveCount && track.next.index >= *rule.waveCount) ||
                            (rule.endSec && (!stage_.hasTimeLimit() || *rule.endSec < stage_.durationSec));
        const RuleLimit end = ownEnd ? RuleLimit::End : RuleLimit::StageLength;
        const bool hasTimeLeft = isScheduled(rule, stage_, track.next);
        if (track.planned.spent >= rule.budget) {
            summary.limit = RuleLimit::Budget;
            if (!hasTimeLeft && !track.lastWasCut) {
                summary.alsoLimit = end;
            }
        } else {
            summary.limit = summary.overCap > 0 ? RuleLimit::Cap : hasTimeLeft ? RuleLimit::Shrinking : end;
        }
    }

    /// Monsters as the rule counts them, before a SpawnCount `factor`.
    int aliveInScope(const std::vector<double>& alive, std::size_t index, double factor) const {
        const SpawnRow& rule = forecast_.rules[index].rule;
        double total = rule.isQuota ? std::accumulate(alive.begin(), alive.end(), 0.0) : 0;
        if (!rule.isQuota && !rule.event) {
            for (const std::size_t other : rulesByMonster_.at(rule.monster)) {
                total += other == index || data_.settings.aliveCapScope == AliveCapScope::Monster ? alive[other] : 0;
            }
        }
        return static_cast<int>(std::min(1e9, snapDecimal(total / std::max(1e-3, factor))));
    }

    void fire(std::size_t index, double sec) {
        ForecastRule& summary = forecast_.rules[index];
        Track& track = tracks_[index];
        const SpawnRow& rule = summary.rule;
        const double factor = factorOf(index, sec);
        const bool isCapped = stage_.maxAlive && !rule.event && !track.mix.first().isBoss();
        const auto within = [&](double size, double alive) {
            const double room = std::floor(snapDecimal((cap_ - alive) / std::max(1e-3, factor)));
            return isCapped ? std::clamp(room, 0.0, size) : size;
        };
        // A wave's rows stop together at its SpawnTarget.
        const auto spend = [&](Spending& spending, double size, double& waveSpawned) {
            const bool hasTarget = wave_ != nullptr && wave_->wave.spawnTarget && !rule.event && rule.chance() > 0;
            const double left = hasTarget ? (*wave_->wave.spawnTarget - waveSpawned) / rule.chance() : size;
            const double count = spending.spend(rule, std::min(size, left));
            waveSpawned += hasTarget ? count : 0;
            return snapDecimal(count * factor);
        };
        advanceTo(sec);
        const FiringSize size = sizeAt(rule, track.next, dps_.level());
        const auto underCap = [&](Spending& spending, int alive) {
            return std::clamp<double>(size.aliveCap - alive, 0, std::max(0.0, spending.wanted(rule, size, alive)));
        };
        const int aliveAtDps = aliveInScope(dps_.alive(), index, factor);

        // Only a stage's refill to MinAlive looks at who is alive; all else supposes an empty field.
        const double wanted = within(std::max(0.0, track.planned.wanted(rule, size, rule.inWave ? 0 : aliveAtDps)),
                                     rule.isQuota ? dps_.totalAlive() : 0);
        track.lastSize = std::min<double>(wanted, size.aliveCap);
        track.lastWasCut = track.lastSize != std::min<double>(size.mean(0) * size.share, size.aliveCap);
        summary.overCap += wanted - track.lastSize;
        const double count = spend(track.planned, track.lastSize, waveSpawned_.planned);
        const RuleMix::Moment moment = momentAt(sec);
        const std::vector<RuleMix::Part> parts = track.mix.partsOf(count, moment);
        track.mix.addOffspring(count, moment, offspring_);
        for (std::size_t i = 0; i < parts.size() && count > 0; ++i) {
            monsters_.add(parts[i].monsters);
            forecast_.eliteCount = snapDecimal(forecast_.eliteCount + parts[i].elites);
            forecast_.spawns.push_back(
                {sec, index, summary.mix[i].first, snapDecimal(parts[i].monsters.count), parts[i].monsters.mean});
            summary.lastSec = sec;
        }
        summary.count = snapDecimal(summary.count + count);

        Cohort cohort = track.mix.cohortOf(parts, moment);
        cohort.rule = index;
        cohort.siegeDps = forecast_.goal && forecast_.goal->mode == StageMode::Defence ? cohort.siegeDps : 0;
        cohort.count =
            spend(track.atDps, within(underCap(track.atDps, aliveAtDps), dps_.totalAlive()), waveSpawned_.atDps);
        dps_.spawn(cohort);
        if (rule.traits.holdsClock && cohort.count > 0) {
            dps_.killAll();
        }
        summary.countAtDps += cohort.count;
        possibleKills_ += count * cohort.kills;

        const double unkilledSize = underCap(track.unkilled, aliveInScope(neverKilled_, index, factor));
        const double unkilled =
            spend(track.unkilled,
                  within(unkilledSize, isCapped ? std::accumulate(neverKilled_.begin(), neverKilled_.end(), 0.0) : 0),
                  waveSpawned_.unkilled);
        neverKilled_[index] += unkilled;
        undefended_.add(cohort.arrivesSec, cohort.siegeDps * unkilled);
        if (std::isfinite(cohort.leavesSec)) {
            leaving_.emplace(cohort.leavesSec, index, unkilled);
            undefended_.add(std::max(cohort.arrivesSec, cohort.leavesSec), -cohort.siegeDps * unkilled);
        }
    }

    void sample(double sec) {
        ForecastSample& sample = forecast_.samples.emplace_back();
        sample.sec = sec;
        sample.spawned.resize(monsterCount_);
        sample.alive.resize(monsterCount_);
        double aliveAtDps = 0;
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            const ForecastRule& summary = forecast_.rules[i];
            for (const auto& [monster, share] : summary.mix) {
                sample.spawned[monster] += summary.count * share;
                sample.alive[monster] += dps_.alive()[i] * share;
            }
            aliveAtDps += dps_.alive()[i];
            sample.aliveLow +=
                sec < tracks_[i].next.sec && (!summary.rule.event || sec < summary.lastSec.value_or(0) + 1)
                    ? snapDecimal(summary.rule.chance() * tracks_[i].lastSize) * factorOf(i, sec)
                    : 0;
            sample.aliveHigh += neverKilled_[i];
        }
        sample.aliveLow = std::min(sample.aliveLow, aliveAtDps); // Fast kills are never slower than the DPS curve.
        sample.aliveHigh = std::max(aliveAtDps, std::min(snapDecimal(sample.aliveHigh), cap_));
        sample.level = dps_.level();
        sample.goalBound = goalBound_;
        sample.goalAtDps = goalAtDps_;
        const std::vector<ForecastSpawn>& spawns = forecast_.spawns;
        const double windowSec = data_.settings.difficultyWindowSec;
        for (; windowEnd_ < spawns.size(); ++windowEnd_) {
            window_.add(spawns[windowEnd_].count, spawns[windowEnd_].stats);
        }
        for (; windowStart_ < windowEnd_ && spawns[windowStart_].sec <= snapDecimal(sec - windowSec); ++windowStart_) {
            window_.add(-spawns[windowStart_].count, spawns[windowStart_].stats);
        }
        sample.difficulty = window_.difficulty(windowSec);
        sample.dpsNeeded = std::max(0.0, snapDecimal(window_.sum.hp / windowSec));
        sample.dpsAvailable = snapDecimal(dps_.dps());
    }

    Forecast finish(double durationSec) {
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            if (tracks_[i].counting) {
                setLimits(forecast_.rules[i], tracks_[i]);
            }
            forecast_.rules[i].countAtDps -= dps_.culled()[i];
        }
        for (auto at = forecast_.samples.rbegin(); forecast_.goal && forecast_.goal->mode == StageMode::Endless &&
                                                   at != forecast_.samples.rend() && at->dpsNeeded > at->dpsAvailable;
             ++at) {
            forecast_.goal->atDpsSec = at->sec;
        }
        forecast_.stage = stage_.id;
        forecast_.durationSec = durationSec;
        forecast_.windowSec = data_.settings.difficultyWindowSec;
        setTotals(forecast_, monsters_, offspring_);
        return std::move(forecast_);
    }

    using Queued = std::pair<double, std::size_t>;
    /// Each entry is a time, a rule's index and a count.
    using Leaving = std::tuple<double, std::size_t, double>;

    const GameData& data_;
    const StageRow& stage_;
    const WavePlan* wave_;
    const Scenario& scenario_;
    /// The most alive; infinite where there is no cap.
    double cap_;
    Forecast forecast_;
    MonsterTotals monsters_;
    MonsterTotals offspring_;
    std::vector<Track> tracks_;
    std::map<std::string, std::vector<std::size_t>> rulesByMonster_;
    std::size_t monsterCount_ = 0;
    std::vector<double> neverKilled_;
    std::priority_queue<Leaving, std::vector<Leaving>, std::greater<>> leaving_;
    /// Toward a wave's SpawnTarget, for each of the three players.
    struct {
        double planned = 0;
        double atDps = 0;
        double unkilled = 0;
    } waveSpawned_;
    Siege undefended_;
    double possibleKills_ = 0;
    double goalBound_ = 0;
    double goalAtDps_ = 0;
    std::priority_queue<Queued, std::vector<Queued>, std::greater<>> due_;
    /// Rules that may still add to the counts.
    std::size_t counting_ = 0;
    Totals window_;
    std::size_t windowStart_ = 0;
    std::size_t windowEnd_ = 0;

    DpsModel dps_;
};

Forecast forecastRules(const GameData& data, const StageRow& stage, std::span<const SpawnRow> rules,
                       const Conditions& conditions) {
    const Scenario scenario(data, stage, conditions);
    const auto forecast = [&](const StageRow& played, std::optional<double> durationSec) {
        return Forecaster(data, played, stage.mode, rules, nullptr, scenario).run(durationSec);
    };
    if (stage.hasTimeLimit()) {
        return forecast(stage, stage.durationSec);
    }
    // Spawns that never end are looked at as if the stage had a time limit.
    StageRow cut = stage;
    cut.mode = StageMode::Survival;
    cut.durationSec = stage.durationSec > 0 ? stage.durationSec : data.settings.forecastEndlessSec;
    const auto neverEnds = [&](const SpawnRow& rule) {
        return (stage.mode == StageMode::Endless && outlasts(rule, stage, tickAt(cut.durationSec))) ||
               isOpenEnded(rule);
    };
    if (stage.durationSec > 0 || std::ranges::any_of(rules, neverEnds)) {
        return forecast(cut, cut.durationSec);
    }
    const std::vector<ForecastSpawn> spawns = forecast(stage, std::nullopt).spawns;
    return forecast(stage, snapDecimal((spawns.empty() ? 0 : spawns.back().sec) + untimedTailSec));
}

} // namespace

Forecast forecastWave(const GameData& data, const WavePlan& plan, const Scenario& scenario) {
    StageRow fight = plan.fight;
    fight.durationSec = plan.plannedSec;
    return Forecaster(data, fight, StageMode::Waves, plan.rules, &plan, scenario).run(plan.plannedSec);
}

Forecast forecastStage(const GameData& data, StageId stage, const Conditions& conditions) {
    const StageRow& row = *data.stages.find(stage);
    return row.hasWaves() ? forecastArena(data, stage, conditions)
                          : forecastRules(data, row, data.rulesOf(stage), conditions);
}

} // namespace hs
