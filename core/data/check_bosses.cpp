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
            checkName(TableId::Boss, monster.boss, {"Monster", monster.row, "BossId"}, "it has no patterns");
        }
        if (boss != nullptr && monster.startPhase > 1 && !hasPhase(monster.boss, monster.startPhase)) {
            warn({"Monster", monster.row, "StartPhase"}, "unknown-phase",
                 monster.boss + " has no phase " + std::to_string(monster.startPhase) + ", so it starts in phase " +
                     std::to_string(boss->phaseFrom(monster.startPhase).row.number) +
                     ". Add that phase, or correct the number.");
        }
        if (boss != nullptr && leadsBackTo(monster)) {
            fail({"Monster", monster.row, "BossId"}, "cycle",
                 inQuotes(monster.boss) + " summons what leads back to " + monster.id +
                     ", which would multiply for ever. Summon another monster.");
        }
    }

    void checkBoss(const BossPlan& boss) {
        if (std::none_of(data_.monsters.begin(), data_.monsters.end(),
                         [&](const MonsterRow& m) { return data_.bossOf(m) == &boss; }) &&
            data_.monsters.size() - data_.standInMonsters.size() == declared_(TableId::Monster).size()) {
            warn({"Boss", boss.row.row, "BossId"}, "unused-boss",
                 "No monster fights as " + boss.row.id + ". Give a Monster row the Behavior Boss and this BossId.");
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
        checkName(TableId::Boss, phase.boss, {"BossPhase", phase.row, "BossId"}, "this row does nothing");
        if (!phase.entryMove.empty()) {
            checkMoveName(phase.entryMove, {"BossPhase", phase.row, "EntryMove"});
        }
        if (phase.comboPercent > 0 && phase.comboPercent < 1) {
            warn({"BossPhase", phase.row, "ComboChance"}, "tiny-chance",
                 inQuotes(formatNumber(phase.comboPercent)) + " is " + formatNumber(phase.comboPercent) +
                     "%, since ComboChance runs from 0 to 100. For " + rounded(phase.comboPercent * 100) +
                     "%, write that.");
        }
        checkAsset(data_.assets, AssetKind::Sound, phase.music, {"BossPhase", phase.row, "Music"}, problems_);
    }

    void checkPatternRow(const BossPatternRow& pattern) {
        if (checkName(TableId::Boss, pattern.boss, {"BossPattern", pattern.row, "BossId"}, "this row does nothing") &&
            !hasPhase(pattern.boss, pattern.phase)) {
            warn({"BossPattern", pattern.row, "PhaseNo"}, "unknown-phase",
                 pattern.boss + " has no phase " + std::to_string(pattern.phase) +
                     ", so the game skips this row. Add the phase to the BossPhase table, or correct the number.");
        }
        checkMoveName(pattern.move, {"BossPattern", pattern.row, "MoveId"});
    }

    void checkMove(const BossMoveRow& move) {
        if (!declared_(TableId::BossStep).contains(move.id)) {
            warn({"BossMove", move.row, "MoveId"}, "empty-move",
                 move.id + " has no steps, so it is never played. Add BossStep rows for it.");
        }
    }

    void checkStep(const BossStepRow& step) {
        const auto at = [&](const char* column) { return ProblemPlace{"BossStep", step.row, column}; };
        const bool isFirst = step.row == book_.ownSteps(step.move).front().row;
        if (isFirst) {
            checkName(TableId::BossMove, step.move, at("MoveId"), "lists and renames miss it");
        }
        checkAsset(data_.assets, AssetKind::Sound, step.sound, at("Sound"), problems_);
        if (step.kind == StepKind::Run) {
            checkMoveName(step.runMove, at("RunMove"));
        }
        if (step.kind == StepKind::Run && book_.movesRunBy(step.runMove).contains(step.move)) {
            fail(at("RunMove"), "cycle",
                 inQuotes(step.runMove) + " leads back to " + step.move +
                     ", which would run for ever. Run another move.");
        } else if (isFirst && !book_.expanded(step.move) && !reachesCycle(step.move)) {
            fail(at("MoveId"), "too-many-steps",
                 inQuotes(step.move) + " has more than " + std::to_string(limits::stepsInMove) +
                     " steps, with those that it runs. Make it shorter.");
        }
        if (step.kind == StepKind::Summon && step.summon.empty()) {
            warn(at("SummonId"), "nothing-to-summon",
                 "The cell is empty, so this step summons nothing. Name a monster.");
        }
        if ((step.kind == StepKind::Dash || step.kind == StepKind::Throw || step.kind == StepKind::Slide) &&
            step.distance > limits::bodySpeed * step.durationSec) {
            warn(at("DurationSec"), "too-fast",
                 formatNumber(step.distance) + " m in " + formatNumber(step.durationSec) + " s is over the limit of " +
                     formatNumber(limits::bodySpeed) + " m/s, so it takes " +
                     rounded(step.distance / limits::bodySpeed, 3) + " s. Give it at least that long.");
        }
    }

    void checkStage(const StageRow& stage) {
        const std::vector<SpawnRow> rules = data_.rulesOf(stage.id);
        if (!data_.blockedStages.contains(stage.id) &&
            std::none_of(rules.begin(), rules.end(), [&](const SpawnRow& rule) { return data_.bringsBoss(rule); })) {
            warn({"Stage", stage.row, "Mode"}, "no-boss",
                 "Stage " + toText(stage.id) +
                     " is a Boss stage with no boss, so it plays as Survival. Add a spawn rule for a monster whose "
                     "Behavior is Boss.");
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
                 inQuotes(id) + " is not in the " + schemaOf(table).name + " table, so " + result +
                     ". Add it there, or correct the name." + suggestion(id, {keys.begin(), keys.end()}));
        }
        return keys.contains(id);
    }

    void checkMoveName(const std::string& move, const ProblemPlace& place) {
        if (move.empty()) {
            warn(place, "no-move", "The cell is empty, so this row plays nothing. Name a move.");
        } else if (!declared_(TableId::BossStep).contains(move)) {
            checkName(TableId::BossMove, move, place, "nothing is played");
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
        return "Phase " + std::to_string(phase.row.number) + " of " + phase.row.boss;
    }

    void checkAgainst(const PhasePlan& before, const PhasePlan& phase, bool followsFirst) {
        const double from = phase.row.fromHpPercent;
        const double ceiling = followsFirst ? 100 : before.row.fromHpPercent;
        const std::string other = "phase " + std::to_string(before.row.number);
        if (from >= ceiling) {
            fail({"BossPhase", phase.row.row, "FromHp"}, "phase-order",
                 inQuotes(formatNumber(from)) + " leaves no HP for " + other + ", which begins at " +
                     formatNumber(ceiling) + "%. Make it less than that.");
        } else if (from < 1) {
            warn({"BossPhase", phase.row.row, "FromHp"}, "tiny-phase",
                 inQuotes(formatNumber(from)) + " is " + formatNumber(from) +
                     "% of its HP, since FromHp runs from 0 to 100. For half, write 50.");
        }
        if (!shapesOf(phase).empty() && shapesOf(phase) == shapesOf(before)) {
            warn({"BossPhase", phase.row.row, "PhaseNo"}, "phase-only-numbers",
                 titleOf(phase) + " differs from " + other +
                     " only in its multipliers and other numbers: its patterns have the same kinds of steps. Give one "
                     "of them a step of another kind.");
        }
    }

    void checkRange(const BossPlan& boss, const BossPatternRow& pattern) {
        const auto monster = std::find_if(data_.monsters.begin(), data_.monsters.end(),
                                          [&](const MonsterRow& any) { return data_.bossOf(any) == &boss; });
        const double touching = monster != data_.monsters.end() ? monster->radius + data_.doll().radius : 0;
        const double far = 2 * data_.settings.spawnMaxDistance;
        if (pattern.maxRange.value_or(touching) < touching) {
            warn({"BossPattern", pattern.row, "MaxRange"}, "out-of-range",
                 "Ranges run from middle to middle, and the two touch at " + rounded(touching) + " m, so " +
                     pattern.id + " is hardly ever picked. Make it more than that.");
        } else if (pattern.minRange > far) {
            warn({"BossPattern", pattern.row, "MinRange"}, "out-of-range",
                 "The player is seldom more than " + rounded(far) + " m away, so " + pattern.id +
                     " is hardly ever picked. Make it less than that.");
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
                 titleOf(phase) +
                     " has no pattern, so the boss only walks and touches. Add one with a Weight above 0.");
        }
        for (const PatternPlan& pattern : all) {
            checkRange(boss, pattern.row);
            if (pattern.hasChain() && std::none_of(all.begin(), all.end(), std::mem_fn(&PatternPlan::canBeChained))) {
                warn({"BossPattern", pattern.row.row, "MoveId"}, "empty-chain",
                     titleOf(phase) + " has nothing for " + pattern.row.id +
                         " to chain. Add a pattern whose InChains is true.");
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
