#include "core/balance/run_record.h"

#include "core/balance/batch.h"
#include "core/base/overloaded.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

namespace hs {
namespace {

void noteEnd(RunRecord& record, const RunState& state, RunResult result) {
    record.result = result;
    record.damage = state.damage;
    record.ticks = outcomeTicks(state);
    record.wave = state.wave && !state.campaign ? state.wave->row.number : 0;
    record.act = state.campaign ? state.act : 0;
    record.level = state.player.level;
    record.kills = static_cast<int>(state.kills);
    record.lostObjective = state.world.objective && state.world.objective->hp <= 0;
    if (!record.isLost() || state.player.hp > 0) {
        record.killer.clear();
        record.pattern.clear();
    }
}

} // namespace

double RunRecord::damageTaken() const {
    return sumOfValues(damage.takenFrom);
}

double RunRecord::inWave(int number, Measure measure) const {
    const auto start = waveStarts.find(number);
    if (start == waveStarts.end() || track.empty()) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    const auto lastPointBy = [&](Tick tick) {
        return std::min(static_cast<std::size_t>(std::max(0, tick) / (trackStepSec * ticksPerSec)), track.size() - 1);
    };
    const auto next = std::next(start);
    // A wave that falls between two points takes the one after it.
    const std::size_t first = std::min(lastPointBy(start->second) + 1, track.size() - 1);
    const std::size_t last = std::max(first, lastPointBy(next != waveStarts.end() ? next->second : ticks));
    const std::size_t from = measure == Measure::Alive || measure == Measure::Dps ? first : last;
    double sum = 0;
    for (std::size_t point = from; point <= last; ++point) {
        sum += track[point][static_cast<std::size_t>(measure)];
    }
    return sum / static_cast<double>(last - from + 1);
}

void RunWatcher::willApply(const Run& run, const Command& command, bool isByChance) {
    if (profiler_.isLost()) {
        return;
    }
    const std::vector<std::string>& offer = run.state().offer;
    const auto* choice = std::get_if<command::ChooseCard>(&command);
    if (choice == nullptr && !std::holds_alternative<command::PassDraw>(command) &&
        !std::holds_alternative<command::Reroll>(command)) {
        return;
    }
    for (const std::string& card : offer) {
        ++record_.offered[card];
    }
    if (choice == nullptr || choice->index >= offer.size()) {
        return;
    }
    const std::string& taken = offer[choice->index];
    ++record_.picked[taken];
    if (isByChance) {
        for (const std::string& card : offer) {
            record_.takenByChance.try_emplace(card, card == taken);
        }
    }
}

void RunWatcher::observe(const Run& run) {
    if (profiler_.isLost()) {
        profiler_.observe(run);
        return;
    }
    const RunState& state = run.state();
    const auto note =
        Overloaded{[&](const event::Status& status) {
                       if (outcomeTicks(state) >= tickAt(static_cast<double>(record_.track.size()) * trackStepSec)) {
                           const double before = std::exchange(dealt_, sumOfValues(state.damage.dealtBy));
                           record_.track.push_back({static_cast<float>(status.alive), toFloat(std::max(0.0, status.hp)),
                                                    static_cast<float>(status.level), toFloat(state.player.gold),
                                                    toFloat((dealt_ - before) / trackStepSec)});
                       }
                   },
                   [&](const event::WaveStart& e) {
                       if (!state.campaign) {
                           record_.waveStarts.try_emplace(e.wave, outcomeTicks(state));
                       }
                   },
                   [&](const event::BossPattern& e) { patterns_[e.kind] = e.pattern; },
                   [&](const event::Hurt& e) {
                       record_.killer = state.kinds[e.attacker.kind].id;
                       record_.pattern = e.threat ? patterns_[e.attacker.kind] : "";
                   },
                   [&](const event::Gained& e) {
                       if (e.holder == Holder::Card || e.holder == Holder::Relic) {
                           record_.held.insert(e.id);
                       }
                   },
                   [](const auto&) {}};
    for (const Event& happened : run.events()) {
        std::visit(note, happened);
    }
    if (state.setup.goesOnAfterLoss) {
        profiler_.observe(run);
        if (profiler_.isLost()) {
            noteEnd(record_, state, RunResult::Fail);
        }
    }
}

RunRecord RunWatcher::finish(const Run& run) && {
    const RunState& state = run.state();
    RunRecord record = std::move(record_);
    record.seed = state.setup.seed;
    record.digest = digestOf(state);
    if (!profiler_.isLost()) {
        noteEnd(record, state, state.result);
    }
    if (state.setup.goesOnAfterLoss) {
        record.profile = std::move(profiler_).finish(run);
    }
    return record;
}

} // namespace hs
