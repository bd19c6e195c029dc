#include "core/balance/forecast.h"

#include "core/balance/dps_model.h"
#include "core/data/limits.h"

#include "core/balance/totals.h"
#include "core/balance/wave_forecast.h"
#include <algorithm>
#include <queue>

namespace hs {
namespace {

/// How long a stage with no time limit is taken to go on after its last spawn.
constexpr double untimedTailSec = 30;
constexpr double mostSamples = 600;

/// Goes through a stage's firings in order of time, for three players at once: one who kills each firing before the
/// next (the counts), one with the DPS curve, and one who kills nothing.
class Forecaster {
public:
    /// `wave` is null for a Survival stage.
    Forecaster(const GameData& data, const StageRow& stage, std::span<const SpawnRow> rules, const WavePlan* wave,
               const Scenario& scenario)
        : data_(data), stage_(stage), wave_(wave), scenario_(scenario), dps_(data, rules.size(), wave, scenario) {
        for (const SpawnRow& rule : rules) {
            addRule(rule);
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
                fire(rule, dueSec);
            }
            dps_.advanceTo(sec);
            if (durationSec && (second % stride == 0 || sec == endSec)) {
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
        MonsterRow monster;
        /// Each affix's chance, and its modifiers.
        std::vector<std::pair<double, std::vector<Modifier>>> affixes{};
        /// Each generation of offspring, and how many of it one monster leads to.
        std::vector<std::pair<MonsterRow, double>> offspring{};
        Firing next = 0;
        /// Of the budget, by each of the three players. A wave's rule has none to spend.
        int spent = 0;
        int spentAtDps = 0;
        int spentUnkilled = 0;
        int lastSize = 0;
        bool counting = true;
    };

    std::span<const Modifier> modifiersAt(double sec) const {
        return scenario_.modifiersAt(sec + (wave_ != nullptr ? wave_->startSec : 0));
    }

    /// `affix` is null for a plain one.
    ScaledStats statsOf(const MonsterRow& monster, const SpawnRow& rule, double sec,
                        const std::vector<Modifier>* affix = nullptr) const {
        const ScaledStats scaled = scaledStats(monster, rule, stage_, data_.settings, sec, scenario_.act());
        const auto stat = [&](double base, Stat which) {
            return onPaper(statValue(base, which, subjectOf(monster, affix != nullptr),
                                     affix != nullptr ? *affix : std::span<const Modifier>(), modifiersAt(sec)));
        };
        return {stat(scaled.hp, Stat::MaxHp), stat(scaled.attack, Stat::Attack),
                stat(scaled.moveSpeed, Stat::MoveSpeed)};
    }

    ForecastMonster counted(const MonsterRow& monster, double count, const SpawnRow& rule, double sec) const {
        return {monster.id, monster.name, monster.color, count, statsOf(monster, rule, sec)};
    }

    void addRule(const SpawnRow& rule) {
        Track& track = tracks_.emplace_back(Track{monsterOf(data_, rule)});
        for (const auto& [affix, chance] : affixChances(data_, rule, track.monster, stage_)) {
            track.affixes.emplace_back(chance, modifiersOf(data_, *affix));
        }
        // A playable stage has no splitter that leads back to itself.
        for (std::pair parent(track.monster, 1.0); parent.first.behavior == Behavior::Splitter;) {
            parent =
                track.offspring.emplace_back(offspringOf(data_, parent.first), parent.second * parent.first.splitCount);
        }
        const std::size_t monster = monsters_.add(counted(track.monster, 0, rule, 0));
        rulesOfMonster_.resize(std::max(rulesOfMonster_.size(), monster + 1));
        rulesOfMonster_[monster].push_back(forecast_.rules.size());
        forecast_.rules.push_back({rule, monster, 0, {}, {}});
        neverKilled_.push_back(0);
        ++counting_;
        schedule(tracks_.size() - 1);
    }

    /// One firing's monsters, with the elites among them at their mean strength.
    ForecastMonster countFiring(const Track& track, const SpawnRow& rule, double count, double sec) {
        ForecastMonster firing = counted(track.monster, count, rule, sec);
        const ScaledStats plain = firing.mean;
        for (const auto& [chance, modifiers] : track.affixes) {
            const ScaledStats elite = statsOf(track.monster, rule, sec, &modifiers);
            for (const auto member : {&ScaledStats::hp, &ScaledStats::attack, &ScaledStats::moveSpeed}) {
                firing.mean.*member += chance * (elite.*member - plain.*member);
            }
            forecast_.eliteCount = onPaper(forecast_.eliteCount + chance * count);
        }
        for (const auto& [young, each] : track.offspring) {
            offspring_.add(counted(young, count * each, rule, sec));
        }
        monsters_.add(firing);
        return firing;
    }

    void schedule(std::size_t index) {
        ForecastRule& summary = forecast_.rules[index];
        Track& track = tracks_[index];
        const SpawnRow& rule = summary.rule;
        if (track.counting && isExhausted(rule, stage_, track.next, track.spent)) {
            track.counting = false;
            --counting_;
            setLimits(summary, track);
        }
        if (!isExhausted(rule, stage_, track.next, std::min({track.spent, track.spentAtDps, track.spentUnkilled})) &&
            track.next <= limits::firings) {
            due_.emplace(firingSec(rule, track.next), index);
        }
    }

    void setLimits(ForecastRule& summary, const Track& track) const {
        const SpawnRow& rule = summary.rule;
        const bool ownEnd = (rule.waveCount && track.next >= *rule.waveCount) ||
                            (rule.endSec && (!stage_.hasTimeLimit() || *rule.endSec < stage_.durationSec));
        const RuleLimit end = ownEnd ? RuleLimit::End : RuleLimit::StageLength;
        const bool hasTimeLeft = firingExists(rule, stage_, track.next);
        if (track.spent >= rule.budget) {
            summary.limit = RuleLimit::Budget;
            if (!hasTimeLeft && track.lastSize == std::min(wantedCount(rule, track.next - 1, 0), rule.aliveCap)) {
                summary.alsoLimit = end;
            }
        } else {
            summary.limit = summary.overCap > 0 ? RuleLimit::Cap : hasTimeLeft ? RuleLimit::Shrinking : end;
        }
    }

    /// As the rule counts them, before a SpawnCount `factor`.
    int aliveInScope(const std::vector<double>& alive, std::size_t index, double factor) const {
        if (wave_ != nullptr) {
            return 0;
        }
        if (data_.settings.aliveCapScope == AliveCapScope::Row) {
            return static_cast<int>(onPaper(alive[index] / std::max(1e-3, factor)));
        }
        double total = 0;
        for (const std::size_t other : rulesOfMonster_[forecast_.rules[index].monster]) {
            total += alive[other];
        }
        return static_cast<int>(onPaper(total / std::max(1e-3, factor)));
    }

    void fire(std::size_t index, double sec) {
        ForecastRule& summary = forecast_.rules[index];
        Track& track = tracks_[index];
        const SpawnRow& rule = summary.rule;
        const double factor = countFactor(track.monster, modifiersAt(sec));
        const auto spend = [&](int& spent, int size) {
            spent += wave_ != nullptr ? 0 : size;
            return onPaper(expectedCount(rule, size) * factor);
        };
        dps_.advanceTo(sec);
        const int aliveAtDps = aliveInScope(dps_.alive(), index, factor);

        // Only a refill to MinAlive looks at who is alive; the wave itself supposes an empty field.
        const int wanted = std::min(wantedCount(rule, track.next, aliveAtDps), rule.budget - track.spent);
        track.lastSize = std::min(wanted, rule.aliveCap);
        summary.overCap += wanted - track.lastSize;
        const ForecastMonster firing = countFiring(track, rule, spend(track.spent, track.lastSize), sec);
        if (firing.count > 0) {
            forecast_.spawns.push_back({sec, index, firing.count, firing.mean});
            summary.count = onPaper(summary.count + firing.count);
            summary.lastSec = sec;
        }

        const double countAtDps = spend(track.spentAtDps, firingCount(rule, track.next, track.spentAtDps, aliveAtDps));
        dps_.spawn(index, track.monster,
                   firing.mean.hp / damageTaken(1, statValue(track.monster.defence, Stat::Defence,
                                                             subjectOf(track.monster), modifiersAt(sec))),
                   countAtDps);
        summary.countAtDps += countAtDps;
        neverKilled_[index] += spend(track.spentUnkilled, firingCount(rule, track.next, track.spentUnkilled,
                                                                      aliveInScope(neverKilled_, index, factor)));
        ++track.next;
        schedule(index);
    }

    void sample(double sec) {
        ForecastSample& sample = forecast_.samples.emplace_back();
        sample.sec = sec;
        sample.spawned.resize(rulesOfMonster_.size());
        sample.alive.resize(rulesOfMonster_.size());
        double aliveAtDps = 0;
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            const ForecastRule& summary = forecast_.rules[i];
            sample.spawned[summary.monster] += summary.count;
            sample.alive[summary.monster] += dps_.alive()[i];
            aliveAtDps += dps_.alive()[i];
            sample.aliveLow += sec < firingSec(summary.rule, tracks_[i].next)
                                   ? expectedCount(summary.rule, tracks_[i].lastSize) *
                                         countFactor(tracks_[i].monster, modifiersAt(sec))
                                   : 0;
            sample.aliveHigh += neverKilled_[i];
        }
        sample.aliveLow = std::min(sample.aliveLow, aliveAtDps); // Fast kills are never slower than the DPS curve.

        if (wave_ != nullptr) {
            sample.aliveHigh = std::max(aliveAtDps, std::min<double>(onPaper(sample.aliveHigh), wave_->maxAlive));
        }
        const std::vector<ForecastSpawn>& spawns = forecast_.spawns;
        const double windowSec = data_.settings.difficultyWindowSec;
        for (; windowEnd_ < spawns.size(); ++windowEnd_) {
            window_.add(spawns[windowEnd_].count, spawns[windowEnd_].stats);
        }
        for (; windowStart_ < windowEnd_ && spawns[windowStart_].sec <= onPaper(sec - windowSec); ++windowStart_) {
            window_.add(-spawns[windowStart_].count, spawns[windowStart_].stats);
        }
        sample.difficulty = window_.difficulty(windowSec);
        sample.dpsNeeded = std::max(0.0, onPaper(window_.sum.hp / windowSec));
        sample.dpsAvailable = onPaper(dps_.dps());
    }

    Forecast finish(double durationSec) {
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            if (tracks_[i].counting) {
                setLimits(forecast_.rules[i], tracks_[i]);
            }
            forecast_.rules[i].countAtDps -= dps_.culled()[i];
        }
        forecast_.stage = stage_.id;
        forecast_.durationSec = durationSec;
        forecast_.windowSec = data_.settings.difficultyWindowSec;
        setTotals(forecast_, monsters_, offspring_);
        return std::move(forecast_);
    }

    using Due = std::pair<double, std::size_t>;

    const GameData& data_;
    const StageRow& stage_;
    const WavePlan* wave_;
    const Scenario& scenario_;
    Forecast forecast_;
    MonsterTotals monsters_;
    MonsterTotals offspring_;
    std::vector<Track> tracks_;
    std::vector<std::vector<std::size_t>> rulesOfMonster_;
    std::vector<double> neverKilled_;
    std::priority_queue<Due, std::vector<Due>, std::greater<>> due_;
    /// Rules that may still add to the counts.
    std::size_t counting_ = 0;
    Totals window_;
    std::size_t windowStart_ = 0;
    std::size_t windowEnd_ = 0;

    DpsModel dps_;
};

} // namespace

Forecast forecastRules(const GameData& data, const StageRow& stage, std::span<const SpawnRow> rules,
                       const Conditions& conditions) {
    const Scenario scenario(data, stage, conditions);
    if (stage.hasTimeLimit()) {
        return Forecaster(data, stage, rules, nullptr, scenario).run(stage.durationSec);
    }
    const std::vector<ForecastSpawn> spawns =
        Forecaster(data, stage, rules, nullptr, scenario).run(std::nullopt).spawns;
    return Forecaster(data, stage, rules, nullptr, scenario)
        .run(onPaper((spawns.empty() ? 0 : spawns.back().sec) + untimedTailSec));
}

Forecast forecastWave(const GameData& data, const WavePlan& plan, const Scenario& scenario) {
    return Forecaster(data, plan.fight, plan.rules, &plan, scenario).run(plan.fight.durationSec);
}

Forecast forecastStage(const GameData& data, StageId stage, const Conditions& conditions) {
    const StageRow& row = *data.stages.find(stage);
    return row.hasWaves() ? forecastArena(data, stage, conditions)
                          : forecastRules(data, row, data.rulesOf(stage), conditions);
}

} // namespace hs
