// What is measured in a run that goes on after a loss. `Played` sums up several of these.
#pragma once

#include "core/base/ids.h"
#include "core/game/state/ledger.h"
#include "core/game/state/run_setup.h"
#include "core/schema/table_id.h"

#include <compare>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace hs {

struct SpawnRow;

constexpr int secsPerMinute = 60;

/// One second of a fight's clock. While a monster holds the clock, all that happens falls into one of these.
/// A "share" of the player's HP is of its maximum, with what its revivals would give added to both.
struct FightSecond {
    Tick ticks = 0;
    /// Of those: the ticks with no monster alive, and the sum over all of the monsters alive.
    Tick emptyTicks = 0;
    double aliveTicks = 0;
    /// By spawn rows and events. Offspring and summons are left out, as in the planned count.
    int spawned = 0;
    int culled = 0;
    int kills = 0;
    /// HP that monsters lost.
    double dealt = 0;
    /// The hits before defence, each up to its monster's full HP: what DPS needed is measured in.
    double landed = 0;
    /// HP that the player lost, also to blood altars; and what monsters took of it, as a share.
    double taken = 0;
    double takenShare = 0;
    /// The player's HP as a share: the lowest, and at the end. Both may be below 0.
    double lowestShare = 1;
    double endShare = 1;
    /// The rest is as at its end. The share of the objective's HP that has been lost; 0 without one.
    double objectiveLost = 0;
    double maxHp = 0;
    int level = 1;
    double gold = 0;
    /// By `RunProfile::monsters`. It ends early where the rest are 0.
    std::vector<int> alive;
    /// Likewise: the damage that each dealt to the player in this second.
    std::vector<double> takenFrom;
};

/// What it took to kill the monsters of one kind.
struct KillTally {
    int kills = 0;
    /// Summed over the kills: the hits, not counting a status's damage, and the time from the first to the last.
    double hits = 0;
    double sec = 0;
    /// How many of them were hit for the first time, killed or not.
    int met = 0;
};

struct HeldBuild {
    /// With this a run starts with the same.
    HeadStart start;
    /// Each WeaponId with its level.
    std::vector<std::pair<std::string, int>> weapons;
};

struct FightMinute {
    /// As the minute began.
    HeldBuild build;
    /// A fight's last minute also has its reward, and the shop that follows.
    Ledger ledger;
    /// By MonsterId.
    std::map<std::string, KillTally> kills;
};

struct BossMeeting {
    std::string monster;
    /// On the fight's clock.
    double cameSec = 0;
    /// How long it was on the field, until it was killed or the fight ended.
    double livedSec = 0;
    bool isKilled = false;
    /// The patterns that it began, each with the phase that it was in.
    std::set<std::pair<int, std::string>> patterns;
};

/// A spawn rule. A squad's row makes a rule for each of its monsters.
struct RuleId {
    TableId table{};
    RowId row{};
    std::string monster;

    auto operator<=>(const RuleId&) const = default;
};

RuleId idOf(const SpawnRow& rule);

/// A stage without waves, or one wave.
struct FightProfile {
    StageId stage{};
    int act = 1;
    /// 0 outside an arena.
    int wave = 0;
    /// The player's HP as it began.
    double startShare = 1;
    /// Where time can lose it, the time needed as a share of the limit. If the time ran out, the pace so far is taken
    /// to go on.
    double timeShare = 0;
    /// The second in which the run was lost, if it was lost here.
    std::optional<int> lostIn;
    /// Whether the run was lost in an earlier fight.
    bool wasLost = false;
    std::vector<FightSecond> seconds;
    std::vector<FightMinute> minutes;
    std::vector<BossMeeting> bosses;
    /// For each rule that spawned: how many, by the second in which they came.
    std::map<RuleId, std::map<int, int>> spawns;
    /// Before its reward.
    HeldBuild endBuild;
};

struct RunProfile {
    /// MonsterIds, in the order in which they were first alive.
    std::vector<std::string> monsters;
    /// In the order played.
    std::vector<FightProfile> fights;
    /// The monsters alive, summed over the ticks: about what the run cost to play.
    double monsterTicks = 0;
    /// Whether it was given up before its end, since it had been lost and lay under a huge crowd.
    bool isAbandoned = false;
};

} // namespace hs
