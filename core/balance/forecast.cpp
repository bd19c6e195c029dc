#include "core/balance/forecast.h"

#include "core/balance/dps_model.h"
#include "core/data/limits.h"

#include <algorithm>
#include <queue>

namespace hs {
namespace {

/// How long a stage with no time limit is taken to go on after its last spawn.
constexpr double untimedTailSec = 30;
constexpr double mostSamples = 600;

struct Totals {
    double count = 0;
    double hp = 0;
    double attack = 0;
    double moveSpeed = 0;

    void add(const ForecastSpawn& spawn, double sign = 1) {
        const double weight = sign * spawn.count;
        count += weight;
        hp += weight * spawn.stats.hp;
        attack += weight * spawn.stats.attack;
        moveSpeed += weight * spawn.stats.moveSpeed;
    }
    double difficulty(double sec) const { return count > 0 ? onPaper(hp * (attack / count) / sec) : 0; }
};

/// Goes through a stage's firings in order of time, for three players at once: one who kills each firing before the
/// next (the counts), one with the DPS curve, and one who kills nothing.
class Forecaster {
public:
    Forecaster(const GameData& data, const StageRow& stage) : data_(data), stage_(stage), dps_(data, addRules()) {}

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
        Firing next = 0;
        int spentAtDps = 0;
        int lastCount = 0;
        bool counting = true;
        bool capped = false;
    };

    std::size_t addRules() {
        std::map<std::string, std::size_t> monsterIndex;
        for (const SpawnRow& rule : data_.spawns) {
            if (rule.stage != stage_.id) {
                continue;
            }
            const MonsterRow monster = monsterOf(data_, rule);
            const auto [entry, isNew] = monsterIndex.emplace(monster.id, forecast_.monsters.size());
            if (isNew) {
                forecast_.monsters.push_back(
                    {monster.id, monster.name, monster.color, 0, scaledStats(monster, stage_, 0)});
                rulesOfMonster_.emplace_back();
            }
            rulesOfMonster_[entry->second].push_back(tracks_.size());
            forecast_.rules.push_back({rule, entry->second, 0, {}, {}});
            tracks_.push_back({monster});
            neverKilled_.push_back(0);
            ++counting_;
            schedule(tracks_.size() - 1);
        }
        return tracks_.size();
    }

    void schedule(std::size_t index) {
        ForecastRule& summary = forecast_.rules[index];
        Track& track = tracks_[index];
        const SpawnRow& rule = summary.rule;
        if (track.counting && isExhausted(rule, stage_, track.next, summary.count)) {
            track.counting = false;
            --counting_;
            setLimits(summary, track);
        }
        if (!isExhausted(rule, stage_, track.next, std::min({summary.count, track.spentAtDps, neverKilled_[index]})) &&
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
        if (summary.count >= rule.budget) {
            summary.limit = RuleLimit::Budget;
            if (!hasTimeLeft && track.lastCount == std::min(wantedCount(rule, track.next - 1, 0), rule.aliveCap)) {
                summary.alsoLimit = end;
            }
        } else {
            summary.limit = track.capped ? RuleLimit::Cap : hasTimeLeft ? RuleLimit::Shrinking : end;
        }
    }

    int aliveInScope(const std::vector<int>& alive, std::size_t index) const {
        if (data_.settings.aliveCapScope == AliveCapScope::Row) {
            return alive[index];
        }
        int total = 0;
        for (const std::size_t other : rulesOfMonster_[forecast_.rules[index].monster]) {
            total += alive[other];
        }
        return total;
    }

    void fire(std::size_t index, double sec) {
        ForecastRule& summary = forecast_.rules[index];
        Track& track = tracks_[index];
        const SpawnRow& rule = summary.rule;
        const ScaledStats stats = scaledStats(track.monster, stage_, sec);
        dps_.advanceTo(sec);
        const int aliveAtDps = aliveInScope(dps_.alive(), index);

        // Only a refill to MinAlive looks at who is alive; the wave itself supposes an empty field.
        const int wanted = wantedCount(rule, track.next, aliveAtDps);
        const int count = std::min({wanted, rule.budget - summary.count, rule.aliveCap});
        track.capped = track.capped || wanted > rule.aliveCap;
        track.lastCount = count;
        if (count > 0) {
            forecast_.spawns.push_back({sec, index, count, stats});
            summary.count += count;
            summary.lastSec = sec;
        }

        const int countAtDps = firingCount(rule, track.next, track.spentAtDps, aliveAtDps);
        dps_.spawn(index, track.monster, stats.hp, countAtDps);
        track.spentAtDps += countAtDps;
        neverKilled_[index] += firingCount(rule, track.next, neverKilled_[index], aliveInScope(neverKilled_, index));
        ++track.next;
        schedule(index);
    }

    void sample(double sec) {
        ForecastSample& sample = forecast_.samples.emplace_back();
        sample.sec = sec;
        sample.spawned.resize(forecast_.monsters.size());
        sample.alive.resize(forecast_.monsters.size());
        double aliveAtDps = 0;
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            const ForecastRule& summary = forecast_.rules[i];
            sample.spawned[summary.monster] += summary.count;
            sample.alive[summary.monster] += dps_.alive()[i];
            aliveAtDps += dps_.alive()[i];
            sample.aliveLow += sec < firingSec(summary.rule, tracks_[i].next) ? tracks_[i].lastCount : 0;
            sample.aliveHigh += neverKilled_[i];
        }
        sample.aliveLow = std::min(sample.aliveLow, aliveAtDps); // Fast kills are never slower than the DPS curve.

        const std::vector<ForecastSpawn>& spawns = forecast_.spawns;
        const double windowSec = data_.settings.difficultyWindowSec;
        for (; windowEnd_ < spawns.size(); ++windowEnd_) {
            window_.add(spawns[windowEnd_]);
        }
        for (; windowStart_ < windowEnd_ && spawns[windowStart_].sec <= onPaper(sec - windowSec); ++windowStart_) {
            window_.add(spawns[windowStart_], -1);
        }
        sample.difficulty = window_.difficulty(windowSec);
    }

    Forecast finish(double durationSec) {
        Totals all;
        std::vector<Totals> byMonster(forecast_.monsters.size());
        for (const ForecastSpawn& spawn : forecast_.spawns) {
            all.add(spawn);
            byMonster[forecast_.rules[spawn.rule].monster].add(spawn);
        }
        for (std::size_t i = 0; i < byMonster.size(); ++i) {
            if (const Totals& totals = byMonster[i]; totals.count > 0) {
                forecast_.monsters[i].count = static_cast<std::int64_t>(totals.count);
                forecast_.monsters[i].mean = {onPaper(totals.hp / totals.count), onPaper(totals.attack / totals.count),
                                              onPaper(totals.moveSpeed / totals.count)};
            }
        }
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            if (tracks_[i].counting) {
                setLimits(forecast_.rules[i], tracks_[i]);
            }
        }
        forecast_.stage = stage_.id;
        forecast_.durationSec = durationSec;
        forecast_.windowSec = data_.settings.difficultyWindowSec;
        forecast_.totalCount = static_cast<std::int64_t>(all.count);
        forecast_.totalHp = onPaper(all.hp);
        forecast_.difficulty = all.difficulty(durationSec);
        return std::move(forecast_);
    }

    using Due = std::pair<double, std::size_t>;

    const GameData& data_;
    const StageRow& stage_;
    Forecast forecast_;
    std::vector<Track> tracks_;
    std::vector<std::vector<std::size_t>> rulesOfMonster_;
    std::vector<int> neverKilled_;
    std::priority_queue<Due, std::vector<Due>, std::greater<>> due_;
    /// Rules that may still add to the counts.
    std::size_t counting_ = 0;
    Totals window_;
    std::size_t windowStart_ = 0;
    std::size_t windowEnd_ = 0;
    /// Last, since addRules() fills the members above to size it.
    DpsModel dps_;
};

} // namespace

Forecast forecastStage(const GameData& data, StageId stage) {
    const StageRow& row = *data.stages.find(stage);
    if (row.hasTimeLimit()) {
        return Forecaster(data, row).run(row.durationSec);
    }
    const std::vector<ForecastSpawn> spawns = Forecaster(data, row).run(std::nullopt).spawns;
    return Forecaster(data, row).run(onPaper((spawns.empty() ? 0 : spawns.back().sec) + untimedTailSec));
}

std::vector<std::string> standInsOf(const GameData& data, StageId stage) {
    std::vector<std::string> names;
    std::set<std::string> seen;
    for (const SpawnRow& rule : data.spawns) {
        if (rule.stage == stage && data.standInMonsters.contains(rule.monster) && seen.insert(rule.monster).second) {
            names.push_back("monster " + rule.monster);
        }
    }
    names.insert(names.end(), data.standIns.begin(), data.standIns.end());
    if (const StageRow* row = data.stages.find(stage); row != nullptr && !row->tilemap.empty()) {
        const auto map = data.assets.maps.find(row->tilemap);
        if (map == data.assets.maps.end()) {
            names.emplace_back("open field");
        } else if (data.assets.builtInMaps.contains(row->tilemap)) {
            names.push_back("map " + row->tilemap);
        }
    }
    return names;
}

} // namespace hs
