#include "core/base/limits.h"
#include "core/checks/checks.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <tuple>
#include <utility>

namespace hs {
namespace {

/// The shape of a move: its steps without their times, sizes and damage.
auto shapeOf(const Steps& steps) {
    std::vector<std::tuple<StepKind, StepPlace, StepSwing, bool, int, std::string>> shape;
    for (const BossStepRow& step : steps) {
        if (step.kind != StepKind::Windup && step.kind != StepKind::Recover) {
            shape.emplace_back(step.kind, step.place, step.swing, step.arcDeg == 360, step.bounces, step.summon);
        }
    }
    return shape;
}

auto shapesOf(const PhasePlan& phase) {
    std::set<decltype(shapeOf({}))> shapes;
    for (const PatternPlan& pattern : phase.patterns) {
        if (pattern.canBePicked()) {
            shapes.insert(shapeOf(pattern.steps));
        }
    }
    return shapes;
}

class BossChecker : public Checker {
public:
    explicit BossChecker(const Checker& checker) : Checker(checker), book_(data) {}

    void checkMonster(const MonsterRow& monster) {
        if (monster.boss.empty()) {
            return;
        }
        const BossPlan* boss = data.bossOf(monster);
        firstMonsters_.emplace(boss, &monster);
        if (monster.isBoss()) {
            checkKey(TableId::Boss, monster.boss, {TableId::Monster, monster.row, &MonsterRow::boss},
                     ifUnknown::noPatterns);
        }
        if (boss != nullptr && monster.startPhase > 1 && !hasPhase(monster.boss, monster.startPhase)) {
            warn({TableId::Monster, monster.row, &MonsterRow::startPhase}, "unknown-phase",
                 CheckText::tr("%1 has no phase %2, so it starts in phase %3. Add that phase, or correct the number.")
                     .arg(monster.boss, monster.startPhase, boss->phaseFrom(monster.startPhase).row.number));
        }
        if (boss != nullptr && leadsBackTo(monster)) {
            fail({TableId::Monster, monster.row, &MonsterRow::boss}, "cycle",
                 CheckText::tr(
                     "%1 summons what leads back to %2, which would multiply for ever. Summon another monster.")
                     .arg(inQuotes(monster.boss), monster.id));
        }
    }

    /// Call it after the monsters are checked.
    void checkBoss(const BossPlan& boss) {
        const MonsterRow* monster = firstMonsters_[&boss];
        if (monster == nullptr &&
            data.monsters.size() - data.standInMonsters.size() == declared(TableId::Monster).size()) {
            warn({TableId::Boss, boss.row.row, &BossRow::id}, "unused-boss",
                 CheckText::tr("No monster fights as %1. Give a Monster row the Behavior Boss and this BossId.")
                     .arg(boss.row.id));
        }
        checkAsset(AssetKind::Sprite, boss.row.ballSprite, {TableId::Boss, boss.row.row, &BossRow::ballSprite});
        for (std::size_t i = 0; i < boss.phases.size(); ++i) {
            if (i > 0) {
                checkAgainst(boss.phases[i - 1], boss.phases[i], i == 1);
            }
            checkPatterns(boss, boss.phases[i], monster != nullptr ? monster->radius + data.doll().radius : 0);
        }
    }

    void checkPhaseRow(const BossPhaseRow& phase) {
        checkKey(TableId::Boss, phase.boss, {TableId::BossPhase, phase.row, &BossPhaseRow::boss}, ifUnknown::idleRow);
        if (!phase.entryMove.empty()) {
            checkMoveName(phase.entryMove, {TableId::BossPhase, phase.row, &BossPhaseRow::entryMove});
        }
        if (phase.comboPercent > 0 && phase.comboPercent < 1) {
            warn({TableId::BossPhase, phase.row, &BossPhaseRow::comboPercent}, "tiny-chance",
                 CheckText::tr("%1 is %2%, since ComboChance runs from 0 to 100. For %3%, write that.")
                     .arg(inQuotes(formatNumber(phase.comboPercent)), phase.comboPercent,
                          rounded(phase.comboPercent * 100)));
        }
        checkAsset(AssetKind::Sound, phase.music, {TableId::BossPhase, phase.row, &BossPhaseRow::music});
    }

    void checkPatternRow(const BossPatternRow& pattern) {
        if (checkKey(TableId::Boss, pattern.boss, {TableId::BossPattern, pattern.row, &BossPatternRow::boss},
                     ifUnknown::idleRow) &&
            !hasPhase(pattern.boss, pattern.phase)) {
            warn({TableId::BossPattern, pattern.row, &BossPatternRow::phase}, "unknown-phase",
                 CheckText::tr("%1 has no phase %2, so the game skips this row. Add the phase to the BossPhase table, "
                               "or correct the number.")
                     .arg(pattern.boss, pattern.phase));
        }
        checkMoveName(pattern.move, {TableId::BossPattern, pattern.row, &BossPatternRow::move});
    }

    void checkStep(const BossStepRow& step) {
        const auto at = [&](ColumnHandle column) { return ProblemPlace{TableId::BossStep, step.row, column}; };
        const bool isFirst = step.row == book_.ownSteps(step.move).front().row;
        if (isFirst) {
            checkKey(TableId::BossMove, step.move, at(&BossStepRow::move), ifUnknown::unlisted);
        }
        checkAsset(AssetKind::Sound, step.sound, at(&BossStepRow::sound));
        if (step.kind == StepKind::Run) {
            checkMoveName(step.runMove, at(&BossStepRow::runMove));
        }
        if (step.kind == StepKind::Run && book_.movesRunBy(step.runMove).contains(step.move)) {
            fail(at(&BossStepRow::runMove), "cycle",
                 CheckText::tr("%1 leads back to %2, which would run for ever. Run another move.")
                     .arg(inQuotes(step.runMove), step.move));
        } else if (isFirst && !book_.expanded(step.move) && !reachesCycle(step.move)) {
            fail(at(&BossStepRow::move), "too-many-steps",
                 CheckText::tr("%1 has more than %2 steps, with those that it runs. Make it shorter.")
                     .arg(inQuotes(step.move), limits::stepsInMove));
        }
        if (step.kind == StepKind::Summon && step.summon.empty()) {
            warn(at(&BossStepRow::summon), "nothing-to-summon",
                 CheckText::tr("The cell is empty, so this step summons nothing. Name a monster."));
        }
        if ((step.kind == StepKind::Dash || step.kind == StepKind::Throw || step.kind == StepKind::Slide) &&
            step.distance > limits::bodySpeed * step.durationSec) {
            warn(
                at(&BossStepRow::durationSec), "too-fast",
                CheckText::tr("%1 m in %2 s is over the limit of %3 m/s, so it takes %4 s. Give it at least that long.")
                    .arg(step.distance, step.durationSec, limits::bodySpeed,
                         rounded(step.distance / limits::bodySpeed, 3)));
        }
    }

private:
    bool hasPhase(const std::string& boss, int number) const {
        const std::set<std::string>& keys = declared(TableId::BossPhase);
        return keys.contains(boss + "," + std::to_string(number)) || (number == 1 && !keys.contains(boss));
    }

    bool checkKey(TableId table, const std::string& id, const ProblemPlace& place, const char* result) {
        const std::set<std::string>& keys = declared(table);
        if (!keys.contains(id)) {
            warn(place, table == TableId::Boss ? "unknown-boss" : "unknown-move",
                 unknownNameMessage(result, id, table));
        }
        return keys.contains(id);
    }

    void checkMoveName(const std::string& move, const ProblemPlace& place) {
        if (move.empty()) {
            warn(place, "no-move", CheckText::tr("The cell is empty, so this row plays nothing. Name a move."));
        } else if (!declared(TableId::BossStep).contains(move)) {
            checkKey(TableId::BossMove, move, place, ifUnknown::nothingPlayed);
        }
    }

    bool reachesCycle(const std::string& move) const {
        for (const std::string& inner : book_.movesRunBy(move)) {
            for (const BossStepRow& step : book_.ownSteps(inner)) {
                if (step.kind == StepKind::Run && book_.movesRunBy(step.runMove).contains(inner)) {
                    return true;
                }
            }
        }
        return false;
    }

    bool leadsBackTo(const MonsterRow& monster) const {
        std::set<std::string> seen;
        for (std::vector<const MonsterRow*> open{&monster}; !open.empty();) {
            const std::set<std::string> next = offspringIdsOf(data, *open.back());
            open.pop_back();
            for (const std::string& id : next) {
                if (const MonsterRow* child = data.monsters.find(id); seen.insert(id).second && child != nullptr) {
                    open.push_back(child);
                }
            }
        }
        return seen.contains(monster.id);
    }

    static std::string titleOf(const PhasePlan& phase) {
        return CheckText::tr("Phase %1 of %2").arg(phase.row.number, phase.row.boss);
    }

    void checkAgainst(const PhasePlan& before, const PhasePlan& phase, bool followsFirst) {
        const double from = phase.row.fromHpPercent;
        const double ceiling = followsFirst ? 100 : before.row.fromHpPercent;
        if (from >= ceiling) {
            fail({TableId::BossPhase, phase.row.row, &BossPhaseRow::fromHpPercent}, "phase-order",
                 CheckText::tr("%1 leaves no HP for phase %2, which begins at %3%. Make it less than that.")
                     .arg(inQuotes(formatNumber(from)), before.row.number, ceiling));
        } else if (from < 1) {
            warn({TableId::BossPhase, phase.row.row, &BossPhaseRow::fromHpPercent}, "tiny-phase",
                 CheckText::tr("%1 is %2% of its HP, since FromHp runs from 0 to 100. For half, write 50.")
                     .arg(inQuotes(formatNumber(from)), from));
        }
        if (!shapesOf(phase).empty() && shapesOf(phase) == shapesOf(before)) {
            warn({TableId::BossPhase, phase.row.row, &BossPhaseRow::number}, "phase-only-numbers",
                 CheckText::tr("%1 differs from phase %2 only in its multipliers and other numbers: its patterns have "
                               "the same kinds of steps. Give one of them a step of another kind.")
                     .arg(titleOf(phase), before.row.number));
        }
    }

    /// `touching` is the distance at which the boss touches the player.
    void checkRange(const BossPatternRow& pattern, double touching) {
        const double far = 2 * data.settings.spawnMaxDistance;
        if (pattern.maxRange.value_or(touching) < touching) {
            warn({TableId::BossPattern, pattern.row, &BossPatternRow::maxRange}, "out-of-range",
                 CheckText::tr("Ranges run from middle to middle, and the two touch at %1 m, so %2 is hardly ever "
                               "picked. Make it more than that.")
                     .arg(rounded(touching), pattern.id));
        } else if (pattern.minRange > far) {
            warn({TableId::BossPattern, pattern.row, &BossPatternRow::minRange}, "out-of-range",
                 CheckText::tr(
                     "The player is seldom more than %1 m away, so %2 is hardly ever picked. Make it less than that.")
                     .arg(rounded(far), pattern.id));
        }
    }

    void checkPatterns(const BossPlan& boss, const PhasePlan& phase, double touching) {
        const std::vector<PatternPlan>& all = phase.patterns;
        // A row with an error is declared, and not among the patterns.
        const std::string prefix = boss.row.id + "," + std::to_string(phase.row.number) + ",";
        const std::set<std::string>& keys = declared(TableId::BossPattern);
        const auto first = keys.lower_bound(prefix);
        const auto rows = std::distance(first, std::find_if_not(first, keys.end(), [&](const std::string& key) {
                                            return key.starts_with(prefix);
                                        }));
        if (std::cmp_equal(rows, all.size()) &&
            std::ranges::none_of(all, [](const PatternPlan& any) { return any.row.weight > 0; })) {
            warn(declared(TableId::BossPhase).contains(boss.row.id)
                     ? ProblemPlace{TableId::BossPhase, phase.row.row, &BossPhaseRow::number}
                     : ProblemPlace{TableId::Boss, boss.row.row, &BossRow::id},
                 "empty-phase",
                 CheckText::tr("%1 has no pattern, so the boss only walks and touches. Add one with a Weight above 0.")
                     .arg(titleOf(phase)));
        }
        for (const PatternPlan& pattern : all) {
            checkRange(pattern.row, touching);
            if (pattern.hasChain() && std::ranges::none_of(all, std::mem_fn(&PatternPlan::canBeChained))) {
                warn({TableId::BossPattern, pattern.row.row, &BossPatternRow::move}, "empty-chain",
                     CheckText::tr("%1 has nothing for %2 to chain. Add a pattern whose InChains is true.")
                         .arg(titleOf(phase), pattern.row.id));
            }
        }
    }

    MoveBook book_;
    /// The first monster that fights as each boss.
    std::map<const BossPlan*, const MonsterRow*> firstMonsters_;
};

} // namespace

void checkBosses(Checker& checker) {
    const GameData& data = checker.data;
    BossChecker bosses(checker);
    for (const MonsterRow& monster : data.monsters) {
        bosses.checkMonster(monster);
    }
    for (const auto& entry : data.bossPlans) {
        bosses.checkBoss(entry.second);
    }
    for (const BossPhaseRow& phase : data.bossPhases) {
        bosses.checkPhaseRow(phase);
    }
    for (const BossPatternRow& pattern : data.bossPatterns) {
        bosses.checkPatternRow(pattern);
    }
    for (const BossMoveRow& move : data.bossMoves) {
        if (!checker.declared(TableId::BossStep).contains(move.id)) {
            checker.warn(
                {TableId::BossMove, move.row, &BossMoveRow::id}, "empty-move",
                CheckText::tr("%1 has no steps, so it is never played. Add BossStep rows for it.").arg(move.id));
        }
    }
    for (const BossStepRow& step : data.bossSteps) {
        bosses.checkStep(step);
    }
}

void checkBossStages(Checker& checker) {
    const GameData& data = checker.data;
    for (const StageRow& stage : data.stages) {
        if (stage.mode == StageMode::Boss && !data.blockedStages.contains(stage.id) &&
            std::ranges::none_of(data.rulesOf(stage.id), [&](const SpawnRow& rule) { return data.bringsBoss(rule); })) {
            checker.warn(
                {TableId::Stage, stage.row, &StageRow::mode}, "no-boss",
                CheckText::tr("Stage %1 is a Boss stage with no boss, so it plays as Survival. Add a spawn rule for a "
                              "monster whose Behavior is Boss.")
                    .arg(stage.id));
        }
    }
}

} // namespace hs
