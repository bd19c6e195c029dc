#include "core/balance/wave_proposal.h"

#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "core/model/tables/built_in_schemas.h"

#include <algorithm>
#include <tuple>

namespace hs {

WaveProposer::WaveProposer(const GameData& data, StageId stage, const Rows<MonsterRow>* bestiary)
    : data_(data), stage_(stage), bestiary_(bestiary != nullptr ? *bestiary : data.monsters),
      borrows_(
          bestiary != nullptr && data.standInMonsters.empty() &&
          std::ranges::all_of(data.monsters, [&](const MonsterRow& m) { return bestiary_.find(m.id) != nullptr; })) {}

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

/// One monster of each of a few behaviours: the chaser, those that are new in this wave, and the others in turn.
std::vector<const MonsterRow*> WaveProposer::mixFor(int wave) const {
    constexpr std::size_t mostKinds = 5;
    std::vector<const MonsterRow*> mix;
    for (auto i = static_cast<int>(Behavior::Chaser); i < static_cast<int>(Behavior::Boss); ++i) {
        const auto behavior = static_cast<Behavior>(i);
        if (const MonsterRow& monster = monsterFor(behavior, wave);
            firstWaveOf(monster) <= wave && (borrows_ || !candidates(behavior).empty())) {
            mix.push_back(&monster);
        }
    }
    if (mix.empty()) {
        return {&monsterFor(Behavior::Chaser, wave)};
    }
    const auto others =
        std::stable_partition(mix.begin() + 1, mix.end(), [&](const MonsterRow* m) { return firstWaveOf(*m) == wave; });
    if (others != mix.end()) {
        std::rotate(others, others + std::ptrdiff_t{3} * wave % (mix.end() - others), mix.end());
    }
    mix.resize(std::min(mix.size(), mostKinds));
    return mix;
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
    std::vector<WaveSpawnRow> rows;
    for (const MonsterRow* monster : mix) {
        WaveSpawnRow& row = rows.emplace_back(newRow(wave, monster->id));
        row.intervalSec = defaults.intervalSec;
        row.amount = defaults.amount;
        // A half or a third of an even share for those that would be too much in numbers, in steps of 5.
        const double divisor = monster->behavior == Behavior::Supply ? 3 : monster->behavior >= Behavior::Tank ? 2 : 1;
        row.chancePercent = 5 * std::max(1.0, std::floor(20 / (static_cast<double>(mix.size()) + 0.5) / divisor));
        rows.front().chancePercent = rows.size() == 1 ? 100 : rows.front().chancePercent - row.chancePercent;
    }
    return rows;
}

WaveProposal WaveProposer::propose(int number, std::optional<WaveKind> kind) const {
    const int every = data_.settings.bossEveryWaves;
    WaveProposal proposal{defaultRow<WaveRow>(schemaOf(TableId::Wave)), {}};
    WaveRow& wave = proposal.wave;
    wave.stage = stage_;
    wave.number = number;
    wave.kind =
        kind.value_or(every > 0 && number % every == 0 && offers(Behavior::Boss) ? WaveKind::Boss : WaveKind::Normal);
    wave.durationSec = defaultWaveSec(data_, number, wave.kind);
    wave.maxAlive = defaultsForWave(data_, number).maxAlive;

    const auto* bossTemplate = findIf(data_.waveTemplates, [](const WaveTemplateRow& row) { return row.isBoss; });
    if (wave.kind == WaveKind::Boss && bossTemplate != nullptr) {
        proposal.spawns = fromTemplate(bossTemplate->id, number, "");
    } else if (wave.kind == WaveKind::Boss) {
        proposal.spawns = {newRow(number, monsterFor(Behavior::Boss, number).id)};
        proposal.spawns.front().startSec = 0;
        proposal.spawns.front().intervalSec = 0;
    } else {
        proposal.spawns = steadyRows(
            number, wave.kind == WaveKind::Bonus ? std::vector{&monsterFor(Behavior::Supply, number)} : mixFor(number));
    }

    StageRow fight;
    fight.durationSec = *wave.durationSec;
    double count = 0;
    for (const WaveSpawnRow& row : proposal.spawns) {
        planFirings(asSpawnRule(row, wave), fight, fight.durationSec, [&](double /*sec*/, double more) {
            count += more;
            return true;
        });
    }
    wave.targetCount = std::max(1.0, roundedHalfUp(count));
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
