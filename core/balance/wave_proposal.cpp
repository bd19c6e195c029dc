#include "core/balance/wave_proposal.h"

#include "core/base/limits.h"
#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "core/model/tables/built_in_schemas.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <numeric>
#include <set>
#include <span>
#include <tuple>
#include <utility>

namespace hs {
namespace {

double strengthOf(const MonsterRow& monster) {
    return std::clamp(monster.hp * std::max(1.0, monster.attack), 1e-6, 1e30);
}

double countBroughtBy(const std::vector<WaveSpawnRow>& rows, const WaveRow& wave, double sec) {
    StageRow fight;
    fight.durationSec = sec;
    double count = 0;
    for (const WaveSpawnRow& row : rows) {
        planFirings(asSpawnRule(row, wave), fight, sec, [&](double /*sec*/, double more) {
            count += more;
            return true;
        });
    }
    return count;
}

/// Bosses in all but their Behavior, as many games' are: pursuers, and those with over ten times the median HP.
std::set<std::string> giantsOf(const GameData& data) {
    std::vector<double> hps;
    for (const MonsterRow& monster : data.monsters) {
        hps.insert(hps.end(), monster.behavior != Behavior::Boss ? 1 : 0, monster.hp);
    }
    std::ranges::sort(hps);
    std::set<std::string> giants;
    for (const MonsterRow& monster : data.monsters) {
        giants.insert(hps.size() > 2 && monster.hp > 10 * hps[hps.size() / 2] ? monster.id : "");
    }
    for (const StageRow& stage : data.stages) {
        giants.insert(stage.pursuer);
    }
    return giants;
}

} // namespace

WaveProposer::WaveProposer(const GameData& data, StageId stage, const Rows<MonsterRow>* bestiary, bool rollsChances)
    : data_(data), stage_(stage), bestiary_(bestiary != nullptr ? *bestiary : data.monsters),
      borrows_(
          bestiary != nullptr && data.standInMonsters.empty() &&
          std::ranges::all_of(data.monsters, [&](const MonsterRow& m) { return bestiary_.find(m.id) != nullptr; })),
      rollsChances_(rollsChances), cast_(castOf()) {}

bool WaveProposer::isBossWave(int number) const {
    return data_.settings.bossEveryWaves > 0 && number % data_.settings.bossEveryWaves == 0 && offers(Behavior::Boss);
}

/// A monster comes at its FirstWave, or where the stage has it first. The others of a behaviour come one by one from
/// that behaviour's wave, the weakest first.
std::vector<WaveProposer::Entrant> WaveProposer::castOf() const {
    constexpr double lastEntrance = 18;
    constexpr double longestGap = 3;
    std::map<std::string, int> firstUse;
    for (const WaveSpawnRow& row : data_.waveSpawns) {
        if (row.stage == stage_) {
            int& first = firstUse.try_emplace(row.monster, row.wave).first->second;
            first = std::min(first, row.wave);
        }
    }
    const std::set<std::string> giants = giantsOf(data_);
    std::vector<Entrant> cast;
    for (auto i = static_cast<int>(Behavior::Chaser); i < static_cast<int>(Behavior::Boss); ++i) {
        const auto behavior = static_cast<Behavior>(i);
        std::vector<const MonsterRow*> own = candidates(behavior);
        if (own.empty() && borrows_) {
            own = {&monsterFor(behavior, 1)};
        }
        std::erase_if(own, [&](const MonsterRow* m) { return !m->firstWave && giants.contains(m->id); });
        std::ranges::stable_sort(own, {}, [](const MonsterRow* m) { return strengthOf(*m); });
        const auto unplaced = std::ranges::count_if(own, [](const MonsterRow* m) { return !m->firstWave; });
        double next = defaultsOf(behavior).firstWave;
        const double gap =
            std::min(longestGap, (lastEntrance - next) / std::max(1.0, static_cast<double>(unplaced - 1)));
        for (const MonsterRow* monster : own) {
            const int planned = monster->firstWave.value_or(static_cast<int>(roundedHalfUp(next)));
            next += monster->firstWave ? 0 : gap;
            const int* used = entryOf(firstUse, monster->id);
            const int wave = used == nullptr ? planned : monster->firstWave ? std::min(planned, *used) : *used;
            cast.push_back({monster, wave + (isBossWave(wave) ? 1 : 0)});
        }
    }
    std::ranges::stable_sort(cast, {}, &Entrant::wave);
    return cast;
}

bool WaveProposer::offers(Behavior behavior) const {
    return std::ranges::any_of(bestiary_, [&](const MonsterRow& m) { return m.behavior == behavior; });
}

/// The project's monsters of that behaviour that are not merely offspring: those that the stage's waves use already
/// first, and then the weakest.
std::vector<const MonsterRow*> WaveProposer::candidates(Behavior behavior) const {
    std::set<std::string> used;
    for (const WaveSpawnRow& row : data_.waveSpawns) {
        used.insert(row.stage == stage_ && behavior != Behavior::Boss ? row.monster : "");
    }
    std::set<std::string> offspring;
    for (const MonsterRow& monster : data_.monsters) {
        offspring.insert(monster.splitInto);
        for (const Split& split : monster.splits) {
            offspring.insert(split.into);
        }
    }
    std::vector<const MonsterRow*> found;
    for (const MonsterRow& monster : data_.monsters) {
        if (monster.behavior == behavior && (!offspring.contains(monster.id) || used.contains(monster.id))) {
            found.push_back(&monster);
        }
    }
    std::ranges::stable_sort(found, {},
                             [&](const MonsterRow* m) { return std::pair(!used.contains(m->id), m->hp * m->attack); });
    return found;
}

const MonsterRow& WaveProposer::monsterFor(Behavior behavior, int wave) const {
    const std::vector<const MonsterRow*> own = candidates(behavior);
    if (behavior == Behavior::Boss && (borrows_ || own.empty())) {
        // The latest that suits the wave, or else the earliest.
        const auto rank = [&](const MonsterRow& m) {
            return std::tuple(m.behavior != behavior, firstWaveOf(m) > wave, std::abs(firstWaveOf(m) - wave));
        };
        return *std::ranges::min_element(bestiary_, {}, rank);
    }
    if (own.empty()) {
        const auto rank = [&](const MonsterRow& m) {
            return std::tuple(m.behavior != behavior, firstWaveOf(m), m.hp * m.attack);
        };
        return *std::ranges::min_element(bestiary_, {}, rank);
    }
    if (const int every = data_.settings.bossEveryWaves; behavior == Behavior::Boss && every > 0) {
        return *own[std::min(static_cast<std::size_t>(std::max(1, wave / every)), own.size()) - 1];
    }
    const auto fitting = std::ranges::find_if(own, [&](const MonsterRow* m) { return firstWaveOf(*m) <= wave; });
    return fitting != own.end() ? **fitting : *own.front();
}

/// The first monster of all, those that are new in this wave, the newest before them, and those that have been away
/// longest.
std::vector<const MonsterRow*> WaveProposer::mixFor(int wave) const {
    constexpr std::size_t mostKinds = 6;
    if (cast_.empty()) {
        return {&monsterFor(Behavior::Chaser, wave)};
    }
    std::vector<const MonsterRow*> mix;
    std::deque<const MonsterRow*> waiting;
    auto next = cast_.begin() + 1;
    for (int number = std::min(1, wave); number <= wave; ++number) {
        if (number < wave && isBossWave(number)) {
            continue;
        }
        std::vector<const MonsterRow*> fresh;
        for (; next != cast_.end() && next->wave <= number; ++next) {
            fresh.push_back(next->monster);
        }
        mix = {cast_.front().monster};
        append(mix, std::span(fresh).first(std::min(fresh.size(), mostKinds - 1)));
        const auto usual = static_cast<std::size_t>(std::min(5, 3 + number / 4));
        const std::size_t kinds = std::min({std::max(usual, mix.size() + 1), mostKinds, mix.size() + waiting.size()});
        while (mix.size() < kinds) {
            waiting.push_back(mix.emplace_back(waiting.front()));
            waiting.pop_front();
        }
        if (!fresh.empty()) {
            waiting.push_front(fresh.back());
            waiting.insert(waiting.end(), fresh.begin(), fresh.end() - 1);
        }
    }
    return mix;
}

/// In whole percent, adding up to 100. They are even, but for specialists and supplies. Then they lean to the weak
/// until the mix is not much stronger than the typical monster so far, so that difficulty rises steadily whoever's turn
/// it is.
std::vector<double> WaveProposer::chancesOf(int wave, const std::vector<const MonsterRow*>& mix) const {
    constexpr double leeway = 1.2;
    constexpr double leastChance = 2;
    constexpr int tenthsOfLean = 20;
    double logs = 0;
    double entered = 0;
    for (const Entrant& entrant : cast_) {
        const double weight = entrant.wave < wave || wave == 1 ? 1 : 0.5; // Newcomers raise it by degrees.
        logs += entrant.wave <= wave ? weight * std::log(strengthOf(*entrant.monster)) : 0;
        entered += entrant.wave <= wave ? weight : 0;
    }
    const double typical = entered > 0 ? std::exp(logs / entered) : 1;
    std::vector<double> chances;
    for (int lean = 0; lean <= tenthsOfLean; ++lean) {
        chances = transformed(mix, [&](const MonsterRow* monster) {
            const double rarity = monster->behavior == Behavior::Supply ? 3
                                  : monster->behavior >= Behavior::Tank ? 2
                                                                        : 1;
            return std::pow(strengthOf(*monster) / typical, -lean / 10.0) / rarity;
        });
        const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
        double mean = 0;
        for (std::size_t i = 0; i < mix.size(); ++i) {
            chances[i] = std::max(leastChance, roundedHalfUp(100 * chances[i] / total));
            mean += strengthOf(*mix[i]) * chances[i] / 100;
        }
        if (mean <= leeway * typical) {
            break;
        }
    }
    *std::ranges::max_element(chances) += 100 - std::accumulate(chances.begin(), chances.end(), 0.0);
    return chances;
}

WaveSpawnRow WaveProposer::newRow(int wave, const std::string& monster) const {
    auto row = defaultRow<WaveSpawnRow>(schemaOf(TableId::WaveSpawn));
    row.stage = stage_;
    row.wave = wave;
    row.monster = monster;
    return row;
}

/// The rows share one frequency, and their chances add up to 100, so together they bring just that.
std::vector<WaveSpawnRow> WaveProposer::steadyRows(int wave, const std::vector<const MonsterRow*>& mix) const {
    const WaveDefaultRow& defaults = defaultsForWave(data_, wave);
    const std::vector<double> chances = chancesOf(wave, mix);
    std::vector<WaveSpawnRow> rows;
    for (std::size_t i = 0; i < mix.size(); ++i) {
        WaveSpawnRow& row = rows.emplace_back(newRow(wave, mix[i]->id));
        row.amount = defaults.amount;
        row.chancePercent = rollsChances_ ? chances[i] : 100;
        row.intervalSec =
            rollsChances_ ? defaults.intervalSec : roundedHalfUp(defaults.intervalSec * 1000 / chances[i]) / 10;
    }
    return rows;
}

std::vector<WaveSpawnRow> WaveProposer::rowsFor(int number, WaveKind kind) const {
    if (kind != WaveKind::Boss || !offers(Behavior::Boss)) {
        return steadyRows(number, kind == WaveKind::Bonus ? std::vector{&monsterFor(Behavior::Supply, number)}
                                                          : mixFor(number));
    }
    if (const auto* bossTemplate = findIf(data_.waveTemplates, [](const WaveTemplateRow& row) { return row.isBoss; })) {
        return fromTemplate(bossTemplate->id, number, "");
    }
    WaveSpawnRow boss = newRow(number, monsterFor(Behavior::Boss, number).id);
    boss.startSec = 0;
    boss.intervalSec = 0;
    return {boss};
}

std::vector<WaveSpawnRow> WaveProposer::spawnsFor(const WavePlan& plan) const {
    constexpr double shortestInterval = 0.5;
    const WaveRow& wave = plan.wave;
    const double sec = plan.limitSec.value_or(defaultWaveSec(data_, wave.number, wave.kind));
    std::vector<WaveSpawnRow> rows = rowsFor(wave.number, wave.kind);
    const double count = countBroughtBy(rows, wave, sec);
    const double times = wave.targetCount && count > 0 ? *wave.targetCount / count : 1;
    for (WaveSpawnRow& row : rows) {
        if (row.intervalSec == 0) {
            continue;
        }
        row.endSec = !plan.limitSec && !wave.hasTarget() ? std::optional(sec) : row.endSec;
        if (times != 1 && sec > row.startSec) {
            // The row's firings in all, spread evenly. Where they would be too close, each brings more.
            const double span = sec - row.startSec;
            const double total = times * row.amount.constant() * std::ceil(span / row.intervalSec.constant());
            const double amount = std::min<double>(limits::monstersAlive, std::ceil(total * shortestInterval / span));
            row.amount = amount;
            row.intervalSec = std::ceil(100 * span / std::max(1.0, roundedHalfUp(total / amount))) / 100;
        }
    }
    return rows;
}

WaveProposal WaveProposer::propose(int number, std::optional<WaveKind> kind) const {
    WaveProposal proposal{defaultRow<WaveRow>(schemaOf(TableId::Wave)), {}};
    WaveRow& wave = proposal.wave;
    wave.stage = stage_;
    wave.number = number;
    wave.kind = kind.value_or(isBossWave(number) ? WaveKind::Boss : WaveKind::Normal);
    wave.durationSec = defaultWaveSec(data_, number, wave.kind);
    wave.maxAlive = defaultsForWave(data_, number).maxAlive;

    proposal.spawns = rowsFor(number, wave.kind);
    wave.targetCount = std::max(1.0, roundedHalfUp(countBroughtBy(proposal.spawns, wave, *wave.durationSec)));
    return proposal;
}

std::vector<WaveSpawnRow> WaveProposer::fromTemplate(const std::string& id, int wave,
                                                     const std::string& monster) const {
    std::vector<WaveSpawnRow> rows;
    for (const WaveTemplateRow& step : data_.waveTemplates) {
        if (foldedName(step.id) == foldedName(id)) {
            WaveSpawnRow& row = rows.emplace_back(newRow(wave, step.isBoss       ? monsterFor(Behavior::Boss, wave).id
                                                               : monster.empty() ? mixFor(wave).front()->id
                                                                                 : monster));
            row.startSec = step.startSec;
            row.intervalSec = step.intervalSec;
            row.amount = step.amount;
            row.endSec = step.endSec;
        }
    }
    return rows;
}

std::vector<WaveSpawnRow> WaveProposer::fromSquad(const std::string& id, int wave, double sec) const {
    std::vector<WaveSpawnRow> rows;
    for (const SquadMemberRow& member : data_.squadMembers) {
        if (foldedName(member.squad) == foldedName(id)) {
            WaveSpawnRow& row = rows.emplace_back(newRow(wave, monsterFor(member.behavior, wave).id));
            row.startSec = sec;
            row.intervalSec = 0;
            row.amount = member.amount;
            row.amountMax = member.amountMax;
            row.squad = member.squad;
            row.place = member.place;
        }
    }
    return rows;
}

} // namespace hs
