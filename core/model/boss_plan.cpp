#include "core/model/boss_plan.h"

#include "core/base/limits.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "core/model/tables/built_in_schemas.h"

#include <algorithm>

namespace hs {

bool PatternPlan::hasChain() const {
    return std::ranges::any_of(steps, [](const BossStepRow& step) { return step.kind == StepKind::Chain; });
}

const PatternPlan* PhasePlan::findPattern(const std::string& id) const {
    return findIf(patterns, [&](const PatternPlan& any) { return any.row.id == id; });
}

const PhasePlan& BossPlan::phaseFrom(int number) const {
    return *std::find_if(phases.begin(), phases.end() - 1,
                         [&](const PhasePlan& any) { return any.row.number >= number; });
}

const PhasePlan* BossPlan::findPhase(int number) const {
    const PhasePlan& phase = phaseFrom(number);
    return phase.row.number == number ? &phase : nullptr;
}

MoveBook::MoveBook(const GameData& data) {
    for (const BossStepRow& step : data.bossSteps) {
        steps_[step.move].push_back(step);
    }
}

std::span<const BossStepRow> MoveBook::ownSteps(const std::string& move) const {
    return listAt(steps_, move);
}

bool MoveBook::expand(const std::string& move, std::optional<RowId> outerRow, Steps& steps, int& budget) const {
    for (const BossStepRow& step : outerRow ? withoutRecovery(ownSteps(move)) : ownSteps(move)) {
        if (--budget < 0) {
            return false;
        }
        if (step.kind != StepKind::Run) {
            steps.emplace_back(step).outerRow = outerRow.value_or(step.row);
        } else if (!expand(step.runMove, outerRow.value_or(step.row), steps, budget)) {
            return false;
        }
    }
    return true;
}

std::optional<Steps> MoveBook::expanded(const std::string& move) const {
    Steps steps;
    int budget = limits::stepsInMove;
    return expand(move, std::nullopt, steps, budget) ? std::optional(std::move(steps)) : std::nullopt;
}

std::set<std::string> MoveBook::movesRunBy(const std::string& move) const {
    std::set<std::string> seen{move};
    for (std::vector<std::string> open{move}; !open.empty();) {
        const std::span<const BossStepRow> steps = ownSteps(open.back());
        open.pop_back();
        for (const BossStepRow& step : steps) {
            if (step.kind == StepKind::Run && seen.insert(step.runMove).second) {
                open.push_back(step.runMove);
            }
        }
    }
    return seen;
}

std::map<std::string, BossPlan> planBosses(const GameData& data) {
    const MoveBook book(data);
    std::map<std::string, BossPlan> plans;
    for (const BossRow& boss : data.bosses) {
        plans[boss.id].row = boss;
    }
    for (const BossPhaseRow& phase : data.bossPhases) {
        if (const auto plan = plans.find(phase.boss); plan != plans.end()) {
            plan->second.phases.push_back({phase, book.expanded(phase.entryMove).value_or(Steps()), {}});
        }
    }
    std::map<std::pair<std::string, int>, PhasePlan*> phases;
    for (auto& [id, plan] : plans) {
        if (plan.phases.empty()) {
            BossPhaseRow& only = plan.phases.emplace_back().row =
                defaultRow<BossPhaseRow>(schemaOf(TableId::BossPhase));
            only.boss = id;
            only.number = 1;
        }
        std::ranges::sort(plan.phases, {}, [](const PhasePlan& phase) { return phase.row.number; });
        for (PhasePlan& phase : plan.phases) {
            phases[{id, phase.row.number}] = &phase;
        }
    }
    for (const BossPatternRow& pattern : data.bossPatterns) {
        if (const auto phase = phases.find({pattern.boss, pattern.phase}); phase != phases.end()) {
            phase->second->patterns.push_back({pattern, book.expanded(pattern.move).value_or(Steps())});
        }
    }
    return plans;
}

std::set<std::string> movesOf(const BossPlan& boss, const MoveBook& book) {
    std::set<std::string> moves;
    for (const PhasePlan& phase : boss.phases) {
        moves.merge(book.movesRunBy(phase.row.entryMove));
        for (const PatternPlan& pattern : phase.patterns) {
            moves.merge(book.movesRunBy(pattern.row.move));
        }
    }
    moves.erase("");
    return moves;
}

std::set<std::string> offspringIdsOf(const GameData& data, const MonsterRow& monster) {
    std::set<std::string> ids;
    const auto addSummons = [&](const Steps& steps) {
        for (const BossStepRow& step : steps) {
            ids.insert(step.kind == StepKind::Summon ? step.summon : "");
        }
    };
    for (const Split& split : monster.splits) {
        ids.insert(split.into);
    }
    if (const BossPlan* boss = data.bossOf(monster)) {
        for (const PhasePlan& phase : boss->phases) {
            addSummons(phase.entry);
            for (const PatternPlan& pattern : phase.patterns) {
                addSummons(pattern.steps);
            }
        }
    }
    ids.erase("");
    return ids;
}

std::span<const BossStepRow> withoutRecovery(std::span<const BossStepRow> steps) {
    while (!steps.empty() && steps.back().kind == StepKind::Recover) {
        steps = steps.first(steps.size() - 1);
    }
    return steps;
}

} // namespace hs
