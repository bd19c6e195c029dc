// A boss as the game reads it: its phases in order, each with its patterns and their steps.
#pragma once

#include "core/model/fwd.h"
#include "core/model/rows/boss_rows.h"

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace hs {

/// In a plan, each Run step is replaced by what it runs.
using Steps = std::vector<BossStepRow>;

struct PatternPlan {
    BossPatternRow row;
    Steps steps;

    bool hasChain() const;
    bool canBePicked() const { return row.weight > 0 && !steps.empty(); }
    bool canBeChained() const { return canBePicked() && row.inChains && !hasChain(); }
    bool operator==(const PatternPlan&) const = default;
};

struct PhasePlan {
    BossPhaseRow row;
    Steps entry;
    std::vector<PatternPlan> patterns;

    const PatternPlan* findPattern(const std::string& id) const;
    bool operator==(const PhasePlan&) const = default;
};

struct BossPlan {
    BossRow row;
    /// Never empty: a boss with no BossPhase row has a phase 1 of defaults.
    std::vector<PhasePlan> phases;

    /// The first phase of at least that number, or else the last.
    const PhasePlan& phaseFrom(int number) const;
    const PhasePlan* findPhase(int number) const;
};

/// The BossStep rows by move.
class MoveBook {
public:
    explicit MoveBook(const GameData& data);

    /// The move's steps as they stand in the table, Run steps included.
    std::span<const BossStepRow> ownSteps(const std::string& move) const;
    /// The move's steps, with each Run step replaced by what it runs. Nothing if that takes more than
    /// `limits::stepsInMove`, as any cycle does.
    std::optional<Steps> expanded(const std::string& move) const;
    /// The move, and all that it runs at any depth.
    std::set<std::string> movesRunBy(const std::string& move) const;

private:
    bool expand(const std::string& move, std::optional<RowId> outerRow, Steps& steps, int& budget) const;

    std::map<std::string, Steps> steps_;
};

std::map<std::string, BossPlan> planBosses(const GameData& data);

/// Every move that the boss can play.
std::set<std::string> movesOf(const BossPlan& boss, const MoveBook& book);

/// What the monster splits into or summons.
std::set<std::string> offspringIdsOf(const GameData& data, const MonsterRow& monster);

/// `steps` without the Recover steps at their end, which a Run step, a chain and a combo leave out.
std::span<const BossStepRow> withoutRecovery(std::span<const BossStepRow> steps);

} // namespace hs
