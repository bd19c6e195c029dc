#include "core/balance/played.h"

#include "core/balance/played_span.h"
#include "core/base/lists.h"
#include "core/base/time.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>

namespace hs {
namespace {

/// One play of a fight, and for each of its run's monsters the index into `Played::monsters`.
struct Bout {
    const FightProfile* fight = nullptr;
    const std::vector<std::size_t>* monsters = nullptr;
};

FightPart allOf(const FightProfile& fight) {
    return {&fight, 0, fight.seconds.size()};
}

/// Cuts the fights, end to end, into minutes, and adds each to `minutes`.
void addMinutes(const RunPart& run, std::vector<std::vector<RunPart>>& minutes) {
    constexpr auto length = static_cast<std::size_t>(secsPerMinute);
    std::size_t played = 0;
    for (const FightPart& whole : run) {
        for (std::size_t from = 0; from < whole.to;) {
            const std::size_t to = std::min(whole.to, from + length - played % length);
            minutes.resize(std::max(minutes.size(), played / length + 1));
            std::vector<RunPart>& minute = minutes[played / length];
            (played % length == 0 ? minute.emplace_back() : minute.back()).push_back({whole.fight, from, to});
            played += to - std::exchange(from, to);
        }
    }
}

std::vector<PlayedSpan> minutesOf(const std::vector<RunPart>& runs) {
    std::vector<std::vector<RunPart>> minutes;
    for (const RunPart& run : runs) {
        addMinutes(run, minutes);
    }
    return transformed(minutes, spanOf);
}

/// The mean, and the 10th and 90th percentile.
Interval spreadOf(std::vector<double> values) {
    std::ranges::sort(values);
    return {std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size()),
            quantile(values, 0.1), quantile(values, 0.9)};
}

/// Takes a fight's samples in order of time.
class Sampler {
public:
    Sampler(const std::vector<Bout>& bouts, std::size_t monsters, double windowSec, std::size_t stride)
        : bouts_(bouts), monsters_(monsters), blur_(stride > 1 ? 5 * stride : 1),
          window_(static_cast<std::size_t>(std::max(1.0, std::round(windowSec)))) {}

    /// The fight after so many seconds. At least one bout lasts that long.
    PlayedSample after(std::size_t seconds) {
        const auto runs = static_cast<double>(bouts_.size());
        PlayedSample sample{.sec = static_cast<double>(seconds),
                            .left = 0,
                            .aliveByMonster = std::vector<double>(monsters_),
                            .level = 0,
                            .hp = 0,
                            .objectiveHp = 0};
        std::vector<double> alive;
        std::vector<double> dangers;
        FightSecond recent;
        for (const Bout& bout : bouts_) {
            const FightProfile& fight = *bout.fight;
            for (std::size_t i = counted_; i < std::min(seconds, fight.seconds.size()); ++i) {
                spawned_ += fight.seconds[i].spawned;
                kills_ += fight.seconds[i].kills;
                for (std::size_t m = 0; m < fight.seconds[i].takenFrom.size(); ++m) {
                    takenFrom_[(*bout.monsters)[m]] += fight.seconds[i].takenFrom[m] / runs;
                }
            }
            sample.left += fight.wasLost || (fight.lostIn && *fight.lostIn < sample.sec) ? 0 : 1;
            // The worst runs last longest, so for these three those that have ended must go on counting.
            const std::size_t fought = std::min(seconds, fight.seconds.size());
            sample.objectiveHp += fought > 0 ? std::max(0.0, 1 - fight.seconds[fought - 1].objectiveLost) : 1;
            sample.level += fought > 0 ? fight.seconds[fought - 1].level : fight.minutes.front().build.start.level;
            sample.gold += fought > 0 ? fight.seconds[fought - 1].gold : fight.minutes.front().build.start.gold;
            if (seconds <= fight.seconds.size()) {
                alive.push_back(addMoment(bout, seconds, sample));
                dangers.push_back(addWindow(fight, seconds, recent));
            }
            sample.dangers.push_back(seconds <= fight.seconds.size() ? dangers.back()
                                                                     : std::numeric_limits<double>::quiet_NaN());
        }
        counted_ = seconds;
        sample.takenFrom = takenFrom_;
        const auto playing = static_cast<double>(alive.size());
        sample.hp /= playing;
        sample.level /= runs;
        sample.gold /= runs;
        for (double& count : sample.aliveByMonster) {
            count /= playing;
        }
        sample.playing = playing / runs;
        sample.left /= runs;
        sample.objectiveHp /= runs;
        sample.spawned = spawned_ / runs;
        sample.kills = kills_ / runs;
        const auto assign = [](const Interval& spread, double& mean, double& low, double& high) {
            std::tie(mean, low, high) = std::tie(spread.mean, spread.low, spread.high);
        };
        assign(spreadOf(alive), sample.alive, sample.aliveLow, sample.aliveHigh);
        assign(spreadOf(dangers), sample.danger, sample.dangerLow, sample.dangerHigh);
        sample.dps = recent.ticks > 0 ? recent.dealt * ticksPerSec / recent.ticks : 0;
        // A last blow in an otherwise empty window would read as a huge rate.
        sample.availableDps = recent.ticks - recent.emptyTicks > recent.ticks / 20
                                  ? recent.landed * ticksPerSec / (recent.ticks - recent.emptyTicks)
                                  : std::numeric_limits<double>::quiet_NaN();
        return sample;
    }

private:
    /// Adds one bout's state to the sample's sums, and gives its monsters alive.
    double addMoment(const Bout& bout, std::size_t seconds, PlayedSample& sums) const {
        const FightProfile& fight = *bout.fight;
        if (seconds == 0) {
            sums.hp += fight.startShare;
            return 0;
        }
        const FightSecond& last = fight.seconds[seconds - 1];
        sums.hp += last.endShare;
        const auto recent = std::span(fight.seconds).first(seconds).last(std::min(seconds, blur_));
        double alive = 0;
        for (const FightSecond& second : recent) {
            for (std::size_t i = 0; i < second.alive.size(); ++i) {
                sums.aliveByMonster[(*bout.monsters)[i]] += second.alive[i] / static_cast<double>(recent.size());
            }
            alive += second.aliveTicks / std::max(1, second.ticks);
        }
        return alive / static_cast<double>(recent.size());
    }

    /// Adds one bout's window to `sums`, and gives its danger.
    double addWindow(const FightProfile& fight, std::size_t seconds, FightSecond& sums) const {
        const std::size_t from = seconds - std::min(seconds, window_);
        double lost = 0;
        for (std::size_t i = from; i < seconds; ++i) {
            const FightSecond& second = fight.seconds[i];
            lost += second.takenShare;
            sums.ticks += second.ticks;
            sums.emptyTicks += second.emptyTicks;
            sums.dealt += second.dealt;
            sums.landed += second.landed;
        }
        const auto objectiveLostBy = [&](std::size_t end) {
            return end > 0 ? fight.seconds[end - 1].objectiveLost : 0;
        };
        return std::max(lost, objectiveLostBy(seconds) - objectiveLostBy(from));
    }

    const std::vector<Bout>& bouts_;
    std::size_t monsters_;
    /// The seconds over which monsters alive are averaged. Samples that skip seconds would beat against the firings.
    std::size_t blur_;
    /// In seconds.
    std::size_t window_;
    /// The seconds that are in the two sums over all bouts.
    std::size_t counted_ = 0;
    double spawned_ = 0;
    double kills_ = 0;
    std::vector<double> takenFrom_ = std::vector<double>(monsters_);
};

PlayedFight fightOf(const std::vector<Bout>& bouts, std::size_t monsters, double windowSec) {
    constexpr std::size_t mostSamples = 600;
    const FightProfile& first = *bouts.front().fight;
    const auto runs = transformed(bouts, [](const Bout& bout) { return RunPart{allOf(*bout.fight)}; });
    PlayedFight played{first.stage, first.act, first.wave, spanOf(runs), minutesOf(runs), {}, {}, {}};
    std::size_t longest = 0;
    for (const Bout& bout : bouts) {
        longest = std::max(longest, bout.fight->seconds.size());
        for (const BossMeeting& met : bout.fight->bosses) {
            PlayedBoss* known =
                findIf(played.bosses, [&](const PlayedBoss& boss) { return boss.monster == met.monster; });
            (known != nullptr ? *known : played.bosses.emplace_back(PlayedBoss{met.monster, {}}))
                .meetings.push_back(met);
        }
        for (const auto& [rule, counts] : bout.fight->spawns) {
            for (const auto& [second, count] : counts) {
                played.spawns[rule][second] += count / static_cast<double>(bouts.size());
            }
        }
    }
    std::vector<const HeldBuild*> builds = transformed(bouts, [](const Bout& bout) { return &bout.fight->endBuild; });
    std::ranges::stable_sort(builds, {}, [](const HeldBuild* build) { return build->start.level; });
    played.endBuild = *builds[builds.size() / 2];
    const std::size_t stride = (longest + mostSamples - 1) / mostSamples;
    Sampler sampler(bouts, monsters, windowSec, stride);
    for (std::size_t seconds = 0; seconds < longest + stride; seconds += stride) {
        played.samples.push_back(sampler.after(std::min(seconds, longest)));
    }
    return played;
}

} // namespace

double PlayedBoss::livedSec() const {
    return meanInterval(transformed(meetings, &BossMeeting::livedSec)).mean;
}

const PlayedSample& PlayedFight::at(double sec) const {
    return *std::prev(std::ranges::upper_bound(samples, std::max(0.0, sec), {}, &PlayedSample::sec));
}

double PlayedFight::countOf(const RuleId& rule) const {
    const auto counts = spawns.find(rule);
    return counts == spawns.end() ? 0 : snapDecimal(sumOfValues(counts->second));
}

const PlayedFight* Played::fight(int wave) const {
    return findIf(fights, [&](const PlayedFight& any) { return any.wave == wave; });
}

Played summarizePlayed(const Batch& runs, const std::string& bot, double windowSec) {
    Played played;
    played.bot = bot;
    played.windowSec = windowSec;
    std::vector<RunPart> wholes;
    Disagreement dangers;
    std::map<int, std::vector<RunPart>> acts;
    std::map<std::tuple<int, StageId, int>, std::vector<Bout>> bouts;
    std::vector<std::vector<std::size_t>> indexes;
    indexes.reserve(runs.records().size()); // The bouts point into it.
    for (const RunRecord& record : runs.records()) {
        RunRecord bare = record;
        bare.profile.reset();
        played.batch.add(std::move(bare));
        if (!record.profile || record.profile->fights.empty()) {
            played.dangers.push_back(std::numeric_limits<double>::quiet_NaN());
            continue;
        }
        played.abandoned += record.profile->isAbandoned ? 1 : 0;
        indexes.push_back(transformed(record.profile->monsters, [&](const std::string& id) {
            if (!contains(played.monsters, id)) {
                played.monsters.push_back(id);
            }
            return static_cast<std::size_t>(std::ranges::find(played.monsters, id) - played.monsters.begin());
        }));
        RunPart& whole = wholes.emplace_back();
        for (const FightProfile& fight : record.profile->fights) {
            std::vector<RunPart>& act = acts[fight.act];
            (whole.empty() || whole.back().fight->act != fight.act ? act.emplace_back() : act.back())
                .push_back(allOf(fight));
            whole.push_back(allOf(fight));
            bouts[{fight.act, fight.stage, fight.wave}].push_back({&fight, &indexes.back()});
        }
        played.dangers.push_back(dangerOf(whole));
        dangers.add(record.turn, played.dangers.back());
    }
    played.whole = spanOf(wholes);
    played.whole.danger = clamped(dangers.widened(played.whole.danger), 0, std::numeric_limits<double>::infinity());
    played.minutes = minutesOf(wholes);
    for (const auto& [act, parts] : acts) {
        played.acts[act] = spanOf(parts);
    }
    played.fights =
        transformed(bouts, [&](const auto& entry) { return fightOf(entry.second, played.monsters.size(), windowSec); });
    return played;
}

} // namespace hs
