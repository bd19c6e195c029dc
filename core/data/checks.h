#pragma once

// The checks that look at more than one row.

#include "core/data/game_data.h"
#include "core/data/problem.h"
#include "core/data/schema.h"
#include "core/data/words.h"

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

/// What follows from a name, %1, that is no row of the table %2.
namespace ifUnknown {
constexpr const char* nothingUnlocked = sayLater("%1 is not in the %2 table, so nothing is unlocked.");
constexpr const char* effectNeverHappens = sayLater("%1 is not in the %2 table, so this effect never happens.");
constexpr const char* noWeapon = sayLater("%1 is not in the %2 table, so the deck brings no weapon.");
constexpr const char* neverOffered = sayLater("%1 is not in the %2 table, so this card is never offered.");
constexpr const char* inOnePool = sayLater("%1 is not in the %2 table, so it is in the one pool.");
constexpr const char* handNeverHeld = sayLater("%1 is not in the %2 table, so the hand is never held.");
constexpr const char* idleEffect = sayLater("%1 is not in the %2 table, so this effect does nothing.");
constexpr const char* noPatterns = sayLater("%1 is not in the %2 table, so it has no patterns.");
constexpr const char* idleRow = sayLater("%1 is not in the %2 table, so this row does nothing.");
constexpr const char* unlisted = sayLater("%1 is not in the %2 table, so lists and renames miss it.");
constexpr const char* nothingPlayed = sayLater("%1 is not in the %2 table, so nothing is played.");
constexpr const char* notForced = sayLater("%1 is not in the %2 table, so it is not forced.");
constexpr const char* skippedRow = sayLater("%1 is not in the %2 table, so the game skips this row.");
constexpr const char* leftOut = sayLater("%1 is not in the %2 table, so it is left out.");
constexpr const char* nothingAppears = sayLater("%1 is not in the %2 table, so nothing appears.");
} // namespace ifUnknown

/// `result` is one of `ifUnknown`. The fix follows it, with the nearest of `keys`.
std::string unknownNameMessage(const char* result, const std::string& name, TableId table,
                               const std::set<std::string>& keys);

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
