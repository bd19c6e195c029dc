#include "core/balance/forecast.h"

#include "core/balance/played.h"
#include "core/balance/rule_mix.h"
#include "core/balance/score_window.h"
#include "core/balance/siege.h"
#include "core/balance/wave_forecast.h"
#include "core/base/limits.h"
#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <queue>
#include <tuple>

namespace hs {
namespace {

constexpr double mostSamples = 600;

/// Goes through a stage's firings in order of time, for two players at once: one who kills each firing before the next
/// (the counts), and one who kills nothing (an undefended objective).
class Forecaster {
public:
    /// `wave` is null for a stage without waves. `mode` is the stage's own, where `stage` stands in for it.
    Forecaster(const GameData& data, const StageRow& stage, StageMode mode, std::span<const SpawnRow> rules,
               const WavePlan* wave, const Scenario& scenario)
        : data_(data), stage_(stage), wave_(wave), scenario_(scenario),
          played_(scenario.played(wave != nullptr ? wave->wave.number : 0)),
          cap_(wave != nullptr  ? wave->maxAlive
               : stage.maxAlive ? *stage.maxAlive
                                : std::numeric_limits<double>::infinity()),
          endsWithBoss_(wave != nullptr ? wave->wave.kind == WaveKind::Boss : mode == StageMode::Boss),
          window_(data.settings.difficultyWindowSec) {
        for (const SpawnRow& rule : rules) {
            addRule(rule);
        }
        if (mode == StageMode::Kills || mode == StageMode::Defence || mode == StageMode::Endless) {
            const double target = mode == StageMode::Kills     ? stage.killTarget
                                  : mode == StageMode::Defence ? stage.objectiveHp
                                                               : 0;
            forecast_.goal = {mode, target, {}};
        }
    }

    /// Without a duration it runs until the counts are complete, and takes no samples.
    Forecast run(std::optional<double> durationSec) {
        const double endSec = durationSec.value_or(limits::stageSec);
        endSec_ = endSec;
        const int stride = static_cast<int>(std::ceil(endSec / mostSamples));
        for (int second = 0; durationSec || counting_ > 0; ++second) {
            const double sec = std::min<double>(second, endSec);
            while (!due_.empty() && due_.top().first <= sec) {
                const auto [dueSec, rule] = due_.top();
                due_.pop();
                if (tracks_[rule].next.fires) {
                    fire(rule, dueSec);
                }
                tracks_[rule].next = nextDue(forecast_.rules[rule].rule, tracks_[rule].next, levelAt(dueSec));
                schedule(rule);
            }
            bringRefills(second);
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
        /// What each of the two supposed players has made it spend.
        Spending planned{};
        Spending unkilled{};
        /// For a rule that refills and has been played: its mean count by second, in place of its firings.
        const std::map<int, double>* refills = nullptr;
        /// Whether the budget made the last firing smaller.
        bool lastWasCut = false;
        bool counting = true;
    };

    std::span<const Modifier> modifiersAt(double sec) const {
        return scenario_.modifiersAt(sec + (wave_ != nullptr ? wave_->startSec : 0));
    }

    int levelAt(double sec) const {
        return played_ != nullptr ? static_cast<int>(std::lround(played_->at(sec).level)) : 1;
    }
    RuleMix::Moment momentAt(double sec) const { return {sec, levelAt(sec), modifiersAt(sec)}; }
    double factorOf(std::size_t index, double sec) const {
        return countFactor(tracks_[index].mix.first(), forecast_.rules[index].rule, modifiersAt(sec));
    }

    void addRule(const SpawnRow& rule) {
        Track& track =
            tracks_.emplace_back(Track{RuleMix(data_, stage_, rule, scenario_.act()), firstDue(rule, levelAt(0))});
        forecast_.hasRefills = forecast_.hasRefills || refills(rule);
        if (played_ != nullptr && refills(rule)) {
            track.refills = entryOf(played_->spawns, idOf(rule));
        }
        rulesByMonster_[rule.monster].push_back(forecast_.rules.size());
        ForecastRule& summary = forecast_.rules.emplace_back(ForecastRule{rule, {}, 0, {}, {}});
        for (const RuleMix::Part& part : track.mix.partsOf(0, momentAt(0))) {
            summary.mix.emplace_back(monsters_.add(part.monsters), track.mix.shareOf(summary.mix.size()));
            monsterCount_ = std::max(monsterCount_, summary.mix.back().first + 1);
        }
        neverKilled_.push_back(0);
        brought_.push_back(0);
        ++counting_;
        schedule(tracks_.size() - 1);
    }

    void advanceTo(double sec) {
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
        const double progress = counts ? possibleKills_ : undefended_.damageBy(sec);
        goal->boundSec = !goal->boundSec && snapDecimal(progress) >= goal->target ? sec : goal->boundSec;
        goalBound_ = snapDecimal(counts ? progress : std::max(0.0, goal->target - progress));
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
        if (!isExhausted(rule, stage_, track.next, std::min(track.planned.spent, track.unkilled.spent)) &&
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
        const FiringSize size = sizeAt(rule, track.next, levelAt(sec));

        // A top-up is only certain as far as it would be if nothing had died. All else supposes an empty field.
        const int broughtSoFar = refills(rule) ? aliveInScope(brought_, index, factor) : 0;
        const double wanted = within(std::max(0.0, track.planned.wanted(rule, size, broughtSoFar)), 0);
        const double fired = std::min<double>(wanted, size.aliveCap);
        track.lastWasCut = fired != std::min<double>(size.mean(0) * size.share, size.aliveCap);
        summary.overCap += wanted - fired;
        const double count = spend(track.planned, fired, waveSpawned_.planned);
        if (track.refills == nullptr) {
            bring(index, sec, count);
        }
        if (!forecast_.goal || forecast_.goal->mode != StageMode::Defence) {
            track.unkilled = track.planned;
            return;
        }

        const int alive = aliveInScope(neverKilled_, index, factor);
        const double underCap =
            std::clamp<double>(size.aliveCap - alive, 0, std::max(0.0, track.unkilled.wanted(rule, size, alive)));
        const double unkilled =
            spend(track.unkilled, within(underCap, std::accumulate(neverKilled_.begin(), neverKilled_.end(), 0.0)),
                  waveSpawned_.unkilled);
        const Cohort cohort = track.mix.cohortOf(track.mix.partsOf(unkilled, momentAt(sec)), momentAt(sec));
        neverKilled_[index] += unkilled;
        undefended_.add(cohort.arrivesSec, cohort.siegeDps * unkilled);
        if (std::isfinite(cohort.leavesSec)) {
            leaving_.emplace(cohort.leavesSec, index, unkilled);
            undefended_.add(std::max(cohort.arrivesSec, cohort.leavesSec), -cohort.siegeDps * unkilled);
        }
    }

    void bringRefills(int second) {
        for (std::size_t i = 0; played_ != nullptr && i < tracks_.size(); ++i) {
            if (const double* count = tracks_[i].refills != nullptr ? entryOf(*tracks_[i].refills, second) : nullptr) {
                bring(i, std::min<double>(second, endSec_), snapDecimal(*count));
            }
        }
    }

    /// Counts so many monsters of a rule, at that time.
    void bring(std::size_t index, double sec, double count) {
        ForecastRule& summary = forecast_.rules[index];
        const RuleMix& mix = tracks_[index].mix;
        const RuleMix::Moment moment = momentAt(sec);
        const std::vector<RuleMix::Part> parts = mix.partsOf(count, moment);
        mix.addOffspring(count, moment, offspring_);
        for (std::size_t i = 0; i < parts.size() && count > 0; ++i) {
            const RuleMix::Part& part = parts[i];
            monsters_.add(part.monsters);
            forecast_.eliteCount = snapDecimal(forecast_.eliteCount + part.elites);
            forecast_.spawns.push_back({sec, index, summary.mix[i].first, snapDecimal(part.monsters.count),
                                        part.monsters.mean, part.effectiveHp});
            window_.add(forecast_.spawns.back(), part.isBoss ? lifeOfBoss(part.monsters.id, sec) : 0,
                        part.isBoss && endsWithBoss_ ? endSec_ - sec : 0);
            summary.lastSec = sec;
        }
        brought_[index] = summary.count = snapDecimal(summary.count + count);
        if (forecast_.goal && forecast_.goal->mode == StageMode::Kills) {
            possibleKills_ += count * mix.cohortOf(parts, moment).kills;
        }
    }

    /// As played. Otherwise a boss whose death ends the fight is there for the rest of it.
    double lifeOfBoss(const std::string& monster, double sec) const {
        const auto isIt = [&](const PlayedBoss& boss) { return boss.monster == monster; };
        const PlayedBoss* boss = played_ != nullptr ? findIf(played_->bosses, isIt) : nullptr;
        return boss != nullptr ? boss->livedSec() : endsWithBoss_ ? endSec_ - sec : 0;
    }

    void sample(double sec) {
        ForecastSample& sample = forecast_.samples.emplace_back();
        sample.sec = sec;
        sample.spawned.resize(monsterCount_);
        for (const ForecastRule& summary : forecast_.rules) {
            for (const auto& [monster, share] : summary.mix) {
                sample.spawned[monster] += summary.count * share;
            }
        }
        sample.level = levelAt(sec);
        sample.goalBound = goalBound_;
        window_.advanceTo(sec);
        sample.difficulty = window_.difficulty();
        sample.dpsNeeded = window_.dpsNeeded();
    }

    Forecast finish(double durationSec) {
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            if (tracks_[i].counting) {
                setLimits(forecast_.rules[i], tracks_[i]);
            }
            if (ForecastRule& summary = forecast_.rules[i];
                tracks_[i].refills != nullptr && summary.count + 0.5 >= summary.rule.budget) {
                summary.limit = RuleLimit::Budget;
            }
        }
        forecast_.stage = stage_.id;
        forecast_.durationSec = durationSec;
        forecast_.windowSec = data_.settings.difficultyWindowSec;
        setTotals(forecast_, monsters_, offspring_);
        forecast_.isPlayed = played_ != nullptr;
        if (forecast_.hasRefills && played_ != nullptr) {
            forecast_.totalCount = played_->whole.count;
        }
        return std::move(forecast_);
    }

    using Queued = std::pair<double, std::size_t>;
    /// Each entry is a time, a rule's index and a count.
    using Leaving = std::tuple<double, std::size_t, double>;

    const GameData& data_;
    const StageRow& stage_;
    const WavePlan* wave_;
    const Scenario& scenario_;
    /// Null unless this stage or wave has been played.
    const PlayedFight* played_;
    /// The most alive; infinite where there is no cap.
    double cap_;
    bool endsWithBoss_;
    ScoreWindow window_;
    double endSec_ = 0;
    Forecast forecast_;
    MonsterTotals monsters_;
    MonsterTotals offspring_;
    std::vector<Track> tracks_;
    std::map<std::string, std::vector<std::size_t>> rulesByMonster_;
    std::size_t monsterCount_ = 0;
    /// By rule: what it has brought, and what of it would be alive if nothing were killed.
    std::vector<double> brought_;
    std::vector<double> neverKilled_;
    std::priority_queue<Leaving, std::vector<Leaving>, std::greater<>> leaving_;
    /// Toward a wave's SpawnTarget, for each of the two players.
    struct {
        double planned = 0;
        double unkilled = 0;
    } waveSpawned_;
    Siege undefended_;
    double possibleKills_ = 0;
    double goalBound_ = 0;
    std::priority_queue<Queued, std::vector<Queued>, std::greater<>> due_;
    /// Rules that may still add to the counts.
    std::size_t counting_ = 0;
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

bool refills(const SpawnRow& rule) {
    return !rule.inWave && (rule.isQuota || rule.minAlive != Varying(0));
}

bool topsUpWaves(const Forecast& forecast) {
    return std::ranges::any_of(
        forecast.rules, [](const ForecastRule& each) { return each.rule.inWave && each.rule.minAlive != Varying(0); });
}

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
