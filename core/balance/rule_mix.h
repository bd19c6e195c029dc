#pragma once

#include "core/balance/totals.h"
#include "core/model/rows/monster_row.h"

#include <limits>

namespace hs {

/// The monsters of one firing, as the mean of one, for the goals of Kills and Defence stages.
struct Cohort {
    /// With its offspring.
    double kills = 0;
    double leavesSec = std::numeric_limits<double>::infinity();
    /// When it reaches an objective, and its damage a second from then on.
    double arrivesSec = 0;
    double siegeDps = 0;
};

/// What one rule brings, on average: the monsters of its pool by their shares, their elites and their offspring.
class RuleMix {
public:
    RuleMix(const GameData& data, const StageRow& stage, const SpawnRow& rule, int act);

    struct Moment {
        double sec = 0;
        int playerLevel = 1;
        std::span<const Modifier> modifiers;
    };

    struct Part {
        /// With the elites among them at their mean strength.
        ForecastMonster monsters;
        double elites = 0;
        /// Of one: its HP, with its defence and its shield counted in.
        double effectiveHp = 0;
        bool isBoss = false;
    };

    const MonsterRow& first() const { return members_.front().monster; }
    /// Each monster's part of a firing of `count`.
    std::vector<Part> partsOf(double count, const Moment& moment) const;
    void addOffspring(double count, const Moment& moment, MonsterTotals& totals) const;
    Cohort cohortOf(const std::vector<Part>& parts, const Moment& moment) const;
    double shareOf(std::size_t member) const { return members_[member].share; }

private:
    struct Member {
        MonsterRow monster;
        double share = 1;
        /// Each affix's chance, and its modifiers.
        std::vector<std::pair<double, std::vector<Modifier>>> affixes{};
        /// Each generation of offspring, and how many of it one monster leads to.
        std::vector<std::pair<MonsterRow, double>> offspring{};
    };

    /// `affix` is null for a monster that is no elite.
    ScaledStats statsOf(const MonsterRow& monster, const Moment& moment,
                        const std::vector<Modifier>* affix = nullptr) const;

    const Settings& settings_;
    const DollRow& doll_;
    const StageRow& stage_;
    const SpawnRow& rule_;
    int act_;
    std::vector<Member> members_;
};

} // namespace hs
