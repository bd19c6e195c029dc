#include "app/lab/tuning/levers.h"

#include "app/lab/tuning/knobs.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <set>
#include <utility>

namespace hs::lab {
namespace {

enum class Strength { Attack, Hp };

const Forecast& fightAt(const Forecast& forecast, const Spot& spot) {
    const auto* wave = findIf(forecast.waves, [&](const WaveForecast& any) { return any.row.number == spot.wave; });
    return wave != nullptr ? wave->forecast : forecast;
}
const Forecast& fightAt(const Forecast&& forecast, const Spot& spot) = delete;

class LeverFinder {
public:
    LeverFinder(const Trial& trial, const Forecast& forecast, const Spot& spot, bool movesPreviewOnly)
        : trial_(trial), data_(*trial.data()), fight_(fightAt(forecast, spot)), movesPreviewOnly_(movesPreviewOnly) {
        // A row that also fires long before or after a stretch is not the stretch's own.
        const double marginSec = 2 * (spot.toSec - spot.fromSec);
        std::set<std::size_t> there;
        std::set<std::size_t> elsewhere;
        for (const ForecastSpawn& spawn : fight_.spawns) {
            if (spot.isStretch() && (spawn.sec < spot.fromSec - marginSec || spawn.sec > spot.toSec + marginSec)) {
                elsewhere.insert(spawn.rule);
            } else if (!spot.isStretch() || spawn.sec <= spot.toSec) {
                there.insert(spawn.rule);
            }
        }
        for (const std::size_t rule : there) {
            if (!elsewhere.contains(rule)) {
                own_.push_back(&fight_.rules[rule]);
            }
        }
        findSharedMonsters();
    }

    /// The attack or HP of that monster, in the spot's own rows. Where no cell sets that, `orCounts` moves how many
    /// come.
    void addStrength(const std::string& monster, Strength strength, bool orCounts) {
        const std::vector<const SpawnRow*> rules = ownRulesOf(monster);
        const bool isOnlyHere = !shared_.contains(monster);
        if (rules.empty() && isOnlyHere) {
            add(monsterCell(monster, strength));
        }
        for (const SpawnRow* rule : rules) {
            if (!addRowStrength(*rule, isOnlyHere ? monsterCell(monster, strength) : "", strength, false) && orCounts) {
                addCounts(*rule, false);
            }
        }
    }

    void addCounts(const std::string& monster) {
        for (const SpawnRow* rule : ownRulesOf(monster)) {
            addCounts(*rule, false);
        }
    }

    void addShared(const Culprit& culprit, Strength strength) {
        bool hasCell = false;
        for (const SpawnRow& rule : culprit.rules) {
            if (!isOwn(rule) && addRowStrength(rule, "", strength, true)) {
                hasCell = true;
            }
        }
        if (!hasCell && !add(monsterCell(culprit.monster, strength), 1, true)) {
            for (const SpawnRow& rule : culprit.rules) {
                addCounts(rule, !isOwn(rule));
            }
        }
    }

    const Forecast& fight() const { return fight_; }
    const std::vector<Lever>& levers() const { return levers_; }

private:
    bool isOwn(const SpawnRow& rule) const {
        return std::ranges::any_of(own_, [&](const ForecastRule* own) { return own->rule.isSameRow(rule); });
    }

    std::vector<const SpawnRow*> ownRulesOf(const std::string& monster) const {
        std::vector<const SpawnRow*> rules;
        for (const ForecastRule* rule : own_) {
            if (std::ranges::any_of(rule->mix,
                                    [&](const auto& part) { return fight_.monsters[part.first].id == monster; })) {
                rules.push_back(&rule->rule);
            }
        }
        return rules;
    }

    void findSharedMonsters() {
        std::set<std::string> names;
        const auto addRules = [&](const std::vector<SpawnRow>& rules) {
            for (const SpawnRow& rule : rules) {
                if (!isOwn(rule)) {
                    names.insert(rule.monster);
                }
            }
        };
        for (const StageRow& stage : data_.stages) {
            addRules(stage.hasWaves() ? std::vector<SpawnRow>() : data_.rulesOf(stage.id));
            for (const WavePlan& wave : data_.wavesOf(stage.id)) {
                addRules(wave.rules);
            }
        }
        for (const std::string& name : names) {
            for (const PoolShare& member : data_.mixOf(name)) {
                shared_.insert(member.monster->id);
                shared_.merge(offspringIdsOf(data_, *member.monster));
            }
        }
    }

    std::string monsterCell(const std::string& id, Strength strength) const {
        const MonsterRow* monster = data_.monsters.find(id);
        return monster == nullptr || data_.standInMonsters.contains(id)
                   ? ""
                   : cellOf(TableId::Monster, monster->row, strength == Strength::Hp ? "Hp" : "Attack");
    }

    /// Empty if there is no such row.
    std::string cellOf(TableId id, RowId row, const std::string& column) const {
        const db::Table& table = trial_.state().table(id);
        const std::optional<std::size_t> index = table.findRow(row);
        return index && table.findColumn(column) ? table.name() + "[" + table.rowAddresses().at(*index) + "]." + column
                                                 : "";
    }

    /// The row's own number for it, or else the monster's cell, or else the row's factor.
    bool addRowStrength(const SpawnRow& rule, const std::string& ofMonster, Strength strength, bool isShared) {
        const bool isHp = strength == Strength::Hp;
        const bool replaces = (isHp ? rule.hp : rule.attack).has_value();
        return add(replaces ? cellOf(rule.table(), rule.row, isHp ? "Hp" : "Attack") : ofMonster, 1, isShared) ||
               add(cellOf(rule.table(), rule.row, isHp ? "HpFactor" : "AttackFactor"), 1, isShared);
    }

    void addCounts(const SpawnRow& rule, bool isShared) {
        if (data_.bringsBoss(rule)) {
            return;
        }
        const auto addColumn = [&](ColumnHandle column, int way) {
            return add(cellOf(rule.table(), rule.row, nameOf(rule.columnFor(column))), way, isShared);
        };
        // The chance of a single firing would ease the mean, and leave some runs as hard as before.
        const bool repeatsInWave = rule.table() == TableId::WaveSpawn && rule.waveCount != 1;
        bool hasCell = addColumn(&SpawnRow::minAlive, 1);
        if (repeatsInWave && addColumn(&WaveSpawnRow::chancePercent, 1)) {
            return;
        }
        for (const ColumnHandle column : std::vector<ColumnHandle>{&SpawnRow::sizeStart, &SpawnRow::sizeUpTo,
                                                                   &SpawnRow::sizeMax, &SpawnRow::budget}) {
            hasCell = addColumn(column, 1) || hasCell;
        }
        if (!hasCell) {
            addColumn(&SpawnRow::intervalSec, -1);
        }
    }

    /// Says whether the cell may move.
    bool add(const std::string& cell, int way = 1, bool isShared = false) {
        if (std::ranges::any_of(levers_, [&](const Lever& lever) { return lever.cell == cell; })) {
            return true;
        }
        std::vector<std::string> notes;
        if (cell.empty() || knobsOf(trial_.state(), {cell}, movesPreviewOnly_, notes).empty()) {
            return false;
        }
        levers_.push_back({cell, way, isShared});
        return true;
    }

    const Trial& trial_;
    const GameData& data_;
    const Forecast& fight_;
    bool movesPreviewOnly_;
    /// The rules that fire there and nowhere else.
    std::vector<const ForecastRule*> own_;
    /// The monsters that any other rule of the game brings.
    std::set<std::string> shared_;
    std::vector<Lever> levers_;
};

} // namespace

std::vector<std::vector<Lever>> leversFor(const Trial& trial, const Forecast& forecast, const Spot& spot,
                                          const DangerCause& cause, bool movesPreviewOnly) {
    constexpr double mostOfIt = 0.8;
    LeverFinder finder(trial, forecast, spot, movesPreviewOnly);
    std::vector<Culprit> culprits;
    double share = 0;
    for (const Culprit& culprit : cause.culprits) {
        if (std::exchange(share, share + culprit.share) < mostOfIt) {
            culprits.push_back(culprit);
        }
    }
    std::vector<std::vector<Lever>> choices;
    const auto offer = [&] {
        if (finder.levers().size() > (choices.empty() ? 0 : choices.back().size())) {
            choices.push_back(finder.levers());
        }
    };
    const bool isTime = cause.peril == Peril::Time;
    for (const Strength strength :
         {isTime ? Strength::Hp : Strength::Attack, isTime ? Strength::Attack : Strength::Hp}) {
        for (const Culprit& culprit : culprits) {
            finder.addStrength(culprit.monster, strength, true);
        }
        offer();
    }
    for (const Culprit& culprit : culprits) {
        finder.addCounts(culprit.monster);
    }
    offer();
    for (const ForecastMonster& monster : finder.fight().monsters) {
        if (monster.count > 0 && (monster.mean.attack > 0 || isTime)) {
            finder.addStrength(monster.id, Strength::Attack, true);
            finder.addStrength(monster.id, Strength::Hp, true);
            if (cause.culprits.empty()) { // Nothing has done any harm yet.
                finder.addCounts(monster.id);
                culprits.push_back({monster.id});
            }
        }
    }
    offer();
    for (const Culprit& culprit : culprits) {
        finder.addShared(culprit, Strength::Attack);
        finder.addShared(culprit, Strength::Hp);
    }
    offer();
    return choices;
}

std::optional<Heaviest> heaviestAt(const Trial& trial, const Forecast& forecast, const Spot& spot,
                                   bool movesPreviewOnly) {
    LeverFinder finder(trial, forecast, spot, movesPreviewOnly);
    const std::vector<ForecastMonster>& monsters = finder.fight().monsters;
    const auto hpOf = [](const ForecastMonster& monster) { return monster.count * monster.mean.hp; };
    const auto heaviest = std::ranges::max_element(monsters, {}, hpOf);
    if (heaviest == monsters.end()) {
        return std::nullopt;
    }
    finder.addStrength(heaviest->id, Strength::Hp, false);
    return Heaviest{heaviest->id, transformed(finder.levers(), &Lever::cell)};
}

} // namespace hs::lab
