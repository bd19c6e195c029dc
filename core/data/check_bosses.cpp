#include "core/data/checks.h"
#include "core/data/limits.h"
#include "core/data/text.h"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace hs {
namespace {

/// What a move is in kind: its steps without their times, sizes and damage.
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

class BossChecker {
public:
    BossChecker(const GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems)
        : data_(data), declared_(declared), problems_(problems), book_(data) {}

    void checkMonster(const MonsterRow& monster) {
        if (monster.boss.empty()) {
            return;
        }
        const BossPlan* boss = data_.bossOf(monster);
        if (monster.behavior == Behavior::Boss) {
            checkName(TableId::Boss, monster.boss, {"Monster", monster.row, "BossId"}, ifUnknown::noPatterns);
        }
        if (boss != nullptr && monster.startPhase > 1 && !hasPhase(monster.boss, monster.startPhase)) {
            warn({"Monster", monster.row, "StartPhase"}, "unknown-phase",
                 say("%1 has no phase %2, so it starts in phase %3. Add that phase, or correct the number.",
                     monster.boss, std::to_string(monster.startPhase),
                     std::to_string(boss->phaseFrom(monster.startPhase).row.number)));
        }
        if (boss != nullptr && leadsBackTo(monster)) {
            fail({"Monster", monster.row, "BossId"}, "cycle",
                 say("%1 summons what leads back to %2, which would multiply for ever. Summon another monster.",
                     inQuotes(monster.boss), monster.id));
        }
    }

    void checkBoss(const BossPlan& boss) {
        if (std::none_of(data_.monsters.begin(), data_.monsters.end(),
                         [&](const MonsterRow& m) { return data_.bossOf(m) == &boss; }) &&
            data_.monsters.size() - data_.standInMonsters.size() == declared_(TableId::Monster).size()) {
            warn({"Boss", boss.row.row, "BossId"}, "unused-boss",
                 say("No monster fights as %1. Give a Monster row the Behavior Boss and this BossId.", boss.row.id));
        }
        checkAsset(data_.assets, AssetKind::Sprite, boss.row.ballSprite, {"Boss", boss.row.row, "BallSprite"},
                   problems_);
        const PhasePlan* before = nullptr;
        for (const PhasePlan& phase : boss.phases) {
            if (before != nullptr) {
                checkAgainst(*before, phase, before == &boss.phases.front());
            }
            checkPatterns(boss, phase);
            before = &phase;
        }
    }

    void checkPhaseRow(const BossPhaseRow& phase) {
        checkName(TableId::Boss, phase.boss, {"BossPhase", phase.row, "BossId"}, ifUnknown::idleRow);
        if (!phase.entryMove.empty()) {
            checkMoveName(phase.entryMove, {"BossPhase", phase.row, "EntryMove"});
        }
        if (phase.comboPercent > 0 && phase.comboPercent < 1) {
            warn({"BossPhase", phase.row, "ComboChance"}, "tiny-chance",
                 say("%1 is %2%, since ComboChance runs from 0 to 100. For %3%, write that.",
                     inQuotes(formatNumber(phase.comboPercent)), formatNumber(phase.comboPercent),
                     rounded(phase.comboPercent * 100)));
        }
        checkAsset(data_.assets, AssetKind::Sound, phase.music, {"BossPhase", phase.row, "Music"}, problems_);
    }

    void checkPatternRow(const BossPatternRow& pattern) {
        if (checkName(TableId::Boss, pattern.boss, {"BossPattern", pattern.row, "BossId"}, ifUnknown::idleRow) &&
            !hasPhase(pattern.boss, pattern.phase)) {
            warn({"BossPattern", pattern.row, "PhaseNo"}, "unknown-phase",
                 say("%1 has no phase %2, so the game skips this row. Add the phase to the BossPhase table, or correct "
                     "the number.",
                     pattern.boss, std::to_string(pattern.phase)));
        }
        checkMoveName(pattern.move, {"BossPattern", pattern.row, "MoveId"});
    }

    void checkMove(const BossMoveRow& move) {
        if (!declared_(TableId::BossStep).contains(move.id)) {
            warn({"BossMove", move.row, "MoveId"}, "empty-move",
                 say("%1 has no steps, so it is never played. Add BossStep rows for it.", move.id));
        }
    }

    void checkStep(const BossStepRow& step) {
        const auto at = [&](const char* column) { return ProblemPlace{"BossStep", step.row, column}; };
        const bool isFirst = step.row == book_.ownSteps(step.move).front().row;
        if (isFirst) {
            checkName(TableId::BossMove, step.move, at("MoveId"), ifUnknown::unlisted);
        }
        checkAsset(data_.assets, AssetKind::Sound, step.sound, at("Sound"), problems_);
        if (step.kind == StepKind::Run) {
            checkMoveName(step.runMove, at("RunMove"));
        }
        if (step.kind == StepKind::Run && book_.movesRunBy(step.runMove).contains(step.move)) {
            fail(at("RunMove"), "cycle",
                 say("%1 leads back to %2, which would run for ever. Run another move.", inQuotes(step.runMove),
                     step.move));
        } else if (isFirst && !book_.expanded(step.move) && !reachesCycle(step.move)) {
            fail(at("MoveId"), "too-many-steps",
                 say("%1 has more than %2 steps, with those that it runs. Make it shorter.", inQuotes(step.move),
                     std::to_string(limits::stepsInMove)));
        }
        if (step.kind == StepKind::Summon && step.summon.empty()) {
            warn(at("SummonId"), "nothing-to-summon",
                 say("The cell is empty, so this step summons nothing. Name a monster."));
        }
        if ((step.kind == StepKind::Dash || step.kind == StepKind::Throw || step.kind == StepKind::Slide) &&
            step.distance > limits::bodySpeed * step.durationSec) {
            warn(at("DurationSec"), "too-fast",
                 say("%1 m in %2 s is over the limit of %3 m/s, so it takes %4 s. Give it at least that long.",
                     formatNumber(step.distance), formatNumber(step.durationSec), formatNumber(limits::bodySpeed),
                     rounded(step.distance / limits::bodySpeed, 3)));
        }
    }

    void checkStage(const StageRow& stage) {
        const std::vector<SpawnRow> rules = data_.rulesOf(stage.id);
        if (!data_.blockedStages.contains(stage.id) &&
            std::none_of(rules.begin(), rules.end(), [&](const SpawnRow& rule) { return data_.bringsBoss(rule); })) {
            warn({"Stage", stage.row, "Mode"}, "no-boss",
                 say("Stage %1 is a Boss stage with no boss, so it plays as Survival. Add a spawn rule for a monster "
                     "whose Behavior is Boss.",
                     toText(stage.id)));
        }
    }

private:
    void warn(const ProblemPlace& place, const char* code, std::string message) {
        problems_.push_back({Severity::Warning, code, std::move(message), place.table, place.row, place.column});
    }

    void fail(const ProblemPlace& place, const char* code, std::string message) {
        warn(place, code, std::move(message));
        problems_.back().severity = Severity::Error;
    }

    bool hasPhase(const std::string& boss, int number) const {
        const std::set<std::string>& keys = declared_(TableId::BossPhase);
        return keys.contains(boss + "," + std::to_string(number)) || (number == 1 && !keys.contains(boss));
    }

    bool checkName(TableId table, const std::string& id, const ProblemPlace& place, const char* result) {
        const std::set<std::string>& keys = declared_(table);
        if (!keys.contains(id)) {
            warn(place, table == TableId::Boss ? "unknown-boss" : "unknown-move",
                 unknownNameMessage(result, id, table, keys));
        }
        return keys.contains(id);
    }

    void checkMoveName(const std::string& move, const ProblemPlace& place) {
        if (move.empty()) {
            warn(place, "no-move", say("The cell is empty, so this row plays nothing. Name a move."));
        } else if (!declared_(TableId::BossStep).contains(move)) {
            checkName(TableId::BossMove, move, place, ifUnknown::nothingPlayed);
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
            const std::set<std::string> next = offspringIdsOf(data_, *open.back());
            open.pop_back();
            for (const std::string& id : next) {
                if (const MonsterRow* child = data_.monsters.find(id); seen.insert(id).second && child != nullptr) {
                    open.push_back(child);
                }
            }
        }
        return seen.contains(monster.id);
    }

    static std::string titleOf(const PhasePlan& phase) {
        return say("Phase %1 of %2", std::to_string(phase.row.number), phase.row.boss);
    }

    void checkAgainst(const PhasePlan& before, const PhasePlan& phase, bool followsFirst) {
        const double from = phase.row.fromHpPercent;
        const double ceiling = followsFirst ? 100 : before.row.fromHpPercent;
        const std::string other = std::to_string(before.row.number);
        if (from >= ceiling) {
            fail({"BossPhase", phase.row.row, "FromHp"}, "phase-order",
                 say("%1 leaves no HP for phase %2, which begins at %3%. Make it less than that.",
                     inQuotes(formatNumber(from)), other, formatNumber(ceiling)));
        } else if (from < 1) {
            warn({"BossPhase", phase.row.row, "FromHp"}, "tiny-phase",
                 say("%1 is %2% of its HP, since FromHp runs from 0 to 100. For half, write 50.",
                     inQuotes(formatNumber(from)), formatNumber(from)));
        }
        if (!shapesOf(phase).empty() && shapesOf(phase) == shapesOf(before)) {
            warn({"BossPhase", phase.row.row, "PhaseNo"}, "phase-only-numbers",
                 say("%1 differs from phase %2 only in its multipliers and other numbers: its patterns have the same "
                     "kinds of steps. Give one of them a step of another kind.",
                     titleOf(phase), other));
        }
    }

    void checkRange(const BossPlan& boss, const BossPatternRow& pattern) {
        const auto monster = std::find_if(data_.monsters.begin(), data_.monsters.end(),
                                          [&](const MonsterRow& any) { return data_.bossOf(any) == &boss; });
        const double touching = monster != data_.monsters.end() ? monster->radius + data_.doll().radius : 0;
        const double far = 2 * data_.settings.spawnMaxDistance;
        if (pattern.maxRange.value_or(touching) < touching) {
            warn({"BossPattern", pattern.row, "MaxRange"}, "out-of-range",
                 say("Ranges run from middle to middle, and the two touch at %1 m, so %2 is hardly ever picked. Make "
                     "it more than that.",
                     rounded(touching), pattern.id));
        } else if (pattern.minRange > far) {
            warn({"BossPattern", pattern.row, "MinRange"}, "out-of-range",
                 say("The player is seldom more than %1 m away, so %2 is hardly ever picked. Make it less than that.",
                     rounded(far), pattern.id));
        }
    }

    void checkPatterns(const BossPlan& boss, const PhasePlan& phase) {
        const std::vector<PatternPlan>& all = phase.patterns;
        // A row with an error is declared, and not among the patterns.
        const std::string prefix = boss.row.id + "," + std::to_string(phase.row.number) + ",";
        const std::set<std::string>& keys = declared_(TableId::BossPattern);
        const auto rows =
            std::count_if(keys.begin(), keys.end(), [&](const std::string& key) { return key.starts_with(prefix); });
        if (std::cmp_equal(rows, all.size()) &&
            std::none_of(all.begin(), all.end(), [](const PatternPlan& any) { return any.row.weight > 0; })) {
            warn(declared_(TableId::BossPhase).contains(boss.row.id)
                     ? ProblemPlace{"BossPhase", phase.row.row, "PhaseNo"}
                     : ProblemPlace{"Boss", boss.row.row, "BossId"},
                 "empty-phase",
                 say("%1 has no pattern, so the boss only walks and touches. Add one with a Weight above 0.",
                     titleOf(phase)));
        }
        for (const PatternPlan& pattern : all) {
            checkRange(boss, pattern.row);
            if (pattern.hasChain() && std::none_of(all.begin(), all.end(), std::mem_fn(&PatternPlan::canBeChained))) {
                warn({"BossPattern", pattern.row.row, "MoveId"}, "empty-chain",
                     say("%1 has nothing for %2 to chain. Add a pattern whose InChains is true.", titleOf(phase),
                         pattern.row.id));
            }
        }
    }

    const GameData& data_;
    const DeclaredKeys& declared_;
    std::vector<Problem>& problems_;
    MoveBook book_;
};

} // namespace

void checkBosses(const GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems) {
    BossChecker checker(data, declared, problems);
    for (const MonsterRow& monster : data.monsters) {
        checker.checkMonster(monster);
    }
    for (const auto& entry : data.bossPlans) {
        checker.checkBoss(entry.second);
    }
    for (const BossPhaseRow& phase : data.bossPhases) {
        checker.checkPhaseRow(phase);
    }
    for (const BossPatternRow& pattern : data.bossPatterns) {
        checker.checkPatternRow(pattern);
    }
    for (const BossMoveRow& move : data.bossMoves) {
        checker.checkMove(move);
    }
    for (const BossStepRow& step : data.bossSteps) {
        checker.checkStep(step);
    }
}

void checkBossStages(const GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems) {
    BossChecker checker(data, declared, problems);
    for (const StageRow& stage : data.stages) {
        if (stage.mode == StageMode::Boss) {
            checker.checkStage(stage);
        }
    }
}

} // namespace hs
