#include "core/balance/batch.h"

#include "core/balance/bot.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

namespace hs {
namespace {

/// Adds a point, over the runs for which `valueOf` gives a number.
template <class ValueOf>
void extendBand(Band& band, const std::vector<RunRecord>& records, const ValueOf& valueOf) {
    std::vector<double> values;
    for (std::size_t i = 0; i < std::min(records.size(), Batch::mostTracks); ++i) {
        if (const double value = valueOf(records[i]); !std::isnan(value)) {
            values.push_back(value);
        }
    }
    if (values.empty()) {
        values = {std::nan("")};
    }
    std::sort(values.begin(), values.end());
    band.low.push_back(quantile(values, 0.1));
    band.median.push_back(quantile(values, 0.5));
    band.high.push_back(quantile(values, 0.9));
}

} // namespace

Tick outcomeTicks(const RunState& state) {
    return state.tick - (state.campaign ? 0 : state.setup.startTick);
}

RunRecord playWithBot(const GameDataPtr& data, const RunSetup& setup, const BotRow& bot,
                      const std::function<void(const Run&)>& observe) {
    Run run(data, setup);
    Bot player(skillOf(*data, bot, setup.seed), setup.seed);
    RunWatcher watcher;
    const auto report = [&] {
        watcher.observe(run);
        if (observe && !run.events().empty()) {
            observe(run);
        }
    };
    report();
    while (!run.state().isOver() && !watcher.isAbandoned()) {
        const Command command = player.decide(run);
        watcher.willApply(run, command, player.tookByChance());
        run.apply(command);
        if (std::holds_alternative<Input>(command)) {
            run.step();
        }
        report();
    }
    RunRecord record = std::move(watcher).finish(run);
    record.turn = static_cast<int>(turnOf(setup.seed, data->botsOf(bot).size()));
    return record;
}

std::optional<Interval> CardRates::pickWorth() const {
    if (std::min(taken.trials, passed.trials) < fewestPicks) {
        return std::nullopt;
    }
    const Interval share = independentDifference(taken, passed);
    return Interval{share.mean * 100, share.low * 100, share.high * 100};
}

void Batch::add(RunRecord record) {
    ++counts_.at(static_cast<std::size_t>(record.result));
    if (record.result != RunResult::Running) {
        wins_.add(record.turn, record.isWon() ? 1 : 0);
    }
    if (records_.size() >= mostTracks) {
        record.track = std::vector<TrackPoint>();
    }
    records_.push_back(std::move(record));
}

double Batch::simulatedSec() const {
    std::int64_t ticks = 0;
    for (const RunRecord& record : records_) {
        ticks += record.ticks;
    }
    return static_cast<double>(ticks) / ticksPerSec;
}

std::string Batch::digest() const {
    Hasher all;
    for (const RunRecord& record : records_) {
        all.add(record.digest);
    }
    return hexText(all.value());
}

std::vector<SurvivalStep> Batch::survival() const {
    std::vector<SurvivalStep> curve = survivalCurve(transformed(records_, [](const RunRecord& record) {
        return Lifetime{record.isWon() ? std::numeric_limits<double>::max() : record.sec(), record.isLost()};
    }));
    Disagreement alive;
    std::vector<const RunRecord*> lost;
    for (const RunRecord& record : records_) {
        alive.add(record.turn, 1);
        if (record.isLost()) {
            lost.push_back(&record);
        }
    }
    std::ranges::sort(lost, {}, &RunRecord::ticks);
    auto next = lost.begin();
    for (SurvivalStep& step : curve) {
        for (; next != lost.end() && (*next)->sec() <= step.sec; ++next) {
            alive.replace((*next)->turn, 1, 0);
        }
        step.alive = clamped(alive.widened(step.alive), 0, 1);
    }
    return curve;
}

std::vector<double> Batch::sortedSecs() const {
    std::vector<double> secs;
    for (const RunRecord& record : records_) {
        if (record.result != RunResult::Running) {
            secs.push_back(record.sec());
        }
    }
    std::sort(secs.begin(), secs.end());
    return secs;
}

Band Batch::band(Measure measure) const {
    Band band;
    std::size_t points = 0;
    for (const RunRecord& record : records_) {
        points = std::max(points, record.track.size());
    }
    for (std::size_t point = 0; point < points; ++point) {
        extendBand(band, records_, [&](const RunRecord& record) {
            return point < record.track.size() ? record.track[point][static_cast<std::size_t>(measure)] : std::nan("");
        });
    }
    return band;
}

Band Batch::band(Measure measure, const std::vector<int>& waves) const {
    Band band;
    for (const int wave : waves) {
        extendBand(band, records_, [&](const RunRecord& record) { return record.inWave(wave, measure); });
    }
    return band;
}

std::vector<int> Batch::waves() const {
    std::set<int> numbers;
    for (const RunRecord& record : records_) {
        if (record.waveStarts.empty() && !record.track.empty()) {
            return {};
        }
        for (const auto& start : record.waveStarts) {
            numbers.insert(start.first);
        }
    }
    return {numbers.begin(), numbers.end()};
}

std::vector<double> Batch::stillPlaying() const {
    std::vector<double> counts;
    for (const RunRecord& record : records_) {
        const auto points = static_cast<std::size_t>(record.ticks / (trackStepSec * ticksPerSec)) + 1;
        counts.resize(std::max(counts.size(), points));
        std::for_each_n(counts.begin(), points, [](double& count) { ++count; });
    }
    return counts;
}

DamageTally Batch::damage() const {
    DamageTally mean;
    for (const auto list : {&DamageTally::dealtBy, &DamageTally::dealtTo, &DamageTally::takenFrom}) {
        for (const RunRecord& record : records_) {
            for (const auto& [id, amount] : record.damage.*list) {
                (mean.*list)[id] += amount / runs();
            }
        }
    }
    return mean;
}

std::vector<CardRates> Batch::cards() const {
    std::map<std::string, CardRates> byId;
    for (const RunRecord& record : records_) {
        for (const auto& [id, times] : record.offered) {
            byId[id].offered += times;
            byId[id].picked += countIn(record.picked, id);
        }
        for (const std::string& id : record.held) {
            ++byId[id].held;
            byId[id].wins += record.isWon() ? 1 : 0;
        }
        for (const auto& [id, isTaken] : record.takenByChance) {
            Successes& side = isTaken ? byId[id].taken : byId[id].passed;
            ++side.trials;
            side.count += record.isWon() ? 1 : 0;
        }
    }
    for (auto& [id, rates] : byId) {
        rates.id = id;
    }
    return transformed(byId, [](const auto& entry) { return entry.second; });
}

const RunRecord* Batch::deathNear(double sec) const {
    const RunRecord* nearest = nullptr;
    for (const RunRecord& record : records_) {
        if (record.isLost() && (nearest == nullptr || std::abs(record.sec() - sec) < std::abs(nearest->sec() - sec))) {
            nearest = &record;
        }
    }
    return nearest;
}

const RunRecord* Batch::typicalAt(double sec) const {
    const auto point = static_cast<std::size_t>(std::max(0.0, sec) / trackStepSec);
    std::vector<const RunRecord*> lasting;
    for (const RunRecord& record : records_) {
        if (record.sec() > sec && point < record.track.size()) {
            lasting.push_back(&record);
        }
    }
    const auto rank = [&](const RunRecord* record) {
        const TrackPoint& at = record->track[point];
        return std::tuple(at[static_cast<std::size_t>(Measure::Level)], at[static_cast<std::size_t>(Measure::Hp)],
                          record);
    };
    std::ranges::sort(lasting, {}, rank);
    return lasting.empty() ? nullptr : lasting[lasting.size() / 2];
}

const RunRecord* Batch::typicalIn(int wave) const {
    std::vector<std::tuple<double, double, const RunRecord*>> ranked;
    for (const RunRecord& record : records_) {
        if (const double level = record.inWave(wave, Measure::Level); !std::isnan(level)) {
            ranked.emplace_back(level, record.inWave(wave, Measure::Hp), &record);
        }
    }
    std::ranges::sort(ranked);
    return ranked.empty() ? nullptr : std::get<2>(ranked[ranked.size() / 2]);
}

std::string hexText(std::uint64_t value) {
    std::string text;
    for (int shift = 60; shift >= 0; shift -= 4) {
        text += "0123456789abcdef"[(value >> shift) & 0xFU];
    }
    return text;
}

std::string digestText(const RunState& state) {
    return hexText(Hasher().add(digestOf(state)).value());
}

} // namespace hs
