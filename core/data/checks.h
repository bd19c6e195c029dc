#pragma once

// The checks that look at more than one row.

#include "core/data/game_data.h"
#include "core/data/problem.h"
#include "core/data/schema.h"

#include <functional>

namespace hs {

/// The keys that the project's table has, in bad rows too: a reference to a bad row is not a second problem.
using DeclaredKeys = std::function<const std::set<std::string>&(TableId)>;

/// Stages and spawn rules. A stage that passes a limit is added to `data.blockedStages`.
void checkStages(GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems);

/// Quotas, events, pools, biomes, things to use and the announcer's lines. `own` has no stand-ins.
void checkWorld(const GameData& own, const GameData& data, const DeclaredKeys& declared,
                std::vector<Problem>& problems);

/// The same for waves and their spawn rows. Call it once the stages with bad rows are blocked.
void checkWaves(GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems);

/// Monsters, affixes, dolls and weapons. `own` has the project's rows alone, and `data` the stand-ins too.
void checkContent(const GameData& own, const GameData& data, const DeclaredKeys& declared,
                  std::vector<Problem>& problems);

/// Decks, cards, relics, synergies, evolutions, contracts and upgrades, with their effects.
void checkBuilds(const GameData& own, const GameData& data, const DeclaredKeys& declared,
                 std::vector<Problem>& problems);

/// What stages and campaigns ask of a loadout.
void checkDeckRules(const GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems);

/// Blocks those that cannot be played. Call it once the stages are blocked.
void checkCampaigns(GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems);

/// Bosses, their phases, patterns and steps.
void checkBosses(const GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems);

/// Stages whose Mode is Boss. Call it once the stages with bad rows are blocked.
void checkBossStages(const GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems);

struct ProblemPlace {
    const char* table = nullptr;
    std::optional<RowId> row;
    const char* column = nullptr;
};

/// Warns of a sprite or a sound that the project lacks. An empty name is fine.
void checkAsset(const Assets& assets, AssetKind kind, const std::string& name, const ProblemPlace& place,
                std::vector<Problem>& problems);

/// Warns of a name that is no row of the table, and says what follows from that. An empty name is fine.
void checkName(const GameData& data, const DeclaredKeys& declared, TableId table, const std::string& name,
               const ProblemPlace& place, const char* result, std::vector<Problem>& problems);

/// The names in a map of assets, for a suggestion.
template <class Named>
std::vector<std::string> namesOf(const Named& named) {
    std::vector<std::string> names;
    names.reserve(named.size());
    for (const auto& entry : named) {
        names.push_back(entry.first);
    }
    return names;
}

} // namespace hs
